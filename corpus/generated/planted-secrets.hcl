# Written by `planproof generate`. Do not edit.

case "attribute.marked.create" {
  title  = "planted secrets: attribute, marked, create"
  schema = { x = string }
  after  = { x = sensitive("Planted-secret-new-9b4f") }
}

case "attribute.marked.delete" {
  title  = "planted secrets: attribute, marked, delete"
  schema = { x = string }
  before = { x = sensitive("Planted-secret-old-7c1e") }
}

case "attribute.marked.update" {
  title  = "planted secrets: attribute, marked, update"
  schema = { x = string }
  before = { x = sensitive("Planted-secret-old-7c1e") }
  after  = { x = sensitive("Planted-secret-new-9b4f") }
}

case "attribute.in-schema.create" {
  title  = "planted secrets: attribute, in schema, create"
  schema = { x = sensitive(string) }
  after  = { x = "Planted-secret-new-9b4f" }
}

case "attribute.in-schema.delete" {
  title  = "planted secrets: attribute, in schema, delete"
  schema = { x = sensitive(string) }
  before = { x = "Planted-secret-old-7c1e" }
}

case "attribute.in-schema.update" {
  title  = "planted secrets: attribute, in schema, update"
  schema = { x = sensitive(string) }
  before = { x = "Planted-secret-old-7c1e" }
  after  = { x = "Planted-secret-new-9b4f" }
}

case "tuple.marked.create" {
  title  = "planted secrets: tuple, marked, create"
  schema = { x = tuple([string, string]) }
  after  = { x = ["kept", sensitive("Planted-secret-new-9b4f")] }
}

case "tuple.marked.delete" {
  title  = "planted secrets: tuple, marked, delete"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", sensitive("Planted-secret-old-7c1e")] }
}

case "tuple.marked.update" {
  title  = "planted secrets: tuple, marked, update"
  schema = { x = tuple([string, string]) }
  before = { x = ["kept", sensitive("Planted-secret-old-7c1e")] }
  after  = { x = ["kept", sensitive("Planted-secret-new-9b4f")] }
}

case "object.marked.create" {
  title  = "planted secrets: object, marked, create"
  schema = { x = object({ k = string, v = string }) }
  after  = { x = { k = "kept", v = sensitive("Planted-secret-new-9b4f") } }
}

case "object.marked.delete" {
  title  = "planted secrets: object, marked, delete"
  schema = { x = object({ k = string, v = string }) }
  before = { x = { k = "kept", v = sensitive("Planted-secret-old-7c1e") } }
}

case "object.marked.update" {
  title  = "planted secrets: object, marked, update"
  schema = { x = object({ k = string, v = string }) }
  before = { x = { k = "kept", v = sensitive("Planted-secret-old-7c1e") } }
  after  = { x = { k = "kept", v = sensitive("Planted-secret-new-9b4f") } }
}

case "list.marked.create" {
  title  = "planted secrets: list, marked, create"
  schema = { x = list(string) }
  after  = { x = ["kept", sensitive("Planted-secret-new-9b4f")] }
}

case "list.marked.delete" {
  title  = "planted secrets: list, marked, delete"
  schema = { x = list(string) }
  before = { x = ["kept", sensitive("Planted-secret-old-7c1e")] }
}

case "list.marked.update" {
  title  = "planted secrets: list, marked, update"
  schema = { x = list(string) }
  before = { x = ["kept", sensitive("Planted-secret-old-7c1e")] }
  after  = { x = ["kept", sensitive("Planted-secret-new-9b4f")] }
}

case "set.marked.create" {
  title  = "planted secrets: set, marked, create"
  schema = { x = set(string) }
  after  = { x = ["kept", sensitive("Planted-secret-new-9b4f")] }
}

case "set.marked.delete" {
  title  = "planted secrets: set, marked, delete"
  schema = { x = set(string) }
  before = { x = ["kept", sensitive("Planted-secret-old-7c1e")] }
}

case "set.marked.update" {
  title  = "planted secrets: set, marked, update"
  schema = { x = set(string) }
  before = { x = ["kept", sensitive("Planted-secret-old-7c1e")] }
  after  = { x = ["kept", sensitive("Planted-secret-new-9b4f")] }
}

case "map.marked.create" {
  title  = "planted secrets: map, marked, create"
  schema = { x = map(string) }
  after  = { x = { k = "kept", v = sensitive("Planted-secret-new-9b4f") } }
}

case "map.marked.delete" {
  title  = "planted secrets: map, marked, delete"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = sensitive("Planted-secret-old-7c1e") } }
}

case "map.marked.update" {
  title  = "planted secrets: map, marked, update"
  schema = { x = map(string) }
  before = { x = { k = "kept", v = sensitive("Planted-secret-old-7c1e") } }
  after  = { x = { k = "kept", v = sensitive("Planted-secret-new-9b4f") } }
}

