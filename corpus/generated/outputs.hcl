# Written by `planproof generate`. Do not edit.

case "attribute.null-to-empty" {
  title  = "outputs: attribute, null to empty"
  output = true
  after  = ""
}

case "attribute.null-to-known" {
  title  = "outputs: attribute, null to known"
  output = true
  after  = "old"
}

case "attribute.null-to-changed" {
  title  = "outputs: attribute, null to changed"
  output = true
  after  = "new"
}

case "attribute.null-to-unknown" {
  title  = "outputs: attribute, null to unknown"
  output = true
  after  = unknown(string)
}

case "attribute.null-to-sensitive" {
  title  = "outputs: attribute, null to sensitive"
  output = true
  after  = sensitive("old")
}

case "attribute.empty-to-null" {
  title  = "outputs: attribute, empty to null"
  output = true
  before = ""
}

case "attribute.empty-to-empty" {
  title  = "outputs: attribute, empty to empty"
  output = true
  before = ""
  after  = ""
}

case "attribute.empty-to-known" {
  title  = "outputs: attribute, empty to known"
  output = true
  before = ""
  after  = "old"
}

case "attribute.empty-to-changed" {
  title  = "outputs: attribute, empty to changed"
  output = true
  before = ""
  after  = "new"
}

case "attribute.empty-to-unknown" {
  title  = "outputs: attribute, empty to unknown"
  output = true
  before = ""
  after  = unknown(string)
}

case "attribute.empty-to-sensitive" {
  title  = "outputs: attribute, empty to sensitive"
  output = true
  before = ""
  after  = sensitive("old")
}

case "attribute.known-to-null" {
  title  = "outputs: attribute, known to null"
  output = true
  before = "old"
}

case "attribute.known-to-empty" {
  title  = "outputs: attribute, known to empty"
  output = true
  before = "old"
  after  = ""
}

case "attribute.known-to-known" {
  title  = "outputs: attribute, known to known"
  output = true
  before = "old"
  after  = "old"
}

case "attribute.known-to-changed" {
  title  = "outputs: attribute, known to changed"
  output = true
  before = "old"
  after  = "new"
}

case "attribute.known-to-unknown" {
  title  = "outputs: attribute, known to unknown"
  output = true
  before = "old"
  after  = unknown(string)
}

case "attribute.known-to-sensitive" {
  title  = "outputs: attribute, known to sensitive"
  output = true
  before = "old"
  after  = sensitive("old")
}

case "attribute.sensitive-to-null" {
  title  = "outputs: attribute, sensitive to null"
  output = true
  before = sensitive("old")
}

case "attribute.sensitive-to-empty" {
  title  = "outputs: attribute, sensitive to empty"
  output = true
  before = sensitive("old")
  after  = ""
}

case "attribute.sensitive-to-known" {
  title  = "outputs: attribute, sensitive to known"
  output = true
  before = sensitive("old")
  after  = "old"
}

case "attribute.sensitive-to-changed" {
  title  = "outputs: attribute, sensitive to changed"
  output = true
  before = sensitive("old")
  after  = "new"
}

case "attribute.sensitive-to-unknown" {
  title  = "outputs: attribute, sensitive to unknown"
  output = true
  before = sensitive("old")
  after  = unknown(string)
}

case "attribute.sensitive-to-sensitive" {
  title  = "outputs: attribute, sensitive to sensitive"
  output = true
  before = sensitive("old")
  after  = sensitive("old")
}

case "dynamic-array.absent-to-absent" {
  title  = "outputs: dynamic array, absent to absent"
  output = true
  before = ["kept"]
  after  = ["kept"]
}

case "dynamic-array.absent-to-null" {
  title  = "outputs: dynamic array, absent to null"
  output = true
  before = ["kept"]
  after  = ["kept", null]
}

case "dynamic-array.absent-to-empty" {
  title  = "outputs: dynamic array, absent to empty"
  output = true
  before = ["kept"]
  after  = ["kept", ""]
}

