# Written by `planproof generate`. Do not edit.

case "dynamic-array.known-to-changed" {
  title  = "two levels dynamic array: dynamic array, known to changed"
  schema = { x = any }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], ["kept", "new"]] }
}

case "dynamic-array.known-to-unknown" {
  title  = "two levels dynamic array: dynamic array, known to unknown"
  schema = { x = any }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], unknown()] }
}

case "dynamic-array.null-to-unknown" {
  title  = "two levels dynamic array: dynamic array, null to unknown"
  schema = { x = any }
  before = { x = [["kept", "kept"], null] }
  after  = { x = [["kept", "kept"], unknown()] }
}

case "dynamic-array.empty-to-known" {
  title  = "two levels dynamic array: dynamic array, empty to known"
  schema = { x = any }
  before = { x = [["kept", "kept"], []] }
  after  = { x = [["kept", "kept"], ["kept", "old"]] }
}

case "dynamic-array.known-to-sensitive" {
  title  = "two levels dynamic array: dynamic array, known to sensitive"
  schema = { x = any }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], sensitive(["kept", "old"])] }
}

case "dynamic-array.unknown-inside" {
  title  = "two levels dynamic array: dynamic array, unknown inside"
  schema = { x = any }
  before = { x = [["kept", "kept"], ["kept", "old"]] }
  after  = { x = [["kept", "kept"], ["kept", unknown(string)]] }
}

case "dynamic-object.known-to-changed" {
  title  = "two levels dynamic array: dynamic object, known to changed"
  schema = { x = any }
  before = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
  after  = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "new" }] }
}

case "dynamic-object.known-to-unknown" {
  title  = "two levels dynamic array: dynamic object, known to unknown"
  schema = { x = any }
  before = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
  after  = { x = [{ k = "kept", v = "kept" }, unknown()] }
}

case "dynamic-object.null-to-unknown" {
  title  = "two levels dynamic array: dynamic object, null to unknown"
  schema = { x = any }
  before = { x = [{ k = "kept", v = "kept" }, null] }
  after  = { x = [{ k = "kept", v = "kept" }, unknown()] }
}

case "dynamic-object.empty-to-known" {
  title  = "two levels dynamic array: dynamic object, empty to known"
  schema = { x = any }
  before = { x = [{ k = "kept", v = "kept" }, {}] }
  after  = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
}

case "dynamic-object.known-to-sensitive" {
  title  = "two levels dynamic array: dynamic object, known to sensitive"
  schema = { x = any }
  before = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
  after  = { x = [{ k = "kept", v = "kept" }, sensitive({ k = "kept", v = "old" })] }
}

case "dynamic-object.unknown-inside" {
  title  = "two levels dynamic array: dynamic object, unknown inside"
  schema = { x = any }
  before = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = "old" }] }
  after  = { x = [{ k = "kept", v = "kept" }, { k = "kept", v = unknown(string) }] }
}
