# Lists whose elements releases pair differently.

case "shifted" {
  title  = "A list loses its first element and gains a last"
  schema = { items = list(string) }
  before = { items = ["a", "b", "c"] }
  after  = { items = ["b", "c", "d"] }
}

case "multi-line-elements" {
  title  = "One line changes in a multi-line element"
  schema = { items = list(string) }
  before = { items = ["a\nb"] }
  after  = { items = ["a\nc"] }
}

case "object-inserted-first" {
  title  = "An object is inserted at the front"
  schema = { rules = list(object({ port = number })) }
  before = { rules = [{ port = 80 }, { port = 443 }] }
  after  = { rules = [{ port = 22 }, { port = 80 }, { port = 443 }] }
}
