# A destroy plan deletes resources and outputs.
# plan: -destroy

resource "terraform_data" "queue" {
  input = "jobs"
}

output "queue" {
  value = terraform_data.queue.output
}
