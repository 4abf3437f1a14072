# A plan that fails before it has found anything to do.

resource "terraform_data" "guarded" {
  lifecycle {
    precondition {
      condition     = terraform.workspace == "production"
      error_message = "This is for production only."
    }
  }
}
