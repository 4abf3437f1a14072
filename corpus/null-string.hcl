# Null and the string "null" must never print alike.

case "attribute-null-to-word" {
  title  = "A null attribute becomes the word \"null\""
  schema = { value = string }
  before = { value = null }
  after  = { value = "null" }
}

case "attribute-word-to-null" {
  title  = "The word \"null\" becomes a null attribute"
  schema = { value = string }
  before = { value = "null" }
  after  = { value = null }
}

case "attribute-null-created" {
  title  = "A new resource has a null attribute"
  schema = { value = string }
  after  = { value = null }
}

case "attribute-null-deleted" {
  title  = "A deleted resource has a null attribute"
  schema = { value = string }
  before = { value = null }
}

case "attribute-word-created" {
  title  = "A new resource has the word \"null\" as an attribute"
  schema = { value = string }
  after  = { value = "null" }
}

case "attribute-word-deleted" {
  title  = "A deleted resource has the word \"null\" as an attribute"
  schema = { value = string }
  before = { value = "null" }
}

case "element-null-to-word" {
  title  = "A null element becomes the word \"null\""
  schema = { items = list(string) }
  before = { items = ["first", null] }
  after  = { items = ["first", "null"] }
}

case "element-word-to-null" {
  title  = "The word \"null\" becomes a null element"
  schema = { items = list(string) }
  before = { items = ["first", "null"] }
  after  = { items = ["first", null] }
}

case "element-null-created" {
  title  = "A new resource has a null element"
  schema = { items = list(string) }
  after  = { items = ["first", null] }
}

case "element-null-deleted" {
  title  = "A deleted resource has a null element"
  schema = { items = list(string) }
  before = { items = ["first", null] }
}

case "element-word-created" {
  title  = "A new resource has the word \"null\" as an element"
  schema = { items = list(string) }
  after  = { items = ["first", "null"] }
}

case "element-word-deleted" {
  title  = "A deleted resource has the word \"null\" as an element"
  schema = { items = list(string) }
  before = { items = ["first", "null"] }
}

case "map-value-null-to-word" {
  title  = "A null map value becomes the word \"null\""
  schema = { labels = map(string) }
  before = { labels = { key = null } }
  after  = { labels = { key = "null" } }
}

case "map-value-word-to-null" {
  title  = "The word \"null\" becomes a null map value"
  schema = { labels = map(string) }
  before = { labels = { key = "null" } }
  after  = { labels = { key = null } }
}

case "map-value-null-created" {
  title  = "A new resource has a null map value"
  schema = { labels = map(string) }
  after  = { labels = { key = null } }
}

case "map-value-null-deleted" {
  title  = "A deleted resource has a null map value"
  schema = { labels = map(string) }
  before = { labels = { key = null } }
}

case "map-value-word-created" {
  title  = "A new resource has the word \"null\" as a map value"
  schema = { labels = map(string) }
  after  = { labels = { key = "null" } }
}

case "map-value-word-deleted" {
  title  = "A deleted resource has the word \"null\" as a map value"
  schema = { labels = map(string) }
  before = { labels = { key = "null" } }
}

case "word-in-multi-line" {
  title  = "A multi-line string gains the line \"null\""
  schema = { text = string }
  before = { text = "one\ntwo" }
  after  = { text = "one\nnull\ntwo" }
}

case "null-to-multi-line" {
  title  = "A null map value becomes a multi-line string that starts with \"null\""
  schema = { labels = map(string) }
  before = { labels = { key = null } }
  after  = { labels = { key = "null\ntwo" } }
}

case "word-in-json" {
  title  = "Inside a JSON string, null and \"null\" swap places"
  schema = { policy = string }
  before = { policy = jsonencode({ a = null, b = "null" }) }
  after  = { policy = jsonencode({ a = "null", b = null }) }
}

case "already-null-key-removed" {
  title  = "A map key whose string is already null is removed"
  schema = { labels = map(string) }
  before = { labels = { gone = null, kept = "a" } }
  after  = { labels = { kept = "a" } }
}

case "already-null-element-removed" {
  title  = "A list element that is already null is removed"
  schema = { items = list(string) }
  before = { items = ["a", null] }
  after  = { items = ["a"] }
}

case "empty-beside-both" {
  title  = "\"\" stands beside null and \"null\""
  schema = { empty = string, none = string, word = string, items = list(string) }
  after  = { empty = "", none = null, word = "null", items = ["", null, "null"] }
}

case "empty-rotates-with-both" {
  title  = "\"\", null and \"null\" each become the next"
  schema = { labels = map(string) }
  before = { labels = { a = "", b = null, c = "null" } }
  after  = { labels = { a = null, b = "null", c = "" } }
}
