# A variables file that does not exist is an error, which Terraform 1.15.5 prints before it plans with the defaults.
# plan: -var-file=missing.tfvars

variable "replicas" {
  default = 1
}

output "replicas" {
  value = var.replicas
}