case "nested.marked.create" {
  title  = "planted secrets: nested, marked, create"
  schema = { x = nested({ k = string, v = string }) }
  after  = { x = { k = "kept", v = sensitive("Planted-secret-new-9b4f") } }
}

case "nested.marked.delete" {
  title  = "planted secrets: nested, marked, delete"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = sensitive("Planted-secret-old-7c1e") } }
}

case "nested.marked.update" {
  title  = "planted secrets: nested, marked, update"
  schema = { x = nested({ k = string, v = string }) }
  before = { x = { k = "kept", v = sensitive("Planted-secret-old-7c1e") } }
  after  = { x = { k = "kept", v = sensitive("Planted-secret-new-9b4f") } }
}

case "nested.in-schema.create" {
  title  = "planted secrets: nested, in schema, create"
  schema = { x = nested({ k = string, v = sensitive(string) }) }
  after  = { x = { k = "kept", v = "Planted-secret-new-9b4f" } }
}

case "nested.in-schema.delete" {
  title  = "planted secrets: nested, in schema, delete"
  schema = { x = nested({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = "Planted-secret-old-7c1e" } }
}

case "nested.in-schema.update" {
  title  = "planted secrets: nested, in schema, update"
  schema = { x = nested({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = "Planted-secret-old-7c1e" } }
  after  = { x = { k = "kept", v = "Planted-secret-new-9b4f" } }
}

case "nested-list.marked.create" {
  title  = "planted secrets: nested list, marked, create"
  schema = { x = list(nested({ k = string, v = string })) }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive("Planted-secret-new-9b4f") }] }
}

case "nested-list.marked.delete" {
  title  = "planted secrets: nested list, marked, delete"
  schema = { x = list(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("Planted-secret-old-7c1e") }] }
}

case "nested-list.marked.update" {
  title  = "planted secrets: nested list, marked, update"
  schema = { x = list(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("Planted-secret-old-7c1e") }] }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive("Planted-secret-new-9b4f") }] }
}

case "nested-list.in-schema.create" {
  title  = "planted secrets: nested list, in schema, create"
  schema = { x = list(nested({ k = string, v = sensitive(string) })) }
  after  = { x = [{ k = "first" }, { k = "second", v = "Planted-secret-new-9b4f" }] }
}

case "nested-list.in-schema.delete" {
  title  = "planted secrets: nested list, in schema, delete"
  schema = { x = list(nested({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "Planted-secret-old-7c1e" }] }
}

case "nested-list.in-schema.update" {
  title  = "planted secrets: nested list, in schema, update"
  schema = { x = list(nested({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "Planted-secret-old-7c1e" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "Planted-secret-new-9b4f" }] }
}

case "nested-set.marked.create" {
  title  = "planted secrets: nested set, marked, create"
  schema = { x = set(nested({ k = string, v = string })) }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive("Planted-secret-new-9b4f") }] }
}

case "nested-set.marked.delete" {
  title  = "planted secrets: nested set, marked, delete"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("Planted-secret-old-7c1e") }] }
}

case "nested-set.marked.update" {
  title  = "planted secrets: nested set, marked, update"
  schema = { x = set(nested({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("Planted-secret-old-7c1e") }] }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive("Planted-secret-new-9b4f") }] }
}

case "nested-set.in-schema.create" {
  title  = "planted secrets: nested set, in schema, create"
  schema = { x = set(nested({ k = string, v = sensitive(string) })) }
  after  = { x = [{ k = "first" }, { k = "second", v = "Planted-secret-new-9b4f" }] }
}

case "nested-set.in-schema.delete" {
  title  = "planted secrets: nested set, in schema, delete"
  schema = { x = set(nested({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "Planted-secret-old-7c1e" }] }
}

case "nested-set.in-schema.update" {
  title  = "planted secrets: nested set, in schema, update"
  schema = { x = set(nested({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "Planted-secret-old-7c1e" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "Planted-secret-new-9b4f" }] }
}

case "nested-map.marked.create" {
  title  = "planted secrets: nested map, marked, create"
  schema = { x = map(nested({ k = string, v = string })) }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = sensitive("Planted-secret-new-9b4f") }
    }
  }
}

case "nested-map.marked.delete" {
  title  = "planted secrets: nested map, marked, delete"
  schema = { x = map(nested({ k = string, v = string })) }
  before = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = sensitive("Planted-secret-old-7c1e") }
    }
  }
}

case "nested-map.marked.update" {
  title  = "planted secrets: nested map, marked, update"
  schema = { x = map(nested({ k = string, v = string })) }
  before = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = sensitive("Planted-secret-old-7c1e") }
    }
  }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = sensitive("Planted-secret-new-9b4f") }
    }
  }
}

