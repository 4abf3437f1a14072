# Written by `planproof generate`. Do not edit.

case "tuple.known-to-changed" {
  title  = "two levels nested: tuple, known to changed"
  schema = { x = nested({ k = string, v = tuple([string, string]) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", "new"] } }
}

case "tuple.known-to-unknown" {
  title  = "two levels nested: tuple, known to unknown"
  schema = { x = nested({ k = string, v = tuple([string, string]) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "tuple.null-to-unknown" {
  title  = "two levels nested: tuple, null to unknown"
  schema = { x = nested({ k = string, v = tuple([string, string]) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "tuple.known-to-sensitive" {
  title  = "two levels nested: tuple, known to sensitive"
  schema = { x = nested({ k = string, v = tuple([string, string]) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = sensitive(["kept", "old"]) } }
}

case "tuple.unknown-inside" {
  title  = "two levels nested: tuple, unknown inside"
  schema = { x = nested({ k = string, v = tuple([string, string]) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", unknown(string)] } }
}

case "object.known-to-changed" {
  title  = "two levels nested: object, known to changed"
  schema = { x = nested({ k = string, v = object({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = "new" } } }
}

case "object.known-to-unknown" {
  title  = "two levels nested: object, known to unknown"
  schema = { x = nested({ k = string, v = object({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "object.null-to-unknown" {
  title  = "two levels nested: object, null to unknown"
  schema = { x = nested({ k = string, v = object({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "object.empty-to-known" {
  title  = "two levels nested: object, empty to known"
  schema = { x = nested({ k = string, v = object({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = {} } }
  after  = { x = { k = "kept", v = { k = "kept", v = "old" } } }
}

case "object.known-to-sensitive" {
  title  = "two levels nested: object, known to sensitive"
  schema = { x = nested({ k = string, v = object({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = sensitive({ k = "kept", v = "old" }) } }
}

case "object.unknown-inside" {
  title  = "two levels nested: object, unknown inside"
  schema = { x = nested({ k = string, v = object({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = unknown(string) } } }
}

case "list.known-to-changed" {
  title  = "two levels nested: list, known to changed"
  schema = { x = nested({ k = string, v = list(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", "new"] } }
}

case "list.known-to-unknown" {
  title  = "two levels nested: list, known to unknown"
  schema = { x = nested({ k = string, v = list(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "list.null-to-unknown" {
  title  = "two levels nested: list, null to unknown"
  schema = { x = nested({ k = string, v = list(string) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "list.empty-to-known" {
  title  = "two levels nested: list, empty to known"
  schema = { x = nested({ k = string, v = list(string) }) }
  before = { x = { k = "kept", v = [] } }
  after  = { x = { k = "kept", v = ["kept", "old"] } }
}

case "list.known-to-sensitive" {
  title  = "two levels nested: list, known to sensitive"
  schema = { x = nested({ k = string, v = list(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = sensitive(["kept", "old"]) } }
}

case "list.unknown-inside" {
  title  = "two levels nested: list, unknown inside"
  schema = { x = nested({ k = string, v = list(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", unknown(string)] } }
}

case "set.known-to-changed" {
  title  = "two levels nested: set, known to changed"
  schema = { x = nested({ k = string, v = set(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", "new"] } }
}

case "set.known-to-unknown" {
  title  = "two levels nested: set, known to unknown"
  schema = { x = nested({ k = string, v = set(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "set.null-to-unknown" {
  title  = "two levels nested: set, null to unknown"
  schema = { x = nested({ k = string, v = set(string) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "set.empty-to-known" {
  title  = "two levels nested: set, empty to known"
  schema = { x = nested({ k = string, v = set(string) }) }
  before = { x = { k = "kept", v = [] } }
  after  = { x = { k = "kept", v = ["kept", "old"] } }
}

case "set.known-to-sensitive" {
  title  = "two levels nested: set, known to sensitive"
  schema = { x = nested({ k = string, v = set(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = sensitive(["kept", "old"]) } }
}

case "set.unknown-inside" {
  title  = "two levels nested: set, unknown inside"
  schema = { x = nested({ k = string, v = set(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", unknown(string)] } }
}

case "map.known-to-changed" {
  title  = "two levels nested: map, known to changed"
  schema = { x = nested({ k = string, v = map(string) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = "new" } } }
}

case "map.known-to-unknown" {
  title  = "two levels nested: map, known to unknown"
  schema = { x = nested({ k = string, v = map(string) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "map.null-to-unknown" {
  title  = "two levels nested: map, null to unknown"
  schema = { x = nested({ k = string, v = map(string) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "map.empty-to-known" {
  title  = "two levels nested: map, empty to known"
  schema = { x = nested({ k = string, v = map(string) }) }
  before = { x = { k = "kept", v = {} } }
  after  = { x = { k = "kept", v = { k = "kept", v = "old" } } }
}

case "map.known-to-sensitive" {
  title  = "two levels nested: map, known to sensitive"
  schema = { x = nested({ k = string, v = map(string) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = sensitive({ k = "kept", v = "old" }) } }
}

case "map.unknown-inside" {
  title  = "two levels nested: map, unknown inside"
  schema = { x = nested({ k = string, v = map(string) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = unknown(string) } } }
}

case "nested.known-to-changed" {
  title  = "two levels nested: nested, known to changed"
  schema = { x = nested({ k = string, v = nested({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = "new" } } }
}

case "nested.known-to-unknown" {
  title  = "two levels nested: nested, known to unknown"
  schema = { x = nested({ k = string, v = nested({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "nested.null-to-unknown" {
  title  = "two levels nested: nested, null to unknown"
  schema = { x = nested({ k = string, v = nested({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "nested.empty-to-known" {
  title  = "two levels nested: nested, empty to known"
  schema = { x = nested({ k = string, v = nested({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = {} } }
  after  = { x = { k = "kept", v = { k = "kept", v = "old" } } }
}

case "nested.known-to-sensitive" {
  title  = "two levels nested: nested, known to sensitive"
  schema = { x = nested({ k = string, v = nested({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = sensitive({ k = "kept", v = "old" }) } }
}

case "nested.unknown-inside" {
  title  = "two levels nested: nested, unknown inside"
  schema = { x = nested({ k = string, v = nested({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = unknown(string) } } }
}

case "nested-list.known-to-changed" {
  title  = "two levels nested: nested list, known to changed"
  schema = { x = nested({ k = string, v = list(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "new" }] } }
}

case "nested-list.known-to-unknown" {
  title  = "two levels nested: nested list, known to unknown"
  schema = { x = nested({ k = string, v = list(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "nested-list.null-to-unknown" {
  title  = "two levels nested: nested list, null to unknown"
  schema = { x = nested({ k = string, v = list(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "nested-list.empty-to-known" {
  title  = "two levels nested: nested list, empty to known"
  schema = { x = nested({ k = string, v = list(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [] } }
  after  = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
}

case "nested-list.known-to-sensitive" {
  title  = "two levels nested: nested list, known to sensitive"
  schema = { x = nested({ k = string, v = list(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = sensitive([{ k = "first" }, { k = "second", v = "old" }]) } }
}

case "nested-list.unknown-inside" {
  title  = "two levels nested: nested list, unknown inside"
  schema = { x = nested({ k = string, v = list(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = unknown(string) }] } }
}

case "nested-set.known-to-changed" {
  title  = "two levels nested: nested set, known to changed"
  schema = { x = nested({ k = string, v = set(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "new" }] } }
}

case "nested-set.known-to-unknown" {
  title  = "two levels nested: nested set, known to unknown"
  schema = { x = nested({ k = string, v = set(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "nested-set.null-to-unknown" {
  title  = "two levels nested: nested set, null to unknown"
  schema = { x = nested({ k = string, v = set(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "nested-set.empty-to-known" {
  title  = "two levels nested: nested set, empty to known"
  schema = { x = nested({ k = string, v = set(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [] } }
  after  = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
}

case "nested-set.known-to-sensitive" {
  title  = "two levels nested: nested set, known to sensitive"
  schema = { x = nested({ k = string, v = set(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = sensitive([{ k = "first" }, { k = "second", v = "old" }]) } }
}

case "nested-set.unknown-inside" {
  title  = "two levels nested: nested set, unknown inside"
  schema = { x = nested({ k = string, v = set(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = "old" }] } }
  after  = { x = { k = "kept", v = [{ k = "first" }, { k = "second", v = unknown(string) }] } }
}

case "nested-map.known-to-changed" {
  title  = "two levels nested: nested map, known to changed"
  schema = { x = nested({ k = string, v = map(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = { k = { k = "first" }, v = { k = "second", v = "old" } } } }
  after  = { x = { k = "kept", v = { k = { k = "first" }, v = { k = "second", v = "new" } } } }
}

case "nested-map.known-to-unknown" {
  title  = "two levels nested: nested map, known to unknown"
  schema = { x = nested({ k = string, v = map(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = { k = { k = "first" }, v = { k = "second", v = "old" } } } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "nested-map.null-to-unknown" {
  title  = "two levels nested: nested map, null to unknown"
  schema = { x = nested({ k = string, v = map(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "nested-map.empty-to-known" {
  title  = "two levels nested: nested map, empty to known"
  schema = { x = nested({ k = string, v = map(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = {} } }
  after  = { x = { k = "kept", v = { k = { k = "first" }, v = { k = "second", v = "old" } } } }
}

case "nested-map.known-to-sensitive" {
  title  = "two levels nested: nested map, known to sensitive"
  schema = { x = nested({ k = string, v = map(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = { k = { k = "first" }, v = { k = "second", v = "old" } } } }
  after = {
    x = {
      k = "kept"
      v = sensitive({ k = { k = "first" }, v = { k = "second", v = "old" } })
    }
  }
}

case "nested-map.unknown-inside" {
  title  = "two levels nested: nested map, unknown inside"
  schema = { x = nested({ k = string, v = map(nested({ k = string, v = string })) }) }
  before = { x = { k = "kept", v = { k = { k = "first" }, v = { k = "second", v = "old" } } } }
  after = {
    x = {
      k = "kept"
      v = { k = { k = "first" }, v = { k = "second", v = unknown(string) } }
    }
  }
}

case "dynamic-array.known-to-changed" {
  title  = "two levels nested: dynamic array, known to changed"
  schema = { x = nested({ k = string, v = any }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", "new"] } }
}

case "dynamic-array.known-to-unknown" {
  title  = "two levels nested: dynamic array, known to unknown"
  schema = { x = nested({ k = string, v = any }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "dynamic-array.null-to-unknown" {
  title  = "two levels nested: dynamic array, null to unknown"
  schema = { x = nested({ k = string, v = any }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "dynamic-array.empty-to-known" {
  title  = "two levels nested: dynamic array, empty to known"
  schema = { x = nested({ k = string, v = any }) }
  before = { x = { k = "kept", v = [] } }
  after  = { x = { k = "kept", v = ["kept", "old"] } }
}

case "dynamic-array.known-to-sensitive" {
  title  = "two levels nested: dynamic array, known to sensitive"
  schema = { x = nested({ k = string, v = any }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = sensitive(["kept", "old"]) } }
}

case "dynamic-array.unknown-inside" {
  title  = "two levels nested: dynamic array, unknown inside"
  schema = { x = nested({ k = string, v = any }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", unknown(string)] } }
}

case "dynamic-object.known-to-changed" {
  title  = "two levels nested: dynamic object, known to changed"
  schema = { x = nested({ k = string, v = any }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = "new" } } }
}

case "dynamic-object.known-to-unknown" {
  title  = "two levels nested: dynamic object, known to unknown"
  schema = { x = nested({ k = string, v = any }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "dynamic-object.null-to-unknown" {
  title  = "two levels nested: dynamic object, null to unknown"
  schema = { x = nested({ k = string, v = any }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "dynamic-object.empty-to-known" {
  title  = "two levels nested: dynamic object, empty to known"
  schema = { x = nested({ k = string, v = any }) }
  before = { x = { k = "kept", v = {} } }
  after  = { x = { k = "kept", v = { k = "kept", v = "old" } } }
}

case "dynamic-object.known-to-sensitive" {
  title  = "two levels nested: dynamic object, known to sensitive"
  schema = { x = nested({ k = string, v = any }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = sensitive({ k = "kept", v = "old" }) } }
}

case "dynamic-object.unknown-inside" {
  title  = "two levels nested: dynamic object, unknown inside"
  schema = { x = nested({ k = string, v = any }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = unknown(string) } } }
}
