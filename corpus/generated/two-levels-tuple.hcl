# Written by `planproof generate`. Do not edit.

case "tuple.known-to-changed" {
  title  = "two levels tuple: tuple, known to changed"
  schema = { x = tuple([string, tuple([string, string])]) }
  before = { x = ["kept", ["kept", "old"]] }
  after  = { x = ["kept", ["kept", "new"]] }
}

case "tuple.known-to-unknown" {
  title  = "two levels tuple: tuple, known to unknown"
  schema = { x = tuple([string, tuple([string, string])]) }
  before = { x = ["kept", ["kept", "old"]] }
  after  = { x = ["kept", unknown()] }
}

case "tuple.null-to-unknown" {
  title  = "two levels tuple: tuple, null to unknown"
  schema = { x = tuple([string, tuple([string, string])]) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", unknown()] }
}

case "tuple.known-to-sensitive" {
  title  = "two levels tuple: tuple, known to sensitive"
  schema = { x = tuple([string, tuple([string, string])]) }
  before = { x = ["kept", ["kept", "old"]] }
  after  = { x = ["kept", sensitive(["kept", "old"])] }
}

case "tuple.unknown-inside" {
  title  = "two levels tuple: tuple, unknown inside"
  schema = { x = tuple([string, tuple([string, string])]) }
  before = { x = ["kept", ["kept", "old"]] }
  after  = { x = ["kept", ["kept", unknown(string)]] }
}

case "object.known-to-changed" {
  title  = "two levels tuple: object, known to changed"
  schema = { x = tuple([string, object({ k = string, v = string })]) }
  before = { x = ["kept", { k = "kept", v = "old" }] }
  after  = { x = ["kept", { k = "kept", v = "new" }] }
}

case "object.known-to-unknown" {
  title  = "two levels tuple: object, known to unknown"
  schema = { x = tuple([string, object({ k = string, v = string })]) }
  before = { x = ["kept", { k = "kept", v = "old" }] }
  after  = { x = ["kept", unknown()] }
}

case "object.null-to-unknown" {
  title  = "two levels tuple: object, null to unknown"
  schema = { x = tuple([string, object({ k = string, v = string })]) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", unknown()] }
}

case "object.empty-to-known" {
  title  = "two levels tuple: object, empty to known"
  schema = { x = tuple([string, object({ k = string, v = string })]) }
  before = { x = ["kept", {}] }
  after  = { x = ["kept", { k = "kept", v = "old" }] }
}

case "object.known-to-sensitive" {
  title  = "two levels tuple: object, known to sensitive"
  schema = { x = tuple([string, object({ k = string, v = string })]) }
  before = { x = ["kept", { k = "kept", v = "old" }] }
  after  = { x = ["kept", sensitive({ k = "kept", v = "old" })] }
}

case "object.unknown-inside" {
  title  = "two levels tuple: object, unknown inside"
  schema = { x = tuple([string, object({ k = string, v = string })]) }
  before = { x = ["kept", { k = "kept", v = "old" }] }
  after  = { x = ["kept", { k = "kept", v = unknown(string) }] }
}

case "list.known-to-changed" {
  title  = "two levels tuple: list, known to changed"
  schema = { x = tuple([string, list(string)]) }
  before = { x = ["kept", ["kept", "old"]] }
  after  = { x = ["kept", ["kept", "new"]] }
}

case "list.known-to-unknown" {
  title  = "two levels tuple: list, known to unknown"
  schema = { x = tuple([string, list(string)]) }
  before = { x = ["kept", ["kept", "old"]] }
  after  = { x = ["kept", unknown()] }
}

case "list.null-to-unknown" {
  title  = "two levels tuple: list, null to unknown"
  schema = { x = tuple([string, list(string)]) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", unknown()] }
}

case "list.empty-to-known" {
  title  = "two levels tuple: list, empty to known"
  schema = { x = tuple([string, list(string)]) }
  before = { x = ["kept", []] }
  after  = { x = ["kept", ["kept", "old"]] }
}

case "list.known-to-sensitive" {
  title  = "two levels tuple: list, known to sensitive"
  schema = { x = tuple([string, list(string)]) }
  before = { x = ["kept", ["kept", "old"]] }
  after  = { x = ["kept", sensitive(["kept", "old"])] }
}

case "list.unknown-inside" {
  title  = "two levels tuple: list, unknown inside"
  schema = { x = tuple([string, list(string)]) }
  before = { x = ["kept", ["kept", "old"]] }
  after  = { x = ["kept", ["kept", unknown(string)]] }
}

case "set.known-to-changed" {
  title  = "two levels tuple: set, known to changed"
  schema = { x = tuple([string, set(string)]) }
  before = { x = ["kept", ["kept", "old"]] }
  after  = { x = ["kept", ["kept", "new"]] }
}

case "set.known-to-unknown" {
  title  = "two levels tuple: set, known to unknown"
  schema = { x = tuple([string, set(string)]) }
  before = { x = ["kept", ["kept", "old"]] }
  after  = { x = ["kept", unknown()] }
}

case "set.null-to-unknown" {
  title  = "two levels tuple: set, null to unknown"
  schema = { x = tuple([string, set(string)]) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", unknown()] }
}

case "set.empty-to-known" {
  title  = "two levels tuple: set, empty to known"
  schema = { x = tuple([string, set(string)]) }
  before = { x = ["kept", []] }
  after  = { x = ["kept", ["kept", "old"]] }
}

case "set.known-to-sensitive" {
  title  = "two levels tuple: set, known to sensitive"
  schema = { x = tuple([string, set(string)]) }
  before = { x = ["kept", ["kept", "old"]] }
  after  = { x = ["kept", sensitive(["kept", "old"])] }
}

case "set.unknown-inside" {
  title  = "two levels tuple: set, unknown inside"
  schema = { x = tuple([string, set(string)]) }
  before = { x = ["kept", ["kept", "old"]] }
  after  = { x = ["kept", ["kept", unknown(string)]] }
}

case "map.known-to-changed" {
  title  = "two levels tuple: map, known to changed"
  schema = { x = tuple([string, map(string)]) }
  before = { x = ["kept", { k = "kept", v = "old" }] }
  after  = { x = ["kept", { k = "kept", v = "new" }] }
}

case "map.known-to-unknown" {
  title  = "two levels tuple: map, known to unknown"
  schema = { x = tuple([string, map(string)]) }
  before = { x = ["kept", { k = "kept", v = "old" }] }
  after  = { x = ["kept", unknown()] }
}

case "map.null-to-unknown" {
  title  = "two levels tuple: map, null to unknown"
  schema = { x = tuple([string, map(string)]) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", unknown()] }
}

case "map.empty-to-known" {
  title  = "two levels tuple: map, empty to known"
  schema = { x = tuple([string, map(string)]) }
  before = { x = ["kept", {}] }
  after  = { x = ["kept", { k = "kept", v = "old" }] }
}

case "map.known-to-sensitive" {
  title  = "two levels tuple: map, known to sensitive"
  schema = { x = tuple([string, map(string)]) }
  before = { x = ["kept", { k = "kept", v = "old" }] }
  after  = { x = ["kept", sensitive({ k = "kept", v = "old" })] }
}

case "map.unknown-inside" {
  title  = "two levels tuple: map, unknown inside"
  schema = { x = tuple([string, map(string)]) }
  before = { x = ["kept", { k = "kept", v = "old" }] }
  after  = { x = ["kept", { k = "kept", v = unknown(string) }] }
}

case "dynamic-array.known-to-changed" {
  title  = "two levels tuple: dynamic array, known to changed"
  schema = { x = tuple([string, any]) }
  before = { x = ["kept", ["kept", "old"]] }
  after  = { x = ["kept", ["kept", "new"]] }
}

case "dynamic-array.known-to-unknown" {
  title  = "two levels tuple: dynamic array, known to unknown"
  schema = { x = tuple([string, any]) }
  before = { x = ["kept", ["kept", "old"]] }
  after  = { x = ["kept", unknown()] }
}

case "dynamic-array.null-to-unknown" {
  title  = "two levels tuple: dynamic array, null to unknown"
  schema = { x = tuple([string, any]) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", unknown()] }
}

case "dynamic-array.empty-to-known" {
  title  = "two levels tuple: dynamic array, empty to known"
  schema = { x = tuple([string, any]) }
  before = { x = ["kept", []] }
  after  = { x = ["kept", ["kept", "old"]] }
}

case "dynamic-array.known-to-sensitive" {
  title  = "two levels tuple: dynamic array, known to sensitive"
  schema = { x = tuple([string, any]) }
  before = { x = ["kept", ["kept", "old"]] }
  after  = { x = ["kept", sensitive(["kept", "old"])] }
}

case "dynamic-array.unknown-inside" {
  title  = "two levels tuple: dynamic array, unknown inside"
  schema = { x = tuple([string, any]) }
  before = { x = ["kept", ["kept", "old"]] }
  after  = { x = ["kept", ["kept", unknown(string)]] }
}

case "dynamic-object.known-to-changed" {
  title  = "two levels tuple: dynamic object, known to changed"
  schema = { x = tuple([string, any]) }
  before = { x = ["kept", { k = "kept", v = "old" }] }
  after  = { x = ["kept", { k = "kept", v = "new" }] }
}

case "dynamic-object.known-to-unknown" {
  title  = "two levels tuple: dynamic object, known to unknown"
  schema = { x = tuple([string, any]) }
  before = { x = ["kept", { k = "kept", v = "old" }] }
  after  = { x = ["kept", unknown()] }
}

case "dynamic-object.null-to-unknown" {
  title  = "two levels tuple: dynamic object, null to unknown"
  schema = { x = tuple([string, any]) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", unknown()] }
}

case "dynamic-object.empty-to-known" {
  title  = "two levels tuple: dynamic object, empty to known"
  schema = { x = tuple([string, any]) }
  before = { x = ["kept", {}] }
  after  = { x = ["kept", { k = "kept", v = "old" }] }
}

case "dynamic-object.known-to-sensitive" {
  title  = "two levels tuple: dynamic object, known to sensitive"
  schema = { x = tuple([string, any]) }
  before = { x = ["kept", { k = "kept", v = "old" }] }
  after  = { x = ["kept", sensitive({ k = "kept", v = "old" })] }
}

case "dynamic-object.unknown-inside" {
  title  = "two levels tuple: dynamic object, unknown inside"
  schema = { x = tuple([string, any]) }
  before = { x = ["kept", { k = "kept", v = "old" }] }
  after  = { x = ["kept", { k = "kept", v = unknown(string) }] }
}
