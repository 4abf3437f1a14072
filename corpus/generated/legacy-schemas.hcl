# Written by `planproof generate`. Do not edit.

case "attribute.string" {
  title  = "legacy schemas: attribute, string"
  schema = { s = string, x = string }
  before = { s = "old" }
  after  = { s = "" }
}

case "attribute.list" {
  title  = "legacy schemas: attribute, list"
  schema = { s = string, x = list(string) }
  before = { s = "old" }
  after  = { s = "" }
}

case "attribute.list-of-lists" {
  title  = "legacy schemas: attribute, list of lists"
  schema = { s = string, x = list(list(string)) }
  before = { s = "old" }
  after  = { s = "" }
}

case "attribute.object" {
  title  = "legacy schemas: attribute, object"
  schema = { s = string, x = object({ k = string, v = string }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "attribute.any" {
  title  = "legacy schemas: attribute, any"
  schema = { s = string, x = any }
  before = { s = "old" }
  after  = { s = "" }
}

case "tuple.string" {
  title  = "legacy schemas: tuple, string"
  schema = { s = string, x = tuple([string, string]) }
  before = { s = "old" }
  after  = { s = "" }
}

case "tuple.list" {
  title  = "legacy schemas: tuple, list"
  schema = { s = string, x = tuple([string, list(string)]) }
  before = { s = "old" }
  after  = { s = "" }
}

case "tuple.list-of-lists" {
  title  = "legacy schemas: tuple, list of lists"
  schema = { s = string, x = tuple([string, list(list(string))]) }
  before = { s = "old" }
  after  = { s = "" }
}

case "tuple.object" {
  title  = "legacy schemas: tuple, object"
  schema = { s = string, x = tuple([string, object({ k = string, v = string })]) }
  before = { s = "old" }
  after  = { s = "" }
}

case "tuple.any" {
  title  = "legacy schemas: tuple, any"
  schema = { s = string, x = tuple([string, any]) }
  before = { s = "old" }
  after  = { s = "" }
}

case "object.string" {
  title  = "legacy schemas: object, string"
  schema = { s = string, x = object({ k = string, v = string }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "object.list" {
  title  = "legacy schemas: object, list"
  schema = { s = string, x = object({ k = string, v = list(string) }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "object.list-of-lists" {
  title  = "legacy schemas: object, list of lists"
  schema = { s = string, x = object({ k = string, v = list(list(string)) }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "object.object" {
  title  = "legacy schemas: object, object"
  schema = { s = string, x = object({ k = string, v = object({ k = string, v = string }) }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "object.any" {
  title  = "legacy schemas: object, any"
  schema = { s = string, x = object({ k = string, v = any }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "list.string" {
  title  = "legacy schemas: list, string"
  schema = { s = string, x = list(string) }
  before = { s = "old" }
  after  = { s = "" }
}

case "list.list" {
  title  = "legacy schemas: list, list"
  schema = { s = string, x = list(list(string)) }
  before = { s = "old" }
  after  = { s = "" }
}

case "list.list-of-lists" {
  title  = "legacy schemas: list, list of lists"
  schema = { s = string, x = list(list(list(string))) }
  before = { s = "old" }
  after  = { s = "" }
}

case "list.object" {
  title  = "legacy schemas: list, object"
  schema = { s = string, x = list(object({ k = string, v = string })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "list.any" {
  title  = "legacy schemas: list, any"
  schema = { s = string, x = list(any) }
  before = { s = "old" }
  after  = { s = "" }
}

case "set.string" {
  title  = "legacy schemas: set, string"
  schema = { s = string, x = set(string) }
  before = { s = "old" }
  after  = { s = "" }
}

case "set.list" {
  title  = "legacy schemas: set, list"
  schema = { s = string, x = set(list(string)) }
  before = { s = "old" }
  after  = { s = "" }
}

case "set.list-of-lists" {
  title  = "legacy schemas: set, list of lists"
  schema = { s = string, x = set(list(list(string))) }
  before = { s = "old" }
  after  = { s = "" }
}

case "set.object" {
  title  = "legacy schemas: set, object"
  schema = { s = string, x = set(object({ k = string, v = string })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "set.any" {
  title  = "legacy schemas: set, any"
  schema = { s = string, x = set(any) }
  before = { s = "old" }
  after  = { s = "" }
}

case "map.string" {
  title  = "legacy schemas: map, string"
  schema = { s = string, x = map(string) }
  before = { s = "old" }
  after  = { s = "" }
}

case "map.list" {
  title  = "legacy schemas: map, list"
  schema = { s = string, x = map(list(string)) }
  before = { s = "old" }
  after  = { s = "" }
}

case "map.list-of-lists" {
  title  = "legacy schemas: map, list of lists"
  schema = { s = string, x = map(list(list(string))) }
  before = { s = "old" }
  after  = { s = "" }
}

case "map.object" {
  title  = "legacy schemas: map, object"
  schema = { s = string, x = map(object({ k = string, v = string })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "map.any" {
  title  = "legacy schemas: map, any"
  schema = { s = string, x = map(any) }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested.string" {
  title  = "legacy schemas: nested, string"
  schema = { s = string, x = nested({ k = string, v = string }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested.list" {
  title  = "legacy schemas: nested, list"
  schema = { s = string, x = nested({ k = string, v = list(string) }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested.list-of-lists" {
  title  = "legacy schemas: nested, list of lists"
  schema = { s = string, x = nested({ k = string, v = list(list(string)) }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested.object" {
  title  = "legacy schemas: nested, object"
  schema = { s = string, x = nested({ k = string, v = object({ k = string, v = string }) }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested.any" {
  title  = "legacy schemas: nested, any"
  schema = { s = string, x = nested({ k = string, v = any }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested-list.string" {
  title  = "legacy schemas: nested list, string"
  schema = { s = string, x = list(nested({ k = string, v = string })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested-list.list" {
  title  = "legacy schemas: nested list, list"
  schema = { s = string, x = list(nested({ k = string, v = list(string) })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested-list.list-of-lists" {
  title  = "legacy schemas: nested list, list of lists"
  schema = { s = string, x = list(nested({ k = string, v = list(list(string)) })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested-list.object" {
  title = "legacy schemas: nested list, object"
  schema = {
    s = string
    x = list(nested({ k = string, v = object({ k = string, v = string }) }))
  }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested-list.any" {
  title  = "legacy schemas: nested list, any"
  schema = { s = string, x = list(nested({ k = string, v = any })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested-set.string" {
  title  = "legacy schemas: nested set, string"
  schema = { s = string, x = set(nested({ k = string, v = string })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested-set.list" {
  title  = "legacy schemas: nested set, list"
  schema = { s = string, x = set(nested({ k = string, v = list(string) })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested-set.list-of-lists" {
  title  = "legacy schemas: nested set, list of lists"
  schema = { s = string, x = set(nested({ k = string, v = list(list(string)) })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested-set.object" {
  title = "legacy schemas: nested set, object"
  schema = {
    s = string
    x = set(nested({ k = string, v = object({ k = string, v = string }) }))
  }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested-map.string" {
  title  = "legacy schemas: nested map, string"
  schema = { s = string, x = map(nested({ k = string, v = string })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested-map.list" {
  title  = "legacy schemas: nested map, list"
  schema = { s = string, x = map(nested({ k = string, v = list(string) })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested-map.list-of-lists" {
  title  = "legacy schemas: nested map, list of lists"
  schema = { s = string, x = map(nested({ k = string, v = list(list(string)) })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested-map.object" {
  title = "legacy schemas: nested map, object"
  schema = {
    s = string
    x = map(nested({ k = string, v = object({ k = string, v = string }) }))
  }
  before = { s = "old" }
  after  = { s = "" }
}

case "nested-map.any" {
  title  = "legacy schemas: nested map, any"
  schema = { s = string, x = map(nested({ k = string, v = any })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "block.string" {
  title  = "legacy schemas: block, string"
  schema = { s = string, x = block({ k = string, v = string }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "block.list" {
  title  = "legacy schemas: block, list"
  schema = { s = string, x = block({ k = string, v = list(string) }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "block.list-of-lists" {
  title  = "legacy schemas: block, list of lists"
  schema = { s = string, x = block({ k = string, v = list(list(string)) }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "block.object" {
  title  = "legacy schemas: block, object"
  schema = { s = string, x = block({ k = string, v = object({ k = string, v = string }) }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "block.any" {
  title  = "legacy schemas: block, any"
  schema = { s = string, x = block({ k = string, v = any }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "block-list.string" {
  title  = "legacy schemas: block list, string"
  schema = { s = string, x = list(block({ k = string, v = string })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "block-list.list" {
  title  = "legacy schemas: block list, list"
  schema = { s = string, x = list(block({ k = string, v = list(string) })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "block-list.list-of-lists" {
  title  = "legacy schemas: block list, list of lists"
  schema = { s = string, x = list(block({ k = string, v = list(list(string)) })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "block-list.object" {
  title = "legacy schemas: block list, object"
  schema = {
    s = string
    x = list(block({ k = string, v = object({ k = string, v = string }) }))
  }
  before = { s = "old" }
  after  = { s = "" }
}

case "block-list.any" {
  title  = "legacy schemas: block list, any"
  schema = { s = string, x = list(block({ k = string, v = any })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "block-set.string" {
  title  = "legacy schemas: block set, string"
  schema = { s = string, x = set(block({ k = string, v = string })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "block-set.list" {
  title  = "legacy schemas: block set, list"
  schema = { s = string, x = set(block({ k = string, v = list(string) })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "block-set.list-of-lists" {
  title  = "legacy schemas: block set, list of lists"
  schema = { s = string, x = set(block({ k = string, v = list(list(string)) })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "block-set.object" {
  title  = "legacy schemas: block set, object"
  schema = { s = string, x = set(block({ k = string, v = object({ k = string, v = string }) })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "block-map.string" {
  title  = "legacy schemas: block map, string"
  schema = { s = string, x = map(block({ k = string, v = string })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "block-map.list" {
  title  = "legacy schemas: block map, list"
  schema = { s = string, x = map(block({ k = string, v = list(string) })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "block-map.list-of-lists" {
  title  = "legacy schemas: block map, list of lists"
  schema = { s = string, x = map(block({ k = string, v = list(list(string)) })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "block-map.object" {
  title  = "legacy schemas: block map, object"
  schema = { s = string, x = map(block({ k = string, v = object({ k = string, v = string }) })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "block-map.any" {
  title  = "legacy schemas: block map, any"
  schema = { s = string, x = map(block({ k = string, v = any })) }
  before = { s = "old" }
  after  = { s = "" }
}

case "group.string" {
  title  = "legacy schemas: group, string"
  schema = { s = string, x = group({ k = string, v = string }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "group.list" {
  title  = "legacy schemas: group, list"
  schema = { s = string, x = group({ k = string, v = list(string) }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "group.list-of-lists" {
  title  = "legacy schemas: group, list of lists"
  schema = { s = string, x = group({ k = string, v = list(list(string)) }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "group.object" {
  title  = "legacy schemas: group, object"
  schema = { s = string, x = group({ k = string, v = object({ k = string, v = string }) }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "group.any" {
  title  = "legacy schemas: group, any"
  schema = { s = string, x = group({ k = string, v = any }) }
  before = { s = "old" }
  after  = { s = "" }
}

case "dynamic-array.string" {
  title  = "legacy schemas: dynamic array, string"
  schema = { s = string, x = any }
  before = { s = "old" }
  after  = { s = "" }
}

case "dynamic-array.list" {
  title  = "legacy schemas: dynamic array, list"
  schema = { s = string, x = any }
  before = { s = "old" }
  after  = { s = "" }
}

case "dynamic-array.list-of-lists" {
  title  = "legacy schemas: dynamic array, list of lists"
  schema = { s = string, x = any }
  before = { s = "old" }
  after  = { s = "" }
}

case "dynamic-array.object" {
  title  = "legacy schemas: dynamic array, object"
  schema = { s = string, x = any }
  before = { s = "old" }
  after  = { s = "" }
}

case "dynamic-array.any" {
  title  = "legacy schemas: dynamic array, any"
  schema = { s = string, x = any }
  before = { s = "old" }
  after  = { s = "" }
}

case "dynamic-object.string" {
  title  = "legacy schemas: dynamic object, string"
  schema = { s = string, x = any }
  before = { s = "old" }
  after  = { s = "" }
}

case "dynamic-object.list" {
  title  = "legacy schemas: dynamic object, list"
  schema = { s = string, x = any }
  before = { s = "old" }
  after  = { s = "" }
}

case "dynamic-object.list-of-lists" {
  title  = "legacy schemas: dynamic object, list of lists"
  schema = { s = string, x = any }
  before = { s = "old" }
  after  = { s = "" }
}

case "dynamic-object.object" {
  title  = "legacy schemas: dynamic object, object"
  schema = { s = string, x = any }
  before = { s = "old" }
  after  = { s = "" }
}

case "dynamic-object.any" {
  title  = "legacy schemas: dynamic object, any"
  schema = { s = string, x = any }
  before = { s = "old" }
  after  = { s = "" }
}
