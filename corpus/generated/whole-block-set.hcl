# Written by `planproof generate`. Do not edit.

case "empty-to-empty" {
  title  = "whole block set: empty to empty"
  schema = { revision = number, x = set(block({ k = string, v = string })) }
  before = { revision = 1, x = [] }
  after  = { revision = 2, x = [] }
}

case "empty-to-known" {
  title  = "whole block set: empty to known"
  schema = { x = set(block({ k = string, v = string })) }
  before = { x = [] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "empty-to-changed" {
  title  = "whole block set: empty to changed"
  schema = { x = set(block({ k = string, v = string })) }
  before = { x = [] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "replace.empty-to-changed" {
  title   = "whole block set: replace, empty to changed"
  schema  = { x = set(block({ k = string, v = string })) }
  before  = { x = [] }
  after   = { x = [{ k = "first" }, { k = "second", v = "new" }] }
  replace = [x]
}

case "empty-to-unknown" {
  title  = "whole block set: empty to unknown"
  schema = { x = set(block({ k = string, v = string })) }
  before = { x = [] }
  after  = { x = unknown() }
}

case "replace.empty-to-unknown" {
  title   = "whole block set: replace, empty to unknown"
  schema  = { x = set(block({ k = string, v = string })) }
  before  = { x = [] }
  after   = { x = unknown() }
  replace = [x]
}

case "empty-to-sensitive" {
  title  = "whole block set: empty to sensitive"
  schema = { x = set(block({ k = string, v = string })) }
  before = { x = [] }
  after  = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
}

case "known-to-empty" {
  title  = "whole block set: known to empty"
  schema = { x = set(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [] }
}

case "replace.known-to-empty" {
  title   = "whole block set: replace, known to empty"
  schema  = { x = set(block({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after   = { x = [] }
  replace = [x]
}

case "known-to-known" {
  title  = "whole block set: known to known"
  schema = { revision = number, x = set(block({ k = string, v = string })) }
  before = { revision = 1, x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { revision = 2, x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "known-to-changed" {
  title  = "whole block set: known to changed"
  schema = { x = set(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "replace.known-to-changed" {
  title   = "whole block set: replace, known to changed"
  schema  = { x = set(block({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after   = { x = [{ k = "first" }, { k = "second", v = "new" }] }
  replace = [x]
}

case "known-to-unknown" {
  title  = "whole block set: known to unknown"
  schema = { x = set(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = unknown() }
}

case "replace.known-to-unknown" {
  title   = "whole block set: replace, known to unknown"
  schema  = { x = set(block({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after   = { x = unknown() }
  replace = [x]
}

case "known-to-sensitive" {
  title  = "whole block set: known to sensitive"
  schema = { x = set(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
}

case "sensitive-to-empty" {
  title  = "whole block set: sensitive to empty"
  schema = { x = set(block({ k = string, v = string })) }
  before = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
  after  = { x = [] }
}

case "sensitive-to-known" {
  title  = "whole block set: sensitive to known"
  schema = { x = set(block({ k = string, v = string })) }
  before = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "sensitive-to-changed" {
  title  = "whole block set: sensitive to changed"
  schema = { x = set(block({ k = string, v = string })) }
  before = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "sensitive-to-unknown" {
  title  = "whole block set: sensitive to unknown"
  schema = { x = set(block({ k = string, v = string })) }
  before = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
  after  = { x = unknown() }
}

case "sensitive-to-sensitive" {
  title  = "whole block set: sensitive to sensitive"
  schema = { revision = number, x = set(block({ k = string, v = string })) }
  before = { revision = 1, x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
  after  = { revision = 2, x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
}

case "create.unknown" {
  title  = "whole block set: create, unknown"
  schema = { x = set(block({ k = string, v = string })) }
  after  = { x = unknown() }
}
