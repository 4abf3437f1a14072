# Written by `planproof generate`. Do not edit.

case "tuple.known-to-changed" {
  title  = "two levels nested set: tuple, known to changed"
  schema = { x = set(nested({ k = string, v = tuple([string, string]) })) }
  before = { x = [{ k = "first" }, { k = "second", v = ["kept", "old"] }] }
  after  = { x = [{ k = "first" }, { k = "second", v = ["kept", "new"] }] }
}

case "tuple.known-to-unknown" {
  title  = "two levels nested set: tuple, known to unknown"
  schema = { x = set(nested({ k = string, v = tuple([string, string]) })) }
  before = { x = [{ k = "first" }, { k = "second", v = ["kept", "old"] }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown() }] }
}

case "tuple.null-to-unknown" {
  title  = "two levels nested set: tuple, null to unknown"
  schema = { x = set(nested({ k = string, v = tuple([string, string]) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown() }] }
}

case "tuple.known-to-sensitive" {
  title  = "two levels nested set: tuple, known to sensitive"
  schema = { x = set(nested({ k = string, v = tuple([string, string]) })) }
  before = { x = [{ k = "first" }, { k = "second", v = ["kept", "old"] }] }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive(["kept", "old"]) }] }
}

case "tuple.unknown-inside" {
  title  = "two levels nested set: tuple, unknown inside"
  schema = { x = set(nested({ k = string, v = tuple([string, string]) })) }
  before = { x = [{ k = "first" }, { k = "second", v = ["kept", "old"] }] }
  after  = { x = [{ k = "first" }, { k = "second", v = ["kept", unknown(string)] }] }
}

case "object.known-to-changed" {
  title  = "two levels nested set: object, known to changed"
  schema = { x = set(nested({ k = string, v = object({ k = string, v = string }) })) }
  before = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = "old" } }] }
  after  = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = "new" } }] }
}

case "object.known-to-unknown" {
  title  = "two levels nested set: object, known to unknown"
  schema = { x = set(nested({ k = string, v = object({ k = string, v = string }) })) }
  before = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = "old" } }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown() }] }
}

case "object.null-to-unknown" {
  title  = "two levels nested set: object, null to unknown"
  schema = { x = set(nested({ k = string, v = object({ k = string, v = string }) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown() }] }
}

case "object.empty-to-known" {
  title  = "two levels nested set: object, empty to known"
  schema = { x = set(nested({ k = string, v = object({ k = string, v = string }) })) }
  before = { x = [{ k = "first" }, { k = "second", v = {} }] }
  after  = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = "old" } }] }
}

case "object.known-to-sensitive" {
  title  = "two levels nested set: object, known to sensitive"
  schema = { x = set(nested({ k = string, v = object({ k = string, v = string }) })) }
  before = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = "old" } }] }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive({ k = "kept", v = "old" }) }] }
}

case "object.unknown-inside" {
  title  = "two levels nested set: object, unknown inside"
  schema = { x = set(nested({ k = string, v = object({ k = string, v = string }) })) }
  before = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = "old" } }] }
  after  = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = unknown(string) } }] }
}

