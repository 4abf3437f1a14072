# An import alone, with an update, and with a replacement. Nothing in an imported body is hidden.

terraform {
  required_providers {
    demo = { source = "planproof.invalid/test/demo" }
  }
}

resource "demo_server" "plain" {
  size   = 1
  labels = { team = "web" }
}

import {
  to = demo_server.plain
  id = "plain"
}

resource "demo_server" "updated" {
  size   = 2
  labels = { team = "web", tier = "front" }
}

import {
  to = demo_server.updated
  id = "say \"hello\""
}

resource "demo_server" "replaced" {
  image = "new"
}

import {
  to = demo_server.replaced
  id = "replaced[bold]"
}
