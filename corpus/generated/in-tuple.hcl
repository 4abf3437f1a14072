# Written by `planproof generate`. Do not edit.

case "string.null-to-null" {
  title  = "in tuple: string, null to null"
  schema = { revision = number, x = tuple([string, string]) }
  before = { revision = 1, x = ["kept", null] }
  after  = { revision = 2, x = ["kept", null] }
}

case "string.null-to-empty" {
  title  = "in tuple: string, null to empty"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", ""] }
}

case "string.null-to-known" {
  title  = "in tuple: string, null to known"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", "old"] }
}

case "string.null-to-changed" {
  title  = "in tuple: string, null to changed"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", "new"] }
}

case "string.null-to-unknown" {
  title  = "in tuple: string, null to unknown"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.null-to-sensitive" {
  title  = "in tuple: string, null to sensitive"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", sensitive("old")] }
}

case "string.empty-to-null" {
  title  = "in tuple: string, empty to null"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", null] }
}

case "string.empty-to-empty" {
  title  = "in tuple: string, empty to empty"
  schema = { revision = number, x = tuple([string, string]) }
  before = { revision = 1, x = ["kept", ""] }
  after  = { revision = 2, x = ["kept", ""] }
}

case "string.empty-to-known" {
  title  = "in tuple: string, empty to known"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", "old"] }
}

case "string.empty-to-changed" {
  title  = "in tuple: string, empty to changed"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", "new"] }
}

case "string.empty-to-unknown" {
  title  = "in tuple: string, empty to unknown"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.empty-to-sensitive" {
  title  = "in tuple: string, empty to sensitive"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", sensitive("old")] }
}

case "string.known-to-null" {
  title  = "in tuple: string, known to null"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", null] }
}

case "string.known-to-empty" {
  title  = "in tuple: string, known to empty"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", ""] }
}

case "string.known-to-known" {
  title  = "in tuple: string, known to known"
  schema = { revision = number, x = tuple([string, string]) }
  before = { revision = 1, x = ["kept", "old"] }
  after  = { revision = 2, x = ["kept", "old"] }
}

case "string.known-to-changed" {
  title  = "in tuple: string, known to changed"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", "new"] }
}

case "string.known-to-unknown" {
  title  = "in tuple: string, known to unknown"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.known-to-sensitive" {
  title  = "in tuple: string, known to sensitive"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", sensitive("old")] }
}

case "string.sensitive-to-null" {
  title  = "in tuple: string, sensitive to null"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", null] }
}

case "string.sensitive-to-empty" {
  title  = "in tuple: string, sensitive to empty"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", ""] }
}

case "string.sensitive-to-known" {
  title  = "in tuple: string, sensitive to known"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", "old"] }
}

case "string.sensitive-to-changed" {
  title  = "in tuple: string, sensitive to changed"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", "new"] }
}

case "string.sensitive-to-unknown" {
  title  = "in tuple: string, sensitive to unknown"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.sensitive-to-sensitive" {
  title  = "in tuple: string, sensitive to sensitive"
  schema = { revision = number, x = tuple([string, string]) }
  before = { revision = 1, x = ["kept", sensitive("old")] }
  after  = { revision = 2, x = ["kept", sensitive("old")] }
}

case "create.null" {
  title  = "in tuple: create, null"
  schema = { x = tuple([string, string]) }
  after  = { x = ["kept", null] }
}

case "delete.null" {
  title  = "in tuple: delete, null"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", null] }
}

case "create.empty" {
  title  = "in tuple: create, empty"
  schema = { x = tuple([string, string]) }
  after  = { x = ["kept", ""] }
}

case "delete.empty" {
  title  = "in tuple: delete, empty"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", ""] }
}

case "create.known" {
  title  = "in tuple: create, known"
  schema = { x = tuple([string, string]) }
  after  = { x = ["kept", "old"] }
}

case "delete.known" {
  title  = "in tuple: delete, known"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", "old"] }
}

case "create.unknown" {
  title  = "in tuple: create, unknown"
  schema = { x = tuple([string, string]) }
  after  = { x = ["kept", unknown(string)] }
}

case "create.sensitive" {
  title  = "in tuple: create, sensitive"
  schema = { x = tuple([string, string]) }
  after  = { x = ["kept", sensitive("old")] }
}

case "delete.sensitive" {
  title  = "in tuple: delete, sensitive"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", sensitive("old")] }
}

case "replace.known-to-changed" {
  title   = "in tuple: replace, known to changed"
  schema  = { x = tuple([string, string]) }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept", "new"] }
  replace = [x[1]]
}

case "replace.known-to-unknown" {
  title   = "in tuple: replace, known to unknown"
  schema  = { x = tuple([string, string]) }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept", unknown(string)] }
  replace = [x[1]]
}

case "replace.known-to-null" {
  title   = "in tuple: replace, known to null"
  schema  = { x = tuple([string, string]) }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept", null] }
  replace = [x[1]]
}

case "replace.sensitive-to-changed" {
  title   = "in tuple: replace, sensitive to changed"
  schema  = { x = tuple([string, string]) }
  before  = { x = ["kept", sensitive("old")] }
  after   = { x = ["kept", "new"] }
  replace = [x[1]]
}

case "modern.empty-to-known" {
  title  = "in tuple: modern, empty to known"
  schema = { modern = any, x = tuple([string, string]) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", "old"] }
}

case "modern.known-to-empty" {
  title  = "in tuple: modern, known to empty"
  schema = { modern = any, x = tuple([string, string]) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", ""] }
}

case "modern.empty-to-null" {
  title  = "in tuple: modern, empty to null"
  schema = { modern = any, x = tuple([string, string]) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", null] }
}

case "modern.empty-to-unknown" {
  title  = "in tuple: modern, empty to unknown"
  schema = { modern = any, x = tuple([string, string]) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", unknown(string)] }
}

case "modern.empty-to-empty" {
  title  = "in tuple: modern, empty to empty"
  schema = { modern = any, revision = number, x = tuple([string, string]) }
  before = { revision = 1, x = ["kept", ""] }
  after  = { revision = 2, x = ["kept", ""] }
}
