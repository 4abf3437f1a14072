# The logic is in scripts/action; this file only passes the inputs to it. docs/audit.md shows how to use it.
name: planproof audit
description: Fails when the text of a Terraform or OpenTofu plan hides, misstates or leaks something.
branding:
  icon: check-circle
  color: purple

inputs:
  plan:
    description: The saved plan file, or the output of `show -json`.
    required: true
  working-directory:
    description: The folder of the configuration. The other paths start from here.
    default: .
  schema:
    description: The output of `providers schema -json`. A saved plan file does not need it.
  text:
    description: The output of `plan`, to audit in place of the text of `show`. It is printed if the audit passes.
  tool:
    description: The path of the binary that reads a saved plan file, if it is not on PATH.
  fail-on:
    description: The least severity that fails the step, which is high, medium, low or never.
    default: low
  accepted:
    description: The file of accepted findings.
  sarif:
    description: A file to write SARIF to, for github/codeql-action/upload-sarif.
  program:
    description: The path of a planproof to use. Without it, the action gets the version that it is itself.

outputs:
  markdown:
    description: The path of the report as Markdown, which fits in a comment on a pull request.
    value: ${{ steps.audit.outputs.markdown }}

runs:
  using: composite
  steps:
    - id: install
      if: inputs.program == ''
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action" install'
      env:
        ACTION_REPOSITORY: ${{ github.action_repository }}
        ACTION_REF: ${{ github.action_ref }}
    - id: audit
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" audit'
      # Inputs go through the environment, so that none can become part of a script.
      env:
        PLANPROOF: ${{ inputs.program || steps.install.outputs.program }}
        INPUT_PLAN: ${{ inputs.plan }}
        INPUT_SCHEMA: ${{ inputs.schema }}
        INPUT_TEXT: ${{ inputs.text }}
        INPUT_TOOL: ${{ inputs.tool }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_ACCEPTED: ${{ inputs.accepted }}
        INPUT_SARIF: ${{ inputs.sarif }}
