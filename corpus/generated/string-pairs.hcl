# Written by `planproof generate`. Do not edit.

case "final-newline.to-two-lines" {
  title   = "string pairs: final newline, to two lines"
  schema  = { x = string }
  before  = { x = "one\n" }
  after   = { x = "one\ntwo" }
  replace = [x]
}

case "final-newline.to-three-lines" {
  title   = "string pairs: final newline, to three lines"
  schema  = { x = string }
  before  = { x = "one\n" }
  after   = { x = "one\ntwo\nthree\n" }
  replace = [x]
}

case "final-newline.to-json-empty-object" {
  title   = "string pairs: final newline, to json empty object"
  schema  = { x = string }
  before  = { x = "one\n" }
  after   = { x = "{}" }
  replace = [x]
}

case "final-newline.to-json-empty-array" {
  title   = "string pairs: final newline, to json empty array"
  schema  = { x = string }
  before  = { x = "one\n" }
  after   = { x = "[]" }
  replace = [x]
}

case "final-newline.to-json-object" {
  title   = "string pairs: final newline, to json object"
  schema  = { x = string }
  before  = { x = "one\n" }
  after   = { x = "{\"a\":1,\"b\":\"x\"}" }
  replace = [x]
}

case "final-newline.to-json-object-spaced" {
  title   = "string pairs: final newline, to json object spaced"
  schema  = { x = string }
  before  = { x = "one\n" }
  after   = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  replace = [x]
}

case "final-newline.to-json-object-edited" {
  title   = "string pairs: final newline, to json object edited"
  schema  = { x = string }
  before  = { x = "one\n" }
  after   = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  replace = [x]
}

case "final-newline.to-json-numbers" {
  title   = "string pairs: final newline, to json numbers"
  schema  = { x = string }
  before  = { x = "one\n" }
  after   = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  replace = [x]
}

case "final-newline.to-json-numbers-plain" {
  title   = "string pairs: final newline, to json numbers plain"
  schema  = { x = string }
  before  = { x = "one\n" }
  after   = { x = "[1,1000,0,1e+21,9007199254740992]" }
  replace = [x]
}

case "final-newline.to-json-trailing-text" {
  title   = "string pairs: final newline, to json trailing text"
  schema  = { x = string }
  before  = { x = "one\n" }
  after   = { x = "{\"a\":1,\"b\":\"x\"} more" }
  replace = [x]
}

case "two-lines.to-final-newline" {
  title   = "string pairs: two lines, to final newline"
  schema  = { x = string }
  before  = { x = "one\ntwo" }
  after   = { x = "one\n" }
  replace = [x]
}

case "two-lines.to-three-lines" {
  title   = "string pairs: two lines, to three lines"
  schema  = { x = string }
  before  = { x = "one\ntwo" }
  after   = { x = "one\ntwo\nthree\n" }
  replace = [x]
}

case "two-lines.to-json-empty-object" {
  title   = "string pairs: two lines, to json empty object"
  schema  = { x = string }
  before  = { x = "one\ntwo" }
  after   = { x = "{}" }
  replace = [x]
}

case "two-lines.to-json-empty-array" {
  title   = "string pairs: two lines, to json empty array"
  schema  = { x = string }
  before  = { x = "one\ntwo" }
  after   = { x = "[]" }
  replace = [x]
}

case "two-lines.to-json-object" {
  title   = "string pairs: two lines, to json object"
  schema  = { x = string }
  before  = { x = "one\ntwo" }
  after   = { x = "{\"a\":1,\"b\":\"x\"}" }
  replace = [x]
}

case "two-lines.to-json-object-spaced" {
  title   = "string pairs: two lines, to json object spaced"
  schema  = { x = string }
  before  = { x = "one\ntwo" }
  after   = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  replace = [x]
}

case "two-lines.to-json-object-edited" {
  title   = "string pairs: two lines, to json object edited"
  schema  = { x = string }
  before  = { x = "one\ntwo" }
  after   = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  replace = [x]
}

case "two-lines.to-json-numbers" {
  title   = "string pairs: two lines, to json numbers"
  schema  = { x = string }
  before  = { x = "one\ntwo" }
  after   = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  replace = [x]
}

