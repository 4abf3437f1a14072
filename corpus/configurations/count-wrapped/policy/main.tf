variable "bucket" {
  type    = object({ name = string })
  default = null
}

variable "buckets" {
  type = map(string)
}

resource "terraform_data" "counted" {
  count = var.bucket != null ? 1 : 0
}

resource "terraform_data" "keyed" {
  for_each = var.buckets
}
