variable "replicas" {}

resource "terraform_data" "gateway" {
  input = var.replicas
}

module "zone" {
  source = "../zone"
  count  = var.replicas - 1
}