case "two-lines.to-json-numbers-plain" {
  title   = "string pairs: two lines, to json numbers plain"
  schema  = { x = string }
  before  = { x = "one\ntwo" }
  after   = { x = "[1,1000,0,1e+21,9007199254740992]" }
  replace = [x]
}

case "two-lines.to-json-trailing-text" {
  title   = "string pairs: two lines, to json trailing text"
  schema  = { x = string }
  before  = { x = "one\ntwo" }
  after   = { x = "{\"a\":1,\"b\":\"x\"} more" }
  replace = [x]
}

case "three-lines.to-final-newline" {
  title   = "string pairs: three lines, to final newline"
  schema  = { x = string }
  before  = { x = "one\ntwo\nthree\n" }
  after   = { x = "one\n" }
  replace = [x]
}

case "three-lines.to-two-lines" {
  title   = "string pairs: three lines, to two lines"
  schema  = { x = string }
  before  = { x = "one\ntwo\nthree\n" }
  after   = { x = "one\ntwo" }
  replace = [x]
}

case "three-lines.to-json-empty-object" {
  title   = "string pairs: three lines, to json empty object"
  schema  = { x = string }
  before  = { x = "one\ntwo\nthree\n" }
  after   = { x = "{}" }
  replace = [x]
}

case "three-lines.to-json-empty-array" {
  title   = "string pairs: three lines, to json empty array"
  schema  = { x = string }
  before  = { x = "one\ntwo\nthree\n" }
  after   = { x = "[]" }
  replace = [x]
}

case "three-lines.to-json-object" {
  title   = "string pairs: three lines, to json object"
  schema  = { x = string }
  before  = { x = "one\ntwo\nthree\n" }
  after   = { x = "{\"a\":1,\"b\":\"x\"}" }
  replace = [x]
}

case "three-lines.to-json-object-spaced" {
  title   = "string pairs: three lines, to json object spaced"
  schema  = { x = string }
  before  = { x = "one\ntwo\nthree\n" }
  after   = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  replace = [x]
}

case "three-lines.to-json-object-edited" {
  title   = "string pairs: three lines, to json object edited"
  schema  = { x = string }
  before  = { x = "one\ntwo\nthree\n" }
  after   = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  replace = [x]
}

case "three-lines.to-json-numbers" {
  title   = "string pairs: three lines, to json numbers"
  schema  = { x = string }
  before  = { x = "one\ntwo\nthree\n" }
  after   = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  replace = [x]
}

case "three-lines.to-json-numbers-plain" {
  title   = "string pairs: three lines, to json numbers plain"
  schema  = { x = string }
  before  = { x = "one\ntwo\nthree\n" }
  after   = { x = "[1,1000,0,1e+21,9007199254740992]" }
  replace = [x]
}

case "three-lines.to-json-trailing-text" {
  title   = "string pairs: three lines, to json trailing text"
  schema  = { x = string }
  before  = { x = "one\ntwo\nthree\n" }
  after   = { x = "{\"a\":1,\"b\":\"x\"} more" }
  replace = [x]
}

case "json-empty-object.to-final-newline" {
  title   = "string pairs: json empty object, to final newline"
  schema  = { x = string }
  before  = { x = "{}" }
  after   = { x = "one\n" }
  replace = [x]
}

case "json-empty-object.to-two-lines" {
  title   = "string pairs: json empty object, to two lines"
  schema  = { x = string }
  before  = { x = "{}" }
  after   = { x = "one\ntwo" }
  replace = [x]
}

case "json-empty-object.to-three-lines" {
  title   = "string pairs: json empty object, to three lines"
  schema  = { x = string }
  before  = { x = "{}" }
  after   = { x = "one\ntwo\nthree\n" }
  replace = [x]
}

case "json-empty-object.to-json-empty-array" {
  title   = "string pairs: json empty object, to json empty array"
  schema  = { x = string }
  before  = { x = "{}" }
  after   = { x = "[]" }
  replace = [x]
}

