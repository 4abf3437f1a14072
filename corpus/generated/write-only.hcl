# Written by `planproof generate`. Do not edit.

case "attribute.plain.create" {
  title  = "write only: attribute, plain, create"
  schema = { x = write_only(string) }
  after  = { x = null }
}

case "attribute.plain.delete" {
  title  = "write only: attribute, plain, delete"
  schema = { x = write_only(string) }
  before = { x = null }
}

case "attribute.plain.replace" {
  title   = "write only: attribute, plain, replace"
  schema  = { revision = number, x = write_only(string) }
  before  = { revision = 1, x = null }
  after   = { revision = 2, x = null }
  replace = [x]
}

case "attribute.plain.update" {
  title  = "write only: attribute, plain, update"
  schema = { revision = number, x = write_only(string) }
  before = { revision = 1, x = null }
  after  = { revision = 2, x = null }
}

case "attribute.sensitive.create" {
  title  = "write only: attribute, sensitive, create"
  schema = { x = sensitive(write_only(string)) }
  after  = { x = null }
}

case "attribute.sensitive.delete" {
  title  = "write only: attribute, sensitive, delete"
  schema = { x = sensitive(write_only(string)) }
  before = { x = null }
}

case "attribute.sensitive.replace" {
  title   = "write only: attribute, sensitive, replace"
  schema  = { revision = number, x = sensitive(write_only(string)) }
  before  = { revision = 1, x = null }
  after   = { revision = 2, x = null }
  replace = [x]
}

case "attribute.sensitive.update" {
  title  = "write only: attribute, sensitive, update"
  schema = { revision = number, x = sensitive(write_only(string)) }
  before = { revision = 1, x = null }
  after  = { revision = 2, x = null }
}

case "nested.plain.create" {
  title  = "write only: nested, plain, create"
  schema = { x = nested({ k = string, v = write_only(string) }) }
  after  = { x = { k = "kept", v = null } }
}

case "nested.plain.delete" {
  title  = "write only: nested, plain, delete"
  schema = { x = nested({ k = string, v = write_only(string) }) }
  before = { x = { k = "kept", v = null } }
}

case "nested.plain.replace" {
  title   = "write only: nested, plain, replace"
  schema  = { x = nested({ k = string, v = write_only(string) }) }
  before  = { x = { k = "kept", v = null } }
  after   = { x = { k = "kept-drifted", v = null } }
  replace = [x.v]
}

