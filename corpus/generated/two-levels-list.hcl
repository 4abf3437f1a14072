# Written by `planproof generate`. Do not edit.

case "tuple.known-to-changed" {
  title  = "two levels list: tuple, known to changed"
  schema = { x = list(tuple([string, string])) }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], ["kept", "new"]] }
}

case "tuple.known-to-unknown" {
  title  = "two levels list: tuple, known to unknown"
  schema = { x = list(tuple([string, string])) }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], unknown()] }
}

case "tuple.null-to-unknown" {
  title  = "two levels list: tuple, null to unknown"
  schema = { x = list(tuple([string, string])) }
  before = { x = [["kept", "kept"], null] }
  after  = { x = [["kept", "kept"], unknown()] }
}

case "tuple.known-to-sensitive" {
  title  = "two levels list: tuple, known to sensitive"
  schema = { x = list(tuple([string, string])) }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], sensitive(["kept", "old"])] }
}

case "tuple.unknown-inside" {
  title  = "two levels list: tuple, unknown inside"
  schema = { x = list(tuple([string, string])) }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], ["kept", unknown(string)]] }
}

case "object.known-to-changed" {
  title  = "two levels list: object, known to changed"
  schema = { x = list(object({ k = string, v = string })) }
  before = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
  after  = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "new" }] }
}

case "object.known-to-unknown" {
  title  = "two levels list: object, known to unknown"
  schema = { x = list(object({ k = string, v = string })) }
  before = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
  after  = { x = [{ k = "kept", v = "kept" }, unknown()] }
}

case "object.null-to-unknown" {
  title  = "two levels list: object, null to unknown"
  schema = { x = list(object({ k = string, v = string })) }
  before = { x = [{ k = "kept", v = "kept" }, null] }
  after  = { x = [{ k = "kept", v = "kept" }, unknown()] }
}

case "object.empty-to-known" {
  title  = "two levels list: object, empty to known"
  schema = { x = list(object({ k = string, v = string })) }
  before = { x = [{ k = "kept", v = "kept" }, {}] }
  after  = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
}

case "object.known-to-sensitive" {
  title  = "two levels list: object, known to sensitive"
  schema = { x = list(object({ k = string, v = string })) }
  before = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
  after  = { x = [{ k = "kept", v = "kept" }, sensitive({ k = "kept", v = "old" })] }
}

case "object.unknown-inside" {
  title  = "two levels list: object, unknown inside"
  schema = { x = list(object({ k = string, v = string })) }
  before = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
  after  = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = unknown(string) }] }
}

case "list.known-to-changed" {
  title  = "two levels list: list, known to changed"
  schema = { x = list(list(string)) }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], ["kept", "new"]] }
}

case "list.known-to-unknown" {
  title  = "two levels list: list, known to unknown"
  schema = { x = list(list(string)) }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], unknown()] }
}

case "list.null-to-unknown" {
  title  = "two levels list: list, null to unknown"
  schema = { x = list(list(string)) }
  before = { x = [["kept", "kept"], null] }
  after  = { x = [["kept", "kept"], unknown()] }
}

case "list.empty-to-known" {
  title  = "two levels list: list, empty to known"
  schema = { x = list(list(string)) }
  before = { x = [["kept", "kept"], []] }
  after  = { x = [["kept", "kept"], ["kept", "old"]] }
}

case "list.known-to-sensitive" {
  title  = "two levels list: list, known to sensitive"
  schema = { x = list(list(string)) }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], sensitive(["kept", "old"])] }
}

case "list.unknown-inside" {
  title  = "two levels list: list, unknown inside"
  schema = { x = list(list(string)) }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], ["kept", unknown(string)]] }
}

case "set.known-to-changed" {
  title  = "two levels list: set, known to changed"
  schema = { x = list(set(string)) }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], ["kept", "new"]] }
}

case "set.known-to-unknown" {
  title  = "two levels list: set, known to unknown"
  schema = { x = list(set(string)) }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], unknown()] }
}

case "set.null-to-unknown" {
  title  = "two levels list: set, null to unknown"
  schema = { x = list(set(string)) }
  before = { x = [["kept", "kept"], null] }
  after  = { x = [["kept", "kept"], unknown()] }
}

