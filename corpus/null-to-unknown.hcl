# Plan JSON writes an unknown as null, so null to unknown looks like no change.

case "attribute" {
  title  = "A null attribute becomes unknown"
  schema = { value = string }
  before = { value = null }
  after  = { value = unknown(string) }
}

case "collection" {
  title  = "A null list becomes unknown"
  schema = { items = list(string) }
  before = { items = null }
  after  = { items = unknown(list(string)) }
}

case "element" {
  title  = "A null list element becomes unknown"
  schema = { items = list(string) }
  before = { items = ["a", null] }
  after  = { items = ["a", unknown(string)] }
}

case "element-in-context" {
  title  = "A null list element becomes unknown beside a change"
  schema = { items = list(string) }
  before = { items = [null] }
  after  = { items = ["a", unknown(string)] }
}

case "set-element" {
  title  = "A null set element becomes unknown"
  schema = { items = set(string) }
  before = { items = [null] }
  after  = { items = [unknown(string)] }
}

case "map-value" {
  title  = "A null map value becomes unknown"
  schema = { labels = map(string) }
  before = { labels = { a = null } }
  after  = { labels = { a = unknown(string) } }
}

case "tag" {
  title  = "A null tag becomes unknown, where nothing is hidden"
  schema = { tags = map(string) }
  before = { tags = { a = null } }
  after  = { tags = { a = unknown(string) } }
}

case "nested-attribute" {
  title  = "A null nested attribute becomes unknown"
  schema = { settings = nested({ mode = string }) }
  before = { settings = null }
  after  = { settings = unknown() }
}

case "nested-member" {
  title  = "A null member of a nested attribute becomes unknown"
  schema = { settings = nested({ mode = string }) }
  before = { settings = { mode = null } }
  after  = { settings = { mode = unknown(string) } }
}

case "block" {
  title  = "A null block becomes unknown"
  schema = { rule = block({ port = number }) }
  before = { rule = null }
  after  = { rule = unknown() }
}

case "block-member" {
  title  = "A null attribute of a block becomes unknown"
  schema = { rule = list(block({ port = number })) }
  before = { rule = [{ port = null }] }
  after  = { rule = [{ port = unknown(number) }] }
}