case "nested.plain.update" {
  title  = "write only: nested, plain, update"
  schema = { x = nested({ k = string, v = write_only(string) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept-drifted", v = null } }
}

case "nested.sensitive.create" {
  title  = "write only: nested, sensitive, create"
  schema = { x = nested({ k = string, v = sensitive(write_only(string)) }) }
  after  = { x = { k = "kept", v = null } }
}

case "nested.sensitive.delete" {
  title  = "write only: nested, sensitive, delete"
  schema = { x = nested({ k = string, v = sensitive(write_only(string)) }) }
  before = { x = { k = "kept", v = null } }
}

case "nested.sensitive.replace" {
  title   = "write only: nested, sensitive, replace"
  schema  = { x = nested({ k = string, v = sensitive(write_only(string)) }) }
  before  = { x = { k = "kept", v = null } }
  after   = { x = { k = "kept-drifted", v = null } }
  replace = [x.v]
}

case "nested.sensitive.update" {
  title  = "write only: nested, sensitive, update"
  schema = { x = nested({ k = string, v = sensitive(write_only(string)) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept-drifted", v = null } }
}

case "nested-list.plain.create" {
  title  = "write only: nested list, plain, create"
  schema = { x = list(nested({ k = string, v = write_only(string) })) }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "nested-list.plain.delete" {
  title  = "write only: nested list, plain, delete"
  schema = { x = list(nested({ k = string, v = write_only(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "nested-list.plain.replace" {
  title   = "write only: nested list, plain, replace"
  schema  = { x = list(nested({ k = string, v = write_only(string) })) }
  before  = { x = [{ k = "first" }, { k = "second", v = null }] }
  after   = { x = [{ k = "first-drifted" }, { k = "second-drifted", v = null }] }
  replace = [x[1].v]
}

case "nested-list.plain.update" {
  title  = "write only: nested list, plain, update"
  schema = { x = list(nested({ k = string, v = write_only(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first-drifted" }, { k = "second-drifted", v = null }] }
}

case "nested-list.sensitive.create" {
  title  = "write only: nested list, sensitive, create"
  schema = { x = list(nested({ k = string, v = sensitive(write_only(string)) })) }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "nested-list.sensitive.delete" {
  title  = "write only: nested list, sensitive, delete"
  schema = { x = list(nested({ k = string, v = sensitive(write_only(string)) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "nested-list.sensitive.replace" {
  title   = "write only: nested list, sensitive, replace"
  schema  = { x = list(nested({ k = string, v = sensitive(write_only(string)) })) }
  before  = { x = [{ k = "first" }, { k = "second", v = null }] }
  after   = { x = [{ k = "first-drifted" }, { k = "second-drifted", v = null }] }
  replace = [x[1].v]
}

case "nested-list.sensitive.update" {
  title  = "write only: nested list, sensitive, update"
  schema = { x = list(nested({ k = string, v = sensitive(write_only(string)) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first-drifted" }, { k = "second-drifted", v = null }] }
}

case "nested-map.plain.create" {
  title  = "write only: nested map, plain, create"
  schema = { x = map(nested({ k = string, v = write_only(string) })) }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
}

case "nested-map.plain.delete" {
  title  = "write only: nested map, plain, delete"
  schema = { x = map(nested({ k = string, v = write_only(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
}

case "nested-map.plain.replace" {
  title   = "write only: nested map, plain, replace"
  schema  = { x = map(nested({ k = string, v = write_only(string) })) }
  before  = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after   = { x = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = null } } }
  replace = [x.v.v]
}

case "nested-map.plain.update" {
  title  = "write only: nested map, plain, update"
  schema = { x = map(nested({ k = string, v = write_only(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after  = { x = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = null } } }
}

case "nested-map.sensitive.create" {
  title  = "write only: nested map, sensitive, create"
  schema = { x = map(nested({ k = string, v = sensitive(write_only(string)) })) }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
}

case "nested-map.sensitive.delete" {
  title  = "write only: nested map, sensitive, delete"
  schema = { x = map(nested({ k = string, v = sensitive(write_only(string)) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
}

case "nested-map.sensitive.replace" {
  title   = "write only: nested map, sensitive, replace"
  schema  = { x = map(nested({ k = string, v = sensitive(write_only(string)) })) }
  before  = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after   = { x = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = null } } }
  replace = [x.v.v]
}

case "nested-map.sensitive.update" {
  title  = "write only: nested map, sensitive, update"
  schema = { x = map(nested({ k = string, v = sensitive(write_only(string)) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after  = { x = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = null } } }
}

case "block.plain.create" {
  title  = "write only: block, plain, create"
  schema = { x = block({ k = string, v = write_only(string) }) }
  after  = { x = { k = "kept", v = null } }
}

case "block.plain.delete" {
  title  = "write only: block, plain, delete"
  schema = { x = block({ k = string, v = write_only(string) }) }
  before = { x = { k = "kept", v = null } }
}

case "block.plain.replace" {
  title   = "write only: block, plain, replace"
  schema  = { x = block({ k = string, v = write_only(string) }) }
  before  = { x = { k = "kept", v = null } }
  after   = { x = { k = "kept-drifted", v = null } }
  replace = [x.v]
}

case "block.plain.update" {
  title  = "write only: block, plain, update"
  schema = { x = block({ k = string, v = write_only(string) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept-drifted", v = null } }
}

case "block.sensitive.create" {
  title  = "write only: block, sensitive, create"
  schema = { x = block({ k = string, v = sensitive(write_only(string)) }) }
  after  = { x = { k = "kept", v = null } }
}

case "block.sensitive.delete" {
  title  = "write only: block, sensitive, delete"
  schema = { x = block({ k = string, v = sensitive(write_only(string)) }) }
  before = { x = { k = "kept", v = null } }
}

case "block.sensitive.replace" {
  title   = "write only: block, sensitive, replace"
  schema  = { x = block({ k = string, v = sensitive(write_only(string)) }) }
  before  = { x = { k = "kept", v = null } }
  after   = { x = { k = "kept-drifted", v = null } }
  replace = [x.v]
}

case "block.sensitive.update" {
  title  = "write only: block, sensitive, update"
  schema = { x = block({ k = string, v = sensitive(write_only(string)) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept-drifted", v = null } }
}

case "block-list.plain.create" {
  title  = "write only: block list, plain, create"
  schema = { x = list(block({ k = string, v = write_only(string) })) }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "block-list.plain.delete" {
  title  = "write only: block list, plain, delete"
  schema = { x = list(block({ k = string, v = write_only(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "block-list.plain.replace" {
  title   = "write only: block list, plain, replace"
  schema  = { x = list(block({ k = string, v = write_only(string) })) }
  before  = { x = [{ k = "first" }, { k = "second", v = null }] }
  after   = { x = [{ k = "first-drifted" }, { k = "second-drifted", v = null }] }
  replace = [x[1].v]
}

case "block-list.plain.update" {
  title  = "write only: block list, plain, update"
  schema = { x = list(block({ k = string, v = write_only(string) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first-drifted" }, { k = "second-drifted", v = null }] }
}

case "block-list.sensitive.create" {
  title  = "write only: block list, sensitive, create"
  schema = { x = list(block({ k = string, v = sensitive(write_only(string)) })) }
  after  = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "block-list.sensitive.delete" {
  title  = "write only: block list, sensitive, delete"
  schema = { x = list(block({ k = string, v = sensitive(write_only(string)) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
}

case "block-list.sensitive.replace" {
  title   = "write only: block list, sensitive, replace"
  schema  = { x = list(block({ k = string, v = sensitive(write_only(string)) })) }
  before  = { x = [{ k = "first" }, { k = "second", v = null }] }
  after   = { x = [{ k = "first-drifted" }, { k = "second-drifted", v = null }] }
  replace = [x[1].v]
}

case "block-list.sensitive.update" {
  title  = "write only: block list, sensitive, update"
  schema = { x = list(block({ k = string, v = sensitive(write_only(string)) })) }
  before = { x = [{ k = "first" }, { k = "second", v = null }] }
  after  = { x = [{ k = "first-drifted" }, { k = "second-drifted", v = null }] }
}

case "block-map.plain.create" {
  title  = "write only: block map, plain, create"
  schema = { x = map(block({ k = string, v = write_only(string) })) }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
}

case "block-map.plain.delete" {
  title  = "write only: block map, plain, delete"
  schema = { x = map(block({ k = string, v = write_only(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
}

case "block-map.plain.replace" {
  title   = "write only: block map, plain, replace"
  schema  = { x = map(block({ k = string, v = write_only(string) })) }
  before  = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after   = { x = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = null } } }
  replace = [x.v.v]
}

case "block-map.plain.update" {
  title  = "write only: block map, plain, update"
  schema = { x = map(block({ k = string, v = write_only(string) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after  = { x = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = null } } }
}

case "block-map.sensitive.create" {
  title  = "write only: block map, sensitive, create"
  schema = { x = map(block({ k = string, v = sensitive(write_only(string)) })) }
  after  = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
}

case "block-map.sensitive.delete" {
  title  = "write only: block map, sensitive, delete"
  schema = { x = map(block({ k = string, v = sensitive(write_only(string)) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
}

case "block-map.sensitive.replace" {
  title   = "write only: block map, sensitive, replace"
  schema  = { x = map(block({ k = string, v = sensitive(write_only(string)) })) }
  before  = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after   = { x = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = null } } }
  replace = [x.v.v]
}

case "block-map.sensitive.update" {
  title  = "write only: block map, sensitive, update"
  schema = { x = map(block({ k = string, v = sensitive(write_only(string)) })) }
  before = { x = { k = { k = "first" }, v = { k = "second", v = null } } }
  after  = { x = { k = { k = "first-drifted" }, v = { k = "second-drifted", v = null } } }
}

case "group.plain.create" {
  title  = "write only: group, plain, create"
  schema = { x = group({ k = string, v = write_only(string) }) }
  after  = { x = { k = "kept", v = null } }
}

case "group.plain.delete" {
  title  = "write only: group, plain, delete"
  schema = { x = group({ k = string, v = write_only(string) }) }
  before = { x = { k = "kept", v = null } }
}

case "group.plain.replace" {
  title   = "write only: group, plain, replace"
  schema  = { x = group({ k = string, v = write_only(string) }) }
  before  = { x = { k = "kept", v = null } }
  after   = { x = { k = "kept-drifted", v = null } }
  replace = [x.v]
}

case "group.plain.update" {
  title  = "write only: group, plain, update"
  schema = { x = group({ k = string, v = write_only(string) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept-drifted", v = null } }
}

case "group.sensitive.create" {
  title  = "write only: group, sensitive, create"
  schema = { x = group({ k = string, v = sensitive(write_only(string)) }) }
  after  = { x = { k = "kept", v = null } }
}

case "group.sensitive.delete" {
  title  = "write only: group, sensitive, delete"
  schema = { x = group({ k = string, v = sensitive(write_only(string)) }) }
  before = { x = { k = "kept", v = null } }
}

case "group.sensitive.replace" {
  title   = "write only: group, sensitive, replace"
  schema  = { x = group({ k = string, v = sensitive(write_only(string)) }) }
  before  = { x = { k = "kept", v = null } }
  after   = { x = { k = "kept-drifted", v = null } }
  replace = [x.v]
}

case "group.sensitive.update" {
  title  = "write only: group, sensitive, update"
  schema = { x = group({ k = string, v = sensitive(write_only(string)) }) }
  before = { x = { k = "kept", v = null } }
  after  = { x = { k = "kept-drifted", v = null } }
}
