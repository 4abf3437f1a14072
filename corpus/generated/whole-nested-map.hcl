# Written by `planproof generate`. Do not edit.

case "null-to-null" {
  title  = "whole nested map: null to null"
  schema = { revision = number, x = map(nested({ k = string, v = string })) }
  before = { revision = 1, x = null }
  after  = { revision = 2, x = null }
}

case "null-to-empty" {
  title  = "whole nested map: null to empty"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = null }
  after  = { x = {} }
}

case "replace.null-to-empty" {
  title   = "whole nested map: replace, null to empty"
  schema  = { x = map(nested({ k = string, v = string })) }
  before  = { x = null }
  after   = { x = {} }
  replace = [x]
}

case "null-to-known" {
  title  = "whole nested map: null to known"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = null }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
}

case "null-to-changed" {
  title  = "whole nested map: null to changed"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = null }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "new" } } }
}

case "replace.null-to-changed" {
  title   = "whole nested map: replace, null to changed"
  schema  = { x = map(nested({ k = string, v = string })) }
  before  = { x = null }
  after   = { x = { k = { k = "first" }, v = { k = "second", v = "new" } } }
  replace = [x]
}

case "null-to-unknown" {
  title  = "whole nested map: null to unknown"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = null }
  after  = { x = unknown() }
}

case "replace.null-to-unknown" {
  title   = "whole nested map: replace, null to unknown"
  schema  = { x = map(nested({ k = string, v = string })) }
  before  = { x = null }
  after   = { x = unknown() }
  replace = [x]
}

case "null-to-sensitive" {
  title  = "whole nested map: null to sensitive"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = null }
  after  = { x = sensitive({ k = { k = "first" }, v = { k = "second", v = "old" } }) }
}

case "empty-to-null" {
  title  = "whole nested map: empty to null"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = {} }
  after  = { x = null }
}

case "replace.empty-to-null" {
  title   = "whole nested map: replace, empty to null"
  schema  = { x = map(nested({ k = string, v = string })) }
  before  = { x = {} }
  after   = { x = null }
  replace = [x]
}

case "empty-to-empty" {
  title  = "whole nested map: empty to empty"
  schema = { revision = number, x = map(nested({ k = string, v = string })) }
  before = { revision = 1, x = {} }
  after  = { revision = 2, x = {} }
}

case "empty-to-known" {
  title  = "whole nested map: empty to known"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = {} }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
}

case "empty-to-changed" {
  title  = "whole nested map: empty to changed"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = {} }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "new" } } }
}

case "replace.empty-to-changed" {
  title   = "whole nested map: replace, empty to changed"
  schema  = { x = map(nested({ k = string, v = string })) }
  before  = { x = {} }
  after   = { x = { k = { k = "first" }, v = { k = "second", v = "new" } } }
  replace = [x]
}

case "empty-to-unknown" {
  title  = "whole nested map: empty to unknown"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = {} }
  after  = { x = unknown() }
}

case "replace.empty-to-unknown" {
  title   = "whole nested map: replace, empty to unknown"
  schema  = { x = map(nested({ k = string, v = string })) }
  before  = { x = {} }
  after   = { x = unknown() }
  replace = [x]
}

case "empty-to-sensitive" {
  title  = "whole nested map: empty to sensitive"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = {} }
  after  = { x = sensitive({ k = { k = "first" }, v = { k = "second", v = "old" } }) }
}

case "known-to-null" {
  title  = "whole nested map: known to null"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  after  = { x = null }
}

case "replace.known-to-null" {
  title   = "whole nested map: replace, known to null"
  schema  = { x = map(nested({ k = string, v = string })) }
  before  = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  after   = { x = null }
  replace = [x]
}

case "known-to-empty" {
  title  = "whole nested map: known to empty"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  after  = { x = {} }
}

case "replace.known-to-empty" {
  title   = "whole nested map: replace, known to empty"
  schema  = { x = map(nested({ k = string, v = string })) }
  before  = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  after   = { x = {} }
  replace = [x]
}

case "known-to-known" {
  title  = "whole nested map: known to known"
  schema = { revision = number, x = map(nested({ k = string, v = string })) }
  before = { revision = 1, x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  after  = { revision = 2, x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
}

case "known-to-changed" {
  title  = "whole nested map: known to changed"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "new" } } }
}

case "replace.known-to-changed" {
  title   = "whole nested map: replace, known to changed"
  schema  = { x = map(nested({ k = string, v = string })) }
  before  = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  after   = { x = { k = { k = "first" }, v = { k = "second", v = "new" } } }
  replace = [x]
}

case "known-to-unknown" {
  title  = "whole nested map: known to unknown"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  after  = { x = unknown() }
}

case "replace.known-to-unknown" {
  title   = "whole nested map: replace, known to unknown"
  schema  = { x = map(nested({ k = string, v = string })) }
  before  = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  after   = { x = unknown() }
  replace = [x]
}

case "known-to-sensitive" {
  title  = "whole nested map: known to sensitive"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  after  = { x = sensitive({ k = { k = "first" }, v = { k = "second", v = "old" } }) }
}

case "sensitive-to-null" {
  title  = "whole nested map: sensitive to null"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = sensitive({ k = { k = "first" }, v = { k = "second", v = "old" } }) }
  after  = { x = null }
}

case "sensitive-to-empty" {
  title  = "whole nested map: sensitive to empty"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = sensitive({ k = { k = "first" }, v = { k = "second", v = "old" } }) }
  after  = { x = {} }
}

case "sensitive-to-known" {
  title  = "whole nested map: sensitive to known"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = sensitive({ k = { k = "first" }, v = { k = "second", v = "old" } }) }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
}

case "sensitive-to-changed" {
  title  = "whole nested map: sensitive to changed"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = sensitive({ k = { k = "first" }, v = { k = "second", v = "old" } }) }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "new" } } }
}

case "sensitive-to-unknown" {
  title  = "whole nested map: sensitive to unknown"
  schema = { x = map(nested({ k = string, v = string })) }
  before = { x = sensitive({ k = { k = "first" }, v = { k = "second", v = "old" } }) }
  after  = { x = unknown() }
}

case "sensitive-to-sensitive" {
  title  = "whole nested map: sensitive to sensitive"
  schema = { revision = number, x = map(nested({ k = string, v = string })) }
  before = {
    revision = 1
    x        = sensitive({ k = { k = "first" }, v = { k = "second", v = "old" } })
  }
  after = {
    revision = 2
    x        = sensitive({ k = { k = "first" }, v = { k = "second", v = "old" } })
  }
}

case "create.unknown" {
  title  = "whole nested map: create, unknown"
  schema = { x = map(nested({ k = string, v = string })) }
  after  = { x = unknown() }
}
