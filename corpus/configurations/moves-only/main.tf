# A plan that only moves has no legend, and still offers to save its outputs.

resource "terraform_data" "renamed" {}

moved {
  from = terraform_data.original
  to   = terraform_data.renamed
}

output "id" {
  value = terraform_data.renamed.id
}
