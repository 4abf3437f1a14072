# Written by `planproof generate`. Do not edit.

case "null-to-null" {
  title  = "whole block: null to null"
  schema = { revision = number, x = block({ k = string, v = string }) }
  before = { revision = 1, x = null }
  after  = { revision = 2, x = null }
}

case "null-to-empty" {
  title  = "whole block: null to empty"
  schema = { x = block({ k = string, v = string }) }
  before = { x = null }
  after  = { x = {} }
}

case "replace.null-to-empty" {
  title   = "whole block: replace, null to empty"
  schema  = { x = block({ k = string, v = string }) }
  before  = { x = null }
  after   = { x = {} }
  replace = [x]
}

case "null-to-known" {
  title  = "whole block: null to known"
  schema = { x = block({ k = string, v = string }) }
  before = { x = null }
  after  = { x = { k = "kept", v = "old" } }
}

case "null-to-changed" {
  title  = "whole block: null to changed"
  schema = { x = block({ k = string, v = string }) }
  before = { x = null }
  after  = { x = { k = "kept", v = "new" } }
}

case "replace.null-to-changed" {
  title   = "whole block: replace, null to changed"
  schema  = { x = block({ k = string, v = string }) }
  before  = { x = null }
  after   = { x = { k = "kept", v = "new" } }
  replace = [x]
}

case "null-to-unknown" {
  title  = "whole block: null to unknown"
  schema = { x = block({ k = string, v = string }) }
  before = { x = null }
  after  = { x = unknown() }
}

case "replace.null-to-unknown" {
  title   = "whole block: replace, null to unknown"
  schema  = { x = block({ k = string, v = string }) }
  before  = { x = null }
  after   = { x = unknown() }
  replace = [x]
}

case "null-to-sensitive" {
  title  = "whole block: null to sensitive"
  schema = { x = block({ k = string, v = string }) }
  before = { x = null }
  after  = { x = sensitive({ k = "kept", v = "old" }) }
}

case "empty-to-null" {
  title  = "whole block: empty to null"
  schema = { x = block({ k = string, v = string }) }
  before = { x = {} }
  after  = { x = null }
}

case "replace.empty-to-null" {
  title   = "whole block: replace, empty to null"
  schema  = { x = block({ k = string, v = string }) }
  before  = { x = {} }
  after   = { x = null }
  replace = [x]
}

case "empty-to-empty" {
  title  = "whole block: empty to empty"
  schema = { revision = number, x = block({ k = string, v = string }) }
  before = { revision = 1, x = {} }
  after  = { revision = 2, x = {} }
}

case "empty-to-known" {
  title  = "whole block: empty to known"
  schema = { x = block({ k = string, v = string }) }
  before = { x = {} }
  after  = { x = { k = "kept", v = "old" } }
}

case "empty-to-changed" {
  title  = "whole block: empty to changed"
  schema = { x = block({ k = string, v = string }) }
  before = { x = {} }
  after  = { x = { k = "kept", v = "new" } }
}

case "replace.empty-to-changed" {
  title   = "whole block: replace, empty to changed"
  schema  = { x = block({ k = string, v = string }) }
  before  = { x = {} }
  after   = { x = { k = "kept", v = "new" } }
  replace = [x]
}

case "empty-to-unknown" {
  title  = "whole block: empty to unknown"
  schema = { x = block({ k = string, v = string }) }
  before = { x = {} }
  after  = { x = unknown() }
}

case "replace.empty-to-unknown" {
  title   = "whole block: replace, empty to unknown"
  schema  = { x = block({ k = string, v = string }) }
  before  = { x = {} }
  after   = { x = unknown() }
  replace = [x]
}

case "empty-to-sensitive" {
  title  = "whole block: empty to sensitive"
  schema = { x = block({ k = string, v = string }) }
  before = { x = {} }
  after  = { x = sensitive({ k = "kept", v = "old" }) }
}

case "known-to-null" {
  title  = "whole block: known to null"
  schema = { x = block({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = null }
}

case "replace.known-to-null" {
  title   = "whole block: replace, known to null"
  schema  = { x = block({ k = string, v = string }) }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = null }
  replace = [x]
}

case "known-to-empty" {
  title  = "whole block: known to empty"
  schema = { x = block({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = {} }
}

case "replace.known-to-empty" {
  title   = "whole block: replace, known to empty"
  schema  = { x = block({ k = string, v = string }) }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = {} }
  replace = [x]
}

case "known-to-known" {
  title  = "whole block: known to known"
  schema = { revision = number, x = block({ k = string, v = string }) }
  before = { revision = 1, x = { k = "kept", v = "old" } }
  after  = { revision = 2, x = { k = "kept", v = "old" } }
}

case "known-to-changed" {
  title  = "whole block: known to changed"
  schema = { x = block({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = "new" } }
}

case "replace.known-to-changed" {
  title   = "whole block: replace, known to changed"
  schema  = { x = block({ k = string, v = string }) }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = { k = "kept", v = "new" } }
  replace = [x]
}

case "known-to-unknown" {
  title  = "whole block: known to unknown"
  schema = { x = block({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = unknown() }
}

case "replace.known-to-unknown" {
  title   = "whole block: replace, known to unknown"
  schema  = { x = block({ k = string, v = string }) }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = unknown() }
  replace = [x]
}

case "known-to-sensitive" {
  title  = "whole block: known to sensitive"
  schema = { x = block({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = sensitive({ k = "kept", v = "old" }) }
}

case "sensitive-to-null" {
  title  = "whole block: sensitive to null"
  schema = { x = block({ k = string, v = string }) }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = null }
}

case "sensitive-to-empty" {
  title  = "whole block: sensitive to empty"
  schema = { x = block({ k = string, v = string }) }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = {} }
}

case "sensitive-to-known" {
  title  = "whole block: sensitive to known"
  schema = { x = block({ k = string, v = string }) }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = { k = "kept", v = "old" } }
}

case "sensitive-to-changed" {
  title  = "whole block: sensitive to changed"
  schema = { x = block({ k = string, v = string }) }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = { k = "kept", v = "new" } }
}

case "sensitive-to-unknown" {
  title  = "whole block: sensitive to unknown"
  schema = { x = block({ k = string, v = string }) }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = unknown() }
}

case "sensitive-to-sensitive" {
  title  = "whole block: sensitive to sensitive"
  schema = { revision = number, x = block({ k = string, v = string }) }
  before = { revision = 1, x = sensitive({ k = "kept", v = "old" }) }
  after  = { revision = 2, x = sensitive({ k = "kept", v = "old" }) }
}

case "create.unknown" {
  title  = "whole block: create, unknown"
  schema = { x = block({ k = string, v = string }) }
  after  = { x = unknown() }
}
