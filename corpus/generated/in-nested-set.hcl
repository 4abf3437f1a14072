# Written by `planproof generate`. Do not edit.

case "string.absent-to-absent" {
  title  = "in nested set: string, absent to absent"
  schema = { revision = number, x = set(nested({ k = string, v = string })) }
  before = { revision = 1, x = [{ k = "first" }] }
  after  = { revision = 2, x = [{ k = "first" }] }
}

case "string.absent-to-null" {
  title  = "in nested set: string, absent to null"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "string.absent-to-empty" {
  title  = "in nested set: string, absent to empty"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "string.absent-to-known" {
  title  = "in nested set: string, absent to known"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "string.absent-to-changed" {
  title  = "in nested set: string, absent to changed"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "string.absent-to-unknown" {
  title  = "in nested set: string, absent to unknown"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
}

case "string.absent-to-sensitive" {
  title  = "in nested set: string, absent to sensitive"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
}

case "string.null-to-absent" {
  title  = "in nested set: string, null to absent"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }] }
}

case "string.null-to-null" {
  title  = "in nested set: string, null to null"
  schema = { revision = number, x = set(nested({ k = string, v = string })) }
  before = { revision = 1, x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { revision = 2, x = [{ k = "first" }, { k = "second", v = null }] }
}

case "string.null-to-empty" {
  title  = "in nested set: string, null to empty"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "string.null-to-known" {
  title  = "in nested set: string, null to known"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "string.null-to-changed" {
  title  = "in nested set: string, null to changed"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "string.null-to-unknown" {
  title  = "in nested set: string, null to unknown"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
}

case "string.null-to-sensitive" {
  title  = "in nested set: string, null to sensitive"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
}

case "string.empty-to-absent" {
  title  = "in nested set: string, empty to absent"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }] }
}

case "string.empty-to-null" {
  title  = "in nested set: string, empty to null"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "string.empty-to-empty" {
  title  = "in nested set: string, empty to empty"
  schema = { revision = number, x = set(nested({ k = string, v = string })) }
  before = { revision = 1, x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { revision = 2, x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "string.empty-to-known" {
  title  = "in nested set: string, empty to known"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "string.empty-to-changed" {
  title  = "in nested set: string, empty to changed"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "string.empty-to-unknown" {
  title  = "in nested set: string, empty to unknown"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
}

case "string.empty-to-sensitive" {
  title  = "in nested set: string, empty to sensitive"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
}

case "string.known-to-absent" {
  title  = "in nested set: string, known to absent"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }] }
}

case "string.known-to-null" {
  title  = "in nested set: string, known to null"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "string.known-to-empty" {
  title  = "in nested set: string, known to empty"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "string.known-to-known" {
  title  = "in nested set: string, known to known"
  schema = { revision = number, x = set(nested({ k = string, v = string })) }
  before = { revision = 1, x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { revision = 2, x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "string.known-to-changed" {
  title  = "in nested set: string, known to changed"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "string.known-to-unknown" {
  title  = "in nested set: string, known to unknown"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
}

case "string.known-to-sensitive" {
  title  = "in nested set: string, known to sensitive"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
}

case "string.sensitive-to-absent" {
  title  = "in nested set: string, sensitive to absent"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
  after  = { x = [{ k = "first" }] }
}

case "string.sensitive-to-null" {
  title  = "in nested set: string, sensitive to null"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "string.sensitive-to-empty" {
  title  = "in nested set: string, sensitive to empty"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "string.sensitive-to-known" {
  title  = "in nested set: string, sensitive to known"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "string.sensitive-to-changed" {
  title  = "in nested set: string, sensitive to changed"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "string.sensitive-to-unknown" {
  title  = "in nested set: string, sensitive to unknown"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
}

case "string.sensitive-to-sensitive" {
  title  = "in nested set: string, sensitive to sensitive"
  schema = { revision = number, x = set(nested({ k = string, v = string })) }
  before = { revision = 1, x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
  after  = { revision = 2, x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
}

case "create.null" {
  title  = "in nested set: create, null"
  schema = { x = set(nested({ k = string, v = string })) }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "delete.null" {
  title  = "in nested set: delete, null"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "create.empty" {
  title  = "in nested set: create, empty"
  schema = { x = set(nested({ k = string, v = string })) }
  after  = { x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "delete.empty" {
  title  = "in nested set: delete, empty"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "create.known" {
  title  = "in nested set: create, known"
  schema = { x = set(nested({ k = string, v = string })) }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "delete.known" {
  title  = "in nested set: delete, known"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "create.unknown" {
  title  = "in nested set: create, unknown"
  schema = { x = set(nested({ k = string, v = string })) }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
}

case "create.sensitive" {
  title  = "in nested set: create, sensitive"
  schema = { x = set(nested({ k = string, v = string })) }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
}

case "delete.sensitive" {
  title  = "in nested set: delete, sensitive"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
}

case "replace.known-to-changed" {
  title   = "in nested set: replace, known to changed"
  schema  = { x = set(nested({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after   = { x = [{ k = "first" }, { k = "second", v = "new" }] }
  replace = [x]
}

case "replace.known-to-unknown" {
  title   = "in nested set: replace, known to unknown"
  schema  = { x = set(nested({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after   = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
  replace = [x]
}

case "replace.known-to-null" {
  title   = "in nested set: replace, known to null"
  schema  = { x = set(nested({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after   = { x = [{ k = "first" }, { k = "second", v = null }] }
  replace = [x]
}

case "replace.known-to-absent" {
  title   = "in nested set: replace, known to absent"
  schema  = { x = set(nested({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after   = { x = [{ k = "first" }] }
  replace = [x]
}

case "replace.absent-to-known" {
  title   = "in nested set: replace, absent to known"
  schema  = { x = set(nested({ k = string, v = string })) }
  before  = { x = [{ k = "first" }] }
  after   = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  replace = [x]
}

case "replace.sensitive-to-changed" {
  title   = "in nested set: replace, sensitive to changed"
  schema  = { x = set(nested({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
  after   = { x = [{ k = "first" }, { k = "second", v = "new" }] }
  replace = [x]
}

case "modern.empty-to-known" {
  title  = "in nested set: modern, empty to known"
  schema = { modern = any, x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "modern.known-to-empty" {
  title  = "in nested set: modern, known to empty"
  schema = { modern = any, x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "modern.empty-to-null" {
  title  = "in nested set: modern, empty to null"
  schema = { modern = any, x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "modern.empty-to-unknown" {
  title  = "in nested set: modern, empty to unknown"
  schema = { modern = any, x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
}

case "modern.empty-to-empty" {
  title  = "in nested set: modern, empty to empty"
  schema = { modern = any, revision = number, x = set(nested({ k = string, v = string })) }
  before = { revision = 1, x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { revision = 2, x = [{ k = "first" }, { k = "second", v = "" }] }
}
