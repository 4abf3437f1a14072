# An import by identity has no ID to print.

terraform {
  required_providers {
    demo = { source = "planproof.invalid/test/demo" }
  }
}

resource "demo_server" "found" {
  size = 2
}

import {
  to       = demo_server.found
  identity = { id = "found" }
}
