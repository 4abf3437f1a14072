# Written by `planproof generate`. Do not edit.

case "null-to-null" {
  title  = "whole dynamic object: null to null"
  schema = { revision = number, x = any }
  before = { revision = 1, x = null }
  after  = { revision = 2, x = null }
}

case "null-to-empty" {
  title  = "whole dynamic object: null to empty"
  schema = { x = any }
  before = { x = null }
  after  = { x = {} }
}

case "replace.null-to-empty" {
  title   = "whole dynamic object: replace, null to empty"
  schema  = { x = any }
  before  = { x = null }
  after   = { x = {} }
  replace = [x]
}

case "null-to-known" {
  title  = "whole dynamic object: null to known"
  schema = { x = any }
  before = { x = null }
  after  = { x = { k = "kept", v = "old" } }
}

case "null-to-changed" {
  title  = "whole dynamic object: null to changed"
  schema = { x = any }
  before = { x = null }
  after  = { x = { k = "kept", v = "new" } }
}

case "replace.null-to-changed" {
  title   = "whole dynamic object: replace, null to changed"
  schema  = { x = any }
  before  = { x = null }
  after   = { x = { k = "kept", v = "new" } }
  replace = [x]
}

case "null-to-unknown" {
  title  = "whole dynamic object: null to unknown"
  schema = { x = any }
  before = { x = null }
  after  = { x = unknown() }
}

case "replace.null-to-unknown" {
  title   = "whole dynamic object: replace, null to unknown"
  schema  = { x = any }
  before  = { x = null }
  after   = { x = unknown() }
  replace = [x]
}

case "null-to-sensitive" {
  title  = "whole dynamic object: null to sensitive"
  schema = { x = any }
  before = { x = null }
  after  = { x = sensitive({ k = "kept", v = "old" }) }
}

case "empty-to-null" {
  title  = "whole dynamic object: empty to null"
  schema = { x = any }
  before = { x = {} }
  after  = { x = null }
}

case "replace.empty-to-null" {
  title   = "whole dynamic object: replace, empty to null"
  schema  = { x = any }
  before  = { x = {} }
  after   = { x = null }
  replace = [x]
}

case "empty-to-empty" {
  title  = "whole dynamic object: empty to empty"
  schema = { revision = number, x = any }
  before = { revision = 1, x = {} }
  after  = { revision = 2, x = {} }
}

case "empty-to-known" {
  title  = "whole dynamic object: empty to known"
  schema = { x = any }
  before = { x = {} }
  after  = { x = { k = "kept", v = "old" } }
}

case "empty-to-changed" {
  title  = "whole dynamic object: empty to changed"
  schema = { x = any }
  before = { x = {} }
  after  = { x = { k = "kept", v = "new" } }
}

case "replace.empty-to-changed" {
  title   = "whole dynamic object: replace, empty to changed"
  schema  = { x = any }
  before  = { x = {} }
  after   = { x = { k = "kept", v = "new" } }
  replace = [x]
}

case "empty-to-unknown" {
  title  = "whole dynamic object: empty to unknown"
  schema = { x = any }
  before = { x = {} }
  after  = { x = unknown() }
}

case "replace.empty-to-unknown" {
  title   = "whole dynamic object: replace, empty to unknown"
  schema  = { x = any }
  before  = { x = {} }
  after   = { x = unknown() }
  replace = [x]
}

case "empty-to-sensitive" {
  title  = "whole dynamic object: empty to sensitive"
  schema = { x = any }
  before = { x = {} }
  after  = { x = sensitive({ k = "kept", v = "old" }) }
}

case "known-to-null" {
  title  = "whole dynamic object: known to null"
  schema = { x = any }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = null }
}

case "replace.known-to-null" {
  title   = "whole dynamic object: replace, known to null"
  schema  = { x = any }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = null }
  replace = [x]
}

case "known-to-empty" {
  title  = "whole dynamic object: known to empty"
  schema = { x = any }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = {} }
}

case "replace.known-to-empty" {
  title   = "whole dynamic object: replace, known to empty"
  schema  = { x = any }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = {} }
  replace = [x]
}

case "known-to-known" {
  title  = "whole dynamic object: known to known"
  schema = { revision = number, x = any }
  before = { revision = 1, x = { k = "kept", v = "old" } }
  after  = { revision = 2, x = { k = "kept", v = "old" } }
}

case "known-to-changed" {
  title  = "whole dynamic object: known to changed"
  schema = { x = any }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = "new" } }
}

case "replace.known-to-changed" {
  title   = "whole dynamic object: replace, known to changed"
  schema  = { x = any }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = { k = "kept", v = "new" } }
  replace = [x]
}

case "known-to-unknown" {
  title  = "whole dynamic object: known to unknown"
  schema = { x = any }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = unknown() }
}

case "replace.known-to-unknown" {
  title   = "whole dynamic object: replace, known to unknown"
  schema  = { x = any }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = unknown() }
  replace = [x]
}

case "known-to-sensitive" {
  title  = "whole dynamic object: known to sensitive"
  schema = { x = any }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = sensitive({ k = "kept", v = "old" }) }
}

case "sensitive-to-null" {
  title  = "whole dynamic object: sensitive to null"
  schema = { x = any }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = null }
}

case "sensitive-to-empty" {
  title  = "whole dynamic object: sensitive to empty"
  schema = { x = any }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = {} }
}

case "sensitive-to-known" {
  title  = "whole dynamic object: sensitive to known"
  schema = { x = any }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = { k = "kept", v = "old" } }
}

case "sensitive-to-changed" {
  title  = "whole dynamic object: sensitive to changed"
  schema = { x = any }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = { k = "kept", v = "new" } }
}

case "sensitive-to-unknown" {
  title  = "whole dynamic object: sensitive to unknown"
  schema = { x = any }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = unknown() }
}

case "sensitive-to-sensitive" {
  title  = "whole dynamic object: sensitive to sensitive"
  schema = { revision = number, x = any }
  before = { revision = 1, x = sensitive({ k = "kept", v = "old" }) }
  after  = { revision = 2, x = sensitive({ k = "kept", v = "old" }) }
}

case "create.unknown" {
  title  = "whole dynamic object: create, unknown"
  schema = { x = any }
  after  = { x = unknown() }
}