case "json-empty-object.to-json-object" {
  title   = "string pairs: json empty object, to json object"
  schema  = { x = string }
  before  = { x = "{}" }
  after   = { x = "{\"a\":1,\"b\":\"x\"}" }
  replace = [x]
}

case "json-empty-object.to-json-object-spaced" {
  title   = "string pairs: json empty object, to json object spaced"
  schema  = { x = string }
  before  = { x = "{}" }
  after   = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  replace = [x]
}

case "json-empty-object.to-json-object-edited" {
  title   = "string pairs: json empty object, to json object edited"
  schema  = { x = string }
  before  = { x = "{}" }
  after   = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  replace = [x]
}

case "json-empty-object.to-json-numbers" {
  title   = "string pairs: json empty object, to json numbers"
  schema  = { x = string }
  before  = { x = "{}" }
  after   = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  replace = [x]
}

case "json-empty-object.to-json-numbers-plain" {
  title   = "string pairs: json empty object, to json numbers plain"
  schema  = { x = string }
  before  = { x = "{}" }
  after   = { x = "[1,1000,0,1e+21,9007199254740992]" }
  replace = [x]
}

case "json-empty-object.to-json-trailing-text" {
  title   = "string pairs: json empty object, to json trailing text"
  schema  = { x = string }
  before  = { x = "{}" }
  after   = { x = "{\"a\":1,\"b\":\"x\"} more" }
  replace = [x]
}

case "json-empty-array.to-final-newline" {
  title   = "string pairs: json empty array, to final newline"
  schema  = { x = string }
  before  = { x = "[]" }
  after   = { x = "one\n" }
  replace = [x]
}

case "json-empty-array.to-two-lines" {
  title   = "string pairs: json empty array, to two lines"
  schema  = { x = string }
  before  = { x = "[]" }
  after   = { x = "one\ntwo" }
  replace = [x]
}

case "json-empty-array.to-three-lines" {
  title   = "string pairs: json empty array, to three lines"
  schema  = { x = string }
  before  = { x = "[]" }
  after   = { x = "one\ntwo\nthree\n" }
  replace = [x]
}

case "json-empty-array.to-json-empty-object" {
  title   = "string pairs: json empty array, to json empty object"
  schema  = { x = string }
  before  = { x = "[]" }
  after   = { x = "{}" }
  replace = [x]
}

case "json-empty-array.to-json-object" {
  title   = "string pairs: json empty array, to json object"
  schema  = { x = string }
  before  = { x = "[]" }
  after   = { x = "{\"a\":1,\"b\":\"x\"}" }
  replace = [x]
}

case "json-empty-array.to-json-object-spaced" {
  title   = "string pairs: json empty array, to json object spaced"
  schema  = { x = string }
  before  = { x = "[]" }
  after   = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  replace = [x]
}

case "json-empty-array.to-json-object-edited" {
  title   = "string pairs: json empty array, to json object edited"
  schema  = { x = string }
  before  = { x = "[]" }
  after   = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  replace = [x]
}

case "json-empty-array.to-json-numbers" {
  title   = "string pairs: json empty array, to json numbers"
  schema  = { x = string }
  before  = { x = "[]" }
  after   = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  replace = [x]
}

case "json-empty-array.to-json-numbers-plain" {
  title   = "string pairs: json empty array, to json numbers plain"
  schema  = { x = string }
  before  = { x = "[]" }
  after   = { x = "[1,1000,0,1e+21,9007199254740992]" }
  replace = [x]
}

case "json-empty-array.to-json-trailing-text" {
  title   = "string pairs: json empty array, to json trailing text"
  schema  = { x = string }
  before  = { x = "[]" }
  after   = { x = "{\"a\":1,\"b\":\"x\"} more" }
  replace = [x]
}

case "json-object.to-final-newline" {
  title   = "string pairs: json object, to final newline"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"}" }
  after   = { x = "one\n" }
  replace = [x]
}

case "json-object.to-two-lines" {
  title   = "string pairs: json object, to two lines"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"}" }
  after   = { x = "one\ntwo" }
  replace = [x]
}

case "json-object.to-three-lines" {
  title   = "string pairs: json object, to three lines"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"}" }
  after   = { x = "one\ntwo\nthree\n" }
  replace = [x]
}

