# Written by `planproof generate`. Do not edit.

case "null-to-null" {
  title  = "whole set: null to null"
  schema = { revision = number, x = set(string) }
  before = { revision = 1, x = null }
  after  = { revision = 2, x = null }
}

case "null-to-empty" {
  title  = "whole set: null to empty"
  schema = { x = set(string) }
  before = { x = null }
  after  = { x = [] }
}

case "replace.null-to-empty" {
  title   = "whole set: replace, null to empty"
  schema  = { x = set(string) }
  before  = { x = null }
  after   = { x = [] }
  replace = [x]
}

case "null-to-known" {
  title  = "whole set: null to known"
  schema = { x = set(string) }
  before = { x = null }
  after  = { x = ["kept", "old"] }
}

case "null-to-changed" {
  title  = "whole set: null to changed"
  schema = { x = set(string) }
  before = { x = null }
  after  = { x = ["kept", "new"] }
}

case "replace.null-to-changed" {
  title   = "whole set: replace, null to changed"
  schema  = { x = set(string) }
  before  = { x = null }
  after   = { x = ["kept", "new"] }
  replace = [x]
}

case "null-to-unknown" {
  title  = "whole set: null to unknown"
  schema = { x = set(string) }
  before = { x = null }
  after  = { x = unknown() }
}

case "replace.null-to-unknown" {
  title   = "whole set: replace, null to unknown"
  schema  = { x = set(string) }
  before  = { x = null }
  after   = { x = unknown() }
  replace = [x]
}

case "null-to-sensitive" {
  title  = "whole set: null to sensitive"
  schema = { x = set(string) }
  before = { x = null }
  after  = { x = sensitive(["kept", "old"]) }
}

case "empty-to-null" {
  title  = "whole set: empty to null"
  schema = { x = set(string) }
  before = { x = [] }
  after  = { x = null }
}

case "replace.empty-to-null" {
  title   = "whole set: replace, empty to null"
  schema  = { x = set(string) }
  before  = { x = [] }
  after   = { x = null }
  replace = [x]
}

case "empty-to-empty" {
  title  = "whole set: empty to empty"
  schema = { revision = number, x = set(string) }
  before = { revision = 1, x = [] }
  after  = { revision = 2, x = [] }
}

case "empty-to-known" {
  title  = "whole set: empty to known"
  schema = { x = set(string) }
  before = { x = [] }
  after  = { x = ["kept", "old"] }
}

case "empty-to-changed" {
  title  = "whole set: empty to changed"
  schema = { x = set(string) }
  before = { x = [] }
  after  = { x = ["kept", "new"] }
}

case "replace.empty-to-changed" {
  title   = "whole set: replace, empty to changed"
  schema  = { x = set(string) }
  before  = { x = [] }
  after   = { x = ["kept", "new"] }
  replace = [x]
}

case "empty-to-unknown" {
  title  = "whole set: empty to unknown"
  schema = { x = set(string) }
  before = { x = [] }
  after  = { x = unknown() }
}

case "replace.empty-to-unknown" {
  title   = "whole set: replace, empty to unknown"
  schema  = { x = set(string) }
  before  = { x = [] }
  after   = { x = unknown() }
  replace = [x]
}

case "empty-to-sensitive" {
  title  = "whole set: empty to sensitive"
  schema = { x = set(string) }
  before = { x = [] }
  after  = { x = sensitive(["kept", "old"]) }
}

case "known-to-null" {
  title  = "whole set: known to null"
  schema = { x = set(string) }
  before = { x = ["kept", "old"] }
  after  = { x = null }
}

case "replace.known-to-null" {
  title   = "whole set: replace, known to null"
  schema  = { x = set(string) }
  before  = { x = ["kept", "old"] }
  after   = { x = null }
  replace = [x]
}

case "known-to-empty" {
  title  = "whole set: known to empty"
  schema = { x = set(string) }
  before = { x = ["kept", "old"] }
  after  = { x = [] }
}

case "replace.known-to-empty" {
  title   = "whole set: replace, known to empty"
  schema  = { x = set(string) }
  before  = { x = ["kept", "old"] }
  after   = { x = [] }
  replace = [x]
}

case "known-to-known" {
  title  = "whole set: known to known"
  schema = { revision = number, x = set(string) }
  before = { revision = 1, x = ["kept", "old"] }
  after  = { revision = 2, x = ["kept", "old"] }
}

case "known-to-changed" {
  title  = "whole set: known to changed"
  schema = { x = set(string) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", "new"] }
}

case "replace.known-to-changed" {
  title   = "whole set: replace, known to changed"
  schema  = { x = set(string) }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept", "new"] }
  replace = [x]
}

case "known-to-unknown" {
  title  = "whole set: known to unknown"
  schema = { x = set(string) }
  before = { x = ["kept", "old"] }
  after  = { x = unknown() }
}

case "replace.known-to-unknown" {
  title   = "whole set: replace, known to unknown"
  schema  = { x = set(string) }
  before  = { x = ["kept", "old"] }
  after   = { x = unknown() }
  replace = [x]
}

case "known-to-sensitive" {
  title  = "whole set: known to sensitive"
  schema = { x = set(string) }
  before = { x = ["kept", "old"] }
  after  = { x = sensitive(["kept", "old"]) }
}

case "sensitive-to-null" {
  title  = "whole set: sensitive to null"
  schema = { x = set(string) }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = null }
}

case "sensitive-to-empty" {
  title  = "whole set: sensitive to empty"
  schema = { x = set(string) }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = [] }
}

case "sensitive-to-known" {
  title  = "whole set: sensitive to known"
  schema = { x = set(string) }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = ["kept", "old"] }
}

case "sensitive-to-changed" {
  title  = "whole set: sensitive to changed"
  schema = { x = set(string) }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = ["kept", "new"] }
}

case "sensitive-to-unknown" {
  title  = "whole set: sensitive to unknown"
  schema = { x = set(string) }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = unknown() }
}

case "sensitive-to-sensitive" {
  title  = "whole set: sensitive to sensitive"
  schema = { revision = number, x = set(string) }
  before = { revision = 1, x = sensitive(["kept", "old"]) }
  after  = { revision = 2, x = sensitive(["kept", "old"]) }
}

case "create.unknown" {
  title  = "whole set: create, unknown"
  schema = { x = set(string) }
  after  = { x = unknown() }
}
