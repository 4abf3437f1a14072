# A refresh-only plan shows the drift that then makes it fail.
# plan: -refresh-only

terraform {
  required_providers {
    demo = { source = "planproof.invalid/test/demo" }
  }
}

resource "demo_server" "changed" {}

output "size" {
  value = [0, 1][demo_server.changed.size]
}
