# Resources that an `import` block brings in.

case "unchanged" {
  title  = "An import that changes nothing"
  schema = { id = string, password = sensitive(string) }
  import = "i-1"
  before = { id = "i-1", password = "hunter2" }
  after  = { id = "i-1", password = "hunter2" }
}

case "updated" {
  title  = "An import with an update, under an instance key"
  schema = { id = string, size = number }
  key    = "web"
  import = "i-1"
  before = { id = "i-1", size = 1 }
  after  = { id = "i-1", size = 2 }
}

case "replaced" {
  title   = "An import that is then replaced"
  schema  = { id = string, image = string }
  import  = "i-1"
  before  = { id = "i-1", image = "old" }
  after   = { id = unknown(string), image = "new" }
  replace = [image]
}

case "marked-in-configuration" {
  title  = "An import of a value that only the configuration marks as sensitive"
  schema = { token = string }
  import = "i-1"
  before = { token = "a" }
  after  = { token = sensitive("a") }
}

case "empty-update" {
  title  = "An import of a value that both the schema and the configuration mark as sensitive"
  schema = { data = sensitive(map(string)) }
  import = "i-1"
  before = { data = { k = "v" } }
  after  = { data = sensitive({ k = "v" }) }
}

case "empty-update-under-mark" {
  title  = "An import of a sensitive map, of which the configuration marks one element"
  schema = { data = sensitive(map(string)) }
  import = "i-1"
  before = { data = { k = "v" } }
  after  = { data = { k = sensitive("v") } }
}

case "sensitive-object" {
  title  = "An import of an object that the schema makes sensitive"
  schema = { login = sensitive(nested({ user = string })) }
  import = "i-1"
  before = { login = { user = "a" } }
  after  = { login = { user = "a" } }
}
