# Pushing a tag such as v0.2.0 publishes the program for Linux and macOS. The action downloads these archives.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      matrix:
        include:
          # With musl the program is static, so it also runs on Alpine, as in the images of Atlantis and Terraform.
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: macos-15, target: aarch64-apple-darwin }
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -qq -y musl-tools
      - run: rustup target add "$TARGET"
      - run: cargo build --profile dist --locked --package planproof --target "$TARGET"
      - run: '"target/$TARGET/dist/planproof" check'
      - run: scripts/package make "$GITHUB_REF_NAME" "target/$TARGET/dist/planproof" archives
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: archives
          retention-days: 1

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
