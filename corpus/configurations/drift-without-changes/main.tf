# Relevant drift is left out when nothing else is printed: this output only becomes sensitive.

terraform {
  required_providers {
    demo = { source = "planproof.invalid/test/demo" }
  }
}

resource "demo_server" "changed" {
  size = 2
}

output "is_sized" {
  value     = demo_server.changed.size > 0
  sensitive = true
}
