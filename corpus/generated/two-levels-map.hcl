# Written by `planproof generate`. Do not edit.

case "tuple.known-to-changed" {
  title  = "two levels map: tuple, known to changed"
  schema = { x = map(tuple([string, string])) }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = ["kept", "new"] } }
}

case "tuple.known-to-unknown" {
  title  = "two levels map: tuple, known to unknown"
  schema = { x = map(tuple([string, string])) }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = unknown() } }
}

case "tuple.null-to-unknown" {
  title  = "two levels map: tuple, null to unknown"
  schema = { x = map(tuple([string, string])) }
  before = { x = { k = ["kept", "kept"], v = null } }
  after  = { x = { k = ["kept", "kept"], v = unknown() } }
}

case "tuple.known-to-sensitive" {
  title  = "two levels map: tuple, known to sensitive"
  schema = { x = map(tuple([string, string])) }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = sensitive(["kept", "old"]) } }
}

case "tuple.unknown-inside" {
  title  = "two levels map: tuple, unknown inside"
  schema = { x = map(tuple([string, string])) }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = ["kept", unknown(string)] } }
}

case "object.known-to-changed" {
  title  = "two levels map: object, known to changed"
  schema = { x = map(object({ k = string, v = string })) }
  before = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "new" } } }
}

case "object.known-to-unknown" {
  title  = "two levels map: object, known to unknown"
  schema = { x = map(object({ k = string, v = string })) }
  before = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = unknown() } }
}

case "object.null-to-unknown" {
  title  = "two levels map: object, null to unknown"
  schema = { x = map(object({ k = string, v = string })) }
  before = { x = { k = { k = "kept", v = "kept" }, v = null } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = unknown() } }
}

case "object.empty-to-known" {
  title  = "two levels map: object, empty to known"
  schema = { x = map(object({ k = string, v = string })) }
  before = { x = { k = { k = "kept", v = "kept" }, v = {} } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
}

case "object.known-to-sensitive" {
  title  = "two levels map: object, known to sensitive"
  schema = { x = map(object({ k = string, v = string })) }
  before = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = sensitive({ k = "kept", v = "old" }) } }
}

case "object.unknown-inside" {
  title  = "two levels map: object, unknown inside"
  schema = { x = map(object({ k = string, v = string })) }
  before = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = unknown(string) } } }
}

case "list.known-to-changed" {
  title  = "two levels map: list, known to changed"
  schema = { x = map(list(string)) }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = ["kept", "new"] } }
}

case "list.known-to-unknown" {
  title  = "two levels map: list, known to unknown"
  schema = { x = map(list(string)) }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = unknown() } }
}

case "list.null-to-unknown" {
  title  = "two levels map: list, null to unknown"
  schema = { x = map(list(string)) }
  before = { x = { k = ["kept", "kept"], v = null } }
  after  = { x = { k = ["kept", "kept"], v = unknown() } }
}

case "list.empty-to-known" {
  title  = "two levels map: list, empty to known"
  schema = { x = map(list(string)) }
  before = { x = { k = ["kept", "kept"], v = [] } }
  after  = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
}

case "list.known-to-sensitive" {
  title  = "two levels map: list, known to sensitive"
  schema = { x = map(list(string)) }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = sensitive(["kept", "old"]) } }
}

case "list.unknown-inside" {
  title  = "two levels map: list, unknown inside"
  schema = { x = map(list(string)) }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = ["kept", unknown(string)] } }
}

case "set.known-to-changed" {
  title  = "two levels map: set, known to changed"
  schema = { x = map(set(string)) }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = ["kept", "new"] } }
}

case "set.known-to-unknown" {
  title  = "two levels map: set, known to unknown"
  schema = { x = map(set(string)) }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = unknown() } }
}

case "set.null-to-unknown" {
  title  = "two levels map: set, null to unknown"
  schema = { x = map(set(string)) }
  before = { x = { k = ["kept", "kept"], v = null } }
  after  = { x = { k = ["kept", "kept"], v = unknown() } }
}

case "set.empty-to-known" {
  title  = "two levels map: set, empty to known"
  schema = { x = map(set(string)) }
  before = { x = { k = ["kept", "kept"], v = [] } }
  after  = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
}

case "set.known-to-sensitive" {
  title  = "two levels map: set, known to sensitive"
  schema = { x = map(set(string)) }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = sensitive(["kept", "old"]) } }
}

case "set.unknown-inside" {
  title  = "two levels map: set, unknown inside"
  schema = { x = map(set(string)) }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = ["kept", unknown(string)] } }
}

case "map.known-to-changed" {
  title  = "two levels map: map, known to changed"
  schema = { x = map(map(string)) }
  before = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "new" } } }
}

case "map.known-to-unknown" {
  title  = "two levels map: map, known to unknown"
  schema = { x = map(map(string)) }
  before = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = unknown() } }
}

case "map.null-to-unknown" {
  title  = "two levels map: map, null to unknown"
  schema = { x = map(map(string)) }
  before = { x = { k = { k = "kept", v = "kept" }, v = null } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = unknown() } }
}

case "map.empty-to-known" {
  title  = "two levels map: map, empty to known"
  schema = { x = map(map(string)) }
  before = { x = { k = { k = "kept", v = "kept" }, v = {} } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
}

case "map.known-to-sensitive" {
  title  = "two levels map: map, known to sensitive"
  schema = { x = map(map(string)) }
  before = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = sensitive({ k = "kept", v = "old" }) } }
}

case "map.unknown-inside" {
  title  = "two levels map: map, unknown inside"
  schema = { x = map(map(string)) }
  before = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = unknown(string) } } }
}

case "dynamic-array.known-to-changed" {
  title  = "two levels map: dynamic array, known to changed"
  schema = { x = map(any) }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = ["kept", "new"] } }
}

case "dynamic-array.known-to-unknown" {
  title  = "two levels map: dynamic array, known to unknown"
  schema = { x = map(any) }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = unknown() } }
}

case "dynamic-array.null-to-unknown" {
  title  = "two levels map: dynamic array, null to unknown"
  schema = { x = map(any) }
  before = { x = { k = ["kept", "kept"], v = null } }
  after  = { x = { k = ["kept", "kept"], v = unknown() } }
}

case "dynamic-array.known-to-sensitive" {
  title  = "two levels map: dynamic array, known to sensitive"
  schema = { x = map(any) }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = sensitive(["kept", "old"]) } }
}

case "dynamic-array.unknown-inside" {
  title  = "two levels map: dynamic array, unknown inside"
  schema = { x = map(any) }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = ["kept", unknown(string)] } }
}

case "dynamic-object.known-to-changed" {
  title  = "two levels map: dynamic object, known to changed"
  schema = { x = map(any) }
  before = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "new" } } }
}

case "dynamic-object.known-to-unknown" {
  title  = "two levels map: dynamic object, known to unknown"
  schema = { x = map(any) }
  before = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = unknown() } }
}

case "dynamic-object.null-to-unknown" {
  title  = "two levels map: dynamic object, null to unknown"
  schema = { x = map(any) }
  before = { x = { k = { k = "kept", v = "kept" }, v = null } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = unknown() } }
}

case "dynamic-object.known-to-sensitive" {
  title  = "two levels map: dynamic object, known to sensitive"
  schema = { x = map(any) }
  before = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = sensitive({ k = "kept", v = "old" }) } }
}

case "dynamic-object.unknown-inside" {
  title  = "two levels map: dynamic object, unknown inside"
  schema = { x = map(any) }
  before = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = unknown(string) } } }
}