case "dynamic-array.absent-to-known" {
  title  = "outputs: dynamic array, absent to known"
  output = true
  before = ["kept"]
  after  = ["kept", "old"]
}

case "dynamic-array.absent-to-changed" {
  title  = "outputs: dynamic array, absent to changed"
  output = true
  before = ["kept"]
  after  = ["kept", "new"]
}

case "dynamic-array.absent-to-unknown" {
  title  = "outputs: dynamic array, absent to unknown"
  output = true
  before = ["kept"]
  after  = ["kept", unknown(string)]
}

case "dynamic-array.absent-to-sensitive" {
  title  = "outputs: dynamic array, absent to sensitive"
  output = true
  before = ["kept"]
  after  = ["kept", sensitive("old")]
}

case "dynamic-array.null-to-absent" {
  title  = "outputs: dynamic array, null to absent"
  output = true
  before = ["kept", null]
  after  = ["kept"]
}

case "dynamic-array.null-to-null" {
  title  = "outputs: dynamic array, null to null"
  output = true
  before = ["kept", null]
  after  = ["kept", null]
}

case "dynamic-array.null-to-empty" {
  title  = "outputs: dynamic array, null to empty"
  output = true
  before = ["kept", null]
  after  = ["kept", ""]
}

case "dynamic-array.null-to-known" {
  title  = "outputs: dynamic array, null to known"
  output = true
  before = ["kept", null]
  after  = ["kept", "old"]
}

case "dynamic-array.null-to-changed" {
  title  = "outputs: dynamic array, null to changed"
  output = true
  before = ["kept", null]
  after  = ["kept", "new"]
}

case "dynamic-array.null-to-unknown" {
  title  = "outputs: dynamic array, null to unknown"
  output = true
  before = ["kept", null]
  after  = ["kept", unknown(string)]
}

case "dynamic-array.null-to-sensitive" {
  title  = "outputs: dynamic array, null to sensitive"
  output = true
  before = ["kept", null]
  after  = ["kept", sensitive("old")]
}

case "dynamic-array.empty-to-absent" {
  title  = "outputs: dynamic array, empty to absent"
  output = true
  before = ["kept", ""]
  after  = ["kept"]
}

case "dynamic-array.empty-to-null" {
  title  = "outputs: dynamic array, empty to null"
  output = true
  before = ["kept", ""]
  after  = ["kept", null]
}

case "dynamic-array.empty-to-empty" {
  title  = "outputs: dynamic array, empty to empty"
  output = true
  before = ["kept", ""]
  after  = ["kept", ""]
}

case "dynamic-array.empty-to-known" {
  title  = "outputs: dynamic array, empty to known"
  output = true
  before = ["kept", ""]
  after  = ["kept", "old"]
}

case "dynamic-array.empty-to-changed" {
  title  = "outputs: dynamic array, empty to changed"
  output = true
  before = ["kept", ""]
  after  = ["kept", "new"]
}

case "dynamic-array.empty-to-unknown" {
  title  = "outputs: dynamic array, empty to unknown"
  output = true
  before = ["kept", ""]
  after  = ["kept", unknown(string)]
}

case "dynamic-array.empty-to-sensitive" {
  title  = "outputs: dynamic array, empty to sensitive"
  output = true
  before = ["kept", ""]
  after  = ["kept", sensitive("old")]
}

case "dynamic-array.known-to-absent" {
  title  = "outputs: dynamic array, known to absent"
  output = true
  before = ["kept", "old"]
  after  = ["kept"]
}

case "dynamic-array.known-to-null" {
  title  = "outputs: dynamic array, known to null"
  output = true
  before = ["kept", "old"]
  after  = ["kept", null]
}

case "dynamic-array.known-to-empty" {
  title  = "outputs: dynamic array, known to empty"
  output = true
  before = ["kept", "old"]
  after  = ["kept", ""]
}

case "dynamic-array.known-to-known" {
  title  = "outputs: dynamic array, known to known"
  output = true
  before = ["kept", "old"]
  after  = ["kept", "old"]
}

