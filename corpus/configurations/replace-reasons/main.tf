# Each reason for a replacement, and both orders.
# plan: -replace=terraform_data.requested

resource "terraform_data" "tainted" {}

resource "terraform_data" "requested" {}

resource "terraform_data" "changed" {
  triggers_replace = 2

  lifecycle {
    create_before_destroy = true
  }
}

resource "terraform_data" "triggered" {
  lifecycle {
    replace_triggered_by = [terraform_data.changed]
  }
}
