# Written by `planproof generate`. Do not edit.

case "tuple.known-to-changed" {
  title  = "two levels object: tuple, known to changed"
  schema = { x = object({ k = string, v = tuple([string, string]) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", "new"] } }
}

case "tuple.known-to-unknown" {
  title  = "two levels object: tuple, known to unknown"
  schema = { x = object({ k = string, v = tuple([string, string]) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "tuple.null-to-unknown" {
  title  = "two levels object: tuple, null to unknown"
  schema = { x = object({ k = string, v = tuple([string, string]) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "tuple.known-to-sensitive" {
  title  = "two levels object: tuple, known to sensitive"
  schema = { x = object({ k = string, v = tuple([string, string]) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = sensitive(["kept", "old"]) } }
}

case "tuple.unknown-inside" {
  title  = "two levels object: tuple, unknown inside"
  schema = { x = object({ k = string, v = tuple([string, string]) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", unknown(string)] } }
}

case "object.known-to-changed" {
  title  = "two levels object: object, known to changed"
  schema = { x = object({ k = string, v = object({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = "new" } } }
}

case "object.known-to-unknown" {
  title  = "two levels object: object, known to unknown"
  schema = { x = object({ k = string, v = object({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "object.null-to-unknown" {
  title  = "two levels object: object, null to unknown"
  schema = { x = object({ k = string, v = object({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "object.empty-to-known" {
  title  = "two levels object: object, empty to known"
  schema = { x = object({ k = string, v = object({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = {} } }
  after  = { x = { k = "kept", v = { k = "kept", v = "old" } } }
}

case "object.known-to-sensitive" {
  title  = "two levels object: object, known to sensitive"
  schema = { x = object({ k = string, v = object({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = sensitive({ k = "kept", v = "old" }) } }
}

case "object.unknown-inside" {
  title  = "two levels object: object, unknown inside"
  schema = { x = object({ k = string, v = object({ k = string, v = string }) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = unknown(string) } } }
}

case "list.known-to-changed" {
  title  = "two levels object: list, known to changed"
  schema = { x = object({ k = string, v = list(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", "new"] } }
}

case "list.known-to-unknown" {
  title  = "two levels object: list, known to unknown"
  schema = { x = object({ k = string, v = list(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "list.null-to-unknown" {
  title  = "two levels object: list, null to unknown"
  schema = { x = object({ k = string, v = list(string) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "list.empty-to-known" {
  title  = "two levels object: list, empty to known"
  schema = { x = object({ k = string, v = list(string) }) }
  before = { x = { k = "kept", v = [] } }
  after  = { x = { k = "kept", v = ["kept", "old"] } }
}

case "list.known-to-sensitive" {
  title  = "two levels object: list, known to sensitive"
  schema = { x = object({ k = string, v = list(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = sensitive(["kept", "old"]) } }
}

case "list.unknown-inside" {
  title  = "two levels object: list, unknown inside"
  schema = { x = object({ k = string, v = list(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", unknown(string)] } }
}

case "set.known-to-changed" {
  title  = "two levels object: set, known to changed"
  schema = { x = object({ k = string, v = set(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", "new"] } }
}

case "set.known-to-unknown" {
  title  = "two levels object: set, known to unknown"
  schema = { x = object({ k = string, v = set(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "set.null-to-unknown" {
  title  = "two levels object: set, null to unknown"
  schema = { x = object({ k = string, v = set(string) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "set.empty-to-known" {
  title  = "two levels object: set, empty to known"
  schema = { x = object({ k = string, v = set(string) }) }
  before = { x = { k = "kept", v = [] } }
  after  = { x = { k = "kept", v = ["kept", "old"] } }
}

case "set.known-to-sensitive" {
  title  = "two levels object: set, known to sensitive"
  schema = { x = object({ k = string, v = set(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = sensitive(["kept", "old"]) } }
}

case "set.unknown-inside" {
  title  = "two levels object: set, unknown inside"
  schema = { x = object({ k = string, v = set(string) }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", unknown(string)] } }
}

case "map.known-to-changed" {
  title  = "two levels object: map, known to changed"
  schema = { x = object({ k = string, v = map(string) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = "new" } } }
}

case "map.known-to-unknown" {
  title  = "two levels object: map, known to unknown"
  schema = { x = object({ k = string, v = map(string) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "map.null-to-unknown" {
  title  = "two levels object: map, null to unknown"
  schema = { x = object({ k = string, v = map(string) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "map.empty-to-known" {
  title  = "two levels object: map, empty to known"
  schema = { x = object({ k = string, v = map(string) }) }
  before = { x = { k = "kept", v = {} } }
  after  = { x = { k = "kept", v = { k = "kept", v = "old" } } }
}

case "map.known-to-sensitive" {
  title  = "two levels object: map, known to sensitive"
  schema = { x = object({ k = string, v = map(string) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = sensitive({ k = "kept", v = "old" }) } }
}

case "map.unknown-inside" {
  title  = "two levels object: map, unknown inside"
  schema = { x = object({ k = string, v = map(string) }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = unknown(string) } } }
}

case "dynamic-array.known-to-changed" {
  title  = "two levels object: dynamic array, known to changed"
  schema = { x = object({ k = string, v = any }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", "new"] } }
}

case "dynamic-array.known-to-unknown" {
  title  = "two levels object: dynamic array, known to unknown"
  schema = { x = object({ k = string, v = any }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "dynamic-array.null-to-unknown" {
  title  = "two levels object: dynamic array, null to unknown"
  schema = { x = object({ k = string, v = any }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "dynamic-array.empty-to-known" {
  title  = "two levels object: dynamic array, empty to known"
  schema = { x = object({ k = string, v = any }) }
  before = { x = { k = "kept", v = [] } }
  after  = { x = { k = "kept", v = ["kept", "old"] } }
}

case "dynamic-array.known-to-sensitive" {
  title  = "two levels object: dynamic array, known to sensitive"
  schema = { x = object({ k = string, v = any }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = sensitive(["kept", "old"]) } }
}

case "dynamic-array.unknown-inside" {
  title  = "two levels object: dynamic array, unknown inside"
  schema = { x = object({ k = string, v = any }) }
  before = { x = { k = "kept", v = ["kept", "old"] } }
  after  = { x = { k = "kept", v = ["kept", unknown(string)] } }
}

case "dynamic-object.known-to-changed" {
  title  = "two levels object: dynamic object, known to changed"
  schema = { x = object({ k = string, v = any }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = "new" } } }
}

case "dynamic-object.known-to-unknown" {
  title  = "two levels object: dynamic object, known to unknown"
  schema = { x = object({ k = string, v = any }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "dynamic-object.null-to-unknown" {
  title  = "two levels object: dynamic object, null to unknown"
  schema = { x = object({ k = string, v = any }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown() } }
}

case "dynamic-object.empty-to-known" {
  title  = "two levels object: dynamic object, empty to known"
  schema = { x = object({ k = string, v = any }) }
  before = { x = { k = "kept", v = {} } }
  after  = { x = { k = "kept", v = { k = "kept", v = "old" } } }
}

case "dynamic-object.known-to-sensitive" {
  title  = "two levels object: dynamic object, known to sensitive"
  schema = { x = object({ k = string, v = any }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = sensitive({ k = "kept", v = "old" }) } }
}

case "dynamic-object.unknown-inside" {
  title  = "two levels object: dynamic object, unknown inside"
  schema = { x = object({ k = string, v = any }) }
  before = { x = { k = "kept", v = { k = "kept", v = "old" } } }
  after  = { x = { k = "kept", v = { k = "kept", v = unknown(string) } } }
}
