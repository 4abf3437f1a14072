# Written by `planproof generate`. Do not edit.

case "zero.create" {
  title  = "numbers: zero, create"
  schema = { x = number }
  after  = { x = 0 }
}

case "zero.delete" {
  title  = "numbers: zero, delete"
  schema = { x = number }
  before = { x = 0 }
}

case "zero.from-plain" {
  title  = "numbers: zero, from plain"
  schema = { x = number }
  before = { x = 7 }
  after  = { x = 0 }
}

case "zero.map-value-to-null" {
  title  = "numbers: zero, map value to null"
  schema = { x = map(number) }
  before = { x = { key = 0 } }
  after  = { x = { key = null } }
}

case "zero.to-unknown" {
  title   = "numbers: zero, to unknown"
  schema  = { x = number }
  before  = { x = 0 }
  after   = { x = unknown() }
  replace = [x]
}

case "negative.create" {
  title  = "numbers: negative, create"
  schema = { x = number }
  after  = { x = -1 }
}

case "negative.delete" {
  title  = "numbers: negative, delete"
  schema = { x = number }
  before = { x = -1 }
}

case "negative.from-plain" {
  title  = "numbers: negative, from plain"
  schema = { x = number }
  before = { x = 7 }
  after  = { x = -1 }
}

case "negative.map-value-to-null" {
  title  = "numbers: negative, map value to null"
  schema = { x = map(number) }
  before = { x = { key = -1 } }
  after  = { x = { key = null } }
}

case "negative.to-unknown" {
  title   = "numbers: negative, to unknown"
  schema  = { x = number }
  before  = { x = -1 }
  after   = { x = unknown() }
  replace = [x]
}

case "half.create" {
  title  = "numbers: half, create"
  schema = { x = number }
  after  = { x = 0.5 }
}

case "half.delete" {
  title  = "numbers: half, delete"
  schema = { x = number }
  before = { x = 0.5 }
}

case "half.from-plain" {
  title  = "numbers: half, from plain"
  schema = { x = number }
  before = { x = 7 }
  after  = { x = 0.5 }
}

case "half.map-value-to-null" {
  title  = "numbers: half, map value to null"
  schema = { x = map(number) }
  before = { x = { key = 0.5 } }
  after  = { x = { key = null } }
}

case "half.to-unknown" {
  title   = "numbers: half, to unknown"
  schema  = { x = number }
  before  = { x = 0.5 }
  after   = { x = unknown() }
  replace = [x]
}

case "tenth.create" {
  title  = "numbers: tenth, create"
  schema = { x = number }
  after  = { x = 0.1 }
}

case "tenth.delete" {
  title  = "numbers: tenth, delete"
  schema = { x = number }
  before = { x = 0.1 }
}

case "tenth.from-plain" {
  title  = "numbers: tenth, from plain"
  schema = { x = number }
  before = { x = 7 }
  after  = { x = 0.1 }
}

case "tenth.map-value-to-null" {
  title  = "numbers: tenth, map value to null"
  schema = { x = map(number) }
  before = { x = { key = 0.1 } }
  after  = { x = { key = null } }
}

case "tenth.to-unknown" {
  title   = "numbers: tenth, to unknown"
  schema  = { x = number }
  before  = { x = 0.1 }
  after   = { x = unknown() }
  replace = [x]
}

case "tiny.create" {
  title  = "numbers: tiny, create"
  schema = { x = number }
  after  = { x = 0.0000001 }
}

case "tiny.delete" {
  title  = "numbers: tiny, delete"
  schema = { x = number }
  before = { x = 0.0000001 }
}

case "tiny.from-plain" {
  title  = "numbers: tiny, from plain"
  schema = { x = number }
  before = { x = 7 }
  after  = { x = 0.0000001 }
}

case "tiny.map-value-to-null" {
  title  = "numbers: tiny, map value to null"
  schema = { x = map(number) }
  before = { x = { key = 0.0000001 } }
  after  = { x = { key = null } }
}

case "tiny.to-unknown" {
  title   = "numbers: tiny, to unknown"
  schema  = { x = number }
  before  = { x = 0.0000001 }
  after   = { x = unknown() }
  replace = [x]
}

case "long-decimal.create" {
  title  = "numbers: long decimal, create"
  schema = { x = number }
  after  = { x = 0.12345678901234567890123 }
}

case "long-decimal.delete" {
  title  = "numbers: long decimal, delete"
  schema = { x = number }
  before = { x = 0.12345678901234567890123 }
}

case "long-decimal.from-plain" {
  title  = "numbers: long decimal, from plain"
  schema = { x = number }
  before = { x = 7 }
  after  = { x = 0.12345678901234567890123 }
}

