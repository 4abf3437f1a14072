# Marks inside a value whose type the schema leaves open.

case "unknown-member" {
  title  = "A new dynamic object has an unknown member"
  schema = { input = any }
  after  = { input = { a = "one", b = unknown(string) } }
}

case "unknown-element" {
  title  = "An element of a dynamic array becomes unknown"
  schema = { input = any }
  before = { input = ["old"] }
  after  = { input = [unknown(string)] }
}

case "member-becomes-unknown" {
  title  = "A member of a dynamic object becomes unknown"
  schema = { input = any }
  before = { input = { a = "old" } }
  after  = { input = { a = unknown(list(string)) } }
}

case "sensitive-member" {
  title  = "A new dynamic object has a sensitive member"
  schema = { input = any }
  after  = { input = { user = "admin", password = sensitive("first-secret") } }
}

case "sensitive-element" {
  title  = "A sensitive element of a dynamic array changes"
  schema = { input = any }
  before = { input = ["a", sensitive("first-secret")] }
  after  = { input = ["a", sensitive("second-secret")] }
}

case "sensitive-in-old-value" {
  title  = "A dynamic object with a sensitive member becomes unknown"
  schema = { input = any }
  before = { input = { password = sensitive("first-secret") } }
  after  = { input = unknown() }
}

case "null-beside-sensitive-array" {
  title  = "A list of any type has a null beside a sensitive array"
  schema = { rules = list(any) }
  after  = { rules = [null, sensitive(["first-secret"])] }
}

case "unknown-object-beside-sensitive-one" {
  title  = "A list of any type has an unknown object where another element has a sensitive one"
  schema = { rules = list(any) }
  after  = { rules = [[unknown(object({ key = string }))], [sensitive({ key = "first-secret" })]] }
}
