# Blocks become unknown when a `dynamic` block's `for_each` is.

case "single-with-old" {
  title  = "A single block with old contents becomes unknown"
  schema = { id = string, rule = block({ port = number }) }
  before = { id = "i-1", rule = { port = 80 } }
  after  = { id = "i-1", rule = unknown() }
}

case "single-without-old" {
  title  = "A single block without old contents becomes unknown"
  schema = { id = string, rule = block({ port = number }) }
  before = { id = "i-1" }
  after  = { id = "i-1", rule = unknown() }
}

case "single-created" {
  title  = "A single block is unknown in a new resource"
  schema = { id = string, rule = block({ port = number }) }
  after  = { id = "i-1", rule = unknown() }
}

case "single-inside-block" {
  title  = "A single block inside another block becomes unknown"
  schema = { outer = list(block({ name = string, rule = block({ port = number }) })) }
  before = { outer = [{ name = "a", rule = { port = 80 } }] }
  after  = { outer = [{ name = "a", rule = unknown() }] }
}

case "single-forces-replacement" {
  title   = "A single block becomes unknown and forces replacement"
  schema  = { id = string, rule = block({ port = number }) }
  before  = { id = "i-1", rule = { port = 80 } }
  after   = { id = "i-1", rule = unknown() }
  replace = [rule]
}

case "list-with-old" {
  title  = "A list of blocks with old contents becomes unknown"
  schema = { id = string, rule = list(block({ port = number })) }
  before = { id = "i-1", rule = [{ port = 80 }, { port = 443 }] }
  after  = { id = "i-1", rule = unknown() }
}

case "list-without-old" {
  title  = "A list of blocks without old contents becomes unknown"
  schema = { id = string, rule = list(block({ port = number })) }
  before = { id = "i-1" }
  after  = { id = "i-1", rule = unknown() }
}

case "list-created" {
  title  = "A list of blocks is unknown in a new resource"
  schema = { id = string, rule = list(block({ port = number })) }
  after  = { id = "i-1", rule = unknown() }
}

case "list-inside-block" {
  title  = "A list of blocks inside another block becomes unknown"
  schema = { outer = list(block({ name = string, rule = list(block({ port = number })) })) }
  before = { outer = [{ name = "a", rule = [{ port = 80 }, { port = 443 }] }] }
  after  = { outer = [{ name = "a", rule = unknown() }] }
}

case "list-forces-replacement" {
  title   = "A list of blocks becomes unknown and forces replacement"
  schema  = { id = string, rule = list(block({ port = number })) }
  before  = { id = "i-1", rule = [{ port = 80 }, { port = 443 }] }
  after   = { id = "i-1", rule = unknown() }
  replace = [rule]
}

case "set-with-old" {
  title  = "A set of blocks with old contents becomes unknown"
  schema = { id = string, rule = set(block({ port = number })) }
  before = { id = "i-1", rule = [{ port = 80 }, { port = 443 }] }
  after  = { id = "i-1", rule = unknown() }
}

case "set-without-old" {
  title  = "A set of blocks without old contents becomes unknown"
  schema = { id = string, rule = set(block({ port = number })) }
  before = { id = "i-1" }
  after  = { id = "i-1", rule = unknown() }
}

case "set-created" {
  title  = "A set of blocks is unknown in a new resource"
  schema = { id = string, rule = set(block({ port = number })) }
  after  = { id = "i-1", rule = unknown() }
}

case "set-inside-block" {
  title  = "A set of blocks inside another block becomes unknown"
  schema = { outer = list(block({ name = string, rule = set(block({ port = number })) })) }
  before = { outer = [{ name = "a", rule = [{ port = 80 }, { port = 443 }] }] }
  after  = { outer = [{ name = "a", rule = unknown() }] }
}

case "set-forces-replacement" {
  title   = "A set of blocks becomes unknown and forces replacement"
  schema  = { id = string, rule = set(block({ port = number })) }
  before  = { id = "i-1", rule = [{ port = 80 }, { port = 443 }] }
  after   = { id = "i-1", rule = unknown() }
  replace = [rule]
}

case "map-with-old" {
  title  = "A map of blocks with old contents becomes unknown"
  schema = { id = string, rule = map(block({ port = number })) }
  before = { id = "i-1", rule = { http = { port = 80 }, https = { port = 443 } } }
  after  = { id = "i-1", rule = unknown() }
}

case "map-without-old" {
  title  = "A map of blocks without old contents becomes unknown"
  schema = { id = string, rule = map(block({ port = number })) }
  before = { id = "i-1" }
  after  = { id = "i-1", rule = unknown() }
}

case "map-created" {
  title  = "A map of blocks is unknown in a new resource"
  schema = { id = string, rule = map(block({ port = number })) }
  after  = { id = "i-1", rule = unknown() }
}

case "map-inside-block" {
  title  = "A map of blocks inside another block becomes unknown"
  schema = { outer = list(block({ name = string, rule = map(block({ port = number })) })) }
  before = { outer = [{ name = "a", rule = { http = { port = 80 }, https = { port = 443 } } }] }
  after  = { outer = [{ name = "a", rule = unknown() }] }
}

case "map-forces-replacement" {
  title   = "A map of blocks becomes unknown and forces replacement"
  schema  = { id = string, rule = map(block({ port = number })) }
  before  = { id = "i-1", rule = { http = { port = 80 }, https = { port = 443 } } }
  after   = { id = "i-1", rule = unknown() }
  replace = [rule]
}

case "key-clashes-with-parent" {
  title  = "A map block whose key is the name of its parent's attribute becomes unknown"
  schema = { id = string, rule = map(block({ port = number })) }
  before = { id = "i-1", rule = { id = { port = 80 } } }
  after  = { id = "i-2", rule = unknown() }
}

case "sensitive-null" {
  title  = "A block that was null and sensitive becomes unknown"
  schema = { rule = block({ port = number }) }
  before = { rule = sensitive(null) }
  after  = { rule = unknown() }
}
