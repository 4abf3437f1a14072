# Drift that changes an output in a refresh-only plan.
# plan: -refresh-only

terraform {
  required_providers {
    demo = { source = "planproof.invalid/test/demo" }
  }
}

resource "demo_server" "changed" {}

output "size" {
  value = demo_server.changed.size
}
