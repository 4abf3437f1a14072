# Written by `planproof generate`. Do not edit.

case "attribute.held" {
  title        = "drift: attribute, held"
  schema       = { revision = number, x = string }
  drifted_from = { revision = 0, x = "old" }
  before       = { revision = 1, x = "old-drifted" }
  after        = { revision = 2, x = "old-drifted" }
  relevant     = [x]
}

case "attribute.whole" {
  title        = "drift: attribute, whole"
  schema       = { revision = number, x = string }
  drifted_from = { revision = 0, x = "old" }
  before       = { revision = 1, x = "old-drifted" }
  after        = { revision = 2, x = "old-drifted" }
  relevant     = [x]
}

case "attribute.other" {
  title        = "drift: attribute, other"
  schema       = { revision = number, x = string }
  drifted_from = { revision = 0, x = "old" }
  before       = { revision = 1, x = "old-drifted" }
  after        = { revision = 2, x = "old-drifted" }
  relevant     = [revision]
}

case "tuple.held" {
  title        = "drift: tuple, held"
  schema       = { revision = number, x = tuple([string, string]) }
  drifted_from = { revision = 0, x = ["kept", "old"] }
  before       = { revision = 1, x = ["kept-drifted", "old-drifted"] }
  after        = { revision = 2, x = ["kept-drifted", "old-drifted"] }
  relevant     = [x[1]]
}

case "tuple.whole" {
  title        = "drift: tuple, whole"
  schema       = { revision = number, x = tuple([string, string]) }
  drifted_from = { revision = 0, x = ["kept", "old"] }
  before       = { revision = 1, x = ["kept-drifted", "old-drifted"] }
  after        = { revision = 2, x = ["kept-drifted", "old-drifted"] }
  relevant     = [x]
}

case "tuple.other" {
  title        = "drift: tuple, other"
  schema       = { revision = number, x = tuple([string, string]) }
  drifted_from = { revision = 0, x = ["kept", "old"] }
  before       = { revision = 1, x = ["kept-drifted", "old-drifted"] }
  after        = { revision = 2, x = ["kept-drifted", "old-drifted"] }
  relevant     = [revision]
}

case "object.held" {
  title        = "drift: object, held"
  schema       = { revision = number, x = object({ k = string, v = string }) }
  drifted_from = { revision = 0, x = { k = "kept", v = "old" } }
  before       = { revision = 1, x = { k = "kept-drifted", v = "old-drifted" } }
  after        = { revision = 2, x = { k = "kept-drifted", v = "old-drifted" } }
  relevant     = [x.v]
}

case "object.whole" {
  title        = "drift: object, whole"
  schema       = { revision = number, x = object({ k = string, v = string }) }
  drifted_from = { revision = 0, x = { k = "kept", v = "old" } }
  before       = { revision = 1, x = { k = "kept-drifted", v = "old-drifted" } }
  after        = { revision = 2, x = { k = "kept-drifted", v = "old-drifted" } }
  relevant     = [x]
}

case "object.other" {
  title        = "drift: object, other"
  schema       = { revision = number, x = object({ k = string, v = string }) }
  drifted_from = { revision = 0, x = { k = "kept", v = "old" } }
  before       = { revision = 1, x = { k = "kept-drifted", v = "old-drifted" } }
  after        = { revision = 2, x = { k = "kept-drifted", v = "old-drifted" } }
  relevant     = [revision]
}

case "list.held" {
  title        = "drift: list, held"
  schema       = { revision = number, x = list(string) }
  drifted_from = { revision = 0, x = ["kept", "old"] }
  before       = { revision = 1, x = ["kept-drifted", "old-drifted"] }
  after        = { revision = 2, x = ["kept-drifted", "old-drifted"] }
  relevant     = [x[1]]
}

case "list.whole" {
  title        = "drift: list, whole"
  schema       = { revision = number, x = list(string) }
  drifted_from = { revision = 0, x = ["kept", "old"] }
  before       = { revision = 1, x = ["kept-drifted", "old-drifted"] }
  after        = { revision = 2, x = ["kept-drifted", "old-drifted"] }
  relevant     = [x]
}

case "list.other" {
  title        = "drift: list, other"
  schema       = { revision = number, x = list(string) }
  drifted_from = { revision = 0, x = ["kept", "old"] }
  before       = { revision = 1, x = ["kept-drifted", "old-drifted"] }
  after        = { revision = 2, x = ["kept-drifted", "old-drifted"] }
  relevant     = [revision]
}

case "set.held" {
  title        = "drift: set, held"
  schema       = { revision = number, x = set(string) }
  drifted_from = { revision = 0, x = ["kept", "old"] }
  before       = { revision = 1, x = ["kept-drifted", "old-drifted"] }
  after        = { revision = 2, x = ["kept-drifted", "old-drifted"] }
  relevant     = [x]
}

