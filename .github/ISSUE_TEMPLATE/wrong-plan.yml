name: A plan prints wrongly
description: Terraform or OpenTofu hides, misstates or leaks something, crashes, or prints something that planproof does not.
body:
  - type: markdown
    attributes:
      value: |
        **Do not paste your plan, its JSON or your state.** They hold secrets in clear.
        This writes a small case that has none of your names or values:

        ```sh
        terraform show -json PLANFILE > plan.json
        terraform providers schema -json > schema.json
        planproof repro plan.json --schema schema.json --out my-case.hcl
        ```

        CONTRIBUTING.md shows how to send that case as a pull request instead.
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
      description: What the plan shows, and what it should show.
    validations:
      required: true
  - type: textarea
    id: case
    attributes:
      label: The case
      description: The file that `planproof repro` wrote. If it refused, paste its message.
      render: hcl
  - type: input
    id: planproof
    attributes:
      label: planproof's version
      description: The output of `planproof --version`.