case "nested-map.in-schema.create" {
  title  = "planted secrets: nested map, in schema, create"
  schema = { x = map(nested({ k = string, v = sensitive(string) })) }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "Planted-secret-new-9b4f" } } }
}

case "nested-map.in-schema.delete" {
  title  = "planted secrets: nested map, in schema, delete"
  schema = { x = map(nested({ k = string, v = sensitive(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = "Planted-secret-old-7c1e" } } }
}

case "nested-map.in-schema.update" {
  title  = "planted secrets: nested map, in schema, update"
  schema = { x = map(nested({ k = string, v = sensitive(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = "Planted-secret-old-7c1e" } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "Planted-secret-new-9b4f" } } }
}

case "block.marked.create" {
  title  = "planted secrets: block, marked, create"
  schema = { x = block({ k = string, v = string }) }
  after  = { x = { k = "kept", v = sensitive("Planted-secret-new-9b4f") } }
}

case "block.marked.delete" {
  title  = "planted secrets: block, marked, delete"
  schema = { x = block({ k = string, v = string }) }
  before = { x = { k = "kept", v = sensitive("Planted-secret-old-7c1e") } }
}

case "block.marked.update" {
  title  = "planted secrets: block, marked, update"
  schema = { x = block({ k = string, v = string }) }
  before = { x = { k = "kept", v = sensitive("Planted-secret-old-7c1e") } }
  after  = { x = { k = "kept", v = sensitive("Planted-secret-new-9b4f") } }
}

case "block.in-schema.create" {
  title  = "planted secrets: block, in schema, create"
  schema = { x = block({ k = string, v = sensitive(string) }) }
  after  = { x = { k = "kept", v = "Planted-secret-new-9b4f" } }
}

case "block.in-schema.delete" {
  title  = "planted secrets: block, in schema, delete"
  schema = { x = block({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = "Planted-secret-old-7c1e" } }
}

case "block.in-schema.update" {
  title  = "planted secrets: block, in schema, update"
  schema = { x = block({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = "Planted-secret-old-7c1e" } }
  after  = { x = { k = "kept", v = "Planted-secret-new-9b4f" } }
}

case "block-list.marked.create" {
  title  = "planted secrets: block list, marked, create"
  schema = { x = list(block({ k = string, v = string })) }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive("Planted-secret-new-9b4f") }] }
}

case "block-list.marked.delete" {
  title  = "planted secrets: block list, marked, delete"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("Planted-secret-old-7c1e") }] }
}

case "block-list.marked.update" {
  title  = "planted secrets: block list, marked, update"
  schema = { x = list(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("Planted-secret-old-7c1e") }] }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive("Planted-secret-new-9b4f") }] }
}

case "block-list.in-schema.create" {
  title  = "planted secrets: block list, in schema, create"
  schema = { x = list(block({ k = string, v = sensitive(string) })) }
  after  = { x = [{ k = "first" }, { k = "second", v = "Planted-secret-new-9b4f" }] }
}

case "block-list.in-schema.delete" {
  title  = "planted secrets: block list, in schema, delete"
  schema = { x = list(block({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "Planted-secret-old-7c1e" }] }
}

case "block-list.in-schema.update" {
  title  = "planted secrets: block list, in schema, update"
  schema = { x = list(block({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "Planted-secret-old-7c1e" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "Planted-secret-new-9b4f" }] }
}

case "block-set.marked.create" {
  title  = "planted secrets: block set, marked, create"
  schema = { x = set(block({ k = string, v = string })) }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive("Planted-secret-new-9b4f") }] }
}

case "block-set.marked.delete" {
  title  = "planted secrets: block set, marked, delete"
  schema = { x = set(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("Planted-secret-old-7c1e") }] }
}

case "block-set.marked.update" {
  title  = "planted secrets: block set, marked, update"
  schema = { x = set(block({ k = string, v = string })) }
  before = { x = [{ k = "first" }, { k = "second", v = sensitive("Planted-secret-old-7c1e") }] }
  after  = { x = [{ k = "first" }, { k = "second", v = sensitive("Planted-secret-new-9b4f") }] }
}

case "block-set.in-schema.create" {
  title  = "planted secrets: block set, in schema, create"
  schema = { x = set(block({ k = string, v = sensitive(string) })) }
  after  = { x = [{ k = "first" }, { k = "second", v = "Planted-secret-new-9b4f" }] }
}

case "block-set.in-schema.delete" {
  title  = "planted secrets: block set, in schema, delete"
  schema = { x = set(block({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "Planted-secret-old-7c1e" }] }
}

case "block-set.in-schema.update" {
  title  = "planted secrets: block set, in schema, update"
  schema = { x = set(block({ k = string, v = sensitive(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = "Planted-secret-old-7c1e" }] }
  after  = { x = [{ k = "first" }, { k = "second", v = "Planted-secret-new-9b4f" }] }
}

case "block-map.marked.create" {
  title  = "planted secrets: block map, marked, create"
  schema = { x = map(block({ k = string, v = string })) }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = sensitive("Planted-secret-new-9b4f") }
    }
  }
}