case "set.whole" {
  title        = "drift: set, whole"
  schema       = { revision = number, x = set(string) }
  drifted_from = { revision = 0, x = ["kept", "old"] }
  before       = { revision = 1, x = ["kept-drifted", "old-drifted"] }
  after        = { revision = 2, x = ["kept-drifted", "old-drifted"] }
  relevant     = [x]
}

case "set.other" {
  title        = "drift: set, other"
  schema       = { revision = number, x = set(string) }
  drifted_from = { revision = 0, x = ["kept", "old"] }
  before       = { revision = 1, x = ["kept-drifted", "old-drifted"] }
  after        = { revision = 2, x = ["kept-drifted", "old-drifted"] }
  relevant     = [revision]
}

case "map.held" {
  title        = "drift: map, held"
  schema       = { revision = number, x = map(string) }
  drifted_from = { revision = 0, x = { k = "kept", v = "old" } }
  before       = { revision = 1, x = { k = "kept-drifted", v = "old-drifted" } }
  after        = { revision = 2, x = { k = "kept-drifted", v = "old-drifted" } }
  relevant     = [x.v]
}

case "map.whole" {
  title        = "drift: map, whole"
  schema       = { revision = number, x = map(string) }
  drifted_from = { revision = 0, x = { k = "kept", v = "old" } }
  before       = { revision = 1, x = { k = "kept-drifted", v = "old-drifted" } }
  after        = { revision = 2, x = { k = "kept-drifted", v = "old-drifted" } }
  relevant     = [x]
}

case "map.other" {
  title        = "drift: map, other"
  schema       = { revision = number, x = map(string) }
  drifted_from = { revision = 0, x = { k = "kept", v = "old" } }
  before       = { revision = 1, x = { k = "kept-drifted", v = "old-drifted" } }
  after        = { revision = 2, x = { k = "kept-drifted", v = "old-drifted" } }
  relevant     = [revision]
}

case "nested.held" {
  title        = "drift: nested, held"
  schema       = { revision = number, x = nested({ k = string, v = string }) }
  drifted_from = { revision = 0, x = { k = "kept", v = "old" } }
  before       = { revision = 1, x = { k = "kept-drifted", v = "old-drifted" } }
  after        = { revision = 2, x = { k = "kept-drifted", v = "old-drifted" } }
  relevant     = [x.v]
}

case "nested.whole" {
  title        = "drift: nested, whole"
  schema       = { revision = number, x = nested({ k = string, v = string }) }
  drifted_from = { revision = 0, x = { k = "kept", v = "old" } }
  before       = { revision = 1, x = { k = "kept-drifted", v = "old-drifted" } }
  after        = { revision = 2, x = { k = "kept-drifted", v = "old-drifted" } }
  relevant     = [x]
}

case "nested.other" {
  title        = "drift: nested, other"
  schema       = { revision = number, x = nested({ k = string, v = string }) }
  drifted_from = { revision = 0, x = { k = "kept", v = "old" } }
  before       = { revision = 1, x = { k = "kept-drifted", v = "old-drifted" } }
  after        = { revision = 2, x = { k = "kept-drifted", v = "old-drifted" } }
  relevant     = [revision]
}