case "set.empty-to-known" {
  title  = "two levels list: set, empty to known"
  schema = { x = list(set(string)) }
  before = { x = [["kept", "kept"], []] }
  after  = { x = [["kept", "kept"], ["kept", "old"]] }
}

case "set.known-to-sensitive" {
  title  = "two levels list: set, known to sensitive"
  schema = { x = list(set(string)) }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], sensitive(["kept", "old"])] }
}

case "set.unknown-inside" {
  title  = "two levels list: set, unknown inside"
  schema = { x = list(set(string)) }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], ["kept", unknown(string)]] }
}

case "map.known-to-changed" {
  title  = "two levels list: map, known to changed"
  schema = { x = list(map(string)) }
  before = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
  after  = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "new" }] }
}

case "map.known-to-unknown" {
  title  = "two levels list: map, known to unknown"
  schema = { x = list(map(string)) }
  before = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
  after  = { x = [{ k = "kept", v = "kept" }, unknown()] }
}

case "map.null-to-unknown" {
  title  = "two levels list: map, null to unknown"
  schema = { x = list(map(string)) }
  before = { x = [{ k = "kept", v = "kept" }, null] }
  after  = { x = [{ k = "kept", v = "kept" }, unknown()] }
}

case "map.empty-to-known" {
  title  = "two levels list: map, empty to known"
  schema = { x = list(map(string)) }
  before = { x = [{ k = "kept", v = "kept" }, {}] }
  after  = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
}

case "map.known-to-sensitive" {
  title  = "two levels list: map, known to sensitive"
  schema = { x = list(map(string)) }
  before = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
  after  = { x = [{ k = "kept", v = "kept" }, sensitive({ k = "kept", v = "old" })] }
}

case "map.unknown-inside" {
  title  = "two levels list: map, unknown inside"
  schema = { x = list(map(string)) }
  before = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
  after  = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = unknown(string) }] }
}

case "dynamic-array.known-to-changed" {
  title  = "two levels list: dynamic array, known to changed"
  schema = { x = list(any) }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], ["kept", "new"]] }
}

case "dynamic-array.known-to-unknown" {
  title  = "two levels list: dynamic array, known to unknown"
  schema = { x = list(any) }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], unknown()] }
}

case "dynamic-array.null-to-unknown" {
  title  = "two levels list: dynamic array, null to unknown"
  schema = { x = list(any) }
  before = { x = [["kept", "kept"], null] }
  after  = { x = [["kept", "kept"], unknown()] }
}

case "dynamic-array.known-to-sensitive" {
  title  = "two levels list: dynamic array, known to sensitive"
  schema = { x = list(any) }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], sensitive(["kept", "old"])] }
}

case "dynamic-array.unknown-inside" {
  title  = "two levels list: dynamic array, unknown inside"
  schema = { x = list(any) }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], ["kept", unknown(string)]] }
}

case "dynamic-object.known-to-changed" {
  title  = "two levels list: dynamic object, known to changed"
  schema = { x = list(any) }
  before = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
  after  = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "new" }] }
}

case "dynamic-object.known-to-unknown" {
  title  = "two levels list: dynamic object, known to unknown"
  schema = { x = list(any) }
  before = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
  after  = { x = [{ k = "kept", v = "kept" }, unknown()] }
}

case "dynamic-object.null-to-unknown" {
  title  = "two levels list: dynamic object, null to unknown"
  schema = { x = list(any) }
  before = { x = [{ k = "kept", v = "kept" }, null] }
  after  = { x = [{ k = "kept", v = "kept" }, unknown()] }
}

case "dynamic-object.known-to-sensitive" {
  title  = "two levels list: dynamic object, known to sensitive"
  schema = { x = list(any) }
  before = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
  after  = { x = [{ k = "kept", v = "kept" }, sensitive({ k = "kept", v = "old" })] }
}

case "dynamic-object.unknown-inside" {
  title  = "two levels list: dynamic object, unknown inside"
  schema = { x = list(any) }
  before = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
  after  = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = unknown(string) }] }
}
