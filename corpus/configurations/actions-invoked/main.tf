# An action that is asked for directly.
# plan: -invoke=action.demo_notify.team

terraform {
  required_providers {
    demo = { source = "planproof.invalid/test/demo" }
  }
}

action "demo_notify" "team" {
  config {
    message = "hello"
  }
}
