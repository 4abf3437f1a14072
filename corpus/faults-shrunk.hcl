# Shrunk random cases: other faces of the faults, and texts whose lines are easy to match with the wrong element.

case "empty-secret-called-unchanged" {
  title  = "A warning calls a change from an empty string to null no change"
  schema = { v = map(string) }
  before = { v = sensitive({ k = "" }) }
  after  = { v = { k = null } }
}

case "unknown-secret-called-unchanged" {
  title  = "A warning calls a change from null to unknown no change"
  schema = { v = list(number) }
  before = { v = [null] }
  after  = { v = sensitive([unknown()]) }
}

case "concealed-line-fits-two-blocks" {
  title  = "A concealed change beside a block that only drops an empty string"
  schema = { b = list(block({ a = sensitive(string) })) }
  before = { b = [{ a = "" }, { a = "x" }] }
  after  = { b = [{}, {}] }
}

case "concealed-set-loses-its-mark" {
  title  = "A set of blocks stops being sensitive as one block changes"
  schema = { b = set(block({ a = string })) }
  before = { b = [{ a = sensitive("x") }, {}] }
  after  = { b = [{ a = "y" }, {}] }
}

case "unknown-sensitive-blocks" {
  title  = "New blocks are both unknown and sensitive"
  schema = { b = set(block({ a = string })) }
  after  = { b = sensitive(unknown()) }
}

case "one-of-equal-blocks-drifts" {
  title        = "Of equal blocks that drift, the plan uses the last"
  schema       = { b = list(block({})) }
  drifted_from = { b = [{}, {}, {}] }
  before       = {}
  after        = {}
  relevant     = [b[2]]
}

case "null-element-drifts" {
  title        = "A null element drifts away from a list that the plan uses a part of"
  schema       = { v = list(set(string)) }
  drifted_from = { v = [null] }
  before       = { v = [] }
  after        = {}
  relevant     = [v[0]]
}

case "marker-lost-under-secret-label" {
  title   = "A dynamic value forces replacement in a block whose label is a key of a sensitive map"
  schema  = { secrets = map(string), b = map(block({ copy = string, size = number, v = any })) }
  before  = { secrets = sensitive({ k = "c0rrect-H0rse-9" }), b = { k = { size = 1, v = "a" } } }
  after   = { secrets = sensitive({ k = "c0rrect-H0rse-9" }), b = { k = { copy = "c0rrect-H0rse-9", size = 2, v = "b" } } }
  replace = [b.k.size, b.k.v]
}
