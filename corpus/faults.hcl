# One case for each fault row of the table of differences. docs/reference/faults.md shows what they print.

case "secret-copies" {
  title  = "A secret's copy in another attribute"
  schema = { input = any, output = any }
  before = { input = sensitive("old-pw"), output = "old-pw" }
  after  = { input = sensitive("new-pw"), output = unknown() }
}

case "schema-secret-unmarked" {
  title  = "A sensitive attribute in a map of blocks that hold a dynamic value"
  schema = { b = map(block({ password = sensitive(string), v = any })) }
  after  = { b = { k = { password = "hunter2" } } }
}

case "false-unmarking-warning" {
  title  = "An object with a sensitive attribute becomes unknown"
  schema = { v = nested({ a = sensitive(string) }) }
  before = { v = { a = "x" } }
  after  = { v = unknown() }
}

case "marker-lost-in-dynamic" {
  title   = "A dynamic value forces replacement"
  schema  = { v = any }
  before  = { v = "a" }
  after   = { v = "b" }
  replace = [v]
}

case "marker-lost-beside-json" {
  title   = "A string that becomes JSON forces replacement"
  schema  = { v = string }
  before  = { v = "a" }
  after   = { v = "{}" }
  replace = [v]
}

case "marker-lost-without-elements" {
  title   = "A new, empty nested set forces replacement"
  schema  = { v = set(nested({ a = string })) }
  before  = { v = null }
  after   = { v = [] }
  replace = [v]
}

case "marker-lost-without-line" {
  title   = "An element of a sensitive map forces replacement"
  schema  = { v = sensitive(map(string)) }
  before  = { v = { k = "a" } }
  after   = { v = { k = "b" } }
  replace = [v["k"]]
}

case "empty-update" {
  title  = "An update from an empty string to null, and nothing else"
  schema = { v = string }
  before = { v = "" }
  after  = { v = null }
}

case "output-update-hidden" {
  title  = "An output becomes sensitive"
  output = true
  before = "a"
  after  = sensitive("a")
}

case "empty-string-before-unknown" {
  title  = "An empty string becomes unknown"
  schema = { v = any }
  before = { v = "" }
  after  = { v = unknown() }
}

case "empty-secret-as-null" {
  title  = "A sensitive empty string is unset"
  schema = { v = sensitive(any) }
  before = { v = "" }
  after  = { v = null }
}

case "empty-element-as-null" {
  title  = "A map gains an empty string"
  schema = { v = map(string) }
  before = { v = {} }
  after  = { v = { k = "" } }
}

case "empty-attribute-as-null" {
  title  = "An attribute in a nested list becomes an empty string"
  schema = { v = list(nested({ a = string })) }
  before = { v = [{ a = "x" }] }
  after  = { v = [{ a = "" }] }
}

case "null-to-unknown-as-added" {
  title  = "A null in a dynamic list becomes unknown"
  schema = { v = any }
  before = { v = ["x", null] }
  after  = { v = ["x", unknown()] }
}

case "null-to-unknown-hidden" {
  title  = "A null in a typed map becomes unknown"
  schema = { v = map(string) }
  before = { v = { k = null } }
  after  = { v = { k = unknown(string) } }
}

case "null-block-to-unknown-hidden" {
  title  = "A block that is not set becomes unknown"
  schema = { b = block({ a = string }) }
  before = { b = null }
  after  = { b = unknown() }
}

case "removed-block-as-updated" {
  title  = "A block is removed, and a block that is not set in it was sensitive"
  schema = { b = block({ a = string, inner = block({ a = string }) }) }
  before = { b = { a = "x", inner = sensitive(null) } }
  after  = {}
}

case "unknown-nested-key-hidden" {
  title  = "A nested map gains an unknown element"
  schema = { v = map(nested({ a = string })) }
  before = { v = {} }
  after  = { v = { k = unknown() } }
}

case "null-element-as-absent" {
  title  = "A list of objects gains a null"
  schema = { v = list(object({ a = string })) }
  before = { v = [] }
  after  = { v = [null] }
}

case "lookalike-members-merged" {
  title  = "A set gains a partly unknown member that looks like an old one"
  schema = { v = set(map(string)) }
  before = { v = [{}] }
  after  = { v = [{}, { k = unknown(string) }] }
}

case "heredoc-trims-change" {
  title  = "A multi-line string gains a final newline"
  schema = { v = string }
  before = { v = "a\nb" }
  after  = { v = "a\nb\n" }
}

case "raw-control-characters" {
  title  = "A multi-line string gains a code that erases its line"
  schema = { v = string }
  before = { v = "a\nb" }
  after  = { v = "a\nevil\u001b[2K\rb" }
}

case "heredoc-loses-indentation" {
  title  = "A new multi-line string has two lines with the same indentation"
  schema = { v = string }
  after  = { v = "  a: 1\n  b: 2\n" }
}

case "raw-invisible-characters" {
  title  = "A line of a multi-line string gains a zero-width space"
  schema = { v = string }
  before = { v = "allow:\nadmin" }
  after  = { v = "allow:\nad\u200bmin" }
}

case "heredoc-null-as-line" {
  title  = "A multi-line element becomes null"
  schema = { v = map(string) }
  before = { v = { k = "a\nb" } }
  after  = { v = { k = null } }
}

case "json-duplicate-keys" {
  title  = "A JSON string gains a duplicate key"
  schema = { v = string }
  before = { v = "{\"allow\":false}" }
  after  = { v = "{\"allow\":true,\"allow\":false}" }
}

case "json-lone-surrogates" {
  title  = "A JSON string changes from one half of a surrogate pair to another"
  schema = { v = string }
  before = { v = "[\"\\ud800\"]" }
  after  = { v = "[\"\\ud801\"]" }
}

case "colour-tags-in-comments" {
  title  = "An instance key holds the name of a colour in brackets"
  schema = { v = string }
  key    = "x[red]"
  after  = { v = "a" }
}
