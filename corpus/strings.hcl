# Strings that releases print differently.

case "unicode-14" {
  title  = "A character that Unicode 14 added"
  schema = { text = string }
  after  = { text = "🫠" }
}

case "json-trailing-text" {
  title  = "A string only starts with JSON"
  schema = { text = string }
  after  = { text = "{\"a\":1} and more" }
}

case "same-line-count" {
  title  = "Two neighbouring lines change"
  schema = { text = string }
  before = { text = "a\nb\nc" }
  after  = { text = "a\nx\ny" }
}
