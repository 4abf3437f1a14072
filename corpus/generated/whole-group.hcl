# Written by `planproof generate`. Do not edit.

case "empty-to-empty" {
  title  = "whole group: empty to empty"
  schema = { revision = number, x = group({ k = string, v = string }) }
  before = { revision = 1, x = {} }
  after  = { revision = 2, x = {} }
}

case "empty-to-known" {
  title  = "whole group: empty to known"
  schema = { x = group({ k = string, v = string }) }
  before = { x = {} }
  after  = { x = { k = "kept", v = "old" } }
}

case "empty-to-changed" {
  title  = "whole group: empty to changed"
  schema = { x = group({ k = string, v = string }) }
  before = { x = {} }
  after  = { x = { k = "kept", v = "new" } }
}

case "replace.empty-to-changed" {
  title   = "whole group: replace, empty to changed"
  schema  = { x = group({ k = string, v = string }) }
  before  = { x = {} }
  after   = { x = { k = "kept", v = "new" } }
  replace = [x]
}

case "empty-to-unknown" {
  title  = "whole group: empty to unknown"
  schema = { x = group({ k = string, v = string }) }
  before = { x = {} }
  after  = { x = unknown() }
}

case "replace.empty-to-unknown" {
  title   = "whole group: replace, empty to unknown"
  schema  = { x = group({ k = string, v = string }) }
  before  = { x = {} }
  after   = { x = unknown() }
  replace = [x]
}

case "empty-to-sensitive" {
  title  = "whole group: empty to sensitive"
  schema = { x = group({ k = string, v = string }) }
  before = { x = {} }
  after  = { x = sensitive({ k = "kept", v = "old" }) }
}

case "known-to-empty" {
  title  = "whole group: known to empty"
  schema = { x = group({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = {} }
}

case "replace.known-to-empty" {
  title   = "whole group: replace, known to empty"
  schema  = { x = group({ k = string, v = string }) }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = {} }
  replace = [x]
}

case "known-to-known" {
  title  = "whole group: known to known"
  schema = { revision = number, x = group({ k = string, v = string }) }
  before = { revision = 1, x = { k = "kept", v = "old" } }
  after  = { revision = 2, x = { k = "kept", v = "old" } }
}

case "known-to-changed" {
  title  = "whole group: known to changed"
  schema = { x = group({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = { k = "kept", v = "new" } }
}

case "replace.known-to-changed" {
  title   = "whole group: replace, known to changed"
  schema  = { x = group({ k = string, v = string }) }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = { k = "kept", v = "new" } }
  replace = [x]
}

case "known-to-unknown" {
  title  = "whole group: known to unknown"
  schema = { x = group({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = unknown() }
}

case "replace.known-to-unknown" {
  title   = "whole group: replace, known to unknown"
  schema  = { x = group({ k = string, v = string }) }
  before  = { x = { k = "kept", v = "old" } }
  after   = { x = unknown() }
  replace = [x]
}

case "known-to-sensitive" {
  title  = "whole group: known to sensitive"
  schema = { x = group({ k = string, v = string }) }
  before = { x = { k = "kept", v = "old" } }
  after  = { x = sensitive({ k = "kept", v = "old" }) }
}

case "sensitive-to-empty" {
  title  = "whole group: sensitive to empty"
  schema = { x = group({ k = string, v = string }) }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = {} }
}

case "sensitive-to-known" {
  title  = "whole group: sensitive to known"
  schema = { x = group({ k = string, v = string }) }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = { k = "kept", v = "old" } }
}

case "sensitive-to-changed" {
  title  = "whole group: sensitive to changed"
  schema = { x = group({ k = string, v = string }) }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = { k = "kept", v = "new" } }
}

case "sensitive-to-unknown" {
  title  = "whole group: sensitive to unknown"
  schema = { x = group({ k = string, v = string }) }
  before = { x = sensitive({ k = "kept", v = "old" }) }
  after  = { x = unknown() }
}

case "sensitive-to-sensitive" {
  title  = "whole group: sensitive to sensitive"
  schema = { revision = number, x = group({ k = string, v = string }) }
  before = { revision = 1, x = sensitive({ k = "kept", v = "old" }) }
  after  = { revision = 2, x = sensitive({ k = "kept", v = "old" }) }
}

case "create.unknown" {
  title  = "whole group: create, unknown"
  schema = { x = group({ k = string, v = string }) }
  after  = { x = unknown() }
}
