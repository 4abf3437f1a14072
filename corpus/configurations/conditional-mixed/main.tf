# A conditional between an empty object and one that mixes a string with a tuple is refused by every release.

locals {
  protocol = "http"
  listener = local.protocol == "http" ? { path = "/", ports = ["80"] } : {}
}

output "listener" {
  value = jsonencode(local.listener)
}
