# Written by `planproof generate`. Do not edit.

case "string.absent-to-absent" {
  title  = "in block list: string, absent to absent"
  schema = { revision = number, x = list(block({ k = string, v = string })) }
  before = { revision = 1, x = [{ k = "first" }] }
  after  = { revision = 2, x = [{ k = "first" }] }
}

case "string.absent-to-null" {
  title  = "in block list: string, absent to null"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "string.absent-to-empty" {
  title  = "in block list: string, absent to empty"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "string.absent-to-known" {
  title  = "in block list: string, absent to known"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "string.absent-to-changed" {
  title  = "in block list: string, absent to changed"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "string.absent-to-unknown" {
  title  = "in block list: string, absent to unknown"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
}

case "string.absent-to-sensitive" {
  title  = "in block list: string, absent to sensitive"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
}

case "string.null-to-absent" {
  title  = "in block list: string, null to absent"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }] }
}

case "string.null-to-null" {
  title  = "in block list: string, null to null"
  schema = { revision = number, x = list(block({ k = string, v = string })) }
  before = { revision = 1, x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { revision = 2, x = [{ k = "first" }, { k = "second", v = null }] }
}

case "string.null-to-empty" {
  title  = "in block list: string, null to empty"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "string.null-to-known" {
  title  = "in block list: string, null to known"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "string.null-to-changed" {
  title  = "in block list: string, null to changed"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "string.null-to-unknown" {
  title  = "in block list: string, null to unknown"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
}

case "string.null-to-sensitive" {
  title  = "in block list: string, null to sensitive"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
}

case "string.empty-to-absent" {
  title  = "in block list: string, empty to absent"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }] }
}

case "string.empty-to-null" {
  title  = "in block list: string, empty to null"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "string.empty-to-empty" {
  title  = "in block list: string, empty to empty"
  schema = { revision = number, x = list(block({ k = string, v = string })) }
  before = { revision = 1, x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { revision = 2, x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "string.empty-to-known" {
  title  = "in block list: string, empty to known"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "string.empty-to-changed" {
  title  = "in block list: string, empty to changed"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "string.empty-to-unknown" {
  title  = "in block list: string, empty to unknown"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
}

case "string.empty-to-sensitive" {
  title  = "in block list: string, empty to sensitive"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
}

case "string.known-to-absent" {
  title  = "in block list: string, known to absent"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }] }
}

case "string.known-to-null" {
  title  = "in block list: string, known to null"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "string.known-to-empty" {
  title  = "in block list: string, known to empty"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "string.known-to-known" {
  title  = "in block list: string, known to known"
  schema = { revision = number, x = list(block({ k = string, v = string })) }
  before = { revision = 1, x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { revision = 2, x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "string.known-to-changed" {
  title  = "in block list: string, known to changed"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "string.known-to-unknown" {
  title  = "in block list: string, known to unknown"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
}

case "string.known-to-sensitive" {
  title  = "in block list: string, known to sensitive"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
}

case "string.sensitive-to-absent" {
  title  = "in block list: string, sensitive to absent"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
  after  = { x = [{ k = "first" }] }
}

case "string.sensitive-to-null" {
  title  = "in block list: string, sensitive to null"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "string.sensitive-to-empty" {
  title  = "in block list: string, sensitive to empty"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "string.sensitive-to-known" {
  title  = "in block list: string, sensitive to known"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "string.sensitive-to-changed" {
  title  = "in block list: string, sensitive to changed"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "string.sensitive-to-unknown" {
  title  = "in block list: string, sensitive to unknown"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
}

case "string.sensitive-to-sensitive" {
  title  = "in block list: string, sensitive to sensitive"
  schema = { revision = number, x = list(block({ k = string, v = string })) }
  before = { revision = 1, x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
  after  = { revision = 2, x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
}

case "create.null" {
  title  = "in block list: create, null"
  schema = { x = list(block({ k = string, v = string })) }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "delete.null" {
  title  = "in block list: delete, null"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "create.empty" {
  title  = "in block list: create, empty"
  schema = { x = list(block({ k = string, v = string })) }
  after  = { x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "delete.empty" {
  title  = "in block list: delete, empty"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "create.known" {
  title  = "in block list: create, known"
  schema = { x = list(block({ k = string, v = string })) }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "delete.known" {
  title  = "in block list: delete, known"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "create.unknown" {
  title  = "in block list: create, unknown"
  schema = { x = list(block({ k = string, v = string })) }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
}

case "create.sensitive" {
  title  = "in block list: create, sensitive"
  schema = { x = list(block({ k = string, v = string })) }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
}

case "delete.sensitive" {
  title  = "in block list: delete, sensitive"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
}

case "replace.known-to-changed" {
  title   = "in block list: replace, known to changed"
  schema  = { x = list(block({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after   = { x = [{ k = "first" }, { k = "second", v = "new" }] }
  replace = [x[1].v]
}

case "replace.known-to-unknown" {
  title   = "in block list: replace, known to unknown"
  schema  = { x = list(block({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after   = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
  replace = [x[1].v]
}

case "replace.known-to-null" {
  title   = "in block list: replace, known to null"
  schema  = { x = list(block({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after   = { x = [{ k = "first" }, { k = "second", v = null }] }
  replace = [x[1].v]
}

case "replace.known-to-absent" {
  title   = "in block list: replace, known to absent"
  schema  = { x = list(block({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after   = { x = [{ k = "first" }] }
  replace = [x[1].v]
}

case "replace.absent-to-known" {
  title   = "in block list: replace, absent to known"
  schema  = { x = list(block({ k = string, v = string })) }
  before  = { x = [{ k = "first" }] }
  after   = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  replace = [x[1].v]
}

case "replace.sensitive-to-changed" {
  title   = "in block list: replace, sensitive to changed"
  schema  = { x = list(block({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = sensitive("old") }] }
  after   = { x = [{ k = "first" }, { k = "second", v = "new" }] }
  replace = [x[1].v]
}

case "modern.empty-to-known" {
  title  = "in block list: modern, empty to known"
  schema = { modern = any, x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "modern.known-to-empty" {
  title  = "in block list: modern, known to empty"
  schema = { modern = any, x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "" }] }
}

case "modern.empty-to-null" {
  title  = "in block list: modern, empty to null"
  schema = { modern = any, x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "modern.empty-to-unknown" {
  title  = "in block list: modern, empty to unknown"
  schema = { modern = any, x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown(string) }] }
}

case "modern.empty-to-empty" {
  title  = "in block list: modern, empty to empty"
  schema = { modern = any, revision = number, x = list(block({ k = string, v = string })) }
  before = { revision = 1, x = [{ k = "first" }, { k = "second", v = "" }] }
  after  = { revision = 2, x = [{ k = "first" }, { k = "second", v = "" }] }
}
