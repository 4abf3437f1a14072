name: My plan looks wrong
description: Terraform or OpenTofu hides, misstates or leaks something in a plan, or crashes while printing it.
body:
  - type: markdown
    attributes:
      value: |
        **Do not paste your plan, its JSON or your state.** They contain secrets in clear.

        First see whether the fault is a known one. If it is, this says what to do about it:

        ```sh
        terraform plan -out=plan.out
        planproof audit plan.out
        ```

        Then write a small case that has none of your names or values, and read it before you paste it below:

        ```sh
        planproof repro plan.out --out my-case.hcl
        ```

        If `repro` lists addresses, add `--address` with the one that looks wrong. If you have only the plan's JSON,
        give that file in place of `plan.out`. CONTRIBUTING.md shows how to send the case as a pull request instead.
  - type: input
    id: release
    attributes:
      label: Release
      description: The first line of `terraform version` or `tofu version`.
      placeholder: Terraform v1.9.2
    validations:
      required: true
  - type: textarea
    id: wrong
    attributes:
      label: What is wrong
      description: Say what the plan shows, and what it should show.
    validations:
      required: true
  - type: textarea
    id: case
    attributes:
      label: The case
      description: Paste the file that `planproof repro` wrote. If it refused, paste its message, without any address that is private.
      render: hcl
  - type: input
    id: planproof
    attributes:
      label: planproof's version
      description: The output of `planproof --version`.
