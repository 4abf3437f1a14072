# Nothing to do, with an output that stays as it is.

output "region" {
  value = "north"
}
