# Written by `planproof generate`. Do not edit.

case "empty-to-empty" {
  title  = "whole block list: empty to empty"
  schema = { revision = number, x = list(block({ k = string, v = string })) }
  before = { revision = 1, x = [] }
  after  = { revision = 2, x = [] }
}

case "empty-to-known" {
  title  = "whole block list: empty to known"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [] }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "empty-to-changed" {
  title  = "whole block list: empty to changed"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "replace.empty-to-changed" {
  title   = "whole block list: replace, empty to changed"
  schema  = { x = list(block({ k = string, v = string })) }
  before  = { x = [] }
  after   = { x = [{ k = "first" }, { k = "second", v = "new" }] }
  replace = [x]
}

case "empty-to-unknown" {
  title  = "whole block list: empty to unknown"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [] }
  after  = { x = unknown() }
}

case "replace.empty-to-unknown" {
  title   = "whole block list: replace, empty to unknown"
  schema  = { x = list(block({ k = string, v = string })) }
  before  = { x = [] }
  after   = { x = unknown() }
  replace = [x]
}

case "empty-to-sensitive" {
  title  = "whole block list: empty to sensitive"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [] }
  after  = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
}

case "known-to-empty" {
  title  = "whole block list: known to empty"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [] }
}

case "replace.known-to-empty" {
  title   = "whole block list: replace, known to empty"
  schema  = { x = list(block({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after   = { x = [] }
  replace = [x]
}

case "known-to-known" {
  title  = "whole block list: known to known"
  schema = { revision = number, x = list(block({ k = string, v = string })) }
  before = { revision = 1, x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { revision = 2, x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "known-to-changed" {
  title  = "whole block list: known to changed"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "replace.known-to-changed" {
  title   = "whole block list: replace, known to changed"
  schema  = { x = list(block({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after   = { x = [{ k = "first" }, { k = "second", v = "new" }] }
  replace = [x]
}

case "known-to-unknown" {
  title  = "whole block list: known to unknown"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = unknown() }
}

case "replace.known-to-unknown" {
  title   = "whole block list: replace, known to unknown"
  schema  = { x = list(block({ k = string, v = string })) }
  before  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after   = { x = unknown() }
  replace = [x]
}

case "known-to-sensitive" {
  title  = "whole block list: known to sensitive"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = "old" }] }
  after  = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
}

case "sensitive-to-empty" {
  title  = "whole block list: sensitive to empty"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
  after  = { x = [] }
}

case "sensitive-to-known" {
  title  = "whole block list: sensitive to known"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
  after  = { x = [{ k = "first" }, { k = "second", v = "old" }] }
}

case "sensitive-to-changed" {
  title  = "whole block list: sensitive to changed"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
  after  = { x = [{ k = "first" }, { k = "second", v = "new" }] }
}

case "sensitive-to-unknown" {
  title  = "whole block list: sensitive to unknown"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
  after  = { x = unknown() }
}

case "sensitive-to-sensitive" {
  title  = "whole block list: sensitive to sensitive"
  schema = { revision = number, x = list(block({ k = string, v = string })) }
  before = { revision = 1, x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
  after  = { revision = 2, x = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
}

case "create.unknown" {
  title  = "whole block list: create, unknown"
  schema = { x = list(block({ k = string, v = string })) }
  after  = { x = unknown() }
}
