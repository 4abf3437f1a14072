# A resource moves alone, with an update, with a replacement, and to an address that is not configured.

resource "terraform_data" "renamed" {}

moved {
  from = terraform_data.original
  to   = terraform_data.renamed
}

resource "terraform_data" "updated" {
  count = 1
  input = "new"
}

moved {
  from = terraform_data.stale
  to   = terraform_data.updated[0]
}

resource "terraform_data" "replaced" {
  triggers_replace = 2
}

moved {
  from = terraform_data.worn
  to   = terraform_data.replaced
}

moved {
  from = terraform_data.lost
  to   = terraform_data.nowhere
}