case "json-object.to-json-empty-object" {
  title   = "string pairs: json object, to json empty object"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"}" }
  after   = { x = "{}" }
  replace = [x]
}

case "json-object.to-json-empty-array" {
  title   = "string pairs: json object, to json empty array"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"}" }
  after   = { x = "[]" }
  replace = [x]
}

case "json-object.to-json-object-spaced" {
  title   = "string pairs: json object, to json object spaced"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"}" }
  after   = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  replace = [x]
}

case "json-object.to-json-object-edited" {
  title   = "string pairs: json object, to json object edited"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"}" }
  after   = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  replace = [x]
}

case "json-object.to-json-numbers" {
  title   = "string pairs: json object, to json numbers"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"}" }
  after   = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  replace = [x]
}

case "json-object.to-json-numbers-plain" {
  title   = "string pairs: json object, to json numbers plain"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"}" }
  after   = { x = "[1,1000,0,1e+21,9007199254740992]" }
  replace = [x]
}

case "json-object.to-json-trailing-text" {
  title   = "string pairs: json object, to json trailing text"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"}" }
  after   = { x = "{\"a\":1,\"b\":\"x\"} more" }
  replace = [x]
}

case "json-object-spaced.to-final-newline" {
  title   = "string pairs: json object spaced, to final newline"
  schema  = { x = string }
  before  = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  after   = { x = "one\n" }
  replace = [x]
}

case "json-object-spaced.to-two-lines" {
  title   = "string pairs: json object spaced, to two lines"
  schema  = { x = string }
  before  = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  after   = { x = "one\ntwo" }
  replace = [x]
}

case "json-object-spaced.to-three-lines" {
  title   = "string pairs: json object spaced, to three lines"
  schema  = { x = string }
  before  = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  after   = { x = "one\ntwo\nthree\n" }
  replace = [x]
}

case "json-object-spaced.to-json-empty-object" {
  title   = "string pairs: json object spaced, to json empty object"
  schema  = { x = string }
  before  = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  after   = { x = "{}" }
  replace = [x]
}

case "json-object-spaced.to-json-empty-array" {
  title   = "string pairs: json object spaced, to json empty array"
  schema  = { x = string }
  before  = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  after   = { x = "[]" }
  replace = [x]
}

case "json-object-spaced.to-json-object" {
  title   = "string pairs: json object spaced, to json object"
  schema  = { x = string }
  before  = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  after   = { x = "{\"a\":1,\"b\":\"x\"}" }
  replace = [x]
}

case "json-object-spaced.to-json-object-edited" {
  title   = "string pairs: json object spaced, to json object edited"
  schema  = { x = string }
  before  = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  after   = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  replace = [x]
}

case "json-object-spaced.to-json-numbers" {
  title   = "string pairs: json object spaced, to json numbers"
  schema  = { x = string }
  before  = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  after   = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  replace = [x]
}

case "json-object-spaced.to-json-numbers-plain" {
  title   = "string pairs: json object spaced, to json numbers plain"
  schema  = { x = string }
  before  = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  after   = { x = "[1,1000,0,1e+21,9007199254740992]" }
  replace = [x]
}

case "json-object-spaced.to-json-trailing-text" {
  title   = "string pairs: json object spaced, to json trailing text"
  schema  = { x = string }
  before  = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  after   = { x = "{\"a\":1,\"b\":\"x\"} more" }
  replace = [x]
}

case "json-object-edited.to-final-newline" {
  title   = "string pairs: json object edited, to final newline"
  schema  = { x = string }
  before  = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  after   = { x = "one\n" }
  replace = [x]
}

case "json-object-edited.to-two-lines" {
  title   = "string pairs: json object edited, to two lines"
  schema  = { x = string }
  before  = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  after   = { x = "one\ntwo" }
  replace = [x]
}

case "json-object-edited.to-three-lines" {
  title   = "string pairs: json object edited, to three lines"
  schema  = { x = string }
  before  = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  after   = { x = "one\ntwo\nthree\n" }
  replace = [x]
}

case "json-object-edited.to-json-empty-object" {
  title   = "string pairs: json object edited, to json empty object"
  schema  = { x = string }
  before  = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  after   = { x = "{}" }
  replace = [x]
}

