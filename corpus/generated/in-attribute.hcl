# Written by `planproof generate`. Do not edit.

case "string.null-to-null" {
  title  = "in attribute: string, null to null"
  schema = { revision = number, x = string }
  before = { revision = 1, x = null }
  after  = { revision = 2, x = null }
}

case "string.null-to-empty" {
  title  = "in attribute: string, null to empty"
  schema = { x = string }
  before = { x = null }
  after  = { x = "" }
}

case "string.null-to-known" {
  title  = "in attribute: string, null to known"
  schema = { x = string }
  before = { x = null }
  after  = { x = "old" }
}

case "string.null-to-changed" {
  title  = "in attribute: string, null to changed"
  schema = { x = string }
  before = { x = null }
  after  = { x = "new" }
}

case "string.null-to-unknown" {
  title  = "in attribute: string, null to unknown"
  schema = { x = string }
  before = { x = null }
  after  = { x = unknown(string) }
}

case "string.null-to-sensitive" {
  title  = "in attribute: string, null to sensitive"
  schema = { x = string }
  before = { x = null }
  after  = { x = sensitive("old") }
}

case "string.empty-to-null" {
  title  = "in attribute: string, empty to null"
  schema = { x = string }
  before = { x = "" }
  after  = { x = null }
}

case "string.empty-to-empty" {
  title  = "in attribute: string, empty to empty"
  schema = { revision = number, x = string }
  before = { revision = 1, x = "" }
  after  = { revision = 2, x = "" }
}

case "string.empty-to-known" {
  title  = "in attribute: string, empty to known"
  schema = { x = string }
  before = { x = "" }
  after  = { x = "old" }
}

case "string.empty-to-changed" {
  title  = "in attribute: string, empty to changed"
  schema = { x = string }
  before = { x = "" }
  after  = { x = "new" }
}

case "string.empty-to-unknown" {
  title  = "in attribute: string, empty to unknown"
  schema = { x = string }
  before = { x = "" }
  after  = { x = unknown(string) }
}

case "string.empty-to-sensitive" {
  title  = "in attribute: string, empty to sensitive"
  schema = { x = string }
  before = { x = "" }
  after  = { x = sensitive("old") }
}

case "string.known-to-null" {
  title  = "in attribute: string, known to null"
  schema = { x = string }
  before = { x = "old" }
  after  = { x = null }
}

case "string.known-to-empty" {
  title  = "in attribute: string, known to empty"
  schema = { x = string }
  before = { x = "old" }
  after  = { x = "" }
}

case "string.known-to-known" {
  title  = "in attribute: string, known to known"
  schema = { revision = number, x = string }
  before = { revision = 1, x = "old" }
  after  = { revision = 2, x = "old" }
}

case "string.known-to-changed" {
  title  = "in attribute: string, known to changed"
  schema = { x = string }
  before = { x = "old" }
  after  = { x = "new" }
}

case "string.known-to-unknown" {
  title  = "in attribute: string, known to unknown"
  schema = { x = string }
  before = { x = "old" }
  after  = { x = unknown(string) }
}

case "string.known-to-sensitive" {
  title  = "in attribute: string, known to sensitive"
  schema = { x = string }
  before = { x = "old" }
  after  = { x = sensitive("old") }
}

case "string.sensitive-to-null" {
  title  = "in attribute: string, sensitive to null"
  schema = { x = string }
  before = { x = sensitive("old") }
  after  = { x = null }
}

case "string.sensitive-to-empty" {
  title  = "in attribute: string, sensitive to empty"
  schema = { x = string }
  before = { x = sensitive("old") }
  after  = { x = "" }
}

case "string.sensitive-to-known" {
  title  = "in attribute: string, sensitive to known"
  schema = { x = string }
  before = { x = sensitive("old") }
  after  = { x = "old" }
}

case "string.sensitive-to-changed" {
  title  = "in attribute: string, sensitive to changed"
  schema = { x = string }
  before = { x = sensitive("old") }
  after  = { x = "new" }
}

case "string.sensitive-to-unknown" {
  title  = "in attribute: string, sensitive to unknown"
  schema = { x = string }
  before = { x = sensitive("old") }
  after  = { x = unknown(string) }
}

case "string.sensitive-to-sensitive" {
  title  = "in attribute: string, sensitive to sensitive"
  schema = { revision = number, x = string }
  before = { revision = 1, x = sensitive("old") }
  after  = { revision = 2, x = sensitive("old") }
}

case "number.null-to-null" {
  title  = "in attribute: number, null to null"
  schema = { revision = number, x = number }
  before = { revision = 1, x = null }
  after  = { revision = 2, x = null }
}

case "number.null-to-empty" {
  title  = "in attribute: number, null to empty"
  schema = { x = number }
  before = { x = null }
  after  = { x = 0 }
}