case "list.known-to-changed" {
  title  = "two levels nested set: list, known to changed"
  schema = { x = set(nested({ k = string, v = list(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = ["kept", "old"] }] }
  after  = { x = [{ k = "first" }, { k = "second", v = ["kept", "new"] }] }
}

case "list.known-to-unknown" {
  title  = "two levels nested set: list, known to unknown"
  schema = { x = set(nested({ k = string, v = list(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = ["kept", "old"] }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown() }] }
}

case "list.null-to-unknown" {
  title  = "two levels nested set: list, null to unknown"
  schema = { x = set(nested({ k = string, v = list(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown() }] }
}

case "list.empty-to-known" {
  title  = "two levels nested set: list, empty to known"
  schema = { x = set(nested({ k = string, v = list(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = [] }] }
  after  = { x = [{ k = "first" }, { k = "second", v = ["kept", "old"] }] }
}

case "list.known-to-sensitive" {
  title  = "two levels nested set: list, known to sensitive"
  schema = { x = set(nested({ k = string, v = list(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = ["kept", "old"] }] }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive(["kept", "old"]) }] }
}

case "list.unknown-inside" {
  title  = "two levels nested set: list, unknown inside"
  schema = { x = set(nested({ k = string, v = list(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = ["kept", "old"] }] }
  after  = { x = [{ k = "first" }, { k = "second", v = ["kept", unknown(string)] }] }
}

case "set.known-to-changed" {
  title  = "two levels nested set: set, known to changed"
  schema = { x = set(nested({ k = string, v = set(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = ["kept", "old"] }] }
  after  = { x = [{ k = "first" }, { k = "second", v = ["kept", "new"] }] }
}

case "set.known-to-unknown" {
  title  = "two levels nested set: set, known to unknown"
  schema = { x = set(nested({ k = string, v = set(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = ["kept", "old"] }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown() }] }
}

case "set.null-to-unknown" {
  title  = "two levels nested set: set, null to unknown"
  schema = { x = set(nested({ k = string, v = set(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown() }] }
}

case "set.empty-to-known" {
  title  = "two levels nested set: set, empty to known"
  schema = { x = set(nested({ k = string, v = set(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = [] }] }
  after  = { x = [{ k = "first" }, { k = "second", v = ["kept", "old"] }] }
}

case "set.known-to-sensitive" {
  title  = "two levels nested set: set, known to sensitive"
  schema = { x = set(nested({ k = string, v = set(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = ["kept", "old"] }] }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive(["kept", "old"]) }] }
}

case "set.unknown-inside" {
  title  = "two levels nested set: set, unknown inside"
  schema = { x = set(nested({ k = string, v = set(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = ["kept", "old"] }] }
  after  = { x = [{ k = "first" }, { k = "second", v = ["kept", unknown(string)] }] }
}

case "map.known-to-changed" {
  title  = "two levels nested set: map, known to changed"
  schema = { x = set(nested({ k = string, v = map(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = "old" } }] }
  after  = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = "new" } }] }
}

case "map.known-to-unknown" {
  title  = "two levels nested set: map, known to unknown"
  schema = { x = set(nested({ k = string, v = map(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = "old" } }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown() }] }
}

case "map.null-to-unknown" {
  title  = "two levels nested set: map, null to unknown"
  schema = { x = set(nested({ k = string, v = map(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown() }] }
}

case "map.empty-to-known" {
  title  = "two levels nested set: map, empty to known"
  schema = { x = set(nested({ k = string, v = map(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = {} }] }
  after  = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = "old" } }] }
}

case "map.known-to-sensitive" {
  title  = "two levels nested set: map, known to sensitive"
  schema = { x = set(nested({ k = string, v = map(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = "old" } }] }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive({ k = "kept", v = "old" }) }] }
}

case "map.unknown-inside" {
  title  = "two levels nested set: map, unknown inside"
  schema = { x = set(nested({ k = string, v = map(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = "old" } }] }
  after  = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = unknown(string) } }] }
}

case "nested.known-to-changed" {
  title  = "two levels nested set: nested, known to changed"
  schema = { x = set(nested({ k = string, v = nested({ k = string, v = string }) })) }
  before = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = "old" } }] }
  after  = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = "new" } }] }
}

case "nested.known-to-unknown" {
  title  = "two levels nested set: nested, known to unknown"
  schema = { x = set(nested({ k = string, v = nested({ k = string, v = string }) })) }
  before = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = "old" } }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown() }] }
}

case "nested.null-to-unknown" {
  title  = "two levels nested set: nested, null to unknown"
  schema = { x = set(nested({ k = string, v = nested({ k = string, v = string }) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown() }] }
}

case "nested.empty-to-known" {
  title  = "two levels nested set: nested, empty to known"
  schema = { x = set(nested({ k = string, v = nested({ k = string, v = string }) })) }
  before = { x = [{ k = "first" }, { k = "second", v = {} }] }
  after  = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = "old" } }] }
}

