# Attributes that only the schema marks sensitive.

case "created" {
  title  = "A sensitive attribute is set in a new resource"
  schema = { password = sensitive(string) }
  after  = { password = "first-secret" }
}

case "changed" {
  title  = "A sensitive attribute changes"
  schema = { password = sensitive(string) }
  before = { password = "first-secret" }
  after  = { password = "second-secret" }
}

case "removed" {
  title  = "A sensitive attribute is removed"
  schema = { password = sensitive(string) }
  before = { password = "first-secret" }
  after  = {}
}

case "unchanged" {
  title  = "A sensitive attribute stays as it is, and so does all else"
  schema = { password = sensitive(string) }
  before = { password = "first-secret" }
  after  = { password = "first-secret" }
}

case "also-marked-in-configuration" {
  title  = "The configuration marks an attribute that the schema already does"
  schema = { password = sensitive(string) }
  before = { password = "first-secret" }
  after  = { password = sensitive("first-secret") }
}

case "in-set-of-blocks" {
  title  = "A sensitive attribute hides its whole set of blocks"
  schema = { user = set(block({ name = string, password = sensitive(string) })) }
  before = { user = [{ name = "a", password = "first-secret" }] }
  after  = { user = [{ name = "b", password = "first-secret" }] }
}

case "replaced-set-of-blocks" {
  title   = "A replacement gains a set of blocks with a sensitive attribute"
  schema  = { user = set(block({ name = string, password = sensitive(string) })) }
  before  = {}
  after   = { user = [{ name = "a", password = "first-secret" }] }
  replace = [user]
}

case "null-element-under-sensitive" {
  title  = "A sensitive nested map with a sensitive attribute has a null element"
  schema = { users = sensitive(map(nested({ password = sensitive(string) }))) }
  before = { users = { a = null } }
}

case "null-nested-element" {
  title  = "A nested list with a sensitive attribute has a null element"
  schema = { users = list(nested({ password = sensitive(string) })) }
  after  = { users = [null] }
}

case "unchanged-inside-another" {
  title  = "A sensitive attribute inside a sensitive one does not change"
  schema = { login = sensitive(nested({ password = sensitive(string) })) }
  before = { login = { password = "a" } }
  after  = { login = { password = "a" } }
}

case "unchanged-inside-another-nested" {
  title  = "The same, inside a nested attribute"
  schema = { user = nested({ login = sensitive(nested({ password = sensitive(string) })) }) }
  before = { user = { login = { password = "a" } } }
  after  = { user = { login = { password = "a" } } }
}

case "null-element-under-nested-sensitive" {
  title  = "Inside a nested attribute, a sensitive map with a sensitive attribute has a null element"
  schema = { team = nested({ users = sensitive(map(nested({ password = sensitive(string) }))) }) }
  before = { team = { users = { a = null } } }
}

case "beside-marked-object" {
  title  = "Nothing changes in a resource with a sensitive attribute and a marked object"
  schema = { password = sensitive(string), owner = object({ name = string }) }
  before = { owner = sensitive({ name = "a" }) }
  after  = { owner = sensitive({ name = "a" }) }
}

case "marked-object-in-dynamic-blocks" {
  title  = "Nothing changes in a marked object, in a map of blocks where the schema's marks get lost"
  schema = { user = map(block({ login = sensitive(object({ extra = any })) })) }
  before = { user = { a = { login = sensitive({}) } } }
  after  = { user = { a = { login = sensitive({}) } } }
}