case "number.null-to-known" {
  title  = "in attribute: number, null to known"
  schema = { x = number }
  before = { x = null }
  after  = { x = 2 }
}

case "number.null-to-changed" {
  title  = "in attribute: number, null to changed"
  schema = { x = number }
  before = { x = null }
  after  = { x = 3 }
}

case "number.null-to-unknown" {
  title  = "in attribute: number, null to unknown"
  schema = { x = number }
  before = { x = null }
  after  = { x = unknown(number) }
}

case "number.null-to-sensitive" {
  title  = "in attribute: number, null to sensitive"
  schema = { x = number }
  before = { x = null }
  after  = { x = sensitive(2) }
}

case "number.empty-to-null" {
  title  = "in attribute: number, empty to null"
  schema = { x = number }
  before = { x = 0 }
  after  = { x = null }
}

case "number.empty-to-empty" {
  title  = "in attribute: number, empty to empty"
  schema = { revision = number, x = number }
  before = { revision = 1, x = 0 }
  after  = { revision = 2, x = 0 }
}

case "number.empty-to-known" {
  title  = "in attribute: number, empty to known"
  schema = { x = number }
  before = { x = 0 }
  after  = { x = 2 }
}

case "number.empty-to-changed" {
  title  = "in attribute: number, empty to changed"
  schema = { x = number }
  before = { x = 0 }
  after  = { x = 3 }
}

case "number.empty-to-unknown" {
  title  = "in attribute: number, empty to unknown"
  schema = { x = number }
  before = { x = 0 }
  after  = { x = unknown(number) }
}

case "number.empty-to-sensitive" {
  title  = "in attribute: number, empty to sensitive"
  schema = { x = number }
  before = { x = 0 }
  after  = { x = sensitive(2) }
}

case "number.known-to-null" {
  title  = "in attribute: number, known to null"
  schema = { x = number }
  before = { x = 2 }
  after  = { x = null }
}

case "number.known-to-empty" {
  title  = "in attribute: number, known to empty"
  schema = { x = number }
  before = { x = 2 }
  after  = { x = 0 }
}

case "number.known-to-known" {
  title  = "in attribute: number, known to known"
  schema = { revision = number, x = number }
  before = { revision = 1, x = 2 }
  after  = { revision = 2, x = 2 }
}

case "number.known-to-changed" {
  title  = "in attribute: number, known to changed"
  schema = { x = number }
  before = { x = 2 }
  after  = { x = 3 }
}

case "number.known-to-unknown" {
  title  = "in attribute: number, known to unknown"
  schema = { x = number }
  before = { x = 2 }
  after  = { x = unknown(number) }
}

case "number.known-to-sensitive" {
  title  = "in attribute: number, known to sensitive"
  schema = { x = number }
  before = { x = 2 }
  after  = { x = sensitive(2) }
}

case "number.sensitive-to-null" {
  title  = "in attribute: number, sensitive to null"
  schema = { x = number }
  before = { x = sensitive(2) }
  after  = { x = null }
}

case "number.sensitive-to-empty" {
  title  = "in attribute: number, sensitive to empty"
  schema = { x = number }
  before = { x = sensitive(2) }
  after  = { x = 0 }
}

case "number.sensitive-to-known" {
  title  = "in attribute: number, sensitive to known"
  schema = { x = number }
  before = { x = sensitive(2) }
  after  = { x = 2 }
}

case "number.sensitive-to-changed" {
  title  = "in attribute: number, sensitive to changed"
  schema = { x = number }
  before = { x = sensitive(2) }
  after  = { x = 3 }
}

case "number.sensitive-to-unknown" {
  title  = "in attribute: number, sensitive to unknown"
  schema = { x = number }
  before = { x = sensitive(2) }
  after  = { x = unknown(number) }
}

case "number.sensitive-to-sensitive" {
  title  = "in attribute: number, sensitive to sensitive"
  schema = { revision = number, x = number }
  before = { revision = 1, x = sensitive(2) }
  after  = { revision = 2, x = sensitive(2) }
}

case "bool.null-to-null" {
  title  = "in attribute: bool, null to null"
  schema = { revision = number, x = bool }
  before = { revision = 1, x = null }
  after  = { revision = 2, x = null }
}

case "bool.null-to-known" {
  title  = "in attribute: bool, null to known"
  schema = { x = bool }
  before = { x = null }
  after  = { x = false }
}

case "bool.null-to-changed" {
  title  = "in attribute: bool, null to changed"
  schema = { x = bool }
  before = { x = null }
  after  = { x = true }
}

case "bool.null-to-unknown" {
  title  = "in attribute: bool, null to unknown"
  schema = { x = bool }
  before = { x = null }
  after  = { x = unknown(bool) }
}

