# A refresh-only plan shows all drift, and moves.
# plan: -refresh-only

terraform {
  required_providers {
    demo = { source = "planproof.invalid/test/demo" }
  }
}

resource "demo_server" "changed" {}

resource "demo_server" "deleted" {}

resource "demo_server" "renamed" {}

moved {
  from = demo_server.original
  to   = demo_server.renamed
}
