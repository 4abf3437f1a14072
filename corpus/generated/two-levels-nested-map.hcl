# Written by `planproof generate`. Do not edit.

case "tuple.known-to-changed" {
  title  = "two levels nested map: tuple, known to changed"
  schema = { x = map(nested({ k = string, v = tuple([string, string]) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", "old"] } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", "new"] } } }
}

case "tuple.known-to-unknown" {
  title  = "two levels nested map: tuple, known to unknown"
  schema = { x = map(nested({ k = string, v = tuple([string, string]) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", "old"] } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "tuple.null-to-unknown" {
  title  = "two levels nested map: tuple, null to unknown"
  schema = { x = map(nested({ k = string, v = tuple([string, string]) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "tuple.known-to-sensitive" {
  title  = "two levels nested map: tuple, known to sensitive"
  schema = { x = map(nested({ k = string, v = tuple([string, string]) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", "old"] } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = sensitive(["kept", "old"]) } } }
}

case "tuple.unknown-inside" {
  title  = "two levels nested map: tuple, unknown inside"
  schema = { x = map(nested({ k = string, v = tuple([string, string]) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", "old"] } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", unknown(string)] } } }
}

case "object.known-to-changed" {
  title  = "two levels nested map: object, known to changed"
  schema = { x = map(nested({ k = string, v = object({ k = string, v = string }) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = { k = "kept", v = "old" } } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = { k = "kept", v = "new" } } } }
}

case "object.known-to-unknown" {
  title  = "two levels nested map: object, known to unknown"
  schema = { x = map(nested({ k = string, v = object({ k = string, v = string }) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = { k = "kept", v = "old" } } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "object.null-to-unknown" {
  title  = "two levels nested map: object, null to unknown"
  schema = { x = map(nested({ k = string, v = object({ k = string, v = string }) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "object.empty-to-known" {
  title  = "two levels nested map: object, empty to known"
  schema = { x = map(nested({ k = string, v = object({ k = string, v = string }) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = {} } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = { k = "kept", v = "old" } } } }
}

case "object.known-to-sensitive" {
  title  = "two levels nested map: object, known to sensitive"
  schema = { x = map(nested({ k = string, v = object({ k = string, v = string }) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = { k = "kept", v = "old" } } } }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = sensitive({ k = "kept", v = "old" }) }
    }
  }
}

case "object.unknown-inside" {
  title  = "two levels nested map: object, unknown inside"
  schema = { x = map(nested({ k = string, v = object({ k = string, v = string }) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = { k = "kept", v = "old" } } } }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = { k = "kept", v = unknown(string) } }
    }
  }
}

case "list.known-to-changed" {
  title  = "two levels nested map: list, known to changed"
  schema = { x = map(nested({ k = string, v = list(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", "old"] } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", "new"] } } }
}

case "list.known-to-unknown" {
  title  = "two levels nested map: list, known to unknown"
  schema = { x = map(nested({ k = string, v = list(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", "old"] } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "list.null-to-unknown" {
  title  = "two levels nested map: list, null to unknown"
  schema = { x = map(nested({ k = string, v = list(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "list.empty-to-known" {
  title  = "two levels nested map: list, empty to known"
  schema = { x = map(nested({ k = string, v = list(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = [] } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", "old"] } } }
}

case "list.known-to-sensitive" {
  title  = "two levels nested map: list, known to sensitive"
  schema = { x = map(nested({ k = string, v = list(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", "old"] } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = sensitive(["kept", "old"]) } } }
}

case "list.unknown-inside" {
  title  = "two levels nested map: list, unknown inside"
  schema = { x = map(nested({ k = string, v = list(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", "old"] } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", unknown(string)] } } }
}

case "set.known-to-changed" {
  title  = "two levels nested map: set, known to changed"
  schema = { x = map(nested({ k = string, v = set(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", "old"] } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", "new"] } } }
}

case "set.known-to-unknown" {
  title  = "two levels nested map: set, known to unknown"
  schema = { x = map(nested({ k = string, v = set(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", "old"] } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "set.null-to-unknown" {
  title  = "two levels nested map: set, null to unknown"
  schema = { x = map(nested({ k = string, v = set(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "set.empty-to-known" {
  title  = "two levels nested map: set, empty to known"
  schema = { x = map(nested({ k = string, v = set(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = [] } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", "old"] } } }
}

case "set.known-to-sensitive" {
  title  = "two levels nested map: set, known to sensitive"
  schema = { x = map(nested({ k = string, v = set(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", "old"] } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = sensitive(["kept", "old"]) } } }
}

case "set.unknown-inside" {
  title  = "two levels nested map: set, unknown inside"
  schema = { x = map(nested({ k = string, v = set(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", "old"] } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = ["kept", unknown(string)] } } }
}

case "map.known-to-changed" {
  title  = "two levels nested map: map, known to changed"
  schema = { x = map(nested({ k = string, v = map(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = { k = "kept", v = "old" } } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = { k = "kept", v = "new" } } } }
}

case "map.known-to-unknown" {
  title  = "two levels nested map: map, known to unknown"
  schema = { x = map(nested({ k = string, v = map(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = { k = "kept", v = "old" } } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "map.null-to-unknown" {
  title  = "two levels nested map: map, null to unknown"
  schema = { x = map(nested({ k = string, v = map(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "map.empty-to-known" {
  title  = "two levels nested map: map, empty to known"
  schema = { x = map(nested({ k = string, v = map(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = {} } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = { k = "kept", v = "old" } } } }
}

case "map.known-to-sensitive" {
  title  = "two levels nested map: map, known to sensitive"
  schema = { x = map(nested({ k = string, v = map(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = { k = "kept", v = "old" } } } }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = sensitive({ k = "kept", v = "old" }) }
    }
  }
}

case "map.unknown-inside" {
  title  = "two levels nested map: map, unknown inside"
  schema = { x = map(nested({ k = string, v = map(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = { k = "kept", v = "old" } } } }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = { k = "kept", v = unknown(string) } }
    }
  }
}

case "nested.known-to-changed" {
  title  = "two levels nested map: nested, known to changed"
  schema = { x = map(nested({ k = string, v = nested({ k = string, v = string }) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = { k = "kept", v = "old" } } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = { k = "kept", v = "new" } } } }
}

case "nested.known-to-unknown" {
  title  = "two levels nested map: nested, known to unknown"
  schema = { x = map(nested({ k = string, v = nested({ k = string, v = string }) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = { k = "kept", v = "old" } } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "nested.null-to-unknown" {
  title  = "two levels nested map: nested, null to unknown"
  schema = { x = map(nested({ k = string, v = nested({ k = string, v = string }) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "nested.empty-to-known" {
  title  = "two levels nested map: nested, empty to known"
  schema = { x = map(nested({ k = string, v = nested({ k = string, v = string }) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = {} } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = { k = "kept", v = "old" } } } }
}

case "nested.known-to-sensitive" {
  title  = "two levels nested map: nested, known to sensitive"
  schema = { x = map(nested({ k = string, v = nested({ k = string, v = string }) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = { k = "kept", v = "old" } } } }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = sensitive({ k = "kept", v = "old" }) }
    }
  }
}

case "nested.unknown-inside" {
  title  = "two levels nested map: nested, unknown inside"
  schema = { x = map(nested({ k = string, v = nested({ k = string, v = string }) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = { k = "kept", v = "old" } } } }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = { k = "kept", v = unknown(string) } }
    }
  }
}

case "nested-list.known-to-changed" {
  title  = "two levels nested map: nested list, known to changed"
  schema = { x = map(nested({ k = string, v = list(nested({ k = string, v = string })) })) }
  before = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] }
    }
  }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = [{ k = "first" }, { k = "second", v = "new" }] }
    }
  }
}

case "nested-list.known-to-unknown" {
  title  = "two levels nested map: nested list, known to unknown"
  schema = { x = map(nested({ k = string, v = list(nested({ k = string, v = string })) })) }
  before = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] }
    }
  }
  after = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "nested-list.null-to-unknown" {
  title  = "two levels nested map: nested list, null to unknown"
  schema = { x = map(nested({ k = string, v = list(nested({ k = string, v = string })) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "nested-list.empty-to-known" {
  title  = "two levels nested map: nested list, empty to known"
  schema = { x = map(nested({ k = string, v = list(nested({ k = string, v = string })) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = [] } } }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] }
    }
  }
}

case "nested-list.known-to-sensitive" {
  title  = "two levels nested map: nested list, known to sensitive"
  schema = { x = map(nested({ k = string, v = list(nested({ k = string, v = string })) })) }
  before = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] }
    }
  }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
    }
  }
}

case "nested-list.unknown-inside" {
  title  = "two levels nested map: nested list, unknown inside"
  schema = { x = map(nested({ k = string, v = list(nested({ k = string, v = string })) })) }
  before = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] }
    }
  }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = [{ k = "first" }, { k = "second", v = unknown(string) }] }
    }
  }
}

case "nested-set.known-to-changed" {
  title  = "two levels nested map: nested set, known to changed"
  schema = { x = map(nested({ k = string, v = set(nested({ k = string, v = string })) })) }
  before = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] }
    }
  }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = [{ k = "first" }, { k = "second", v = "new" }] }
    }
  }
}

case "nested-set.known-to-unknown" {
  title  = "two levels nested map: nested set, known to unknown"
  schema = { x = map(nested({ k = string, v = set(nested({ k = string, v = string })) })) }
  before = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] }
    }
  }
  after = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "nested-set.null-to-unknown" {
  title  = "two levels nested map: nested set, null to unknown"
  schema = { x = map(nested({ k = string, v = set(nested({ k = string, v = string })) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "nested-set.empty-to-known" {
  title  = "two levels nested map: nested set, empty to known"
  schema = { x = map(nested({ k = string, v = set(nested({ k = string, v = string })) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = [] } } }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] }
    }
  }
}

case "nested-set.known-to-sensitive" {
  title  = "two levels nested map: nested set, known to sensitive"
  schema = { x = map(nested({ k = string, v = set(nested({ k = string, v = string })) })) }
  before = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] }
    }
  }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = sensitive([{ k = "first" }, { k = "second", v = "old" }]) }
    }
  }
}

case "nested-set.unknown-inside" {
  title  = "two levels nested map: nested set, unknown inside"
  schema = { x = map(nested({ k = string, v = set(nested({ k = string, v = string })) })) }
  before = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = [{ k = "first" }, { k = "second", v = "old" }] }
    }
  }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = [{ k = "first" }, { k = "second", v = unknown(string) }] }
    }
  }
}

case "nested-map.known-to-changed" {
  title  = "two levels nested map: nested map, known to changed"
  schema = { x = map(nested({ k = string, v = map(nested({ k = string, v = string })) })) }
  before = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = { k = { k = "first" }, v = { k = "second", v = "old" } } }
    }
  }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = { k = { k = "first" }, v = { k = "second", v = "new" } } }
    }
  }
}

case "nested-map.known-to-unknown" {
  title  = "two levels nested map: nested map, known to unknown"
  schema = { x = map(nested({ k = string, v = map(nested({ k = string, v = string })) })) }
  before = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = { k = { k = "first" }, v = { k = "second", v = "old" } } }
    }
  }
  after = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "nested-map.null-to-unknown" {
  title  = "two levels nested map: nested map, null to unknown"
  schema = { x = map(nested({ k = string, v = map(nested({ k = string, v = string })) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "nested-map.empty-to-known" {
  title  = "two levels nested map: nested map, empty to known"
  schema = { x = map(nested({ k = string, v = map(nested({ k = string, v = string })) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = {} } } }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = { k = { k = "first" }, v = { k = "second", v = "old" } } }
    }
  }
}

case "nested-map.known-to-sensitive" {
  title  = "two levels nested map: nested map, known to sensitive"
  schema = { x = map(nested({ k = string, v = map(nested({ k = string, v = string })) })) }
  before = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = { k = { k = "first" }, v = { k = "second", v = "old" } } }
    }
  }
  after = {
    x = {
      k = { k = "first" }
      v = {
        k = "second"
        v = sensitive({ k = { k = "first" }, v = { k = "second", v = "old" } })
      }
    }
  }
}

case "nested-map.unknown-inside" {
  title  = "two levels nested map: nested map, unknown inside"
  schema = { x = map(nested({ k = string, v = map(nested({ k = string, v = string })) })) }
  before = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = { k = { k = "first" }, v = { k = "second", v = "old" } } }
    }
  }
  after = {
    x = {
      k = { k = "first" }
      v = {
        k = "second"
        v = { k = { k = "first" }, v = { k = "second", v = unknown(string) } }
      }
    }
  }
}

case "dynamic-array.null-to-unknown" {
  title  = "two levels nested map: dynamic array, null to unknown"
  schema = { x = map(nested({ k = string, v = any })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}

case "dynamic-object.null-to-unknown" {
  title  = "two levels nested map: dynamic object, null to unknown"
  schema = { x = map(nested({ k = string, v = any })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = unknown() } } }
}
