# Resources in nested and repeated modules are created, updated and destroyed.

module "region" {
  source   = "./region"
  for_each = { north = 2, south = 1 }
  replicas = each.value
}
