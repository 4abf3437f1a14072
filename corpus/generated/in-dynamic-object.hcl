# Written by `planproof generate`. Do not edit.

case "string.absent-to-absent" {
  title  = "in dynamic object: string, absent to absent"
  schema = { revision = number, x = any }
  before = { revision = 1, x = { k = "kept" } }
  after  = { revision = 2, x = { k = "kept" } }
}

case "string.absent-to-null" {
  title  = "in dynamic object: string, absent to null"
  schema = { x = any }
  before = { x = { k = "kept" } }
  after  = { x = { k = "kept", v = null } }
}

case "string.absent-to-empty" {
  title  = "in dynamic object: string, absent to empty"
  schema = { x = any }
  before = { x = { k = "kept" } }
  after  = { x = { k = "kept", v = "" } }
}

case "string.absent-to-known" {
  title  = "in dynamic object: string, absent to known"
  schema = { x = any }
  before = { x = { k = "kept" } }
  after  = { x = { k = "kept", v = "old" } }
}

case "string.absent-to-changed" {
  title  = "in dynamic object: string, absent to changed"
  schema = { x = any }
  before = { x = { k = "kept" } }
  after  = { x = { k = "kept", v = "new" } }
}

case "string.absent-to-unknown" {
  title  = "in dynamic object: string, absent to unknown"
  schema = { x = any }
  before = { x = { k = "kept" } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "string.absent-to-sensitive" {
  title  = "in dynamic object: string, absent to sensitive"
  schema = { x = any }
  before = { x = { k = "kept" } }
  after  = { x = { k = "kept", v = sensitive("old") } }
}

case "string.null-to-absent" {
  title  = "in dynamic object: string, null to absent"
  schema = { x = any }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept" } }
}

case "string.null-to-null" {
  title  = "in dynamic object: string, null to null"
  schema = { revision = number, x = any }
  before = { revision = 1, x = { k = "kept", v = null } }
  after  = { revision = 2, x = { k = "kept", v = null } }
}

case "string.null-to-empty" {
  title  = "in dynamic object: string, null to empty"
  schema = { x = any }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = "" } }
}

case "string.null-to-known" {
  title  = "in dynamic object: string, null to known"
  schema = { x = any }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = "old" } }
}

case "string.null-to-changed" {
  title  = "in dynamic object: string, null to changed"
  schema = { x = any }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = "new" } }
}

case "string.null-to-unknown" {
  title  = "in dynamic object: string, null to unknown"
  schema = { x = any }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "string.null-to-sensitive" {
  title  = "in dynamic object: string, null to sensitive"
  schema = { x = any }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = sensitive("old") } }
}

case "string.empty-to-absent" {
  title  = "in dynamic object: string, empty to absent"
  schema = { x = any }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept" } }
}

case "string.empty-to-null" {
  title  = "in dynamic object: string, empty to null"
  schema = { x = any }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = null } }
}

case "string.empty-to-empty" {
  title  = "in dynamic object: string, empty to empty"
  schema = { revision = number, x = any }
  before = { revision = 1, x = { k = "kept", v = "" } }
  after  = { revision = 2, x = { k = "kept", v = "" } }
}

case "string.empty-to-known" {
  title  = "in dynamic object: string, empty to known"
  schema = { x = any }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = "old" } }
}

case "string.empty-to-changed" {
  title  = "in dynamic object: string, empty to changed"
  schema = { x = any }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = "new" } }
}

case "string.empty-to-unknown" {
  title  = "in dynamic object: string, empty to unknown"
  schema = { x = any }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "string.empty-to-sensitive" {
  title  = "in dynamic object: string, empty to sensitive"
  schema = { x = any }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = sensitive("old") } }
}

case "string.known-to-absent" {
  title  = "in dynamic object: string, known to absent"
  schema = { x = any }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept" } }
}

case "string.known-to-null" {
  title  = "in dynamic object: string, known to null"
  schema = { x = any }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = null } }
}

case "string.known-to-empty" {
  title  = "in dynamic object: string, known to empty"
  schema = { x = any }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = "" } }
}

case "string.known-to-known" {
  title  = "in dynamic object: string, known to known"
  schema = { revision = number, x = any }
  before = { revision = 1, x = { k = "kept", v = "old" } }
  after  = { revision = 2, x = { k = "kept", v = "old" } }
}

case "string.known-to-changed" {
  title  = "in dynamic object: string, known to changed"
  schema = { x = any }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = "new" } }
}

case "string.known-to-unknown" {
  title  = "in dynamic object: string, known to unknown"
  schema = { x = any }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "string.known-to-sensitive" {
  title  = "in dynamic object: string, known to sensitive"
  schema = { x = any }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = sensitive("old") } }
}

