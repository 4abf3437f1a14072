# Drift is shown when it changes only an output.

terraform {
  required_providers {
    demo = { source = "planproof.invalid/test/demo" }
  }
}

resource "demo_server" "changed" {
  size = 2
}

output "size" {
  value = demo_server.changed.size
}
