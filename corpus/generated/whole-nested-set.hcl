# Written by `planproof generate`. Do not edit.

case "null-to-null" {
  title  = "whole nested set: null to null"
  schema = { revision = number, x = set(nested({ k = string, v = string })) }
  before = { revision = 1, x = null }
  after  = { revision = 2, x = null }
}

case "null-to-empty" {
  title  = "whole nested set: null to empty"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = null }
  after  = { x = [] }
}

case "replace.null-to-empty" {
  title   = "whole nested set: replace, null to empty"
  schema  = { x = set(nested({ k = string, v = string })) }
  before  = { x = null }
  after   = { x = [] }
  replace = [x]
}

case "null-to-known" {
  title  = "whole nested set: null to known"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = null }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "null-to-changed" {
  title  = "whole nested set: null to changed"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = null }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "replace.null-to-changed" {
  title   = "whole nested set: replace, null to changed"
  schema  = { x = set(nested({ k = string, v = string })) }
  before  = { x = null }
  after   = { x = [{ k = "first" }, { k = "second", v = "new" }] }
  replace = [x]
}

case "null-to-unknown" {
  title  = "whole nested set: null to unknown"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = null }
  after  = { x = unknown() }
}

case "replace.null-to-unknown" {
  title   = "whole nested set: replace, null to unknown"
  schema  = { x = set(nested({ k = string, v = string })) }
  before  = { x = null }
  after   = { x = unknown() }
  replace = [x]
}

case "null-to-sensitive" {
  title  = "whole nested set: null to sensitive"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = null }
  after  = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
}

case "empty-to-null" {
  title  = "whole nested set: empty to null"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [] }
  after  = { x = null }
}

case "replace.empty-to-null" {
  title   = "whole nested set: replace, empty to null"
  schema  = { x = set(nested({ k = string, v = string })) }
  before  = { x = [] }
  after   = { x = null }
  replace = [x]
}

case "empty-to-empty" {
  title  = "whole nested set: empty to empty"
  schema = { revision = number, x = set(nested({ k = string, v = string })) }
  before = { revision = 1, x = [] }
  after  = { revision = 2, x = [] }
}

case "empty-to-known" {
  title  = "whole nested set: empty to known"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "empty-to-changed" {
  title  = "whole nested set: empty to changed"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "replace.empty-to-changed" {
  title   = "whole nested set: replace, empty to changed"
  schema  = { x = set(nested({ k = string, v = string })) }
  before  = { x = [] }
  after   = { x = [{ k = "first" }, { k = "second", v = "new" }] }
  replace = [x]
}

case "empty-to-unknown" {
  title  = "whole nested set: empty to unknown"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [] }
  after  = { x = unknown() }
}

case "replace.empty-to-unknown" {
  title   = "whole nested set: replace, empty to unknown"
  schema  = { x = set(nested({ k = string, v = string })) }
  before  = { x = [] }
  after   = { x = unknown() }
  replace = [x]
}

case "empty-to-sensitive" {
  title  = "whole nested set: empty to sensitive"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [] }
  after  = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
}

case "known-to-null" {
  title  = "whole nested set: known to null"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = null }
}

case "replace.known-to-null" {
  title   = "whole nested set: replace, known to null"
  schema  = { x = set(nested({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after   = { x = null }
  replace = [x]
}

case "known-to-empty" {
  title  = "whole nested set: known to empty"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [] }
}

case "replace.known-to-empty" {
  title   = "whole nested set: replace, known to empty"
  schema  = { x = set(nested({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after   = { x = [] }
  replace = [x]
}

case "known-to-known" {
  title  = "whole nested set: known to known"
  schema = { revision = number, x = set(nested({ k = string, v = string })) }
  before = { revision = 1, x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { revision = 2, x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "known-to-changed" {
  title  = "whole nested set: known to changed"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "replace.known-to-changed" {
  title   = "whole nested set: replace, known to changed"
  schema  = { x = set(nested({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after   = { x = [{ k = "first" }, { k = "second", v = "new" }] }
  replace = [x]
}

case "known-to-unknown" {
  title  = "whole nested set: known to unknown"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = unknown() }
}

case "replace.known-to-unknown" {
  title   = "whole nested set: replace, known to unknown"
  schema  = { x = set(nested({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after   = { x = unknown() }
  replace = [x]
}

case "known-to-sensitive" {
  title  = "whole nested set: known to sensitive"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
}

case "sensitive-to-null" {
  title  = "whole nested set: sensitive to null"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
  after  = { x = null }
}

case "sensitive-to-empty" {
  title  = "whole nested set: sensitive to empty"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
  after  = { x = [] }
}

case "sensitive-to-known" {
  title  = "whole nested set: sensitive to known"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "sensitive-to-changed" {
  title  = "whole nested set: sensitive to changed"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "sensitive-to-unknown" {
  title  = "whole nested set: sensitive to unknown"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
  after  = { x = unknown() }
}

case "sensitive-to-sensitive" {
  title  = "whole nested set: sensitive to sensitive"
  schema = { revision = number, x = set(nested({ k = string, v = string })) }
  before = { revision = 1, x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
  after  = { revision = 2, x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
}

case "create.unknown" {
  title  = "whole nested set: create, unknown"
  schema = { x = set(nested({ k = string, v = string })) }
  after  = { x = unknown() }
}
