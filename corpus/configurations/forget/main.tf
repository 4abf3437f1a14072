# A resource and its deposed object leave the state without being destroyed.

removed {
  from = terraform_data.kept

  lifecycle {
    destroy = false
  }
}

resource "terraform_data" "new" {}
