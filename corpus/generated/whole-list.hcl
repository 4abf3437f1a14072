# Written by `planproof generate`. Do not edit.

case "null-to-null" {
  title  = "whole list: null to null"
  schema = { revision = number, x = list(string) }
  before = { revision = 1, x = null }
  after  = { revision = 2, x = null }
}

case "null-to-empty" {
  title  = "whole list: null to empty"
  schema = { x = list(string) }
  before = { x = null }
  after  = { x = [] }
}

case "replace.null-to-empty" {
  title   = "whole list: replace, null to empty"
  schema  = { x = list(string) }
  before  = { x = null }
  after   = { x = [] }
  replace = [x]
}

case "null-to-known" {
  title  = "whole list: null to known"
  schema = { x = list(string) }
  before = { x = null }
  after  = { x = ["kept", "old"] }
}

case "null-to-changed" {
  title  = "whole list: null to changed"
  schema = { x = list(string) }
  before = { x = null }
  after  = { x = ["kept", "new"] }
}

case "replace.null-to-changed" {
  title   = "whole list: replace, null to changed"
  schema  = { x = list(string) }
  before  = { x = null }
  after   = { x = ["kept", "new"] }
  replace = [x]
}

case "null-to-unknown" {
  title  = "whole list: null to unknown"
  schema = { x = list(string) }
  before = { x = null }
  after  = { x = unknown() }
}

case "replace.null-to-unknown" {
  title   = "whole list: replace, null to unknown"
  schema  = { x = list(string) }
  before  = { x = null }
  after   = { x = unknown() }
  replace = [x]
}

case "null-to-sensitive" {
  title  = "whole list: null to sensitive"
  schema = { x = list(string) }
  before = { x = null }
  after  = { x = sensitive(["kept", "old"]) }
}

case "empty-to-null" {
  title  = "whole list: empty to null"
  schema = { x = list(string) }
  before = { x = [] }
  after  = { x = null }
}

case "replace.empty-to-null" {
  title   = "whole list: replace, empty to null"
  schema  = { x = list(string) }
  before  = { x = [] }
  after   = { x = null }
  replace = [x]
}

case "empty-to-empty" {
  title  = "whole list: empty to empty"
  schema = { revision = number, x = list(string) }
  before = { revision = 1, x = [] }
  after  = { revision = 2, x = [] }
}

case "empty-to-known" {
  title  = "whole list: empty to known"
  schema = { x = list(string) }
  before = { x = [] }
  after  = { x = ["kept", "old"] }
}

case "empty-to-changed" {
  title  = "whole list: empty to changed"
  schema = { x = list(string) }
  before = { x = [] }
  after  = { x = ["kept", "new"] }
}

case "replace.empty-to-changed" {
  title   = "whole list: replace, empty to changed"
  schema  = { x = list(string) }
  before  = { x = [] }
  after   = { x = ["kept", "new"] }
  replace = [x]
}

case "empty-to-unknown" {
  title  = "whole list: empty to unknown"
  schema = { x = list(string) }
  before = { x = [] }
  after  = { x = unknown() }
}

case "replace.empty-to-unknown" {
  title   = "whole list: replace, empty to unknown"
  schema  = { x = list(string) }
  before  = { x = [] }
  after   = { x = unknown() }
  replace = [x]
}

case "empty-to-sensitive" {
  title  = "whole list: empty to sensitive"
  schema = { x = list(string) }
  before = { x = [] }
  after  = { x = sensitive(["kept", "old"]) }
}

case "known-to-null" {
  title  = "whole list: known to null"
  schema = { x = list(string) }
  before = { x = ["kept", "old"] }
  after  = { x = null }
}

case "replace.known-to-null" {
  title   = "whole list: replace, known to null"
  schema  = { x = list(string) }
  before  = { x = ["kept", "old"] }
  after   = { x = null }
  replace = [x]
}

case "known-to-empty" {
  title  = "whole list: known to empty"
  schema = { x = list(string) }
  before = { x = ["kept", "old"] }
  after  = { x = [] }
}

case "replace.known-to-empty" {
  title   = "whole list: replace, known to empty"
  schema  = { x = list(string) }
  before  = { x = ["kept", "old"] }
  after   = { x = [] }
  replace = [x]
}

case "known-to-known" {
  title  = "whole list: known to known"
  schema = { revision = number, x = list(string) }
  before = { revision = 1, x = ["kept", "old"] }
  after  = { revision = 2, x = ["kept", "old"] }
}

case "known-to-changed" {
  title  = "whole list: known to changed"
  schema = { x = list(string) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", "new"] }
}

case "replace.known-to-changed" {
  title   = "whole list: replace, known to changed"
  schema  = { x = list(string) }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept", "new"] }
  replace = [x]
}

case "known-to-unknown" {
  title  = "whole list: known to unknown"
  schema = { x = list(string) }
  before = { x = ["kept", "old"] }
  after  = { x = unknown() }
}

case "replace.known-to-unknown" {
  title   = "whole list: replace, known to unknown"
  schema  = { x = list(string) }
  before  = { x = ["kept", "old"] }
  after   = { x = unknown() }
  replace = [x]
}

case "known-to-sensitive" {
  title  = "whole list: known to sensitive"
  schema = { x = list(string) }
  before = { x = ["kept", "old"] }
  after  = { x = sensitive(["kept", "old"]) }
}

case "sensitive-to-null" {
  title  = "whole list: sensitive to null"
  schema = { x = list(string) }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = null }
}

case "sensitive-to-empty" {
  title  = "whole list: sensitive to empty"
  schema = { x = list(string) }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = [] }
}

case "sensitive-to-known" {
  title  = "whole list: sensitive to known"
  schema = { x = list(string) }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = ["kept", "old"] }
}

case "sensitive-to-changed" {
  title  = "whole list: sensitive to changed"
  schema = { x = list(string) }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = ["kept", "new"] }
}

case "sensitive-to-unknown" {
  title  = "whole list: sensitive to unknown"
  schema = { x = list(string) }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = unknown() }
}

case "sensitive-to-sensitive" {
  title  = "whole list: sensitive to sensitive"
  schema = { revision = number, x = list(string) }
  before = { revision = 1, x = sensitive(["kept", "old"]) }
  after  = { revision = 2, x = sensitive(["kept", "old"]) }
}

case "create.unknown" {
  title  = "whole list: create, unknown"
  schema = { x = list(string) }
  after  = { x = unknown() }
}
