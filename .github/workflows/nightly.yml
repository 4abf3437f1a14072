# The logic is in scripts/nightly; this file only spreads its steps over machines.
name: Nightly

on:
  schedule:
    - cron: "23 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  PLANPROOF: nightly/planproof
  PLANPROOF_NIGHTLY: nightly

jobs:
  prepare:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: cargo build --release --locked --package planproof
      - run: mkdir "$PLANPROOF_NIGHTLY" && cp target/release/planproof "$PLANPROOF"
      - run: scripts/nightly install
      - uses: actions/upload-artifact@v4
        with:
          name: prepared
          path: nightly
          retention-days: 1

  run:
    needs: prepare
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        step: [shard 1/4, shard 2/4, shard 3/4, shard 4/4, fuzz]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: prepared
          path: nightly
      - run: chmod +x "$PLANPROOF" && scripts/nightly ${{ matrix.step }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: part-${{ strategy.job-index }}
          path: |
            nightly/shards
            nightly/fuzz
          retention-days: 1

  report:
    needs: [prepare, run]
    # A failed shard is what the report is for, and a lost one must fail the merge.
    if: ${{ !cancelled() && needs.prepare.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: "{prepared,part-*}"
          path: nightly
          merge-multiple: true
      - run: chmod +x "$PLANPROOF" && scripts/nightly merge
      - run: scripts/nightly summary
        if: ${{ !cancelled() }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: |
            nightly/report
            nightly/summary.md
            nightly/fuzz
