# Written by `planproof generate`. Do not edit.

case "tuple.known-to-changed" {
  title  = "two levels block: tuple, known to changed"
  schema = { x = block({ k = string, v = tuple([string, string]) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", "new"] } }
}

case "tuple.known-to-unknown" {
  title  = "two levels block: tuple, known to unknown"
  schema = { x = block({ k = string, v = tuple([string, string]) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "tuple.null-to-unknown" {
  title  = "two levels block: tuple, null to unknown"
  schema = { x = block({ k = string, v = tuple([string, string]) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "tuple.known-to-sensitive" {
  title  = "two levels block: tuple, known to sensitive"
  schema = { x = block({ k = string, v = tuple([string, string]) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = sensitive(["kept", "old"]) } }
}

case "tuple.unknown-inside" {
  title  = "two levels block: tuple, unknown inside"
  schema = { x = block({ k = string, v = tuple([string, string]) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", unknown(string)] } }
}

case "object.known-to-changed" {
  title  = "two levels block: object, known to changed"
  schema = { x = block({ k = string, v = object({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = "new" } } }
}

case "object.known-to-unknown" {
  title  = "two levels block: object, known to unknown"
  schema = { x = block({ k = string, v = object({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "object.null-to-unknown" {
  title  = "two levels block: object, null to unknown"
  schema = { x = block({ k = string, v = object({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "object.empty-to-known" {
  title  = "two levels block: object, empty to known"
  schema = { x = block({ k = string, v = object({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = {} } }
  after  = { x = { k = "kept", v = { k = "kept", v = "old" } } }
}

case "object.known-to-sensitive" {
  title  = "two levels block: object, known to sensitive"
  schema = { x = block({ k = string, v = object({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = sensitive({ k = "kept", v = "old" }) } }
}

case "object.unknown-inside" {
  title  = "two levels block: object, unknown inside"
  schema = { x = block({ k = string, v = object({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = unknown(string) } } }
}

case "list.known-to-changed" {
  title  = "two levels block: list, known to changed"
  schema = { x = block({ k = string, v = list(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", "new"] } }
}

case "list.known-to-unknown" {
  title  = "two levels block: list, known to unknown"
  schema = { x = block({ k = string, v = list(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "list.null-to-unknown" {
  title  = "two levels block: list, null to unknown"
  schema = { x = block({ k = string, v = list(string) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "list.empty-to-known" {
  title  = "two levels block: list, empty to known"
  schema = { x = block({ k = string, v = list(string) }) }
  before = { x = { k = "kept", v = [] } }
  after  = { x = { k = "kept", v = ["kept", "old"] } }
}

case "list.known-to-sensitive" {
  title  = "two levels block: list, known to sensitive"
  schema = { x = block({ k = string, v = list(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = sensitive(["kept", "old"]) } }
}

case "list.unknown-inside" {
  title  = "two levels block: list, unknown inside"
  schema = { x = block({ k = string, v = list(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", unknown(string)] } }
}

case "set.known-to-changed" {
  title  = "two levels block: set, known to changed"
  schema = { x = block({ k = string, v = set(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", "new"] } }
}

case "set.known-to-unknown" {
  title  = "two levels block: set, known to unknown"
  schema = { x = block({ k = string, v = set(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "set.null-to-unknown" {
  title  = "two levels block: set, null to unknown"
  schema = { x = block({ k = string, v = set(string) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "set.empty-to-known" {
  title  = "two levels block: set, empty to known"
  schema = { x = block({ k = string, v = set(string) }) }
  before = { x = { k = "kept", v = [] } }
  after  = { x = { k = "kept", v = ["kept", "old"] } }
}

case "set.known-to-sensitive" {
  title  = "two levels block: set, known to sensitive"
  schema = { x = block({ k = string, v = set(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = sensitive(["kept", "old"]) } }
}

case "set.unknown-inside" {
  title  = "two levels block: set, unknown inside"
  schema = { x = block({ k = string, v = set(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", unknown(string)] } }
}

case "map.known-to-changed" {
  title  = "two levels block: map, known to changed"
  schema = { x = block({ k = string, v = map(string) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = "new" } } }
}

case "map.known-to-unknown" {
  title  = "two levels block: map, known to unknown"
  schema = { x = block({ k = string, v = map(string) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "map.null-to-unknown" {
  title  = "two levels block: map, null to unknown"
  schema = { x = block({ k = string, v = map(string) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "map.empty-to-known" {
  title  = "two levels block: map, empty to known"
  schema = { x = block({ k = string, v = map(string) }) }
  before = { x = { k = "kept", v = {} } }
  after  = { x = { k = "kept", v = { k = "kept", v = "old" } } }
}

case "map.known-to-sensitive" {
  title  = "two levels block: map, known to sensitive"
  schema = { x = block({ k = string, v = map(string) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = sensitive({ k = "kept", v = "old" }) } }
}

case "map.unknown-inside" {
  title  = "two levels block: map, unknown inside"
  schema = { x = block({ k = string, v = map(string) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = unknown(string) } } }
}

case "nested.known-to-changed" {
  title  = "two levels block: nested, known to changed"
  schema = { x = block({ k = string, v = nested({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = "new" } } }
}

case "nested.known-to-unknown" {
  title  = "two levels block: nested, known to unknown"
  schema = { x = block({ k = string, v = nested({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "nested.null-to-unknown" {
  title  = "two levels block: nested, null to unknown"
  schema = { x = block({ k = string, v = nested({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "nested.empty-to-known" {
  title  = "two levels block: nested, empty to known"
  schema = { x = block({ k = string, v = nested({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = {} } }
  after  = { x = { k = "kept", v = { k = "kept", v = "old" } } }
}

case "nested.known-to-sensitive" {
  title  = "two levels block: nested, known to sensitive"
  schema = { x = block({ k = string, v = nested({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = sensitive({ k = "kept", v = "old" }) } }
}

case "nested.unknown-inside" {
  title  = "two levels block: nested, unknown inside"
  schema = { x = block({ k = string, v = nested({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = unknown(string) } } }
}

case "nested-list.known-to-changed" {
  title  = "two levels block: nested list, known to changed"
  schema = { x = block({ k = string, v = list(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "new" }] } }
}

case "nested-list.known-to-unknown" {
  title  = "two levels block: nested list, known to unknown"
  schema = { x = block({ k = string, v = list(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "nested-list.null-to-unknown" {
  title  = "two levels block: nested list, null to unknown"
  schema = { x = block({ k = string, v = list(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "nested-list.empty-to-known" {
  title  = "two levels block: nested list, empty to known"
  schema = { x = block({ k = string, v = list(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [] } }
  after  = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
}

case "nested-list.known-to-sensitive" {
  title  = "two levels block: nested list, known to sensitive"
  schema = { x = block({ k = string, v = list(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = sensitive([{ k = "first" }, { k = "second", v = "old" }]) } }
}

case "nested-list.unknown-inside" {
  title  = "two levels block: nested list, unknown inside"
  schema = { x = block({ k = string, v = list(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = unknown(string) }] } }
}

case "nested-set.known-to-changed" {
  title  = "two levels block: nested set, known to changed"
  schema = { x = block({ k = string, v = set(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "new" }] } }
}

case "nested-set.known-to-unknown" {
  title  = "two levels block: nested set, known to unknown"
  schema = { x = block({ k = string, v = set(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "nested-set.null-to-unknown" {
  title  = "two levels block: nested set, null to unknown"
  schema = { x = block({ k = string, v = set(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "nested-set.empty-to-known" {
  title  = "two levels block: nested set, empty to known"
  schema = { x = block({ k = string, v = set(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [] } }
  after  = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
}

case "nested-set.known-to-sensitive" {
  title  = "two levels block: nested set, known to sensitive"
  schema = { x = block({ k = string, v = set(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = sensitive([{ k = "first" }, { k = "second", v = "old" }]) } }
}

case "nested-set.unknown-inside" {
  title  = "two levels block: nested set, unknown inside"
  schema = { x = block({ k = string, v = set(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = unknown(string) }] } }
}

case "nested-map.known-to-changed" {
  title  = "two levels block: nested map, known to changed"
  schema = { x = block({ k = string, v = map(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = { k = { k = "first" }, v = { k = "second", v = "old" } } } }
  after  = { x = { k = "kept", v = { k = { k = "first" }, v = { k = "second", v = "new" } } } }
}

case "nested-map.known-to-unknown" {
  title  = "two levels block: nested map, known to unknown"
  schema = { x = block({ k = string, v = map(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = { k = { k = "first" }, v = { k = "second", v = "old" } } } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "nested-map.null-to-unknown" {
  title  = "two levels block: nested map, null to unknown"
  schema = { x = block({ k = string, v = map(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "nested-map.empty-to-known" {
  title  = "two levels block: nested map, empty to known"
  schema = { x = block({ k = string, v = map(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = {} } }
  after  = { x = { k = "kept", v = { k = { k = "first" }, v = { k = "second", v = "old" } } } }
}

case "nested-map.known-to-sensitive" {
  title  = "two levels block: nested map, known to sensitive"
  schema = { x = block({ k = string, v = map(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = { k = { k = "first" }, v = { k = "second", v = "old" } } } }
  after = {
    x = {
      k = "kept"
      v = sensitive({ k = { k = "first" }, v = { k = "second", v = "old" } })
    }
  }
}

case "nested-map.unknown-inside" {
  title  = "two levels block: nested map, unknown inside"
  schema = { x = block({ k = string, v = map(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = { k = { k = "first" }, v = { k = "second", v = "old" } } } }
  after = {
    x = {
      k = "kept"
      v = { k = { k = "first" }, v = { k = "second", v = unknown(string) } }
    }
  }
}

case "block.known-to-changed" {
  title  = "two levels block: block, known to changed"
  schema = { x = block({ k = string, v = block({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = "new" } } }
}

case "block.known-to-unknown" {
  title  = "two levels block: block, known to unknown"
  schema = { x = block({ k = string, v = block({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "block.null-to-unknown" {
  title  = "two levels block: block, null to unknown"
  schema = { x = block({ k = string, v = block({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "block.empty-to-known" {
  title  = "two levels block: block, empty to known"
  schema = { x = block({ k = string, v = block({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = {} } }
  after  = { x = { k = "kept", v = { k = "kept", v = "old" } } }
}

case "block.known-to-sensitive" {
  title  = "two levels block: block, known to sensitive"
  schema = { x = block({ k = string, v = block({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = sensitive({ k = "kept", v = "old" }) } }
}

case "block.unknown-inside" {
  title  = "two levels block: block, unknown inside"
  schema = { x = block({ k = string, v = block({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = unknown(string) } } }
}

case "block-list.known-to-changed" {
  title  = "two levels block: block list, known to changed"
  schema = { x = block({ k = string, v = list(block({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "new" }] } }
}

case "block-list.known-to-unknown" {
  title  = "two levels block: block list, known to unknown"
  schema = { x = block({ k = string, v = list(block({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "block-list.empty-to-known" {
  title  = "two levels block: block list, empty to known"
  schema = { x = block({ k = string, v = list(block({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [] } }
  after  = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
}

case "block-list.known-to-sensitive" {
  title  = "two levels block: block list, known to sensitive"
  schema = { x = block({ k = string, v = list(block({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = sensitive([{ k = "first" }, { k = "second", v = "old" }]) } }
}

case "block-list.unknown-inside" {
  title  = "two levels block: block list, unknown inside"
  schema = { x = block({ k = string, v = list(block({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = unknown(string) }] } }
}

case "block-set.known-to-changed" {
  title  = "two levels block: block set, known to changed"
  schema = { x = block({ k = string, v = set(block({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "new" }] } }
}

case "block-set.known-to-unknown" {
  title  = "two levels block: block set, known to unknown"
  schema = { x = block({ k = string, v = set(block({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "block-set.empty-to-known" {
  title  = "two levels block: block set, empty to known"
  schema = { x = block({ k = string, v = set(block({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [] } }
  after  = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
}

case "block-set.known-to-sensitive" {
  title  = "two levels block: block set, known to sensitive"
  schema = { x = block({ k = string, v = set(block({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = sensitive([{ k = "first" }, { k = "second", v = "old" }]) } }
}

case "block-set.unknown-inside" {
  title  = "two levels block: block set, unknown inside"
  schema = { x = block({ k = string, v = set(block({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = unknown(string) }] } }
}

case "block-map.known-to-changed" {
  title  = "two levels block: block map, known to changed"
  schema = { x = block({ k = string, v = map(block({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = { k = { k = "first" }, v = { k = "second", v = "old" } } } }
  after  = { x = { k = "kept", v = { k = { k = "first" }, v = { k = "second", v = "new" } } } }
}

case "block-map.known-to-unknown" {
  title  = "two levels block: block map, known to unknown"
  schema = { x = block({ k = string, v = map(block({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = { k = { k = "first" }, v = { k = "second", v = "old" } } } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "block-map.empty-to-known" {
  title  = "two levels block: block map, empty to known"
  schema = { x = block({ k = string, v = map(block({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = {} } }
  after  = { x = { k = "kept", v = { k = { k = "first" }, v = { k = "second", v = "old" } } } }
}

case "block-map.known-to-sensitive" {
  title  = "two levels block: block map, known to sensitive"
  schema = { x = block({ k = string, v = map(block({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = { k = { k = "first" }, v = { k = "second", v = "old" } } } }
  after = {
    x = {
      k = "kept"
      v = sensitive({ k = { k = "first" }, v = { k = "second", v = "old" } })
    }
  }
}

case "block-map.unknown-inside" {
  title  = "two levels block: block map, unknown inside"
  schema = { x = block({ k = string, v = map(block({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = { k = { k = "first" }, v = { k = "second", v = "old" } } } }
  after = {
    x = {
      k = "kept"
      v = { k = { k = "first" }, v = { k = "second", v = unknown(string) } }
    }
  }
}

case "dynamic-array.known-to-changed" {
  title  = "two levels block: dynamic array, known to changed"
  schema = { x = block({ k = string, v = any }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", "new"] } }
}

case "dynamic-array.known-to-unknown" {
  title  = "two levels block: dynamic array, known to unknown"
  schema = { x = block({ k = string, v = any }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "dynamic-array.null-to-unknown" {
  title  = "two levels block: dynamic array, null to unknown"
  schema = { x = block({ k = string, v = any }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "dynamic-array.empty-to-known" {
  title  = "two levels block: dynamic array, empty to known"
  schema = { x = block({ k = string, v = any }) }
  before = { x = { k = "kept", v = [] } }
  after  = { x = { k = "kept", v = ["kept", "old"] } }
}

case "dynamic-array.known-to-sensitive" {
  title  = "two levels block: dynamic array, known to sensitive"
  schema = { x = block({ k = string, v = any }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = sensitive(["kept", "old"]) } }
}

case "dynamic-array.unknown-inside" {
  title  = "two levels block: dynamic array, unknown inside"
  schema = { x = block({ k = string, v = any }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", unknown(string)] } }
}

case "dynamic-object.known-to-changed" {
  title  = "two levels block: dynamic object, known to changed"
  schema = { x = block({ k = string, v = any }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = "new" } } }
}

case "dynamic-object.known-to-unknown" {
  title  = "two levels block: dynamic object, known to unknown"
  schema = { x = block({ k = string, v = any }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "dynamic-object.null-to-unknown" {
  title  = "two levels block: dynamic object, null to unknown"
  schema = { x = block({ k = string, v = any }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "dynamic-object.empty-to-known" {
  title  = "two levels block: dynamic object, empty to known"
  schema = { x = block({ k = string, v = any }) }
  before = { x = { k = "kept", v = {} } }
  after  = { x = { k = "kept", v = { k = "kept", v = "old" } } }
}

case "dynamic-object.known-to-sensitive" {
  title  = "two levels block: dynamic object, known to sensitive"
  schema = { x = block({ k = string, v = any }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = sensitive({ k = "kept", v = "old" }) } }
}

case "dynamic-object.unknown-inside" {
  title  = "two levels block: dynamic object, unknown inside"
  schema = { x = block({ k = string, v = any }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = unknown(string) } } }
}
