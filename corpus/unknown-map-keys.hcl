# An unknown map value is missing from `after` in plan JSON, so its key is easily lost.

case "beside-known" {
  title  = "A new key with an unknown value, beside known keys"
  schema = { labels = map(string) }
  before = { labels = { a = "one" } }
  after  = { labels = { a = "one", b = "two", longer = unknown(string) } }
}

case "alone" {
  title  = "A new key with an unknown value is the only change"
  schema = { labels = map(string) }
  before = { labels = { a = "one" } }
  after  = { labels = { a = "one", b = unknown(string) } }
}

case "in-new-map" {
  title  = "A new map whose only value is unknown"
  schema = { labels = map(string) }
  before = {}
  after  = { labels = { a = unknown(string) } }
}

case "in-new-resource" {
  title  = "A new resource whose map has a known and an unknown value"
  schema = { labels = map(string) }
  after  = { labels = { a = "one", b = unknown(string) } }
}

case "old-key" {
  title  = "An old key's value becomes unknown"
  schema = { labels = map(string) }
  before = { labels = { a = "one", b = "two" } }
  after  = { labels = { a = "one", b = unknown(string) } }
}
