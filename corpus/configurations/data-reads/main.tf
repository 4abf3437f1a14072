# Each reason for reading a data source during apply.

resource "terraform_data" "pending" {}

data "terraform_remote_state" "unknown_config" {
  backend = "local"
  config  = { path = terraform_data.pending.id }
}

data "terraform_remote_state" "dependent" {
  backend    = "local"
  config     = { path = "terraform.tfstate" }
  depends_on = [terraform_data.pending]
}

check "healthy" {
  data "terraform_remote_state" "checked" {
    backend = "local"
    config  = { path = "terraform.tfstate" }
  }

  assert {
    condition     = data.terraform_remote_state.checked.backend == "local"
    error_message = "The backend has changed."
  }
}