case "json-object-edited.to-json-empty-array" {
  title   = "string pairs: json object edited, to json empty array"
  schema  = { x = string }
  before  = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  after   = { x = "[]" }
  replace = [x]
}

case "json-object-edited.to-json-object" {
  title   = "string pairs: json object edited, to json object"
  schema  = { x = string }
  before  = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  after   = { x = "{\"a\":1,\"b\":\"x\"}" }
  replace = [x]
}

case "json-object-edited.to-json-object-spaced" {
  title   = "string pairs: json object edited, to json object spaced"
  schema  = { x = string }
  before  = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  after   = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  replace = [x]
}

case "json-object-edited.to-json-numbers" {
  title   = "string pairs: json object edited, to json numbers"
  schema  = { x = string }
  before  = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  after   = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  replace = [x]
}

case "json-object-edited.to-json-numbers-plain" {
  title   = "string pairs: json object edited, to json numbers plain"
  schema  = { x = string }
  before  = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  after   = { x = "[1,1000,0,1e+21,9007199254740992]" }
  replace = [x]
}

case "json-object-edited.to-json-trailing-text" {
  title   = "string pairs: json object edited, to json trailing text"
  schema  = { x = string }
  before  = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  after   = { x = "{\"a\":1,\"b\":\"x\"} more" }
  replace = [x]
}

case "json-numbers.to-final-newline" {
  title   = "string pairs: json numbers, to final newline"
  schema  = { x = string }
  before  = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  after   = { x = "one\n" }
  replace = [x]
}

case "json-numbers.to-two-lines" {
  title   = "string pairs: json numbers, to two lines"
  schema  = { x = string }
  before  = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  after   = { x = "one\ntwo" }
  replace = [x]
}

case "json-numbers.to-three-lines" {
  title   = "string pairs: json numbers, to three lines"
  schema  = { x = string }
  before  = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  after   = { x = "one\ntwo\nthree\n" }
  replace = [x]
}

case "json-numbers.to-json-empty-object" {
  title   = "string pairs: json numbers, to json empty object"
  schema  = { x = string }
  before  = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  after   = { x = "{}" }
  replace = [x]
}

case "json-numbers.to-json-empty-array" {
  title   = "string pairs: json numbers, to json empty array"
  schema  = { x = string }
  before  = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  after   = { x = "[]" }
  replace = [x]
}

case "json-numbers.to-json-object" {
  title   = "string pairs: json numbers, to json object"
  schema  = { x = string }
  before  = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  after   = { x = "{\"a\":1,\"b\":\"x\"}" }
  replace = [x]
}

case "json-numbers.to-json-object-spaced" {
  title   = "string pairs: json numbers, to json object spaced"
  schema  = { x = string }
  before  = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  after   = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  replace = [x]
}

case "json-numbers.to-json-object-edited" {
  title   = "string pairs: json numbers, to json object edited"
  schema  = { x = string }
  before  = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  after   = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  replace = [x]
}

case "json-numbers.to-json-numbers-plain" {
  title   = "string pairs: json numbers, to json numbers plain"
  schema  = { x = string }
  before  = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  after   = { x = "[1,1000,0,1e+21,9007199254740992]" }
  replace = [x]
}

case "json-numbers.to-json-trailing-text" {
  title   = "string pairs: json numbers, to json trailing text"
  schema  = { x = string }
  before  = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  after   = { x = "{\"a\":1,\"b\":\"x\"} more" }
  replace = [x]
}

case "json-numbers-plain.to-final-newline" {
  title   = "string pairs: json numbers plain, to final newline"
  schema  = { x = string }
  before  = { x = "[1,1000,0,1e+21,9007199254740992]" }
  after   = { x = "one\n" }
  replace = [x]
}

case "json-numbers-plain.to-two-lines" {
  title   = "string pairs: json numbers plain, to two lines"
  schema  = { x = string }
  before  = { x = "[1,1000,0,1e+21,9007199254740992]" }
  after   = { x = "one\ntwo" }
  replace = [x]
}

