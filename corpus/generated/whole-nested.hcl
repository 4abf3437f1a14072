# Written by `planproof generate`. Do not edit.

case "null-to-null" {
  title  = "whole nested: null to null"
  schema = { revision = number, x = nested({ k = string, v = string }) }
  before = { revision = 1, x = null }
  after  = { revision = 2, x = null }
}

case "null-to-empty" {
  title  = "whole nested: null to empty"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = null }
  after  = { x = {} }
}

case "replace.null-to-empty" {
  title   = "whole nested: replace, null to empty"
  schema  = { x = nested({ k = string, v = string }) }
  before  = { x = null }
  after   = { x = {} }
  replace = [x]
}

case "null-to-known" {
  title  = "whole nested: null to known"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = null }
  after  = { x = { k = "kept", v = "old" } }
}

case "null-to-changed" {
  title  = "whole nested: null to changed"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = null }
  after  = { x = { k = "kept", v = "new" } }
}

case "replace.null-to-changed" {
  title   = "whole nested: replace, null to changed"
  schema  = { x = nested({ k = string, v = string }) }
  before  = { x = null }
  after   = { x = { k = "kept", v = "new" } }
  replace = [x]
}

case "null-to-unknown" {
  title  = "whole nested: null to unknown"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = null }
  after  = { x = unknown() }
}

case "replace.null-to-unknown" {
  title   = "whole nested: replace, null to unknown"
  schema  = { x = nested({ k = string, v = string }) }
  before  = { x = null }
  after   = { x = unknown() }
  replace = [x]
}

case "null-to-sensitive" {
  title  = "whole nested: null to sensitive"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = null }
  after  = { x = sensitive({ k = "kept", v = "old" }) }
}

case "empty-to-null" {
  title  = "whole nested: empty to null"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = {} }
  after  = { x = null }
}

case "replace.empty-to-null" {
  title   = "whole nested: replace, empty to null"
  schema  = { x = nested({ k = string, v = string }) }
  before  = { x = {} }
  after   = { x = null }
  replace = [x]
}

case "empty-to-empty" {
  title  = "whole nested: empty to empty"
  schema = { revision = number, x = nested({ k = string, v = string }) }
  before = { revision = 1, x = {} }
  after  = { revision = 2, x = {} }
}

case "empty-to-known" {
  title  = "whole nested: empty to known"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = {} }
  after  = { x = { k = "kept", v = "old" } }
}

case "empty-to-changed" {
  title  = "whole nested: empty to changed"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = {} }
  after  = { x = { k = "kept", v = "new" } }
}

case "replace.empty-to-changed" {
  title   = "whole nested: replace, empty to changed"
  schema  = { x = nested({ k = string, v = string }) }
  before  = { x = {} }
  after   = { x = { k = "kept", v = "new" } }
  replace = [x]
}

case "empty-to-unknown" {
  title  = "whole nested: empty to unknown"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = {} }
  after  = { x = unknown() }
}

case "replace.empty-to-unknown" {
  title   = "whole nested: replace, empty to unknown"
  schema  = { x = nested({ k = string, v = string }) }
  before  = { x = {} }
  after   = { x = unknown() }
  replace = [x]
}

case "empty-to-sensitive" {
  title  = "whole nested: empty to sensitive"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = {} }
  after  = { x = sensitive({ k = "kept", v = "old" }) }
}

case "known-to-null" {
  title  = "whole nested: known to null"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = null }
}

case "replace.known-to-null" {
  title   = "whole nested: replace, known to null"
  schema  = { x = nested({ k = string, v = string }) }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = null }
  replace = [x]
}

case "known-to-empty" {
  title  = "whole nested: known to empty"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = {} }
}

case "replace.known-to-empty" {
  title   = "whole nested: replace, known to empty"
  schema  = { x = nested({ k = string, v = string }) }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = {} }
  replace = [x]
}

case "known-to-known" {
  title  = "whole nested: known to known"
  schema = { revision = number, x = nested({ k = string, v = string }) }
  before = { revision = 1, x = { k = "kept", v = "old" } }
  after  = { revision = 2, x = { k = "kept", v = "old" } }
}

case "known-to-changed" {
  title  = "whole nested: known to changed"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = "new" } }
}

case "replace.known-to-changed" {
  title   = "whole nested: replace, known to changed"
  schema  = { x = nested({ k = string, v = string }) }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = { k = "kept", v = "new" } }
  replace = [x]
}

case "known-to-unknown" {
  title  = "whole nested: known to unknown"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = unknown() }
}

case "replace.known-to-unknown" {
  title   = "whole nested: replace, known to unknown"
  schema  = { x = nested({ k = string, v = string }) }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = unknown() }
  replace = [x]
}

case "known-to-sensitive" {
  title  = "whole nested: known to sensitive"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = sensitive({ k = "kept", v = "old" }) }
}

case "sensitive-to-null" {
  title  = "whole nested: sensitive to null"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = null }
}

case "sensitive-to-empty" {
  title  = "whole nested: sensitive to empty"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = {} }
}

case "sensitive-to-known" {
  title  = "whole nested: sensitive to known"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = { k = "kept", v = "old" } }
}

case "sensitive-to-changed" {
  title  = "whole nested: sensitive to changed"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = { k = "kept", v = "new" } }
}

case "sensitive-to-unknown" {
  title  = "whole nested: sensitive to unknown"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = unknown() }
}

case "sensitive-to-sensitive" {
  title  = "whole nested: sensitive to sensitive"
  schema = { revision = number, x = nested({ k = string, v = string }) }
  before = { revision = 1, x = sensitive({ k = "kept", v = "old" }) }
  after  = { revision = 2, x = sensitive({ k = "kept", v = "old" }) }
}

case "create.unknown" {
  title  = "whole nested: create, unknown"
  schema = { x = nested({ k = string, v = string }) }
  after  = { x = unknown() }
}
