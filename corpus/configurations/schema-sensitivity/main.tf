# Only the schema says that `password` is sensitive.
# show: sensitive_values

terraform {
  required_providers {
    demo = { source = "planproof.invalid/test/demo" }
  }
}

resource "demo_server" "database" {
  password = "second-password"
}
