# Newer releases know that an unknown ID or template is not null, so `count` can test it.

resource "terraform_data" "bucket" {
  input = "logs"
}

resource "terraform_data" "by_id" {
  count = terraform_data.bucket.id != null ? 1 : 0
}

resource "terraform_data" "by_template" {
  count = "bucket/${terraform_data.bucket.output}" != null ? 1 : 0
}
