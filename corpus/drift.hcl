# Changes made outside Terraform, narrowed to what the configuration refers to.

case "deleted" {
  title        = "The resource was deleted"
  schema       = { id = string, size = number }
  drifted_from = { id = "i-1", size = 1 }
  after        = { id = unknown(string), size = 1 }
  relevant     = [id]
}

case "inside-dynamic-array" {
  title        = "Two members drift in a dynamic array, and one is referred to"
  schema       = { input = any }
  drifted_from = { input = [{ a = 1, b = 1 }] }
  before       = { input = [{ a = 2, b = 2 }] }
  after        = { input = [{ a = 2, b = 2 }] }
  relevant     = [input[0].a]
}

case "string-index" {
  title        = "A list element is referred to as [\"0\"]"
  schema       = { pair = tuple([string, string]) }
  drifted_from = { pair = ["a", "b"] }
  before       = { pair = ["c", "d"] }
  after        = { pair = ["c", "d"] }
  relevant     = [pair["0"]]
}

case "word-into-list" {
  title        = "A dynamic array is referred to with a word"
  schema       = { input = any }
  drifted_from = { input = ["a"] }
  before       = { input = ["b"] }
  after        = { input = ["b"] }
  relevant     = [input["first"]]
}

case "number-into-object" {
  title        = "A member of a dynamic object is referred to with a number"
  schema       = { input = any }
  drifted_from = { input = { "0" = "a" } }
  before       = { input = { "0" = "b" } }
  after        = { input = { "0" = "b" } }
  relevant     = [input[0]]
}

case "number-into-map" {
  title        = "A map value is referred to with a number"
  schema       = { labels = map(string) }
  drifted_from = { labels = { "0" = "a" } }
  before       = { labels = { "0" = "b" } }
  after        = { labels = { "0" = "b" } }
  relevant     = [labels[0]]
}

case "sensitive-set-emptied" {
  title        = "A set that its members made sensitive has lost them"
  schema       = { user = set(block({ password = sensitive(string) })) }
  drifted_from = { user = [{ password = "a" }] }
  before       = {}
  after        = {}
  relevant     = [user]
}

case "sensitive-object-appears" {
  title        = "An object that the schema marks sensitive has appeared"
  schema       = { login = sensitive(object({ user = string })) }
  drifted_from = {}
  before       = { login = { user = "a" } }
  after        = { login = { user = "a" } }
  relevant     = [login]
}

case "fraction-as-index" {
  title        = "A fraction selects the element below it, and a negative number none"
  schema       = { input = any }
  drifted_from = { input = [{ a = 1 }, { a = 1 }] }
  before       = { input = [{ a = 2 }, { a = 2 }] }
  after        = { input = [{ a = 2 }, { a = 2 }] }
  relevant     = [input["1.5"], input["-1"]]
}

case "fraction-as-typed-index" {
  title        = "The same, in a list of blocks"
  schema       = { rule = list(block({ port = number })) }
  drifted_from = { rule = [{ port = 1 }, { port = 1 }] }
  before       = { rule = [{ port = 2 }, { port = 2 }] }
  after        = { rule = [{ port = 2 }, { port = 2 }] }
  relevant     = [rule["1.5"], rule["-1"]]
}

case "unreferenced-empty-string" {
  title        = "An empty string that nothing refers to is beside the drift"
  schema       = { input = any, note = string, size = number }
  drifted_from = { note = "", size = 1 }
  before       = { note = "", size = 2 }
  after        = { note = "", size = 2 }
  relevant     = [size]
}

case "unreferenced-secrets-appear" {
  title        = "A set that nothing refers to has gained sensitive members"
  schema       = { size = number, users = set(nested({ password = sensitive(string) })) }
  drifted_from = { size = 1, users = [] }
  before       = { size = 2, users = [{ password = "a" }] }
  after        = { size = 2, users = [{ password = "a" }] }
  relevant     = [size]
}

case "unreferenced-empty-name" {
  title        = "An empty name that nothing refers to is shown beside the drift"
  schema       = { input = any, name = string, size = number }
  drifted_from = { name = "", size = 1 }
  before       = { name = "", size = 2 }
  after        = { name = "", size = 2 }
  relevant     = [size]
}

case "odd-indexes" {
  title        = "A dynamic array is referred to with numbers as only Go spells them"
  schema       = { input = any }
  drifted_from = { input = [{ a = 1 }, { a = 1 }, { a = 1 }, { a = 1 }] }
  before       = { input = [{ a = 2 }, { a = 2 }, { a = 2 }, { a = 2 }] }
  after        = { input = [{ a = 2 }, { a = 2 }, { a = 2 }, { a = 2 }] }
  relevant     = [input["0_1"], input["0x3p0"], input["1_0"], input["nan"]]
}

case "odd-indexes-into-blocks" {
  title        = "A list of blocks is referred to with numbers that do not fit a float, and a binary exponent"
  schema       = { rule = list(block({ port = number })) }
  drifted_from = { rule = [{ port = 1 }, { port = 1 }, { port = 1 }] }
  before       = { rule = [{ port = 2 }, { port = 2 }, { port = 2 }] }
  after        = { rule = [{ port = 2 }, { port = 2 }, { port = 2 }] }
  relevant     = [rule["0.1"], rule["1e30"], rule["1p1"]]
}

case "nan-into-blocks" {
  title        = "A list of blocks is referred to with \"nan\", which only some releases take for a number"
  schema       = { rule = list(block({ port = number })) }
  drifted_from = { rule = [{ port = 1 }] }
  before       = { rule = [{ port = 2 }] }
  after        = { rule = [{ port = 2 }] }
  relevant     = [rule["nan"]]
}

case "string-index-into-blocks" {
  title        = "An attribute of a block in a list is referred to through [\"1\"]"
  schema       = { rule = list(block({ port = number, note = string })) }
  drifted_from = { rule = [{ port = 1 }, { port = 1, note = "a" }] }
  before       = { rule = [{ port = 2 }, { port = 2, note = "b" }] }
  after        = { rule = [{ port = 2 }, { port = 2, note = "b" }] }
  relevant     = [rule["1"].port]
}

case "number-into-map-of-blocks" {
  title        = "An attribute of a block in a map is referred to through [0]"
  schema       = { rule = map(block({ port = number })) }
  drifted_from = { rule = { "0" = { port = 1 } } }
  before       = { rule = { "0" = { port = 2 } } }
  after        = { rule = { "0" = { port = 2 } } }
  relevant     = [rule[0].port]
}

case "irrelevant-blocks-come-and-go" {
  title        = "Blocks of a map that came and went are counted as unchanged, if nothing refers to them"
  schema       = { rule = map(block({ port = number })), size = number }
  drifted_from = { rule = { old = { port = 1 } }, size = 1 }
  before       = { rule = { new = { port = 2 } }, size = 2 }
  after        = { rule = { new = { port = 2 } }, size = 2 }
  relevant     = [rule["other"].port, size]
}