case "dynamic-array.known-to-changed" {
  title  = "outputs: dynamic array, known to changed"
  output = true
  before = ["kept", "old"]
  after  = ["kept", "new"]
}

case "dynamic-array.known-to-unknown" {
  title  = "outputs: dynamic array, known to unknown"
  output = true
  before = ["kept", "old"]
  after  = ["kept", unknown(string)]
}

case "dynamic-array.known-to-sensitive" {
  title  = "outputs: dynamic array, known to sensitive"
  output = true
  before = ["kept", "old"]
  after  = ["kept", sensitive("old")]
}

case "dynamic-array.sensitive-to-absent" {
  title  = "outputs: dynamic array, sensitive to absent"
  output = true
  before = ["kept", sensitive("old")]
  after  = ["kept"]
}

case "dynamic-array.sensitive-to-null" {
  title  = "outputs: dynamic array, sensitive to null"
  output = true
  before = ["kept", sensitive("old")]
  after  = ["kept", null]
}

case "dynamic-array.sensitive-to-empty" {
  title  = "outputs: dynamic array, sensitive to empty"
  output = true
  before = ["kept", sensitive("old")]
  after  = ["kept", ""]
}

case "dynamic-array.sensitive-to-known" {
  title  = "outputs: dynamic array, sensitive to known"
  output = true
  before = ["kept", sensitive("old")]
  after  = ["kept", "old"]
}

case "dynamic-array.sensitive-to-changed" {
  title  = "outputs: dynamic array, sensitive to changed"
  output = true
  before = ["kept", sensitive("old")]
  after  = ["kept", "new"]
}

case "dynamic-array.sensitive-to-unknown" {
  title  = "outputs: dynamic array, sensitive to unknown"
  output = true
  before = ["kept", sensitive("old")]
  after  = ["kept", unknown(string)]
}

case "dynamic-array.sensitive-to-sensitive" {
  title  = "outputs: dynamic array, sensitive to sensitive"
  output = true
  before = ["kept", sensitive("old")]
  after  = ["kept", sensitive("old")]
}

case "dynamic-object.absent-to-absent" {
  title  = "outputs: dynamic object, absent to absent"
  output = true
  before = { k = "kept" }
  after  = { k = "kept" }
}

case "dynamic-object.absent-to-null" {
  title  = "outputs: dynamic object, absent to null"
  output = true
  before = { k = "kept" }
  after  = { k = "kept", v = null }
}

case "dynamic-object.absent-to-empty" {
  title  = "outputs: dynamic object, absent to empty"
  output = true
  before = { k = "kept" }
  after  = { k = "kept", v = "" }
}

case "dynamic-object.absent-to-known" {
  title  = "outputs: dynamic object, absent to known"
  output = true
  before = { k = "kept" }
  after  = { k = "kept", v = "old" }
}

case "dynamic-object.absent-to-changed" {
  title  = "outputs: dynamic object, absent to changed"
  output = true
  before = { k = "kept" }
  after  = { k = "kept", v = "new" }
}

case "dynamic-object.absent-to-unknown" {
  title  = "outputs: dynamic object, absent to unknown"
  output = true
  before = { k = "kept" }
  after  = { k = "kept", v = unknown(string) }
}

case "dynamic-object.absent-to-sensitive" {
  title  = "outputs: dynamic object, absent to sensitive"
  output = true
  before = { k = "kept" }
  after  = { k = "kept", v = sensitive("old") }
}

case "dynamic-object.null-to-absent" {
  title  = "outputs: dynamic object, null to absent"
  output = true
  before = { k = "kept", v = null }
  after  = { k = "kept" }
}

case "dynamic-object.null-to-null" {
  title  = "outputs: dynamic object, null to null"
  output = true
  before = { k = "kept", v = null }
  after  = { k = "kept", v = null }
}

case "dynamic-object.null-to-empty" {
  title  = "outputs: dynamic object, null to empty"
  output = true
  before = { k = "kept", v = null }
  after  = { k = "kept", v = "" }
}

