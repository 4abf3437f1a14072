# Whole blocks that are sensitive. The nested attribute rules out a legacy provider, whose blocks lose the mark.

case "element-created" {
  title  = "A sensitive block is added"
  schema = { rule = list(block({ port = number })), options = nested({ mode = string }) }
  before = {}
  after  = { rule = [sensitive({ port = 8001 })] }
}

case "element-becomes-sensitive" {
  title  = "A block becomes sensitive"
  schema = { rule = list(block({ port = number })), options = nested({ mode = string }) }
  before = { rule = [{ port = 8001 }] }
  after  = { rule = [sensitive({ port = 8001 })] }
}

case "element-forces-replacement" {
  title   = "A sensitive block changes and forces replacement"
  schema  = { rule = list(block({ port = number })), options = nested({ mode = string }) }
  before  = { rule = [sensitive({ port = 8001 })] }
  after   = { rule = [sensitive({ port = 8002 })] }
  replace = [rule[0]]
}

case "element-no-longer-sensitive" {
  title  = "A block is no longer sensitive"
  schema = { rule = list(block({ port = number })), options = nested({ mode = string }) }
  before = { rule = [sensitive({ port = 8001 })] }
  after  = { rule = [{ port = 8002 }] }
}

case "null-nested-element" {
  title  = "A sensitive null in a map of nested objects"
  schema = { users = map(nested({ name = string })) }
  after  = { users = { a = sensitive(null) } }
}

case "set-member-changes-beside-unchanged" {
  title  = "A block of a sensitive set gets an unknown value in place of a null, and another stays"
  schema = { rule = set(block({ ports = set(number) })) }
  before = { rule = sensitive([{ ports = [80, null] }, {}]) }
  after  = { rule = sensitive([{ ports = [80, unknown()] }, {}]) }
}