case "json-numbers-plain.to-three-lines" {
  title   = "string pairs: json numbers plain, to three lines"
  schema  = { x = string }
  before  = { x = "[1,1000,0,1e+21,9007199254740992]" }
  after   = { x = "one\ntwo\nthree\n" }
  replace = [x]
}

case "json-numbers-plain.to-json-empty-object" {
  title   = "string pairs: json numbers plain, to json empty object"
  schema  = { x = string }
  before  = { x = "[1,1000,0,1e+21,9007199254740992]" }
  after   = { x = "{}" }
  replace = [x]
}

case "json-numbers-plain.to-json-empty-array" {
  title   = "string pairs: json numbers plain, to json empty array"
  schema  = { x = string }
  before  = { x = "[1,1000,0,1e+21,9007199254740992]" }
  after   = { x = "[]" }
  replace = [x]
}

case "json-numbers-plain.to-json-object" {
  title   = "string pairs: json numbers plain, to json object"
  schema  = { x = string }
  before  = { x = "[1,1000,0,1e+21,9007199254740992]" }
  after   = { x = "{\"a\":1,\"b\":\"x\"}" }
  replace = [x]
}

case "json-numbers-plain.to-json-object-spaced" {
  title   = "string pairs: json numbers plain, to json object spaced"
  schema  = { x = string }
  before  = { x = "[1,1000,0,1e+21,9007199254740992]" }
  after   = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  replace = [x]
}

case "json-numbers-plain.to-json-object-edited" {
  title   = "string pairs: json numbers plain, to json object edited"
  schema  = { x = string }
  before  = { x = "[1,1000,0,1e+21,9007199254740992]" }
  after   = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  replace = [x]
}

case "json-numbers-plain.to-json-numbers" {
  title   = "string pairs: json numbers plain, to json numbers"
  schema  = { x = string }
  before  = { x = "[1,1000,0,1e+21,9007199254740992]" }
  after   = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  replace = [x]
}

case "json-numbers-plain.to-json-trailing-text" {
  title   = "string pairs: json numbers plain, to json trailing text"
  schema  = { x = string }
  before  = { x = "[1,1000,0,1e+21,9007199254740992]" }
  after   = { x = "{\"a\":1,\"b\":\"x\"} more" }
  replace = [x]
}

case "json-trailing-text.to-final-newline" {
  title   = "string pairs: json trailing text, to final newline"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"} more" }
  after   = { x = "one\n" }
  replace = [x]
}

case "json-trailing-text.to-two-lines" {
  title   = "string pairs: json trailing text, to two lines"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"} more" }
  after   = { x = "one\ntwo" }
  replace = [x]
}

case "json-trailing-text.to-three-lines" {
  title   = "string pairs: json trailing text, to three lines"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"} more" }
  after   = { x = "one\ntwo\nthree\n" }
  replace = [x]
}

case "json-trailing-text.to-json-empty-object" {
  title   = "string pairs: json trailing text, to json empty object"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"} more" }
  after   = { x = "{}" }
  replace = [x]
}

case "json-trailing-text.to-json-empty-array" {
  title   = "string pairs: json trailing text, to json empty array"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"} more" }
  after   = { x = "[]" }
  replace = [x]
}

case "json-trailing-text.to-json-object" {
  title   = "string pairs: json trailing text, to json object"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"} more" }
  after   = { x = "{\"a\":1,\"b\":\"x\"}" }
  replace = [x]
}

case "json-trailing-text.to-json-object-spaced" {
  title   = "string pairs: json trailing text, to json object spaced"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"} more" }
  after   = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  replace = [x]
}

case "json-trailing-text.to-json-object-edited" {
  title   = "string pairs: json trailing text, to json object edited"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"} more" }
  after   = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  replace = [x]
}

case "json-trailing-text.to-json-numbers" {
  title   = "string pairs: json trailing text, to json numbers"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"} more" }
  after   = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  replace = [x]
}

case "json-trailing-text.to-json-numbers-plain" {
  title   = "string pairs: json trailing text, to json numbers plain"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"} more" }
  after   = { x = "[1,1000,0,1e+21,9007199254740992]" }
  replace = [x]
}
