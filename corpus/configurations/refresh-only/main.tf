# A refresh-only plan that finds no drift ignores what the configuration would change.
# plan: -refresh-only

resource "terraform_data" "never_created" {}
