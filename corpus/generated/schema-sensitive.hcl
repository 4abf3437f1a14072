# Written by `planproof generate`. Do not edit.

case "attribute.known-to-changed" {
  title  = "schema sensitive: attribute, known to changed"
  schema = { x = sensitive(string) }
  before = { x = "old" }
  after  = { x = "new" }
}

case "attribute.known-to-known" {
  title  = "schema sensitive: attribute, known to known"
  schema = { revision = number, x = sensitive(string) }
  before = { revision = 1, x = "old" }
  after  = { revision = 2, x = "old" }
}

case "attribute.null-to-known" {
  title  = "schema sensitive: attribute, null to known"
  schema = { x = sensitive(string) }
  before = { x = null }
  after  = { x = "old" }
}

case "attribute.known-to-null" {
  title  = "schema sensitive: attribute, known to null"
  schema = { x = sensitive(string) }
  before = { x = "old" }
  after  = { x = null }
}

case "attribute.known-to-unknown" {
  title  = "schema sensitive: attribute, known to unknown"
  schema = { x = sensitive(string) }
  before = { x = "old" }
  after  = { x = unknown(string) }
}

case "attribute.empty-to-known" {
  title  = "schema sensitive: attribute, empty to known"
  schema = { x = sensitive(string) }
  before = { x = "" }
  after  = { x = "old" }
}

case "attribute.create.empty" {
  title  = "schema sensitive: attribute, create, empty"
  schema = { x = sensitive(string) }
  after  = { x = "" }
}