case "nested.known-to-sensitive" {
  title  = "two levels nested set: nested, known to sensitive"
  schema = { x = set(nested({ k = string, v = nested({ k = string, v = string }) })) }
  before = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = "old" } }] }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive({ k = "kept", v = "old" }) }] }
}

case "nested.unknown-inside" {
  title  = "two levels nested set: nested, unknown inside"
  schema = { x = set(nested({ k = string, v = nested({ k = string, v = string }) })) }
  before = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = "old" } }] }
  after  = { x = [{ k = "first" }, { k = "second", v = { k = "kept", v = unknown(string) } }] }
}

case "nested-list.known-to-changed" {
  title  = "two levels nested set: nested list, known to changed"
  schema = { x = set(nested({ k = string, v = list(nested({ k = string, v = string })) })) }
  before = {
    x = [
      { k = "first" },
      { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] },
    ]
  }
  after = {
    x = [
      { k = "first" },
      { k = "second", v = [{ k = "first" }, { k = "second", v = "new" }] },
    ]
  }
}

case "nested-list.known-to-unknown" {
  title  = "two levels nested set: nested list, known to unknown"
  schema = { x = set(nested({ k = string, v = list(nested({ k = string, v = string })) })) }
  before = {
    x = [
      { k = "first" },
      { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] },
    ]
  }
  after = { x = [{ k = "first" }, { k = "second", v = unknown() }] }
}

case "nested-list.null-to-unknown" {
  title  = "two levels nested set: nested list, null to unknown"
  schema = { x = set(nested({ k = string, v = list(nested({ k = string, v = string })) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown() }] }
}

case "nested-list.empty-to-known" {
  title  = "two levels nested set: nested list, empty to known"
  schema = { x = set(nested({ k = string, v = list(nested({ k = string, v = string })) })) }
  before = { x = [{ k = "first" }, { k = "second", v = [] }] }
  after = {
    x = [
      { k = "first" },
      { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] },
    ]
  }
}

case "nested-list.known-to-sensitive" {
  title  = "two levels nested set: nested list, known to sensitive"
  schema = { x = set(nested({ k = string, v = list(nested({ k = string, v = string })) })) }
  before = {
    x = [
      { k = "first" },
      { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] },
    ]
  }
  after = {
    x = [
      { k = "first" },
      { k = "second", v = sensitive([{ k = "first" }, { k = "second", v = "old" }]) },
    ]
  }
}

case "nested-list.unknown-inside" {
  title  = "two levels nested set: nested list, unknown inside"
  schema = { x = set(nested({ k = string, v = list(nested({ k = string, v = string })) })) }
  before = {
    x = [
      { k = "first" },
      { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] },
    ]
  }
  after = {
    x = [
      { k = "first" },
      { k = "second", v = [{ k = "first" }, { k = "second", v = unknown(string) }] },
    ]
  }
}

case "nested-set.known-to-changed" {
  title  = "two levels nested set: nested set, known to changed"
  schema = { x = set(nested({ k = string, v = set(nested({ k = string, v = string })) })) }
  before = {
    x = [
      { k = "first" },
      { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] },
    ]
  }
  after = {
    x = [
      { k = "first" },
      { k = "second", v = [{ k = "first" }, { k = "second", v = "new" }] },
    ]
  }
}

case "nested-set.known-to-unknown" {
  title  = "two levels nested set: nested set, known to unknown"
  schema = { x = set(nested({ k = string, v = set(nested({ k = string, v = string })) })) }
  before = {
    x = [
      { k = "first" },
      { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] },
    ]
  }
  after = { x = [{ k = "first" }, { k = "second", v = unknown() }] }
}

