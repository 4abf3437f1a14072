# A deposed object is destroyed, beside a current object that stays and beside one that goes.

resource "terraform_data" "stays" {}