case "nested.known-to-changed" {
  title  = "schema sensitive: nested, known to changed"
  schema = { x = nested({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = "new" } }
}

case "nested.known-to-known" {
  title  = "schema sensitive: nested, known to known"
  schema = { revision = number, x = nested({ k = string, v = sensitive(string) }) }
  before = { revision = 1, x = { k = "kept", v = "old" } }
  after  = { revision = 2, x = { k = "kept", v = "old" } }
}

case "nested.null-to-known" {
  title  = "schema sensitive: nested, null to known"
  schema = { x = nested({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = "old" } }
}

case "nested.known-to-null" {
  title  = "schema sensitive: nested, known to null"
  schema = { x = nested({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = null } }
}

case "nested.known-to-unknown" {
  title  = "schema sensitive: nested, known to unknown"
  schema = { x = nested({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "nested.empty-to-known" {
  title  = "schema sensitive: nested, empty to known"
  schema = { x = nested({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = "old" } }
}

case "nested.create.empty" {
  title  = "schema sensitive: nested, create, empty"
  schema = { x = nested({ k = string, v = sensitive(string) }) }
  after  = { x = { k = "kept", v = "" } }
}

case "nested-list.known-to-changed" {
  title  = "schema sensitive: nested list, known to changed"
  schema = { x = list(nested({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "nested-list.known-to-known" {
  title  = "schema sensitive: nested list, known to known"
  schema = { revision = number, x = list(nested({ k = string, v = sensitive(string) })) }
  before = { revision = 1, x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { revision = 2, x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "nested-list.null-to-known" {
  title  = "schema sensitive: nested list, null to known"
  schema = { x = list(nested({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "nested-list.known-to-null" {
  title  = "schema sensitive: nested list, known to null"
  schema = { x = list(nested({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "nested-list.known-to-unknown" {
  title  = "schema sensitive: nested list, known to unknown"
  schema = { x = list(nested({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
}

case "nested-list.empty-to-known" {
  title  = "schema sensitive: nested list, empty to known"
  schema = { x = list(nested({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "nested-list.create.empty" {
  title  = "schema sensitive: nested list, create, empty"
  schema = { x = list(nested({ k = string, v = sensitive(string) })) }
  after  = { x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "nested-set.known-to-changed" {
  title  = "schema sensitive: nested set, known to changed"
  schema = { x = set(nested({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "nested-set.known-to-known" {
  title  = "schema sensitive: nested set, known to known"
  schema = { revision = number, x = set(nested({ k = string, v = sensitive(string) })) }
  before = { revision = 1, x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { revision = 2, x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "nested-set.null-to-known" {
  title  = "schema sensitive: nested set, null to known"
  schema = { x = set(nested({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "nested-set.known-to-null" {
  title  = "schema sensitive: nested set, known to null"
  schema = { x = set(nested({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "nested-set.known-to-unknown" {
  title  = "schema sensitive: nested set, known to unknown"
  schema = { x = set(nested({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
}

case "nested-set.empty-to-known" {
  title  = "schema sensitive: nested set, empty to known"
  schema = { x = set(nested({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "nested-set.create.empty" {
  title  = "schema sensitive: nested set, create, empty"
  schema = { x = set(nested({ k = string, v = sensitive(string) })) }
  after  = { x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "nested-map.known-to-changed" {
  title  = "schema sensitive: nested map, known to changed"
  schema = { x = map(nested({ k = string, v = sensitive(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "new" } } }
}

case "nested-map.known-to-known" {
  title  = "schema sensitive: nested map, known to known"
  schema = { revision = number, x = map(nested({ k = string, v = sensitive(string) })) }
  before = { revision = 1, x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  after  = { revision = 2, x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
}

case "nested-map.null-to-known" {
  title  = "schema sensitive: nested map, null to known"
  schema = { x = map(nested({ k = string, v = sensitive(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
}

case "nested-map.known-to-null" {
  title  = "schema sensitive: nested map, known to null"
  schema = { x = map(nested({ k = string, v = sensitive(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
}

case "nested-map.known-to-unknown" {
  title  = "schema sensitive: nested map, known to unknown"
  schema = { x = map(nested({ k = string, v = sensitive(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown(string) } } }
}

case "nested-map.empty-to-known" {
  title  = "schema sensitive: nested map, empty to known"
  schema = { x = map(nested({ k = string, v = sensitive(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = "" } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
}

case "nested-map.create.empty" {
  title  = "schema sensitive: nested map, create, empty"
  schema = { x = map(nested({ k = string, v = sensitive(string) })) }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "" } } }
}

case "block.known-to-changed" {
  title  = "schema sensitive: block, known to changed"
  schema = { x = block({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = "new" } }
}

case "block.known-to-known" {
  title  = "schema sensitive: block, known to known"
  schema = { revision = number, x = block({ k = string, v = sensitive(string) }) }
  before = { revision = 1, x = { k = "kept", v = "old" } }
  after  = { revision = 2, x = { k = "kept", v = "old" } }
}

case "block.null-to-known" {
  title  = "schema sensitive: block, null to known"
  schema = { x = block({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = "old" } }
}

case "block.known-to-null" {
  title  = "schema sensitive: block, known to null"
  schema = { x = block({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = null } }
}

case "block.known-to-unknown" {
  title  = "schema sensitive: block, known to unknown"
  schema = { x = block({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "block.empty-to-known" {
  title  = "schema sensitive: block, empty to known"
  schema = { x = block({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = "old" } }
}

case "block.create.empty" {
  title  = "schema sensitive: block, create, empty"
  schema = { x = block({ k = string, v = sensitive(string) }) }
  after  = { x = { k = "kept", v = "" } }
}

case "block-list.known-to-changed" {
  title  = "schema sensitive: block list, known to changed"
  schema = { x = list(block({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "block-list.known-to-known" {
  title  = "schema sensitive: block list, known to known"
  schema = { revision = number, x = list(block({ k = string, v = sensitive(string) })) }
  before = { revision = 1, x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { revision = 2, x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "block-list.null-to-known" {
  title  = "schema sensitive: block list, null to known"
  schema = { x = list(block({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "block-list.known-to-null" {
  title  = "schema sensitive: block list, known to null"
  schema = { x = list(block({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "block-list.known-to-unknown" {
  title  = "schema sensitive: block list, known to unknown"
  schema = { x = list(block({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
}

case "block-list.empty-to-known" {
  title  = "schema sensitive: block list, empty to known"
  schema = { x = list(block({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "block-list.create.empty" {
  title  = "schema sensitive: block list, create, empty"
  schema = { x = list(block({ k = string, v = sensitive(string) })) }
  after  = { x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "block-set.known-to-changed" {
  title  = "schema sensitive: block set, known to changed"
  schema = { x = set(block({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "block-set.known-to-known" {
  title  = "schema sensitive: block set, known to known"
  schema = { revision = number, x = set(block({ k = string, v = sensitive(string) })) }
  before = { revision = 1, x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { revision = 2, x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "block-set.null-to-known" {
  title  = "schema sensitive: block set, null to known"
  schema = { x = set(block({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "block-set.known-to-null" {
  title  = "schema sensitive: block set, known to null"
  schema = { x = set(block({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "block-set.known-to-unknown" {
  title  = "schema sensitive: block set, known to unknown"
  schema = { x = set(block({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
}

case "block-set.empty-to-known" {
  title  = "schema sensitive: block set, empty to known"
  schema = { x = set(block({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "block-set.create.empty" {
  title  = "schema sensitive: block set, create, empty"
  schema = { x = set(block({ k = string, v = sensitive(string) })) }
  after  = { x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "block-map.known-to-changed" {
  title  = "schema sensitive: block map, known to changed"
  schema = { x = map(block({ k = string, v = sensitive(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "new" } } }
}

case "block-map.known-to-known" {
  title  = "schema sensitive: block map, known to known"
  schema = { revision = number, x = map(block({ k = string, v = sensitive(string) })) }
  before = { revision = 1, x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  after  = { revision = 2, x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
}

case "block-map.null-to-known" {
  title  = "schema sensitive: block map, null to known"
  schema = { x = map(block({ k = string, v = sensitive(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
}

case "block-map.known-to-null" {
  title  = "schema sensitive: block map, known to null"
  schema = { x = map(block({ k = string, v = sensitive(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
}

case "block-map.known-to-unknown" {
  title  = "schema sensitive: block map, known to unknown"
  schema = { x = map(block({ k = string, v = sensitive(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown(string) } } }
}

case "block-map.empty-to-known" {
  title  = "schema sensitive: block map, empty to known"
  schema = { x = map(block({ k = string, v = sensitive(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = "" } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
}

case "block-map.create.empty" {
  title  = "schema sensitive: block map, create, empty"
  schema = { x = map(block({ k = string, v = sensitive(string) })) }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "" } } }
}

case "group.known-to-changed" {
  title  = "schema sensitive: group, known to changed"
  schema = { x = group({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = "new" } }
}

case "group.known-to-known" {
  title  = "schema sensitive: group, known to known"
  schema = { revision = number, x = group({ k = string, v = sensitive(string) }) }
  before = { revision = 1, x = { k = "kept", v = "old" } }
  after  = { revision = 2, x = { k = "kept", v = "old" } }
}

case "group.null-to-known" {
  title  = "schema sensitive: group, null to known"
  schema = { x = group({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = "old" } }
}

case "group.known-to-null" {
  title  = "schema sensitive: group, known to null"
  schema = { x = group({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = null } }
}

case "group.known-to-unknown" {
  title  = "schema sensitive: group, known to unknown"
  schema = { x = group({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "group.empty-to-known" {
  title  = "schema sensitive: group, empty to known"
  schema = { x = group({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = "old" } }
}

case "group.create.empty" {
  title  = "schema sensitive: group, create, empty"
  schema = { x = group({ k = string, v = sensitive(string) }) }
  after  = { x = { k = "kept", v = "" } }
}
