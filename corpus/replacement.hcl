# Where `# forces replacement` goes, and how a replacement is worded.

case "zero-to-unknown" {
  title   = "Zero becomes unknown and forces replacement"
  schema  = { size = number }
  before  = { size = 0 }
  after   = { size = unknown(number) }
  replace = [size]
}

case "null-to-unknown" {
  title   = "Null becomes unknown and forces replacement"
  schema  = { size = number }
  before  = {}
  after   = { size = unknown(number) }
  replace = [size]
}

case "whole-resource" {
  title   = "The replace path is the resource itself"
  schema  = { size = number }
  before  = { size = 1 }
  after   = { size = 2 }
  replace = [self]
}

case "unchanged-path" {
  title   = "A replace path whose value does not change replaces nothing"
  schema  = { size = number, zone = string }
  before  = { size = 1, zone = "a" }
  after   = { size = 2, zone = "a" }
  replace = [zone]
}

case "path-only-in-after" {
  title   = "A replace path leads to a new null element"
  schema  = { items = list(string) }
  before  = {}
  after   = { items = [null] }
  replace = [items[0]]
}

case "create-first" {
  title                 = "The replacement is created first"
  schema                = { size = number }
  before                = { size = 1 }
  after                 = { size = 2 }
  replace               = [size]
  create_before_destroy = true
}

case "tainted" {
  title   = "A tainted resource is replaced"
  schema  = { size = number }
  before  = { size = 1 }
  after   = { size = 1 }
  tainted = true
}

case "index-into-dynamic-object" {
  title   = "A replace path has an index where the old dynamic value has keys"
  schema  = { x = any }
  before  = { x = { a = false } }
  after   = { x = [0] }
  replace = [x[0]]
}

case "unchanged-value" {
  title             = "A value forces replacement in the first plan, and is unchanged in the second"
  schema            = { id = string, renew = bool }
  before            = { id = "i-1", renew = true }
  after             = { id = unknown(string), renew = true }
  replace           = [renew]
  replace_unchanged = true
}

case "unchanged-value-in-block" {
  title             = "One value that forces replacement changes, and one in a block does not"
  schema            = { name = string, rule = list(block({ port = number })) }
  before            = { name = "a", rule = [{ port = 80 }] }
  after             = { name = "b", rule = [{ port = 80 }] }
  replace           = [name, rule[0].port]
  replace_unchanged = true
}
