# A normal plan shows only the drift that its changes depend on.

terraform {
  required_providers {
    demo = { source = "planproof.invalid/test/demo" }
  }
}

resource "demo_server" "used" {
  lifecycle {
    ignore_changes = all
  }
}

resource "demo_server" "changed_elsewhere" {
  lifecycle {
    ignore_changes = all
  }
}

resource "demo_server" "unused" {
  size = 2
}

resource "demo_server" "deleted" {
  size = 1
}

resource "demo_server" "dependent" {
  image  = demo_server.changed_elsewhere.image
  size   = demo_server.deleted.size
  labels = { team = demo_server.used.labels["team"] }

  disk {
    size = demo_server.used.disk[1].size
  }
}