case "bool.null-to-sensitive" {
  title  = "in attribute: bool, null to sensitive"
  schema = { x = bool }
  before = { x = null }
  after  = { x = sensitive(false) }
}

case "bool.known-to-null" {
  title  = "in attribute: bool, known to null"
  schema = { x = bool }
  before = { x = false }
  after  = { x = null }
}

case "bool.known-to-known" {
  title  = "in attribute: bool, known to known"
  schema = { revision = number, x = bool }
  before = { revision = 1, x = false }
  after  = { revision = 2, x = false }
}

case "bool.known-to-changed" {
  title  = "in attribute: bool, known to changed"
  schema = { x = bool }
  before = { x = false }
  after  = { x = true }
}

case "bool.known-to-unknown" {
  title  = "in attribute: bool, known to unknown"
  schema = { x = bool }
  before = { x = false }
  after  = { x = unknown(bool) }
}

case "bool.known-to-sensitive" {
  title  = "in attribute: bool, known to sensitive"
  schema = { x = bool }
  before = { x = false }
  after  = { x = sensitive(false) }
}

case "bool.sensitive-to-null" {
  title  = "in attribute: bool, sensitive to null"
  schema = { x = bool }
  before = { x = sensitive(false) }
  after  = { x = null }
}

case "bool.sensitive-to-known" {
  title  = "in attribute: bool, sensitive to known"
  schema = { x = bool }
  before = { x = sensitive(false) }
  after  = { x = false }
}

case "bool.sensitive-to-changed" {
  title  = "in attribute: bool, sensitive to changed"
  schema = { x = bool }
  before = { x = sensitive(false) }
  after  = { x = true }
}

case "bool.sensitive-to-unknown" {
  title  = "in attribute: bool, sensitive to unknown"
  schema = { x = bool }
  before = { x = sensitive(false) }
  after  = { x = unknown(bool) }
}

case "bool.sensitive-to-sensitive" {
  title  = "in attribute: bool, sensitive to sensitive"
  schema = { revision = number, x = bool }
  before = { revision = 1, x = sensitive(false) }
  after  = { revision = 2, x = sensitive(false) }
}

case "any.null-to-null" {
  title  = "in attribute: any, null to null"
  schema = { revision = number, x = any }
  before = { revision = 1, x = null }
  after  = { revision = 2, x = null }
}

case "any.null-to-empty" {
  title  = "in attribute: any, null to empty"
  schema = { x = any }
  before = { x = null }
  after  = { x = "" }
}

case "any.null-to-known" {
  title  = "in attribute: any, null to known"
  schema = { x = any }
  before = { x = null }
  after  = { x = "old" }
}

case "any.null-to-changed" {
  title  = "in attribute: any, null to changed"
  schema = { x = any }
  before = { x = null }
  after  = { x = "new" }
}

case "any.null-to-unknown" {
  title  = "in attribute: any, null to unknown"
  schema = { x = any }
  before = { x = null }
  after  = { x = unknown() }
}

case "any.null-to-sensitive" {
  title  = "in attribute: any, null to sensitive"
  schema = { x = any }
  before = { x = null }
  after  = { x = sensitive("old") }
}

case "any.empty-to-null" {
  title  = "in attribute: any, empty to null"
  schema = { x = any }
  before = { x = "" }
  after  = { x = null }
}

case "any.empty-to-empty" {
  title  = "in attribute: any, empty to empty"
  schema = { revision = number, x = any }
  before = { revision = 1, x = "" }
  after  = { revision = 2, x = "" }
}

case "any.empty-to-known" {
  title  = "in attribute: any, empty to known"
  schema = { x = any }
  before = { x = "" }
  after  = { x = "old" }
}

case "any.empty-to-changed" {
  title  = "in attribute: any, empty to changed"
  schema = { x = any }
  before = { x = "" }
  after  = { x = "new" }
}

case "any.empty-to-unknown" {
  title  = "in attribute: any, empty to unknown"
  schema = { x = any }
  before = { x = "" }
  after  = { x = unknown() }
}

case "any.empty-to-sensitive" {
  title  = "in attribute: any, empty to sensitive"
  schema = { x = any }
  before = { x = "" }
  after  = { x = sensitive("old") }
}

case "any.known-to-null" {
  title  = "in attribute: any, known to null"
  schema = { x = any }
  before = { x = "old" }
  after  = { x = null }
}

case "any.known-to-empty" {
  title  = "in attribute: any, known to empty"
  schema = { x = any }
  before = { x = "old" }
  after  = { x = "" }
}

case "any.known-to-known" {
  title  = "in attribute: any, known to known"
  schema = { revision = number, x = any }
  before = { revision = 1, x = "old" }
  after  = { revision = 2, x = "old" }
}

