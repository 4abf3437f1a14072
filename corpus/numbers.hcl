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

case "powers-of-two" {
  title  = "Powers of two, whose shortest digits depend on how the float is rounded"
  schema = { sizes = list(number) }
  after = {
    sizes = [
      0.00000000000005684341886080801486968994140625,
      0.0000000000582076609134674072265625,
      0.0000000004656612873077392578125,
      0.0000000298023223876953125,
      0.000000059604644775390625,
      576460752303423488,
      36893488147419103232,
      618970019642690137449562112,
      332306998946228968225951765070086144,
      5316911983139663491615228241121378304,
    ]
  }
}
