# Written by `planproof generate`. Do not edit.

case "null-to-null" {
  title  = "whole tuple: null to null"
  schema = { revision = number, x = tuple([string, string]) }
  before = { revision = 1, x = null }
  after  = { revision = 2, x = null }
}

case "null-to-known" {
  title  = "whole tuple: null to known"
  schema = { x = tuple([string, string]) }
  before = { x = null }
  after  = { x = ["kept", "old"] }
}

case "null-to-changed" {
  title  = "whole tuple: null to changed"
  schema = { x = tuple([string, string]) }
  before = { x = null }
  after  = { x = ["kept", "new"] }
}

case "replace.null-to-changed" {
  title   = "whole tuple: replace, null to changed"
  schema  = { x = tuple([string, string]) }
  before  = { x = null }
  after   = { x = ["kept", "new"] }
  replace = [x]
}

case "null-to-unknown" {
  title  = "whole tuple: null to unknown"
  schema = { x = tuple([string, string]) }
  before = { x = null }
  after  = { x = unknown() }
}

case "replace.null-to-unknown" {
  title   = "whole tuple: replace, null to unknown"
  schema  = { x = tuple([string, string]) }
  before  = { x = null }
  after   = { x = unknown() }
  replace = [x]
}

case "null-to-sensitive" {
  title  = "whole tuple: null to sensitive"
  schema = { x = tuple([string, string]) }
  before = { x = null }
  after  = { x = sensitive(["kept", "old"]) }
}

case "known-to-null" {
  title  = "whole tuple: known to null"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", "old"] }
  after  = { x = null }
}

case "replace.known-to-null" {
  title   = "whole tuple: replace, known to null"
  schema  = { x = tuple([string, string]) }
  before  = { x = ["kept", "old"] }
  after   = { x = null }
  replace = [x]
}

case "known-to-known" {
  title  = "whole tuple: known to known"
  schema = { revision = number, x = tuple([string, string]) }
  before = { revision = 1, x = ["kept", "old"] }
  after  = { revision = 2, x = ["kept", "old"] }
}

case "known-to-changed" {
  title  = "whole tuple: known to changed"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", "old"] }
  after  = { x = ["kept", "new"] }
}

case "replace.known-to-changed" {
  title   = "whole tuple: replace, known to changed"
  schema  = { x = tuple([string, string]) }
  before  = { x = ["kept", "old"] }
  after   = { x = ["kept", "new"] }
  replace = [x]
}

case "known-to-unknown" {
  title  = "whole tuple: known to unknown"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", "old"] }
  after  = { x = unknown() }
}

case "replace.known-to-unknown" {
  title   = "whole tuple: replace, known to unknown"
  schema  = { x = tuple([string, string]) }
  before  = { x = ["kept", "old"] }
  after   = { x = unknown() }
  replace = [x]
}

case "known-to-sensitive" {
  title  = "whole tuple: known to sensitive"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", "old"] }
  after  = { x = sensitive(["kept", "old"]) }
}

case "sensitive-to-null" {
  title  = "whole tuple: sensitive to null"
  schema = { x = tuple([string, string]) }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = null }
}

case "sensitive-to-known" {
  title  = "whole tuple: sensitive to known"
  schema = { x = tuple([string, string]) }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = ["kept", "old"] }
}

case "sensitive-to-changed" {
  title  = "whole tuple: sensitive to changed"
  schema = { x = tuple([string, string]) }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = ["kept", "new"] }
}

case "sensitive-to-unknown" {
  title  = "whole tuple: sensitive to unknown"
  schema = { x = tuple([string, string]) }
  before = { x = sensitive(["kept", "old"]) }
  after  = { x = unknown() }
}

case "sensitive-to-sensitive" {
  title  = "whole tuple: sensitive to sensitive"
  schema = { revision = number, x = tuple([string, string]) }
  before = { revision = 1, x = sensitive(["kept", "old"]) }
  after  = { revision = 2, x = sensitive(["kept", "old"]) }
}

case "create.unknown" {
  title  = "whole tuple: create, unknown"
  schema = { x = tuple([string, string]) }
  after  = { x = unknown() }
}
