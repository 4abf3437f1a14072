# A destroy plan on an empty state.
# plan: -destroy

resource "terraform_data" "never_created" {}
