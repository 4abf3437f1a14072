# `count` and `for_each` cannot depend on whether an unknown value is null.

resource "terraform_data" "bucket" {
  input = "logs"
}

resource "terraform_data" "counted" {
  count = terraform_data.bucket.output != null ? 1 : 0
}

resource "terraform_data" "keyed" {
  for_each = terraform_data.bucket.output != null ? { logs = true } : {}
}