case "dynamic-object.null-to-known" {
  title  = "outputs: dynamic object, null to known"
  output = true
  before = { k = "kept", v = null }
  after  = { k = "kept", v = "old" }
}

case "dynamic-object.null-to-changed" {
  title  = "outputs: dynamic object, null to changed"
  output = true
  before = { k = "kept", v = null }
  after  = { k = "kept", v = "new" }
}

case "dynamic-object.null-to-unknown" {
  title  = "outputs: dynamic object, null to unknown"
  output = true
  before = { k = "kept", v = null }
  after  = { k = "kept", v = unknown(string) }
}

case "dynamic-object.null-to-sensitive" {
  title  = "outputs: dynamic object, null to sensitive"
  output = true
  before = { k = "kept", v = null }
  after  = { k = "kept", v = sensitive("old") }
}

case "dynamic-object.empty-to-absent" {
  title  = "outputs: dynamic object, empty to absent"
  output = true
  before = { k = "kept", v = "" }
  after  = { k = "kept" }
}

case "dynamic-object.empty-to-null" {
  title  = "outputs: dynamic object, empty to null"
  output = true
  before = { k = "kept", v = "" }
  after  = { k = "kept", v = null }
}

case "dynamic-object.empty-to-empty" {
  title  = "outputs: dynamic object, empty to empty"
  output = true
  before = { k = "kept", v = "" }
  after  = { k = "kept", v = "" }
}

case "dynamic-object.empty-to-known" {
  title  = "outputs: dynamic object, empty to known"
  output = true
  before = { k = "kept", v = "" }
  after  = { k = "kept", v = "old" }
}

case "dynamic-object.empty-to-changed" {
  title  = "outputs: dynamic object, empty to changed"
  output = true
  before = { k = "kept", v = "" }
  after  = { k = "kept", v = "new" }
}

case "dynamic-object.empty-to-unknown" {
  title  = "outputs: dynamic object, empty to unknown"
  output = true
  before = { k = "kept", v = "" }
  after  = { k = "kept", v = unknown(string) }
}

case "dynamic-object.empty-to-sensitive" {
  title  = "outputs: dynamic object, empty to sensitive"
  output = true
  before = { k = "kept", v = "" }
  after  = { k = "kept", v = sensitive("old") }
}

case "dynamic-object.known-to-absent" {
  title  = "outputs: dynamic object, known to absent"
  output = true
  before = { k = "kept", v = "old" }
  after  = { k = "kept" }
}

case "dynamic-object.known-to-null" {
  title  = "outputs: dynamic object, known to null"
  output = true
  before = { k = "kept", v = "old" }
  after  = { k = "kept", v = null }
}

case "dynamic-object.known-to-empty" {
  title  = "outputs: dynamic object, known to empty"
  output = true
  before = { k = "kept", v = "old" }
  after  = { k = "kept", v = "" }
}

case "dynamic-object.known-to-known" {
  title  = "outputs: dynamic object, known to known"
  output = true
  before = { k = "kept", v = "old" }
  after  = { k = "kept", v = "old" }
}

case "dynamic-object.known-to-changed" {
  title  = "outputs: dynamic object, known to changed"
  output = true
  before = { k = "kept", v = "old" }
  after  = { k = "kept", v = "new" }
}

case "dynamic-object.known-to-unknown" {
  title  = "outputs: dynamic object, known to unknown"
  output = true
  before = { k = "kept", v = "old" }
  after  = { k = "kept", v = unknown(string) }
}

case "dynamic-object.known-to-sensitive" {
  title  = "outputs: dynamic object, known to sensitive"
  output = true
  before = { k = "kept", v = "old" }
  after  = { k = "kept", v = sensitive("old") }
}

case "dynamic-object.sensitive-to-absent" {
  title  = "outputs: dynamic object, sensitive to absent"
  output = true
  before = { k = "kept", v = sensitive("old") }
  after  = { k = "kept" }
}

case "dynamic-object.sensitive-to-null" {
  title  = "outputs: dynamic object, sensitive to null"
  output = true
  before = { k = "kept", v = sensitive("old") }
  after  = { k = "kept", v = null }
}

