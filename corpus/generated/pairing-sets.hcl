# Written by `planproof generate`. Do not edit.

case "abc-to-bcd" {
  title  = "pairing sets: abc to bcd"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
  after  = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
}

case "abc-to-cab" {
  title  = "pairing sets: abc to cab"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
  after  = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
}

case "abc-to-aba" {
  title  = "pairing sets: abc to aba"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
}

case "abc-to-adc" {
  title  = "pairing sets: abc to adc"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
  after  = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
}

case "bcd-to-abc" {
  title  = "pairing sets: bcd to abc"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
}

case "bcd-to-cab" {
  title  = "pairing sets: bcd to cab"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
  after  = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
}

case "bcd-to-aba" {
  title  = "pairing sets: bcd to aba"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
}

case "bcd-to-adc" {
  title  = "pairing sets: bcd to adc"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
  after  = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
}

case "cab-to-abc" {
  title  = "pairing sets: cab to abc"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
}

case "cab-to-bcd" {
  title  = "pairing sets: cab to bcd"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
}

case "cab-to-aba" {
  title  = "pairing sets: cab to aba"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
}

case "cab-to-adc" {
  title  = "pairing sets: cab to adc"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
}

case "aba-to-abc" {
  title  = "pairing sets: aba to abc"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
}

case "aba-to-bcd" {
  title  = "pairing sets: aba to bcd"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
}

case "aba-to-cab" {
  title  = "pairing sets: aba to cab"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
}

case "aba-to-adc" {
  title  = "pairing sets: aba to adc"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
}

case "adc-to-abc" {
  title  = "pairing sets: adc to abc"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
}

case "adc-to-bcd" {
  title  = "pairing sets: adc to bcd"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
  after  = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
}

case "adc-to-cab" {
  title  = "pairing sets: adc to cab"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
  after  = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
}

case "adc-to-aba" {
  title  = "pairing sets: adc to aba"
  schema = { x = set(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
}

case "abcdefg-to-abcxefg" {
  title  = "pairing sets: abcdefg to abcxefg"
  schema = { x = set(object({ v = string })) }
  before = {
    x = [
      { v = "a" },
      { v = "b" },
      { v = "c" },
      { v = "d" },
      { v = "e" },
      { v = "f" },
      { v = "g" },
    ]
  }
  after = {
    x = [
      { v = "a" },
      { v = "b" },
      { v = "c" },
      { v = "x" },
      { v = "e" },
      { v = "f" },
      { v = "g" },
    ]
  }
}

case "abcdefg-to-xabcdefgy" {
  title  = "pairing sets: abcdefg to xabcdefgy"
  schema = { x = set(object({ v = string })) }
  before = {
    x = [
      { v = "a" },
      { v = "b" },
      { v = "c" },
      { v = "d" },
      { v = "e" },
      { v = "f" },
      { v = "g" },
    ]
  }
  after = {
    x = [
      { v = "x" },
      { v = "a" },
      { v = "b" },
      { v = "c" },
      { v = "d" },
      { v = "e" },
      { v = "f" },
      { v = "g" },
      { v = "y" },
    ]
  }
}

case "abcdefg-to-abdeg" {
  title  = "pairing sets: abcdefg to abdeg"
  schema = { x = set(object({ v = string })) }
  before = {
    x = [
      { v = "a" },
      { v = "b" },
      { v = "c" },
      { v = "d" },
      { v = "e" },
      { v = "f" },
      { v = "g" },
    ]
  }
  after = { x = [{ v = "a" }, { v = "b" }, { v = "d" }, { v = "e" }, { v = "g" }] }
}

case "abcdefg-to-axbcydefzg" {
  title  = "pairing sets: abcdefg to axbcydefzg"
  schema = { x = set(object({ v = string })) }
  before = {
    x = [
      { v = "a" },
      { v = "b" },
      { v = "c" },
      { v = "d" },
      { v = "e" },
      { v = "f" },
      { v = "g" },
    ]
  }
  after = {
    x = [
      { v = "a" },
      { v = "x" },
      { v = "b" },
      { v = "c" },
      { v = "y" },
      { v = "d" },
      { v = "e" },
      { v = "f" },
      { v = "z" },
      { v = "g" },
    ]
  }
}

case "abcabba-to-cbabac" {
  title  = "pairing sets: abcabba to cbabac"
  schema = { x = set(object({ v = string })) }
  before = {
    x = [
      { v = "a" },
      { v = "b" },
      { v = "c" },
      { v = "a" },
      { v = "b" },
      { v = "b" },
      { v = "a" },
    ]
  }
  after = { x = [{ v = "c" }, { v = "b" }, { v = "a" }, { v = "b" }, { v = "a" }, { v = "c" }] }
}

case "abcdefg-to-gfedcba" {
  title  = "pairing sets: abcdefg to gfedcba"
  schema = { x = set(object({ v = string })) }
  before = {
    x = [
      { v = "a" },
      { v = "b" },
      { v = "c" },
      { v = "d" },
      { v = "e" },
      { v = "f" },
      { v = "g" },
    ]
  }
  after = {
    x = [
      { v = "g" },
      { v = "f" },
      { v = "e" },
      { v = "d" },
      { v = "c" },
      { v = "b" },
      { v = "a" },
    ]
  }
}
