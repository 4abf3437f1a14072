# Plans that differ in one thing that matters, so that no viewer may print two of them alike.

case "updated" {
  title  = "A string is updated in place"
  schema = { value = string }
  before = { value = "old" }
  after  = { value = "new" }
}

case "replaced" {
  title   = "The same change of a string forces a replacement"
  schema  = { value = string }
  before  = { value = "old" }
  after   = { value = "new" }
  replace = [value]
}

case "to-another-word" {
  title  = "A string becomes another one"
  schema = { value = string }
  before = { value = "old" }
  after  = { value = "other" }
}

case "to-null" {
  title  = "A string becomes null"
  schema = { value = string }
  before = { value = "old" }
  after  = { value = null }
}

case "to-the-word-null" {
  title  = "A string becomes the word null"
  schema = { value = string }
  before = { value = "old" }
  after  = { value = "null" }
}

case "to-empty" {
  title  = "A string becomes empty"
  schema = { value = string }
  before = { value = "old" }
  after  = { value = "" }
}

case "to-unknown" {
  title  = "A string becomes unknown"
  schema = { value = string }
  before = { value = "old" }
  after  = { value = unknown() }
}
