# OpenTofu's `enabled = false` destroys a resource, and says so.

resource "terraform_data" "optional" {
  lifecycle {
    enabled = false
  }
}
