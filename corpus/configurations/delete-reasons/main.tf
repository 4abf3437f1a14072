# Each reason for a delete that comes from `count`, `for_each` or a missing block.

resource "terraform_data" "now_repeated" {
  for_each = toset([])
}

resource "terraform_data" "no_longer_counted" {
  for_each = toset([])
}

resource "terraform_data" "no_longer_keyed" {
  count = 0
}

resource "terraform_data" "fewer" {
  count = 1
}

resource "terraform_data" "keyed" {
  for_each = toset(["stays"])
}