case "any.known-to-changed" {
  title  = "in attribute: any, known to changed"
  schema = { x = any }
  before = { x = "old" }
  after  = { x = "new" }
}

case "any.known-to-unknown" {
  title  = "in attribute: any, known to unknown"
  schema = { x = any }
  before = { x = "old" }
  after  = { x = unknown() }
}

case "any.known-to-sensitive" {
  title  = "in attribute: any, known to sensitive"
  schema = { x = any }
  before = { x = "old" }
  after  = { x = sensitive("old") }
}

case "any.sensitive-to-null" {
  title  = "in attribute: any, sensitive to null"
  schema = { x = any }
  before = { x = sensitive("old") }
  after  = { x = null }
}

case "any.sensitive-to-empty" {
  title  = "in attribute: any, sensitive to empty"
  schema = { x = any }
  before = { x = sensitive("old") }
  after  = { x = "" }
}

case "any.sensitive-to-known" {
  title  = "in attribute: any, sensitive to known"
  schema = { x = any }
  before = { x = sensitive("old") }
  after  = { x = "old" }
}

case "any.sensitive-to-changed" {
  title  = "in attribute: any, sensitive to changed"
  schema = { x = any }
  before = { x = sensitive("old") }
  after  = { x = "new" }
}

case "any.sensitive-to-unknown" {
  title  = "in attribute: any, sensitive to unknown"
  schema = { x = any }
  before = { x = sensitive("old") }
  after  = { x = unknown() }
}

case "any.sensitive-to-sensitive" {
  title  = "in attribute: any, sensitive to sensitive"
  schema = { revision = number, x = any }
  before = { revision = 1, x = sensitive("old") }
  after  = { revision = 2, x = sensitive("old") }
}

case "create.null" {
  title  = "in attribute: create, null"
  schema = { x = string }
  after  = { x = null }
}

case "delete.null" {
  title  = "in attribute: delete, null"
  schema = { x = string }
  before = { x = null }
}

case "create.empty" {
  title  = "in attribute: create, empty"
  schema = { x = string }
  after  = { x = "" }
}

case "delete.empty" {
  title  = "in attribute: delete, empty"
  schema = { x = string }
  before = { x = "" }
}

case "create.known" {
  title  = "in attribute: create, known"
  schema = { x = string }
  after  = { x = "old" }
}

case "delete.known" {
  title  = "in attribute: delete, known"
  schema = { x = string }
  before = { x = "old" }
}

case "create.unknown" {
  title  = "in attribute: create, unknown"
  schema = { x = string }
  after  = { x = unknown(string) }
}

case "create.sensitive" {
  title  = "in attribute: create, sensitive"
  schema = { x = string }
  after  = { x = sensitive("old") }
}

case "delete.sensitive" {
  title  = "in attribute: delete, sensitive"
  schema = { x = string }
  before = { x = sensitive("old") }
}

case "replace.known-to-changed" {
  title   = "in attribute: replace, known to changed"
  schema  = { x = string }
  before  = { x = "old" }
  after   = { x = "new" }
  replace = [x]
}

case "replace.known-to-unknown" {
  title   = "in attribute: replace, known to unknown"
  schema  = { x = string }
  before  = { x = "old" }
  after   = { x = unknown(string) }
  replace = [x]
}

case "replace.known-to-null" {
  title   = "in attribute: replace, known to null"
  schema  = { x = string }
  before  = { x = "old" }
  after   = { x = null }
  replace = [x]
}

case "replace.sensitive-to-changed" {
  title   = "in attribute: replace, sensitive to changed"
  schema  = { x = string }
  before  = { x = sensitive("old") }
  after   = { x = "new" }
  replace = [x]
}

case "modern.empty-to-known" {
  title  = "in attribute: modern, empty to known"
  schema = { modern = any, x = string }
  before = { x = "" }
  after  = { x = "old" }
}

case "modern.known-to-empty" {
  title  = "in attribute: modern, known to empty"
  schema = { modern = any, x = string }
  before = { x = "old" }
  after  = { x = "" }
}

case "modern.empty-to-null" {
  title  = "in attribute: modern, empty to null"
  schema = { modern = any, x = string }
  before = { x = "" }
  after  = { x = null }
}

case "modern.empty-to-unknown" {
  title  = "in attribute: modern, empty to unknown"
  schema = { modern = any, x = string }
  before = { x = "" }
  after  = { x = unknown(string) }
}

case "modern.empty-to-empty" {
  title  = "in attribute: modern, empty to empty"
  schema = { modern = any, revision = number, x = string }
  before = { revision = 1, x = "" }
  after  = { revision = 2, x = "" }
}
