# Actions run before and after a change, in the order of their triggers.

terraform {
  required_providers {
    demo = { source = "planproof.invalid/test/demo" }
  }
}

action "demo_notify" "bare" {}

action "demo_notify" "empty" {
  config {}
}

action "demo_notify" "full" {
  config {
    message = sensitive("hello")
    labels  = { team = "web", sent = timestamp() }
  }
}

resource "demo_server" "watched" {
  lifecycle {
    action_trigger {
      events  = [after_create]
      actions = [action.demo_notify.full, action.demo_notify.bare]
    }

    action_trigger {
      events  = [before_create, after_create]
      actions = [action.demo_notify.empty]
    }
  }
}

resource "demo_server" "unwatched" {}
