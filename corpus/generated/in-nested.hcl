# Written by `planproof generate`. Do not edit.

case "string.null-to-null" {
  title  = "in nested: string, null to null"
  schema = { revision = number, x = nested({ k = string, v = string }) }
  before = { revision = 1, x = { k = "kept", v = null } }
  after  = { revision = 2, x = { k = "kept", v = null } }
}

case "string.null-to-empty" {
  title  = "in nested: string, null to empty"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = "" } }
}

case "string.null-to-known" {
  title  = "in nested: string, null to known"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = "old" } }
}

case "string.null-to-changed" {
  title  = "in nested: string, null to changed"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = "new" } }
}

case "string.null-to-unknown" {
  title  = "in nested: string, null to unknown"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "string.null-to-sensitive" {
  title  = "in nested: string, null to sensitive"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept", v = sensitive("old") } }
}

case "string.empty-to-null" {
  title  = "in nested: string, empty to null"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = null } }
}

case "string.empty-to-empty" {
  title  = "in nested: string, empty to empty"
  schema = { revision = number, x = nested({ k = string, v = string }) }
  before = { revision = 1, x = { k = "kept", v = "" } }
  after  = { revision = 2, x = { k = "kept", v = "" } }
}

case "string.empty-to-known" {
  title  = "in nested: string, empty to known"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = "old" } }
}

case "string.empty-to-changed" {
  title  = "in nested: string, empty to changed"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = "new" } }
}

case "string.empty-to-unknown" {
  title  = "in nested: string, empty to unknown"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "string.empty-to-sensitive" {
  title  = "in nested: string, empty to sensitive"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = sensitive("old") } }
}

case "string.known-to-null" {
  title  = "in nested: string, known to null"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = null } }
}

case "string.known-to-empty" {
  title  = "in nested: string, known to empty"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = "" } }
}

case "string.known-to-known" {
  title  = "in nested: string, known to known"
  schema = { revision = number, x = nested({ k = string, v = string }) }
  before = { revision = 1, x = { k = "kept", v = "old" } }
  after  = { revision = 2, x = { k = "kept", v = "old" } }
}

case "string.known-to-changed" {
  title  = "in nested: string, known to changed"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = "new" } }
}

case "string.known-to-unknown" {
  title  = "in nested: string, known to unknown"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "string.known-to-sensitive" {
  title  = "in nested: string, known to sensitive"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = sensitive("old") } }
}

case "string.sensitive-to-null" {
  title  = "in nested: string, sensitive to null"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = null } }
}

case "string.sensitive-to-empty" {
  title  = "in nested: string, sensitive to empty"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = "" } }
}

case "string.sensitive-to-known" {
  title  = "in nested: string, sensitive to known"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = "old" } }
}

case "string.sensitive-to-changed" {
  title  = "in nested: string, sensitive to changed"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = "new" } }
}

case "string.sensitive-to-unknown" {
  title  = "in nested: string, sensitive to unknown"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = sensitive("old") } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "string.sensitive-to-sensitive" {
  title  = "in nested: string, sensitive to sensitive"
  schema = { revision = number, x = nested({ k = string, v = string }) }
  before = { revision = 1, x = { k = "kept", v = sensitive("old") } }
  after  = { revision = 2, x = { k = "kept", v = sensitive("old") } }
}

case "create.null" {
  title  = "in nested: create, null"
  schema = { x = nested({ k = string, v = string }) }
  after  = { x = { k = "kept", v = null } }
}

case "delete.null" {
  title  = "in nested: delete, null"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = null } }
}

case "create.empty" {
  title  = "in nested: create, empty"
  schema = { x = nested({ k = string, v = string }) }
  after  = { x = { k = "kept", v = "" } }
}

case "delete.empty" {
  title  = "in nested: delete, empty"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "" } }
}

case "create.known" {
  title  = "in nested: create, known"
  schema = { x = nested({ k = string, v = string }) }
  after  = { x = { k = "kept", v = "old" } }
}

case "delete.known" {
  title  = "in nested: delete, known"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
}

case "create.unknown" {
  title  = "in nested: create, unknown"
  schema = { x = nested({ k = string, v = string }) }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "create.sensitive" {
  title  = "in nested: create, sensitive"
  schema = { x = nested({ k = string, v = string }) }
  after  = { x = { k = "kept", v = sensitive("old") } }
}

case "delete.sensitive" {
  title  = "in nested: delete, sensitive"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = sensitive("old") } }
}

case "replace.known-to-changed" {
  title   = "in nested: replace, known to changed"
  schema  = { x = nested({ k = string, v = string }) }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = { k = "kept", v = "new" } }
  replace = [x.v]
}

case "replace.known-to-unknown" {
  title   = "in nested: replace, known to unknown"
  schema  = { x = nested({ k = string, v = string }) }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = { k = "kept", v = unknown(string) } }
  replace = [x.v]
}

case "replace.known-to-null" {
  title   = "in nested: replace, known to null"
  schema  = { x = nested({ k = string, v = string }) }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = { k = "kept", v = null } }
  replace = [x.v]
}

case "replace.sensitive-to-changed" {
  title   = "in nested: replace, sensitive to changed"
  schema  = { x = nested({ k = string, v = string }) }
  before  = { x = { k = "kept", v = sensitive("old") } }
  after   = { x = { k = "kept", v = "new" } }
  replace = [x.v]
}

case "modern.empty-to-known" {
  title  = "in nested: modern, empty to known"
  schema = { modern = any, x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = "old" } }
}

case "modern.known-to-empty" {
  title  = "in nested: modern, known to empty"
  schema = { modern = any, x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = "" } }
}

case "modern.empty-to-null" {
  title  = "in nested: modern, empty to null"
  schema = { modern = any, x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = null } }
}

case "modern.empty-to-unknown" {
  title  = "in nested: modern, empty to unknown"
  schema = { modern = any, x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "" } }
  after  = { x = { k = "kept", v = unknown(string) } }
}

case "modern.empty-to-empty" {
  title  = "in nested: modern, empty to empty"
  schema = { modern = any, revision = number, x = nested({ k = string, v = string }) }
  before = { revision = 1, x = { k = "kept", v = "" } }
  after  = { revision = 2, x = { k = "kept", v = "" } }
}