case "long-decimal.map-value-to-null" {
  title  = "numbers: long decimal, map value to null"
  schema = { x = map(number) }
  before = { x = { key = 0.12345678901234567890123 } }
  after  = { x = { key = null } }
}

case "long-decimal.to-unknown" {
  title   = "numbers: long decimal, to unknown"
  schema  = { x = number }
  before  = { x = 0.12345678901234567890123 }
  after   = { x = unknown() }
  replace = [x]
}

case "exact-double-tenth.create" {
  title  = "numbers: exact double tenth, create"
  schema = { x = number }
  after  = { x = 0.1000000000000000055511151231257827021181583404541015625 }
}

case "exact-double-tenth.delete" {
  title  = "numbers: exact double tenth, delete"
  schema = { x = number }
  before = { x = 0.1000000000000000055511151231257827021181583404541015625 }
}

case "exact-double-tenth.from-plain" {
  title  = "numbers: exact double tenth, from plain"
  schema = { x = number }
  before = { x = 7 }
  after  = { x = 0.1000000000000000055511151231257827021181583404541015625 }
}

case "exact-double-tenth.map-value-to-null" {
  title  = "numbers: exact double tenth, map value to null"
  schema = { x = map(number) }
  before = { x = { key = 0.1000000000000000055511151231257827021181583404541015625 } }
  after  = { x = { key = null } }
}

case "exact-double-tenth.to-unknown" {
  title   = "numbers: exact double tenth, to unknown"
  schema  = { x = number }
  before  = { x = 0.1000000000000000055511151231257827021181583404541015625 }
  after   = { x = unknown() }
  replace = [x]
}

case "two-to-53.create" {
  title  = "numbers: two to 53, create"
  schema = { x = number }
  after  = { x = 9007199254740992 }
}

case "two-to-53.delete" {
  title  = "numbers: two to 53, delete"
  schema = { x = number }
  before = { x = 9007199254740992 }
}

case "two-to-53.from-plain" {
  title  = "numbers: two to 53, from plain"
  schema = { x = number }
  before = { x = 7 }
  after  = { x = 9007199254740992 }
}

case "two-to-53.map-value-to-null" {
  title  = "numbers: two to 53, map value to null"
  schema = { x = map(number) }
  before = { x = { key = 9007199254740992 } }
  after  = { x = { key = null } }
}

case "two-to-53.to-unknown" {
  title   = "numbers: two to 53, to unknown"
  schema  = { x = number }
  before  = { x = 9007199254740992 }
  after   = { x = unknown() }
  replace = [x]
}

case "two-to-53-plus-one.create" {
  title  = "numbers: two to 53 plus one, create"
  schema = { x = number }
  after  = { x = 9007199254740993 }
}

case "two-to-53-plus-one.delete" {
  title  = "numbers: two to 53 plus one, delete"
  schema = { x = number }
  before = { x = 9007199254740993 }
}

case "two-to-53-plus-one.from-plain" {
  title  = "numbers: two to 53 plus one, from plain"
  schema = { x = number }
  before = { x = 7 }
  after  = { x = 9007199254740993 }
}

case "two-to-53-plus-one.map-value-to-null" {
  title  = "numbers: two to 53 plus one, map value to null"
  schema = { x = map(number) }
  before = { x = { key = 9007199254740993 } }
  after  = { x = { key = null } }
}

case "two-to-53-plus-one.to-unknown" {
  title   = "numbers: two to 53 plus one, to unknown"
  schema  = { x = number }
  before  = { x = 9007199254740993 }
  after   = { x = unknown() }
  replace = [x]
}

case "largest-int64.create" {
  title  = "numbers: largest int64, create"
  schema = { x = number }
  after  = { x = 9223372036854775807 }
}

case "largest-int64.delete" {
  title  = "numbers: largest int64, delete"
  schema = { x = number }
  before = { x = 9223372036854775807 }
}

case "largest-int64.from-plain" {
  title  = "numbers: largest int64, from plain"
  schema = { x = number }
  before = { x = 7 }
  after  = { x = 9223372036854775807 }
}

case "largest-int64.map-value-to-null" {
  title  = "numbers: largest int64, map value to null"
  schema = { x = map(number) }
  before = { x = { key = 9223372036854775807 } }
  after  = { x = { key = null } }
}

case "largest-int64.to-unknown" {
  title   = "numbers: largest int64, to unknown"
  schema  = { x = number }
  before  = { x = 9223372036854775807 }
  after   = { x = unknown() }
  replace = [x]
}

case "smallest-int64.create" {
  title  = "numbers: smallest int64, create"
  schema = { x = number }
  after  = { x = -9223372036854775808 }
}

