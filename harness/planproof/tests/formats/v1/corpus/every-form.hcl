case "every-key" {
  title = "Every key and every type"
  link  = "https://example.com/report"
  open  = "an example"
  schema = {
    text     = string
    secret   = sensitive(number)
    token    = write_only(string)
    flag     = bool
    anything = any
    types    = tuple([list(string), set(number), map(object({ a = bool }))])
    settings = nested({ mode = string })
    rule     = list(block({ port = number }))
    limits   = group({ most = number })
  }
  key    = "a"
  before = { text = "one\r\ntwo", secret = 1, rule = [{ port = 80 }] }
  after = {
    text     = <<-EOT
      one
      three
    EOT
    secret   = 2
    flag     = unknown(bool)
    anything = { a = sensitive("hidden"), b = jsonencode([1]), c = unknown() }
    types    = [["a"], [2, 1], { k = { a = true } }]
    settings = { mode = "fast" }
    rule     = [{ port = 443 }]
  }
  replace               = [rule[0].port]
  create_before_destroy = true
}

case "drift" {
  title        = "Drift and taint"
  schema       = { size = number }
  drifted_from = { size = 1 }
  before       = { size = 2 }
  after        = { size = 2 }
  relevant     = [size, self]
  tainted      = true
}

case "output" {
  title  = "An output"
  output = true
  before = "a"
  after  = ["a"]
}

case "nothing" {
  title  = "No text"
  schema = { size = number }
  before = { size = 1 }
  after  = { size = 1 }
}

case "crash" {
  title  = "A crash in old releases"
  schema = { tags = map(string) }
  before = { tags = { a = null } }
  after  = { tags = { a = unknown(string), b = "b" } }
}

case "skipped" {
  title  = "A case that cannot be expressed"
  schema = { rule = block({ port = number }) }
  after  = { rule = sensitive({ port = 80 }) }
}
