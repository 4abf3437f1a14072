# Written by `planproof generate`. Do not edit.

case "null-to-null" {
  title  = "whole dynamic array: null to null"
  schema = { revision = number, x = any }
  before = { revision = 1, x = null }
  after  = { revision = 2, x = null }
}

case "null-to-empty" {
  title  = "whole dynamic array: null to empty"
  schema = { x = any }
  before = { x = null }
  after  = { x = [] }
}

case "replace.null-to-empty" {
  title   = "whole dynamic array: replace, null to empty"
  schema  = { x = any }
  before  = { x = null }
  after   = { x = [] }
  replace = [x]
}

case "null-to-known" {
  title  = "whole dynamic array: null to known"
  schema = { x = any }
  before = { x = null }
  after  = { x = ["kept", "old"] }
}

case "null-to-changed" {
  title  = "whole dynamic array: null to changed"
  schema = { x = any }
  before = { x = null }
  after  = { x = ["kept", "new"] }
}

case "replace.null-to-changed" {
  title   = "whole dynamic array: replace, null to changed"
  schema  = { x = any }
  before  = { x = null }
  after   = { x = ["kept", "new"] }
  replace = [x]
}

case "null-to-unknown" {
  title  = "whole dynamic array: null to unknown"
  schema = { x = any }
  before = { x = null }
  after  = { x = unknown() }
}

case "replace.null-to-unknown" {
  title   = "whole dynamic array: replace, null to unknown"
  schema  = { x = any }
  before  = { x = null }
  after   = { x = unknown() }
  replace = [x]
}

case "null-to-sensitive" {
  title  = "whole dynamic array: null to sensitive"
  schema = { x = any }
  before = { x = null }
  after  = { x = sensitive(["kept", "old"]) }
}

case "empty-to-null" {
  title  = "whole dynamic array: empty to null"
  schema = { x = any }
  before = { x = [] }
  after  = { x = null }
}

case "replace.empty-to-null" {
  title   = "whole dynamic array: replace, empty to null"
  schema  = { x = any }
  before  = { x = [] }
  after   = { x = null }
  replace = [x]
}

case "empty-to-empty" {
  title  = "whole dynamic array: empty to empty"
  schema = { revision = number, x = any }
  before = { revision = 1, x = [] }
  after  = { revision = 2, x = [] }
}

case "empty-to-known" {
  title  = "whole dynamic array: empty to known"
  schema = { x = any }
  before = { x = [] }
  after  = { x = ["kept", "old"] }
}

case "empty-to-changed" {
  title  = "whole dynamic array: empty to changed"
  schema = { x = any }
  before = { x = [] }
  after  = { x = ["kept", "new"] }
}

case "replace.empty-to-changed" {
  title   = "whole dynamic array: replace, empty to changed"
  schema  = { x = any }
  before  = { x = [] }
  after   = { x = ["kept", "new"] }
  replace = [x]
}

case "empty-to-unknown" {
  title  = "whole dynamic array: empty to unknown"
  schema = { x = any }
  before = { x = [] }
  after  = { x = unknown() }
}

case "replace.empty-to-unknown" {
  title   = "whole dynamic array: replace, empty to unknown"
  schema  = { x = any }
  before  = { x = [] }
  after   = { x = unknown() }
  replace = [x]
}

case "empty-to-sensitive" {
  title  = "whole dynamic array: empty to sensitive"
  schema = { x = any }
  before = { x = [] }
  after  = { x = sensitive(["kept", "old"]) }
}

case "known-to-null" {
  title  = "whole dynamic array: known to null"
  schema = { x = any }
  before = { x = ["kept", "old"] }
  after  = { x = null }
}

case "replace.known-to-null" {
  title   = "whole dynamic array: replace, known to null"
  schema  = { x = any }
  before  = { x = ["kept", "old"] }
  after   = { x = null }
  replace = [x]
}

case "known-to-empty" {
  title  = "whole dynamic array: known to empty"
  schema = { x = any }
  before = { x = ["kept", "old"] }
  after  = { x = [] }
}

case "replace.known-to-empty" {
  title   = "whole dynamic array: replace, known to empty"
  schema  = { x = any }
  before  = { x = ["kept", "old"] }
  after   = { x = [] }
  replace = [x]
}

case "known-to-known" {
  title  = "whole dynamic array: known to known"
  schema = { revision = number, x = any }
  before = { revision = 1, x = ["kept", "old"] }
  after  = { revision = 2, x = ["kept", "old"] }
}

case "known-to-changed" {
  title  = "whole dynamic array: known to changed"
  schema = { x = any }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", "new"] }
}

case "replace.known-to-changed" {
  title   = "whole dynamic array: replace, known to changed"
  schema  = { x = any }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept", "new"] }
  replace = [x]
}

case "known-to-unknown" {
  title  = "whole dynamic array: known to unknown"
  schema = { x = any }
  before = { x = ["kept", "old"] }
  after  = { x = unknown() }
}

case "replace.known-to-unknown" {
  title   = "whole dynamic array: replace, known to unknown"
  schema  = { x = any }
  before  = { x = ["kept", "old"] }
  after   = { x = unknown() }
  replace = [x]
}

case "known-to-sensitive" {
  title  = "whole dynamic array: known to sensitive"
  schema = { x = any }
  before = { x = ["kept", "old"] }
  after  = { x = sensitive(["kept", "old"]) }
}

case "sensitive-to-null" {
  title  = "whole dynamic array: sensitive to null"
  schema = { x = any }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = null }
}

case "sensitive-to-empty" {
  title  = "whole dynamic array: sensitive to empty"
  schema = { x = any }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = [] }
}

case "sensitive-to-known" {
  title  = "whole dynamic array: sensitive to known"
  schema = { x = any }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = ["kept", "old"] }
}

case "sensitive-to-changed" {
  title  = "whole dynamic array: sensitive to changed"
  schema = { x = any }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = ["kept", "new"] }
}

case "sensitive-to-unknown" {
  title  = "whole dynamic array: sensitive to unknown"
  schema = { x = any }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = unknown() }
}

case "sensitive-to-sensitive" {
  title  = "whole dynamic array: sensitive to sensitive"
  schema = { revision = number, x = any }
  before = { revision = 1, x = sensitive(["kept", "old"]) }
  after  = { revision = 2, x = sensitive(["kept", "old"]) }
}

case "create.unknown" {
  title  = "whole dynamic array: create, unknown"
  schema = { x = any }
  after  = { x = unknown() }
}
