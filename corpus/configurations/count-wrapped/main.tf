# An unknown value inside a known object or map works with `count` and `for_each`, even if it may be null.

resource "terraform_data" "bucket" {
  input = "logs"
}

module "policy" {
  source = "./policy"

  bucket  = { name = terraform_data.bucket.output }
  buckets = { unknown = terraform_data.bucket.output, unset = null }
}
