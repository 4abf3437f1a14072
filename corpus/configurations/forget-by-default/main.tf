# A `removed` block without `lifecycle` forgets in OpenTofu, and destroys in Terraform.

removed {
  from = terraform_data.kept
}