case "string.sensitive-to-absent" {
  title  = "in dynamic object: string, sensitive to absent"
  schema = { x = any }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept" } }
}

case "string.sensitive-to-null" {
  title  = "in dynamic object: string, sensitive to null"
  schema = { x = any }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = null } }
}

case "string.sensitive-to-empty" {
  title  = "in dynamic object: string, sensitive to empty"
  schema = { x = any }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = "" } }
}

case "string.sensitive-to-known" {
  title  = "in dynamic object: string, sensitive to known"
  schema = { x = any }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = "old" } }
}

case "string.sensitive-to-changed" {
  title  = "in dynamic object: string, sensitive to changed"
  schema = { x = any }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = "new" } }
}

case "string.sensitive-to-unknown" {
  title  = "in dynamic object: string, sensitive to unknown"
  schema = { x = any }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "string.sensitive-to-sensitive" {
  title  = "in dynamic object: string, sensitive to sensitive"
  schema = { revision = number, x = any }
  before = { revision = 1, x = { k = "kept", v = sensitive("old") } }
  after  = { revision = 2, x = { k = "kept", v = sensitive("old") } }
}

case "create.null" {
  title  = "in dynamic object: create, null"
  schema = { x = any }
  after  = { x = { k = "kept", v = null } }
}

case "delete.null" {
  title  = "in dynamic object: delete, null"
  schema = { x = any }
  before = { x = { k = "kept", v = null } }
}

case "create.empty" {
  title  = "in dynamic object: create, empty"
  schema = { x = any }
  after  = { x = { k = "kept", v = "" } }
}

case "delete.empty" {
  title  = "in dynamic object: delete, empty"
  schema = { x = any }
  before = { x = { k = "kept", v = "" } }
}

case "create.known" {
  title  = "in dynamic object: create, known"
  schema = { x = any }
  after  = { x = { k = "kept", v = "old" } }
}

case "delete.known" {
  title  = "in dynamic object: delete, known"
  schema = { x = any }
  before = { x = { k = "kept", v = "old" } }
}

case "create.unknown" {
  title  = "in dynamic object: create, unknown"
  schema = { x = any }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "create.sensitive" {
  title  = "in dynamic object: create, sensitive"
  schema = { x = any }
  after  = { x = { k = "kept", v = sensitive("old") } }
}

case "delete.sensitive" {
  title  = "in dynamic object: delete, sensitive"
  schema = { x = any }
  before = { x = { k = "kept", v = sensitive("old") } }
}

case "replace.known-to-changed" {
  title   = "in dynamic object: replace, known to changed"
  schema  = { x = any }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = { k = "kept", v = "new" } }
  replace = [x.v]
}

case "replace.known-to-unknown" {
  title   = "in dynamic object: replace, known to unknown"
  schema  = { x = any }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = { k = "kept", v = unknown(string) } }
  replace = [x.v]
}

case "replace.known-to-null" {
  title   = "in dynamic object: replace, known to null"
  schema  = { x = any }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = { k = "kept", v = null } }
  replace = [x.v]
}

case "replace.known-to-absent" {
  title   = "in dynamic object: replace, known to absent"
  schema  = { x = any }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = { k = "kept" } }
  replace = [x.v]
}

case "replace.absent-to-known" {
  title   = "in dynamic object: replace, absent to known"
  schema  = { x = any }
  before  = { x = { k = "kept" } }
  after   = { x = { k = "kept", v = "old" } }
  replace = [x.v]
}

case "replace.sensitive-to-changed" {
  title   = "in dynamic object: replace, sensitive to changed"
  schema  = { x = any }
  before  = { x = { k = "kept", v = sensitive("old") } }
  after   = { x = { k = "kept", v = "new" } }
  replace = [x.v]
}

case "modern.empty-to-known" {
  title  = "in dynamic object: modern, empty to known"
  schema = { modern = any, x = any }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = "old" } }
}

case "modern.known-to-empty" {
  title  = "in dynamic object: modern, known to empty"
  schema = { modern = any, x = any }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = "" } }
}

case "modern.empty-to-null" {
  title  = "in dynamic object: modern, empty to null"
  schema = { modern = any, x = any }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = null } }
}

case "modern.empty-to-unknown" {
  title  = "in dynamic object: modern, empty to unknown"
  schema = { modern = any, x = any }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "modern.empty-to-empty" {
  title  = "in dynamic object: modern, empty to empty"
  schema = { modern = any, revision = number, x = any }
  before = { revision = 1, x = { k = "kept", v = "" } }
  after  = { revision = 2, x = { k = "kept", v = "" } }
}
