# Written by `planproof generate`. Do not edit.

case "string.absent-to-absent" {
  title  = "in dynamic array: string, absent to absent"
  schema = { revision = number, x = any }
  before = { revision = 1, x = ["kept"] }
  after  = { revision = 2, x = ["kept"] }
}

case "string.absent-to-null" {
  title  = "in dynamic array: string, absent to null"
  schema = { x = any }
  before = { x = ["kept"] }
  after  = { x = ["kept", null] }
}

case "string.absent-to-empty" {
  title  = "in dynamic array: string, absent to empty"
  schema = { x = any }
  before = { x = ["kept"] }
  after  = { x = ["kept", ""] }
}

case "string.absent-to-known" {
  title  = "in dynamic array: string, absent to known"
  schema = { x = any }
  before = { x = ["kept"] }
  after  = { x = ["kept", "old"] }
}

case "string.absent-to-changed" {
  title  = "in dynamic array: string, absent to changed"
  schema = { x = any }
  before = { x = ["kept"] }
  after  = { x = ["kept", "new"] }
}

case "string.absent-to-unknown" {
  title  = "in dynamic array: string, absent to unknown"
  schema = { x = any }
  before = { x = ["kept"] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.absent-to-sensitive" {
  title  = "in dynamic array: string, absent to sensitive"
  schema = { x = any }
  before = { x = ["kept"] }
  after  = { x = ["kept", sensitive("old")] }
}

case "string.null-to-absent" {
  title  = "in dynamic array: string, null to absent"
  schema = { x = any }
  before = { x = ["kept", null] }
  after  = { x = ["kept"] }
}

case "string.null-to-null" {
  title  = "in dynamic array: string, null to null"
  schema = { revision = number, x = any }
  before = { revision = 1, x = ["kept", null] }
  after  = { revision = 2, x = ["kept", null] }
}

case "string.null-to-empty" {
  title  = "in dynamic array: string, null to empty"
  schema = { x = any }
  before = { x = ["kept", null] }
  after  = { x = ["kept", ""] }
}

case "string.null-to-known" {
  title  = "in dynamic array: string, null to known"
  schema = { x = any }
  before = { x = ["kept", null] }
  after  = { x = ["kept", "old"] }
}

case "string.null-to-changed" {
  title  = "in dynamic array: string, null to changed"
  schema = { x = any }
  before = { x = ["kept", null] }
  after  = { x = ["kept", "new"] }
}

case "string.null-to-unknown" {
  title  = "in dynamic array: string, null to unknown"
  schema = { x = any }
  before = { x = ["kept", null] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.null-to-sensitive" {
  title  = "in dynamic array: string, null to sensitive"
  schema = { x = any }
  before = { x = ["kept", null] }
  after  = { x = ["kept", sensitive("old")] }
}

case "string.empty-to-absent" {
  title  = "in dynamic array: string, empty to absent"
  schema = { x = any }
  before = { x = ["kept", ""] }
  after  = { x = ["kept"] }
}

case "string.empty-to-null" {
  title  = "in dynamic array: string, empty to null"
  schema = { x = any }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", null] }
}

case "string.empty-to-empty" {
  title  = "in dynamic array: string, empty to empty"
  schema = { revision = number, x = any }
  before = { revision = 1, x = ["kept", ""] }
  after  = { revision = 2, x = ["kept", ""] }
}

case "string.empty-to-known" {
  title  = "in dynamic array: string, empty to known"
  schema = { x = any }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", "old"] }
}

case "string.empty-to-changed" {
  title  = "in dynamic array: string, empty to changed"
  schema = { x = any }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", "new"] }
}

case "string.empty-to-unknown" {
  title  = "in dynamic array: string, empty to unknown"
  schema = { x = any }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.empty-to-sensitive" {
  title  = "in dynamic array: string, empty to sensitive"
  schema = { x = any }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", sensitive("old")] }
}

case "string.known-to-absent" {
  title  = "in dynamic array: string, known to absent"
  schema = { x = any }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept"] }
}

case "string.known-to-null" {
  title  = "in dynamic array: string, known to null"
  schema = { x = any }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", null] }
}

case "string.known-to-empty" {
  title  = "in dynamic array: string, known to empty"
  schema = { x = any }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", ""] }
}

case "string.known-to-known" {
  title  = "in dynamic array: string, known to known"
  schema = { revision = number, x = any }
  before = { revision = 1, x = ["kept", "old"] }
  after  = { revision = 2, x = ["kept", "old"] }
}

case "string.known-to-changed" {
  title  = "in dynamic array: string, known to changed"
  schema = { x = any }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", "new"] }
}

case "string.known-to-unknown" {
  title  = "in dynamic array: string, known to unknown"
  schema = { x = any }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.known-to-sensitive" {
  title  = "in dynamic array: string, known to sensitive"
  schema = { x = any }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", sensitive("old")] }
}

case "string.sensitive-to-absent" {
  title  = "in dynamic array: string, sensitive to absent"
  schema = { x = any }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept"] }
}

case "string.sensitive-to-null" {
  title  = "in dynamic array: string, sensitive to null"
  schema = { x = any }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", null] }
}

case "string.sensitive-to-empty" {
  title  = "in dynamic array: string, sensitive to empty"
  schema = { x = any }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", ""] }
}

case "string.sensitive-to-known" {
  title  = "in dynamic array: string, sensitive to known"
  schema = { x = any }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", "old"] }
}

case "string.sensitive-to-changed" {
  title  = "in dynamic array: string, sensitive to changed"
  schema = { x = any }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", "new"] }
}

case "string.sensitive-to-unknown" {
  title  = "in dynamic array: string, sensitive to unknown"
  schema = { x = any }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.sensitive-to-sensitive" {
  title  = "in dynamic array: string, sensitive to sensitive"
  schema = { revision = number, x = any }
  before = { revision = 1, x = ["kept", sensitive("old")] }
  after  = { revision = 2, x = ["kept", sensitive("old")] }
}

case "create.null" {
  title  = "in dynamic array: create, null"
  schema = { x = any }
  after  = { x = ["kept", null] }
}

case "delete.null" {
  title  = "in dynamic array: delete, null"
  schema = { x = any }
  before = { x = ["kept", null] }
}

case "create.empty" {
  title  = "in dynamic array: create, empty"
  schema = { x = any }
  after  = { x = ["kept", ""] }
}

case "delete.empty" {
  title  = "in dynamic array: delete, empty"
  schema = { x = any }
  before = { x = ["kept", ""] }
}

case "create.known" {
  title  = "in dynamic array: create, known"
  schema = { x = any }
  after  = { x = ["kept", "old"] }
}

case "delete.known" {
  title  = "in dynamic array: delete, known"
  schema = { x = any }
  before = { x = ["kept", "old"] }
}

case "create.unknown" {
  title  = "in dynamic array: create, unknown"
  schema = { x = any }
  after  = { x = ["kept", unknown(string)] }
}

case "create.sensitive" {
  title  = "in dynamic array: create, sensitive"
  schema = { x = any }
  after  = { x = ["kept", sensitive("old")] }
}

case "delete.sensitive" {
  title  = "in dynamic array: delete, sensitive"
  schema = { x = any }
  before = { x = ["kept", sensitive("old")] }
}

case "replace.known-to-changed" {
  title   = "in dynamic array: replace, known to changed"
  schema  = { x = any }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept", "new"] }
  replace = [x[1]]
}

case "replace.known-to-unknown" {
  title   = "in dynamic array: replace, known to unknown"
  schema  = { x = any }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept", unknown(string)] }
  replace = [x[1]]
}

case "replace.known-to-null" {
  title   = "in dynamic array: replace, known to null"
  schema  = { x = any }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept", null] }
  replace = [x[1]]
}

case "replace.known-to-absent" {
  title   = "in dynamic array: replace, known to absent"
  schema  = { x = any }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept"] }
  replace = [x[1]]
}

case "replace.absent-to-known" {
  title   = "in dynamic array: replace, absent to known"
  schema  = { x = any }
  before  = { x = ["kept"] }
  after   = { x = ["kept", "old"] }
  replace = [x[1]]
}

case "replace.sensitive-to-changed" {
  title   = "in dynamic array: replace, sensitive to changed"
  schema  = { x = any }
  before  = { x = ["kept", sensitive("old")] }
  after   = { x = ["kept", "new"] }
  replace = [x[1]]
}

case "modern.empty-to-known" {
  title  = "in dynamic array: modern, empty to known"
  schema = { modern = any, x = any }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", "old"] }
}

case "modern.known-to-empty" {
  title  = "in dynamic array: modern, known to empty"
  schema = { modern = any, x = any }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", ""] }
}

case "modern.empty-to-null" {
  title  = "in dynamic array: modern, empty to null"
  schema = { modern = any, x = any }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", null] }
}

case "modern.empty-to-unknown" {
  title  = "in dynamic array: modern, empty to unknown"
  schema = { modern = any, x = any }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", unknown(string)] }
}

case "modern.empty-to-empty" {
  title  = "in dynamic array: modern, empty to empty"
  schema = { modern = any, revision = number, x = any }
  before = { revision = 1, x = ["kept", ""] }
  after  = { revision = 2, x = ["kept", ""] }
}
