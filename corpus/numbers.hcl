# Numbers that a 64-bit float cannot hold.

case "beyond-float" {
  title  = "The largest 64-bit integer"
  schema = { size = number }
  after  = { size = 9223372036854775807 }
}

case "beyond-any-float" {
  title  = "A number too large for any float"
  schema = { size = number }
  after  = { size = 1e309 }
}

case "set-members-merge" {
  title  = "Two members of a set are one after the plan file has rounded them"
  schema = { sizes = set(number) }
  after  = { sizes = [0.1, 0.1000000000000000055511151231257827021181583404541015625] }
}

case "negative-zero-in-json" {
  title  = "Inside a JSON string, -0 becomes 0"
  schema = { text = string }
  before = { text = "[-0]" }
  after  = { text = "[0]" }
}