case "dynamic-object.sensitive-to-empty" {
  title  = "outputs: dynamic object, sensitive to empty"
  output = true
  before = { k = "kept", v = sensitive("old") }
  after  = { k = "kept", v = "" }
}

case "dynamic-object.sensitive-to-known" {
  title  = "outputs: dynamic object, sensitive to known"
  output = true
  before = { k = "kept", v = sensitive("old") }
  after  = { k = "kept", v = "old" }
}

case "dynamic-object.sensitive-to-changed" {
  title  = "outputs: dynamic object, sensitive to changed"
  output = true
  before = { k = "kept", v = sensitive("old") }
  after  = { k = "kept", v = "new" }
}

case "dynamic-object.sensitive-to-unknown" {
  title  = "outputs: dynamic object, sensitive to unknown"
  output = true
  before = { k = "kept", v = sensitive("old") }
  after  = { k = "kept", v = unknown(string) }
}

case "dynamic-object.sensitive-to-sensitive" {
  title  = "outputs: dynamic object, sensitive to sensitive"
  output = true
  before = { k = "kept", v = sensitive("old") }
  after  = { k = "kept", v = sensitive("old") }
}

case "type-change.number-to-string" {
  title  = "outputs: type change, number to string"
  output = true
  before = 1
  after  = "1"
}

case "type-change.number-to-bool" {
  title  = "outputs: type change, number to bool"
  output = true
  before = 1
  after  = true
}

case "type-change.number-to-array" {
  title  = "outputs: type change, number to array"
  output = true
  before = 1
  after  = [1]
}

case "type-change.number-to-object" {
  title  = "outputs: type change, number to object"
  output = true
  before = 1
  after  = { a = 1 }
}

case "type-change.string-to-number" {
  title  = "outputs: type change, string to number"
  output = true
  before = "1"
  after  = 1
}

case "type-change.string-to-bool" {
  title  = "outputs: type change, string to bool"
  output = true
  before = "1"
  after  = true
}

case "type-change.string-to-array" {
  title  = "outputs: type change, string to array"
  output = true
  before = "1"
  after  = [1]
}

case "type-change.string-to-object" {
  title  = "outputs: type change, string to object"
  output = true
  before = "1"
  after  = { a = 1 }
}

case "type-change.bool-to-number" {
  title  = "outputs: type change, bool to number"
  output = true
  before = true
  after  = 1
}

case "type-change.bool-to-string" {
  title  = "outputs: type change, bool to string"
  output = true
  before = true
  after  = "1"
}

case "type-change.bool-to-array" {
  title  = "outputs: type change, bool to array"
  output = true
  before = true
  after  = [1]
}

case "type-change.bool-to-object" {
  title  = "outputs: type change, bool to object"
  output = true
  before = true
  after  = { a = 1 }
}

case "type-change.array-to-number" {
  title  = "outputs: type change, array to number"
  output = true
  before = [1]
  after  = 1
}

case "type-change.array-to-string" {
  title  = "outputs: type change, array to string"
  output = true
  before = [1]
  after  = "1"
}

case "type-change.array-to-bool" {
  title  = "outputs: type change, array to bool"
  output = true
  before = [1]
  after  = true
}

case "type-change.array-to-object" {
  title  = "outputs: type change, array to object"
  output = true
  before = [1]
  after  = { a = 1 }
}

case "type-change.object-to-number" {
  title  = "outputs: type change, object to number"
  output = true
  before = { a = 1 }
  after  = 1
}

case "type-change.object-to-string" {
  title  = "outputs: type change, object to string"
  output = true
  before = { a = 1 }
  after  = "1"
}

case "type-change.object-to-bool" {
  title  = "outputs: type change, object to bool"
  output = true
  before = { a = 1 }
  after  = true
}

case "type-change.object-to-array" {
  title  = "outputs: type change, object to array"
  output = true
  before = { a = 1 }
  after  = [1]
}
