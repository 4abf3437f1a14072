# A conditional whose arms are objects of different shapes, which Terraform 0.13 accepts and later releases refuse.
#
# It takes both of these: tuples of different lengths in the arm that is chosen, and an attribute
# that cannot be evaluated in another.

locals {
  service = { protocol = "http", paths = ["/"] }

  listener = (
    local.service.protocol == "http" ? { ports = ["80", "8080"], paths = local.service.paths } :
    local.service.protocol == "dns" ? { ports = ["53"], zones = local.service.zones } :
    {}
  )
}

output "listener" {
  value = jsonencode(local.listener)
}