case "nested-set.null-to-unknown" {
  title  = "two levels nested set: nested set, null to unknown"
  schema = { x = set(nested({ k = string, v = set(nested({ k = string, v = string })) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown() }] }
}

case "nested-set.empty-to-known" {
  title  = "two levels nested set: nested set, empty to known"
  schema = { x = set(nested({ k = string, v = set(nested({ k = string, v = string })) })) }
  before = { x = [{ k = "first" }, { k = "second", v = [] }] }
  after = {
    x = [
      { k = "first" },
      { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] },
    ]
  }
}

case "nested-set.known-to-sensitive" {
  title  = "two levels nested set: nested set, known to sensitive"
  schema = { x = set(nested({ k = string, v = set(nested({ k = string, v = string })) })) }
  before = {
    x = [
      { k = "first" },
      { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] },
    ]
  }
  after = {
    x = [
      { k = "first" },
      { k = "second", v = sensitive([{ k = "first" }, { k = "second", v = "old" }]) },
    ]
  }
}

case "nested-set.unknown-inside" {
  title  = "two levels nested set: nested set, unknown inside"
  schema = { x = set(nested({ k = string, v = set(nested({ k = string, v = string })) })) }
  before = {
    x = [
      { k = "first" },
      { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] },
    ]
  }
  after = {
    x = [
      { k = "first" },
      { k = "second", v = [{ k = "first" }, { k = "second", v = unknown(string) }] },
    ]
  }
}

case "nested-map.known-to-changed" {
  title  = "two levels nested set: nested map, known to changed"
  schema = { x = set(nested({ k = string, v = map(nested({ k = string, v = string })) })) }
  before = {
    x = [
      { k = "first" },
      { k = "second", v = { k = { k = "first" }, v = { k = "second", v = "old" } } },
    ]
  }
  after = {
    x = [
      { k = "first" },
      { k = "second", v = { k = { k = "first" }, v = { k = "second", v = "new" } } },
    ]
  }
}

case "nested-map.known-to-unknown" {
  title  = "two levels nested set: nested map, known to unknown"
  schema = { x = set(nested({ k = string, v = map(nested({ k = string, v = string })) })) }
  before = {
    x = [
      { k = "first" },
      { k = "second", v = { k = { k = "first" }, v = { k = "second", v = "old" } } },
    ]
  }
  after = { x = [{ k = "first" }, { k = "second", v = unknown() }] }
}

case "nested-map.null-to-unknown" {
  title  = "two levels nested set: nested map, null to unknown"
  schema = { x = set(nested({ k = string, v = map(nested({ k = string, v = string })) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first" }, { k = "second", v = unknown() }] }
}

case "nested-map.empty-to-known" {
  title  = "two levels nested set: nested map, empty to known"
  schema = { x = set(nested({ k = string, v = map(nested({ k = string, v = string })) })) }
  before = { x = [{ k = "first" }, { k = "second", v = {} }] }
  after = {
    x = [
      { k = "first" },
      { k = "second", v = { k = { k = "first" }, v = { k = "second", v = "old" } } },
    ]
  }
}

case "nested-map.known-to-sensitive" {
  title  = "two levels nested set: nested map, known to sensitive"
  schema = { x = set(nested({ k = string, v = map(nested({ k = string, v = string })) })) }
  before = {
    x = [
      { k = "first" },
      { k = "second", v = { k = { k = "first" }, v = { k = "second", v = "old" } } },
    ]
  }
  after = {
    x = [
      { k = "first" },
      {
        k = "second"
        v = sensitive({ k = { k = "first" }, v = { k = "second", v = "old" } })
      },
    ]
  }
}

case "nested-map.unknown-inside" {
  title  = "two levels nested set: nested map, unknown inside"
  schema = { x = set(nested({ k = string, v = map(nested({ k = string, v = string })) })) }
  before = {
    x = [
      { k = "first" },
      { k = "second", v = { k = { k = "first" }, v = { k = "second", v = "old" } } },
    ]
  }
  after = {
    x = [
      { k = "first" },
      {
        k = "second"
        v = { k = { k = "first" }, v = { k = "second", v = unknown(string) } }
      },
    ]
  }
}
