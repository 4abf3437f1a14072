# Written by `planproof generate`. Do not edit.

case "string.absent-to-absent" {
  title  = "in set: string, absent to absent"
  schema = { revision = number, x = set(string) }
  before = { revision = 1, x = ["kept"] }
  after  = { revision = 2, x = ["kept"] }
}

case "string.absent-to-null" {
  title  = "in set: string, absent to null"
  schema = { x = set(string) }
  before = { x = ["kept"] }
  after  = { x = ["kept", null] }
}

case "string.absent-to-empty" {
  title  = "in set: string, absent to empty"
  schema = { x = set(string) }
  before = { x = ["kept"] }
  after  = { x = ["kept", ""] }
}

case "string.absent-to-known" {
  title  = "in set: string, absent to known"
  schema = { x = set(string) }
  before = { x = ["kept"] }
  after  = { x = ["kept", "old"] }
}

case "string.absent-to-changed" {
  title  = "in set: string, absent to changed"
  schema = { x = set(string) }
  before = { x = ["kept"] }
  after  = { x = ["kept", "new"] }
}

case "string.absent-to-unknown" {
  title  = "in set: string, absent to unknown"
  schema = { x = set(string) }
  before = { x = ["kept"] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.absent-to-sensitive" {
  title  = "in set: string, absent to sensitive"
  schema = { x = set(string) }
  before = { x = ["kept"] }
  after  = { x = ["kept", sensitive("old")] }
}

case "string.null-to-absent" {
  title  = "in set: string, null to absent"
  schema = { x = set(string) }
  before = { x = ["kept", null] }
  after  = { x = ["kept"] }
}

case "string.null-to-null" {
  title  = "in set: string, null to null"
  schema = { revision = number, x = set(string) }
  before = { revision = 1, x = ["kept", null] }
  after  = { revision = 2, x = ["kept", null] }
}

case "string.null-to-empty" {
  title  = "in set: string, null to empty"
  schema = { x = set(string) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", ""] }
}

case "string.null-to-known" {
  title  = "in set: string, null to known"
  schema = { x = set(string) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", "old"] }
}

case "string.null-to-changed" {
  title  = "in set: string, null to changed"
  schema = { x = set(string) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", "new"] }
}

case "string.null-to-unknown" {
  title  = "in set: string, null to unknown"
  schema = { x = set(string) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.null-to-sensitive" {
  title  = "in set: string, null to sensitive"
  schema = { x = set(string) }
  before = { x = ["kept", null] }
  after  = { x = ["kept", sensitive("old")] }
}

case "string.empty-to-absent" {
  title  = "in set: string, empty to absent"
  schema = { x = set(string) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept"] }
}

case "string.empty-to-null" {
  title  = "in set: string, empty to null"
  schema = { x = set(string) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", null] }
}

case "string.empty-to-empty" {
  title  = "in set: string, empty to empty"
  schema = { revision = number, x = set(string) }
  before = { revision = 1, x = ["kept", ""] }
  after  = { revision = 2, x = ["kept", ""] }
}

case "string.empty-to-known" {
  title  = "in set: string, empty to known"
  schema = { x = set(string) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", "old"] }
}

case "string.empty-to-changed" {
  title  = "in set: string, empty to changed"
  schema = { x = set(string) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", "new"] }
}

case "string.empty-to-unknown" {
  title  = "in set: string, empty to unknown"
  schema = { x = set(string) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.empty-to-sensitive" {
  title  = "in set: string, empty to sensitive"
  schema = { x = set(string) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", sensitive("old")] }
}

case "string.known-to-absent" {
  title  = "in set: string, known to absent"
  schema = { x = set(string) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept"] }
}

case "string.known-to-null" {
  title  = "in set: string, known to null"
  schema = { x = set(string) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", null] }
}

case "string.known-to-empty" {
  title  = "in set: string, known to empty"
  schema = { x = set(string) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", ""] }
}

case "string.known-to-known" {
  title  = "in set: string, known to known"
  schema = { revision = number, x = set(string) }
  before = { revision = 1, x = ["kept", "old"] }
  after  = { revision = 2, x = ["kept", "old"] }
}

case "string.known-to-changed" {
  title  = "in set: string, known to changed"
  schema = { x = set(string) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", "new"] }
}

case "string.known-to-unknown" {
  title  = "in set: string, known to unknown"
  schema = { x = set(string) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.known-to-sensitive" {
  title  = "in set: string, known to sensitive"
  schema = { x = set(string) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", sensitive("old")] }
}

case "string.sensitive-to-absent" {
  title  = "in set: string, sensitive to absent"
  schema = { x = set(string) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept"] }
}

case "string.sensitive-to-null" {
  title  = "in set: string, sensitive to null"
  schema = { x = set(string) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", null] }
}

case "string.sensitive-to-empty" {
  title  = "in set: string, sensitive to empty"
  schema = { x = set(string) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", ""] }
}

case "string.sensitive-to-known" {
  title  = "in set: string, sensitive to known"
  schema = { x = set(string) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", "old"] }
}

case "string.sensitive-to-changed" {
  title  = "in set: string, sensitive to changed"
  schema = { x = set(string) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", "new"] }
}

case "string.sensitive-to-unknown" {
  title  = "in set: string, sensitive to unknown"
  schema = { x = set(string) }
  before = { x = ["kept", sensitive("old")] }
  after  = { x = ["kept", unknown(string)] }
}

case "string.sensitive-to-sensitive" {
  title  = "in set: string, sensitive to sensitive"
  schema = { revision = number, x = set(string) }
  before = { revision = 1, x = ["kept", sensitive("old")] }
  after  = { revision = 2, x = ["kept", sensitive("old")] }
}

case "create.null" {
  title  = "in set: create, null"
  schema = { x = set(string) }
  after  = { x = ["kept", null] }
}

case "delete.null" {
  title  = "in set: delete, null"
  schema = { x = set(string) }
  before = { x = ["kept", null] }
}

case "create.empty" {
  title  = "in set: create, empty"
  schema = { x = set(string) }
  after  = { x = ["kept", ""] }
}

case "delete.empty" {
  title  = "in set: delete, empty"
  schema = { x = set(string) }
  before = { x = ["kept", ""] }
}

case "create.known" {
  title  = "in set: create, known"
  schema = { x = set(string) }
  after  = { x = ["kept", "old"] }
}

case "delete.known" {
  title  = "in set: delete, known"
  schema = { x = set(string) }
  before = { x = ["kept", "old"] }
}

case "create.unknown" {
  title  = "in set: create, unknown"
  schema = { x = set(string) }
  after  = { x = ["kept", unknown(string)] }
}

case "create.sensitive" {
  title  = "in set: create, sensitive"
  schema = { x = set(string) }
  after  = { x = ["kept", sensitive("old")] }
}

case "delete.sensitive" {
  title  = "in set: delete, sensitive"
  schema = { x = set(string) }
  before = { x = ["kept", sensitive("old")] }
}

case "replace.known-to-changed" {
  title   = "in set: replace, known to changed"
  schema  = { x = set(string) }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept", "new"] }
  replace = [x]
}

case "replace.known-to-unknown" {
  title   = "in set: replace, known to unknown"
  schema  = { x = set(string) }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept", unknown(string)] }
  replace = [x]
}

case "replace.known-to-null" {
  title   = "in set: replace, known to null"
  schema  = { x = set(string) }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept", null] }
  replace = [x]
}

case "replace.known-to-absent" {
  title   = "in set: replace, known to absent"
  schema  = { x = set(string) }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept"] }
  replace = [x]
}

case "replace.absent-to-known" {
  title   = "in set: replace, absent to known"
  schema  = { x = set(string) }
  before  = { x = ["kept"] }
  after   = { x = ["kept", "old"] }
  replace = [x]
}

case "replace.sensitive-to-changed" {
  title   = "in set: replace, sensitive to changed"
  schema  = { x = set(string) }
  before  = { x = ["kept", sensitive("old")] }
  after   = { x = ["kept", "new"] }
  replace = [x]
}

case "modern.empty-to-known" {
  title  = "in set: modern, empty to known"
  schema = { modern = any, x = set(string) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", "old"] }
}

case "modern.known-to-empty" {
  title  = "in set: modern, known to empty"
  schema = { modern = any, x = set(string) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", ""] }
}

case "modern.empty-to-null" {
  title  = "in set: modern, empty to null"
  schema = { modern = any, x = set(string) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", null] }
}

case "modern.empty-to-unknown" {
  title  = "in set: modern, empty to unknown"
  schema = { modern = any, x = set(string) }
  before = { x = ["kept", ""] }
  after  = { x = ["kept", unknown(string)] }
}

case "modern.empty-to-empty" {
  title  = "in set: modern, empty to empty"
  schema = { modern = any, revision = number, x = set(string) }
  before = { revision = 1, x = ["kept", ""] }
  after  = { revision = 2, x = ["kept", ""] }
}
