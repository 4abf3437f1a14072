resource "terraform_data" "subnet" {}
