# Written by `planproof generate`. Do not edit.

case "dynamic-array.known-to-changed" {
  title  = "two levels dynamic object: dynamic array, known to changed"
  schema = { x = any }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = ["kept", "new"] } }
}

case "dynamic-array.known-to-unknown" {
  title  = "two levels dynamic object: dynamic array, known to unknown"
  schema = { x = any }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = unknown() } }
}

case "dynamic-array.null-to-unknown" {
  title  = "two levels dynamic object: dynamic array, null to unknown"
  schema = { x = any }
  before = { x = { k = ["kept", "kept"], v = null } }
  after  = { x = { k = ["kept", "kept"], v = unknown() } }
}

case "dynamic-array.empty-to-known" {
  title  = "two levels dynamic object: dynamic array, empty to known"
  schema = { x = any }
  before = { x = { k = ["kept", "kept"], v = [] } }
  after  = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
}

case "dynamic-array.known-to-sensitive" {
  title  = "two levels dynamic object: dynamic array, known to sensitive"
  schema = { x = any }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = sensitive(["kept", "old"]) } }
}

case "dynamic-array.unknown-inside" {
  title  = "two levels dynamic object: dynamic array, unknown inside"
  schema = { x = any }
  before = { x = { k = ["kept", "kept"], v = ["kept", "old"] } }
  after  = { x = { k = ["kept", "kept"], v = ["kept", unknown(string)] } }
}

case "dynamic-object.known-to-changed" {
  title  = "two levels dynamic object: dynamic object, known to changed"
  schema = { x = any }
  before = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "new" } } }
}

case "dynamic-object.known-to-unknown" {
  title  = "two levels dynamic object: dynamic object, known to unknown"
  schema = { x = any }
  before = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = unknown() } }
}

case "dynamic-object.null-to-unknown" {
  title  = "two levels dynamic object: dynamic object, null to unknown"
  schema = { x = any }
  before = { x = { k = { k = "kept", v = "kept" }, v = null } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = unknown() } }
}

case "dynamic-object.empty-to-known" {
  title  = "two levels dynamic object: dynamic object, empty to known"
  schema = { x = any }
  before = { x = { k = { k = "kept", v = "kept" }, v = {} } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
}

case "dynamic-object.known-to-sensitive" {
  title  = "two levels dynamic object: dynamic object, known to sensitive"
  schema = { x = any }
  before = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = sensitive({ k = "kept", v = "old" }) } }
}

case "dynamic-object.unknown-inside" {
  title  = "two levels dynamic object: dynamic object, unknown inside"
  schema = { x = any }
  before = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = "old" } } }
  after  = { x = { k = { k = "kept", v = "kept" }, v = { k = "kept", v = unknown(string) } } }
}
