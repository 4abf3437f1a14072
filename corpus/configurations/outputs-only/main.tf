# Outputs are created, updated and deleted. One that is not printed still widens the column.

output "created" {
  value = { id = 1, ports = [80] }
}

output "updated" {
  value = ["a", "b", "c"]
}

output "retyped" {
  value = "1"
}

output "secret" {
  value     = "new"
  sensitive = true
}

output "secret_empty" {
  value     = ""
  sensitive = true
}

output "unknown" {
  value = timestamp()
}

output "unchanged_and_longest" {
  value = true
}
