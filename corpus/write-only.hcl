# Write-only attributes have no value in a plan.

case "create" {
  title  = "A new resource has a write-only attribute"
  schema = { name = string, token = write_only(string) }
  after  = { name = "a" }
}

case "null-nested-element" {
  title  = "A nested list with a write-only attribute has a null element"
  schema = { users = list(nested({ token = write_only(string) })) }
  after  = { users = [null] }
}

case "update" {
  title  = "An attribute changes beside a write-only one"
  schema = { name = string, token = write_only(string) }
  before = { name = "a" }
  after  = { name = "b" }
}

case "one-of-two-forces-replacement" {
  title   = "One of two write-only attributes forces replacement"
  schema  = { key = write_only(string), token = write_only(string) }
  before  = {}
  after   = {}
  replace = [key]
}

case "removed-forces-replacement" {
  title   = "A write-only attribute forces replacement as its block is removed"
  schema  = { login = block({ user = string, token = write_only(string) }) }
  before  = { login = { user = "a" } }
  after   = {}
  replace = [login, login.token]
}

case "in-unknown-element" {
  title  = "An unknown element of a nested map has a write-only attribute"
  schema = { users = map(nested({ name = string, token = write_only(string) })) }
  after  = { users = { admin = unknown() } }
}

case "in-unknown-collection" {
  title  = "An unknown nested map has a write-only attribute"
  schema = { users = map(nested({ name = string, token = write_only(string) })) }
  after  = { users = unknown() }
}