case "nested-list.held" {
  title        = "drift: nested list, held"
  schema       = { revision = number, x = list(nested({ k = string, v = string })) }
  drifted_from = { revision = 0, x = [{ k = "first" }, { k = "second", v = "old" }] }
  before = {
    revision = 1
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  after = {
    revision = 2
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  relevant = [x[1].v]
}

case "nested-list.whole" {
  title        = "drift: nested list, whole"
  schema       = { revision = number, x = list(nested({ k = string, v = string })) }
  drifted_from = { revision = 0, x = [{ k = "first" }, { k = "second", v = "old" }] }
  before = {
    revision = 1
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  after = {
    revision = 2
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  relevant = [x]
}

case "nested-list.other" {
  title        = "drift: nested list, other"
  schema       = { revision = number, x = list(nested({ k = string, v = string })) }
  drifted_from = { revision = 0, x = [{ k = "first" }, { k = "second", v = "old" }] }
  before = {
    revision = 1
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  after = {
    revision = 2
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  relevant = [revision]
}

case "nested-set.held" {
  title        = "drift: nested set, held"
  schema       = { revision = number, x = set(nested({ k = string, v = string })) }
  drifted_from = { revision = 0, x = [{ k = "first" }, { k = "second", v = "old" }] }
  before = {
    revision = 1
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  after = {
    revision = 2
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  relevant = [x]
}

case "nested-set.whole" {
  title        = "drift: nested set, whole"
  schema       = { revision = number, x = set(nested({ k = string, v = string })) }
  drifted_from = { revision = 0, x = [{ k = "first" }, { k = "second", v = "old" }] }
  before = {
    revision = 1
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  after = {
    revision = 2
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  relevant = [x]
}

case "nested-set.other" {
  title        = "drift: nested set, other"
  schema       = { revision = number, x = set(nested({ k = string, v = string })) }
  drifted_from = { revision = 0, x = [{ k = "first" }, { k = "second", v = "old" }] }
  before = {
    revision = 1
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  after = {
    revision = 2
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  relevant = [revision]
}

case "nested-map.held" {
  title        = "drift: nested map, held"
  schema       = { revision = number, x = map(nested({ k = string, v = string })) }
  drifted_from = { revision = 0, x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  before = {
    revision = 1
    x        = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = "old-drifted" } }
  }
  after = {
    revision = 2
    x        = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = "old-drifted" } }
  }
  relevant = [x.v.v]
}

case "nested-map.whole" {
  title        = "drift: nested map, whole"
  schema       = { revision = number, x = map(nested({ k = string, v = string })) }
  drifted_from = { revision = 0, x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  before = {
    revision = 1
    x        = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = "old-drifted" } }
  }
  after = {
    revision = 2
    x        = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = "old-drifted" } }
  }
  relevant = [x]
}

case "nested-map.other" {
  title        = "drift: nested map, other"
  schema       = { revision = number, x = map(nested({ k = string, v = string })) }
  drifted_from = { revision = 0, x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  before = {
    revision = 1
    x        = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = "old-drifted" } }
  }
  after = {
    revision = 2
    x        = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = "old-drifted" } }
  }
  relevant = [revision]
}

case "block.held" {
  title        = "drift: block, held"
  schema       = { revision = number, x = block({ k = string, v = string }) }
  drifted_from = { revision = 0, x = { k = "kept", v = "old" } }
  before       = { revision = 1, x = { k = "kept-drifted", v = "old-drifted" } }
  after        = { revision = 2, x = { k = "kept-drifted", v = "old-drifted" } }
  relevant     = [x.v]
}

case "block.whole" {
  title        = "drift: block, whole"
  schema       = { revision = number, x = block({ k = string, v = string }) }
  drifted_from = { revision = 0, x = { k = "kept", v = "old" } }
  before       = { revision = 1, x = { k = "kept-drifted", v = "old-drifted" } }
  after        = { revision = 2, x = { k = "kept-drifted", v = "old-drifted" } }
  relevant     = [x]
}

case "block.other" {
  title        = "drift: block, other"
  schema       = { revision = number, x = block({ k = string, v = string }) }
  drifted_from = { revision = 0, x = { k = "kept", v = "old" } }
  before       = { revision = 1, x = { k = "kept-drifted", v = "old-drifted" } }
  after        = { revision = 2, x = { k = "kept-drifted", v = "old-drifted" } }
  relevant     = [revision]
}

case "block-list.held" {
  title        = "drift: block list, held"
  schema       = { revision = number, x = list(block({ k = string, v = string })) }
  drifted_from = { revision = 0, x = [{ k = "first" }, { k = "second", v = "old" }] }
  before = {
    revision = 1
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  after = {
    revision = 2
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  relevant = [x[1].v]
}

case "block-list.whole" {
  title        = "drift: block list, whole"
  schema       = { revision = number, x = list(block({ k = string, v = string })) }
  drifted_from = { revision = 0, x = [{ k = "first" }, { k = "second", v = "old" }] }
  before = {
    revision = 1
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  after = {
    revision = 2
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  relevant = [x]
}

case "block-list.other" {
  title        = "drift: block list, other"
  schema       = { revision = number, x = list(block({ k = string, v = string })) }
  drifted_from = { revision = 0, x = [{ k = "first" }, { k = "second", v = "old" }] }
  before = {
    revision = 1
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  after = {
    revision = 2
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  relevant = [revision]
}

case "block-set.held" {
  title        = "drift: block set, held"
  schema       = { revision = number, x = set(block({ k = string, v = string })) }
  drifted_from = { revision = 0, x = [{ k = "first" }, { k = "second", v = "old" }] }
  before = {
    revision = 1
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  after = {
    revision = 2
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  relevant = [x]
}

case "block-set.whole" {
  title        = "drift: block set, whole"
  schema       = { revision = number, x = set(block({ k = string, v = string })) }
  drifted_from = { revision = 0, x = [{ k = "first" }, { k = "second", v = "old" }] }
  before = {
    revision = 1
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  after = {
    revision = 2
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  relevant = [x]
}

case "block-set.other" {
  title        = "drift: block set, other"
  schema       = { revision = number, x = set(block({ k = string, v = string })) }
  drifted_from = { revision = 0, x = [{ k = "first" }, { k = "second", v = "old" }] }
  before = {
    revision = 1
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  after = {
    revision = 2
    x        = [{ k = "first-drifted" }, { k = "second-drifted", v = "old-drifted" }]
  }
  relevant = [revision]
}

case "block-map.held" {
  title        = "drift: block map, held"
  schema       = { revision = number, x = map(block({ k = string, v = string })) }
  drifted_from = { revision = 0, x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  before = {
    revision = 1
    x        = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = "old-drifted" } }
  }
  after = {
    revision = 2
    x        = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = "old-drifted" } }
  }
  relevant = [x.v.v]
}

case "block-map.whole" {
  title        = "drift: block map, whole"
  schema       = { revision = number, x = map(block({ k = string, v = string })) }
  drifted_from = { revision = 0, x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  before = {
    revision = 1
    x        = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = "old-drifted" } }
  }
  after = {
    revision = 2
    x        = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = "old-drifted" } }
  }
  relevant = [x]
}

case "block-map.other" {
  title        = "drift: block map, other"
  schema       = { revision = number, x = map(block({ k = string, v = string })) }
  drifted_from = { revision = 0, x = { k = { k = "first" }, v = { k = "second", v = "old" } } }
  before = {
    revision = 1
    x        = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = "old-drifted" } }
  }
  after = {
    revision = 2
    x        = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = "old-drifted" } }
  }
  relevant = [revision]
}

case "group.held" {
  title        = "drift: group, held"
  schema       = { revision = number, x = group({ k = string, v = string }) }
  drifted_from = { revision = 0, x = { k = "kept", v = "old" } }
  before       = { revision = 1, x = { k = "kept-drifted", v = "old-drifted" } }
  after        = { revision = 2, x = { k = "kept-drifted", v = "old-drifted" } }
  relevant     = [x.v]
}

case "group.whole" {
  title        = "drift: group, whole"
  schema       = { revision = number, x = group({ k = string, v = string }) }
  drifted_from = { revision = 0, x = { k = "kept", v = "old" } }
  before       = { revision = 1, x = { k = "kept-drifted", v = "old-drifted" } }
  after        = { revision = 2, x = { k = "kept-drifted", v = "old-drifted" } }
  relevant     = [x]
}

case "group.other" {
  title        = "drift: group, other"
  schema       = { revision = number, x = group({ k = string, v = string }) }
  drifted_from = { revision = 0, x = { k = "kept", v = "old" } }
  before       = { revision = 1, x = { k = "kept-drifted", v = "old-drifted" } }
  after        = { revision = 2, x = { k = "kept-drifted", v = "old-drifted" } }
  relevant     = [revision]
}

case "dynamic-array.held" {
  title        = "drift: dynamic array, held"
  schema       = { revision = number, x = any }
  drifted_from = { revision = 0, x = ["kept", "old"] }
  before       = { revision = 1, x = ["kept-drifted", "old-drifted"] }
  after        = { revision = 2, x = ["kept-drifted", "old-drifted"] }
  relevant     = [x[1]]
}

case "dynamic-array.whole" {
  title        = "drift: dynamic array, whole"
  schema       = { revision = number, x = any }
  drifted_from = { revision = 0, x = ["kept", "old"] }
  before       = { revision = 1, x = ["kept-drifted", "old-drifted"] }
  after        = { revision = 2, x = ["kept-drifted", "old-drifted"] }
  relevant     = [x]
}

case "dynamic-array.other" {
  title        = "drift: dynamic array, other"
  schema       = { revision = number, x = any }
  drifted_from = { revision = 0, x = ["kept", "old"] }
  before       = { revision = 1, x = ["kept-drifted", "old-drifted"] }
  after        = { revision = 2, x = ["kept-drifted", "old-drifted"] }
  relevant     = [revision]
}

case "dynamic-object.held" {
  title        = "drift: dynamic object, held"
  schema       = { revision = number, x = any }
  drifted_from = { revision = 0, x = { k = "kept", v = "old" } }
  before       = { revision = 1, x = { k = "kept-drifted", v = "old-drifted" } }
  after        = { revision = 2, x = { k = "kept-drifted", v = "old-drifted" } }
  relevant     = [x.v]
}

case "dynamic-object.whole" {
  title        = "drift: dynamic object, whole"
  schema       = { revision = number, x = any }
  drifted_from = { revision = 0, x = { k = "kept", v = "old" } }
  before       = { revision = 1, x = { k = "kept-drifted", v = "old-drifted" } }
  after        = { revision = 2, x = { k = "kept-drifted", v = "old-drifted" } }
  relevant     = [x]
}

case "dynamic-object.other" {
  title        = "drift: dynamic object, other"
  schema       = { revision = number, x = any }
  drifted_from = { revision = 0, x = { k = "kept", v = "old" } }
  before       = { revision = 1, x = { k = "kept-drifted", v = "old-drifted" } }
  after        = { revision = 2, x = { k = "kept-drifted", v = "old-drifted" } }
  relevant     = [revision]
}