case "smallest-int64.delete" {
  title  = "numbers: smallest int64, delete"
  schema = { x = number }
  before = { x = -9223372036854775808 }
}

case "smallest-int64.from-plain" {
  title  = "numbers: smallest int64, from plain"
  schema = { x = number }
  before = { x = 7 }
  after  = { x = -9223372036854775808 }
}

case "smallest-int64.map-value-to-null" {
  title  = "numbers: smallest int64, map value to null"
  schema = { x = map(number) }
  before = { x = { key = -9223372036854775808 } }
  after  = { x = { key = null } }
}

case "smallest-int64.to-unknown" {
  title   = "numbers: smallest int64, to unknown"
  schema  = { x = number }
  before  = { x = -9223372036854775808 }
  after   = { x = unknown() }
  replace = [x]
}

case "two-to-63.create" {
  title  = "numbers: two to 63, create"
  schema = { x = number }
  after  = { x = 9223372036854775808 }
}

case "two-to-63.delete" {
  title  = "numbers: two to 63, delete"
  schema = { x = number }
  before = { x = 9223372036854775808 }
}

case "two-to-63.from-plain" {
  title  = "numbers: two to 63, from plain"
  schema = { x = number }
  before = { x = 7 }
  after  = { x = 9223372036854775808 }
}

case "two-to-63.map-value-to-null" {
  title  = "numbers: two to 63, map value to null"
  schema = { x = map(number) }
  before = { x = { key = 9223372036854775808 } }
  after  = { x = { key = null } }
}

case "two-to-63.to-unknown" {
  title   = "numbers: two to 63, to unknown"
  schema  = { x = number }
  before  = { x = 9223372036854775808 }
  after   = { x = unknown() }
  replace = [x]
}

case "two-to-64.create" {
  title  = "numbers: two to 64, create"
  schema = { x = number }
  after  = { x = 18446744073709551616 }
}

case "two-to-64.delete" {
  title  = "numbers: two to 64, delete"
  schema = { x = number }
  before = { x = 18446744073709551616 }
}

case "two-to-64.from-plain" {
  title  = "numbers: two to 64, from plain"
  schema = { x = number }
  before = { x = 7 }
  after  = { x = 18446744073709551616 }
}

case "two-to-64.map-value-to-null" {
  title  = "numbers: two to 64, map value to null"
  schema = { x = map(number) }
  before = { x = { key = 18446744073709551616 } }
  after  = { x = { key = null } }
}

case "two-to-64.to-unknown" {
  title   = "numbers: two to 64, to unknown"
  schema  = { x = number }
  before  = { x = 18446744073709551616 }
  after   = { x = unknown() }
  replace = [x]
}

case "ten-to-21.create" {
  title  = "numbers: ten to 21, create"
  schema = { x = number }
  after  = { x = 1000000000000000000000 }
}

case "ten-to-21.delete" {
  title  = "numbers: ten to 21, delete"
  schema = { x = number }
  before = { x = 1000000000000000000000 }
}

case "ten-to-21.from-plain" {
  title  = "numbers: ten to 21, from plain"
  schema = { x = number }
  before = { x = 7 }
  after  = { x = 1000000000000000000000 }
}

case "ten-to-21.map-value-to-null" {
  title  = "numbers: ten to 21, map value to null"
  schema = { x = map(number) }
  before = { x = { key = 1000000000000000000000 } }
  after  = { x = { key = null } }
}

case "ten-to-21.to-unknown" {
  title   = "numbers: ten to 21, to unknown"
  schema  = { x = number }
  before  = { x = 1000000000000000000000 }
  after   = { x = unknown() }
  replace = [x]
}

case "thirty-digits.create" {
  title  = "numbers: thirty digits, create"
  schema = { x = number }
  after  = { x = 123456789012345678901234567890 }
}

case "thirty-digits.delete" {
  title  = "numbers: thirty digits, delete"
  schema = { x = number }
  before = { x = 123456789012345678901234567890 }
}

case "thirty-digits.from-plain" {
  title  = "numbers: thirty digits, from plain"
  schema = { x = number }
  before = { x = 7 }
  after  = { x = 123456789012345678901234567890 }
}

case "thirty-digits.map-value-to-null" {
  title  = "numbers: thirty digits, map value to null"
  schema = { x = map(number) }
  before = { x = { key = 123456789012345678901234567890 } }
  after  = { x = { key = null } }
}

case "thirty-digits.to-unknown" {
  title   = "numbers: thirty digits, to unknown"
  schema  = { x = number }
  before  = { x = 123456789012345678901234567890 }
  after   = { x = unknown() }
  replace = [x]
}