case "block-map.marked.delete" {
  title  = "planted secrets: block map, marked, delete"
  schema = { x = map(block({ k = string, v = string })) }
  before = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = sensitive("Planted-secret-old-7c1e") }
    }
  }
}

case "block-map.marked.update" {
  title  = "planted secrets: block map, marked, update"
  schema = { x = map(block({ k = string, v = string })) }
  before = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = sensitive("Planted-secret-old-7c1e") }
    }
  }
  after = {
    x = {
      k = { k = "first" }
      v = { k = "second", v = sensitive("Planted-secret-new-9b4f") }
    }
  }
}

case "block-map.in-schema.create" {
  title  = "planted secrets: block map, in schema, create"
  schema = { x = map(block({ k = string, v = sensitive(string) })) }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "Planted-secret-new-9b4f" } } }
}

case "block-map.in-schema.delete" {
  title  = "planted secrets: block map, in schema, delete"
  schema = { x = map(block({ k = string, v = sensitive(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = "Planted-secret-old-7c1e" } } }
}

case "block-map.in-schema.update" {
  title  = "planted secrets: block map, in schema, update"
  schema = { x = map(block({ k = string, v = sensitive(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = "Planted-secret-old-7c1e" } } }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = "Planted-secret-new-9b4f" } } }
}

case "group.marked.create" {
  title  = "planted secrets: group, marked, create"
  schema = { x = group({ k = string, v = string }) }
  after  = { x = { k = "kept", v = sensitive("Planted-secret-new-9b4f") } }
}

case "group.marked.delete" {
  title  = "planted secrets: group, marked, delete"
  schema = { x = group({ k = string, v = string }) }
  before = { x = { k = "kept", v = sensitive("Planted-secret-old-7c1e") } }
}

case "group.marked.update" {
  title  = "planted secrets: group, marked, update"
  schema = { x = group({ k = string, v = string }) }
  before = { x = { k = "kept", v = sensitive("Planted-secret-old-7c1e") } }
  after  = { x = { k = "kept", v = sensitive("Planted-secret-new-9b4f") } }
}

case "group.in-schema.create" {
  title  = "planted secrets: group, in schema, create"
  schema = { x = group({ k = string, v = sensitive(string) }) }
  after  = { x = { k = "kept", v = "Planted-secret-new-9b4f" } }
}

case "group.in-schema.delete" {
  title  = "planted secrets: group, in schema, delete"
  schema = { x = group({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = "Planted-secret-old-7c1e" } }
}

case "group.in-schema.update" {
  title  = "planted secrets: group, in schema, update"
  schema = { x = group({ k = string, v = sensitive(string) }) }
  before = { x = { k = "kept", v = "Planted-secret-old-7c1e" } }
  after  = { x = { k = "kept", v = "Planted-secret-new-9b4f" } }
}

case "dynamic-array.marked.create" {
  title  = "planted secrets: dynamic array, marked, create"
  schema = { x = any }
  after  = { x = ["kept", sensitive("Planted-secret-new-9b4f")] }
}

case "dynamic-array.marked.delete" {
  title  = "planted secrets: dynamic array, marked, delete"
  schema = { x = any }
  before = { x = ["kept", sensitive("Planted-secret-old-7c1e")] }
}

case "dynamic-array.marked.update" {
  title  = "planted secrets: dynamic array, marked, update"
  schema = { x = any }
  before = { x = ["kept", sensitive("Planted-secret-old-7c1e")] }
  after  = { x = ["kept", sensitive("Planted-secret-new-9b4f")] }
}

case "dynamic-object.marked.create" {
  title  = "planted secrets: dynamic object, marked, create"
  schema = { x = any }
  after  = { x = { k = "kept", v = sensitive("Planted-secret-new-9b4f") } }
}

case "dynamic-object.marked.delete" {
  title  = "planted secrets: dynamic object, marked, delete"
  schema = { x = any }
  before = { x = { k = "kept", v = sensitive("Planted-secret-old-7c1e") } }
}

case "dynamic-object.marked.update" {
  title  = "planted secrets: dynamic object, marked, update"
  schema = { x = any }
  before = { x = { k = "kept", v = sensitive("Planted-secret-old-7c1e") } }
  after  = { x = { k = "kept", v = sensitive("Planted-secret-new-9b4f") } }
}

case "output.update" {
  title  = "planted secrets: output, update"
  output = true
  before = sensitive("Planted-secret-old-7c1e")
  after  = sensitive("Planted-secret-new-9b4f")
}
