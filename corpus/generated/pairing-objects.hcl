# Written by `planproof generate`. Do not edit.

case "a-to-ab" {
  title  = "pairing objects: a to ab"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "b" }] }
}

case "a-to-ba" {
  title  = "pairing objects: a to ba"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }] }
  after  = { x = [{ v = "b" }, { v = "a" }] }
}

case "a-to-aa" {
  title  = "pairing objects: a to aa"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "a" }] }
}

case "a-to-abc" {
  title  = "pairing objects: a to abc"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
}

case "a-to-bcd" {
  title  = "pairing objects: a to bcd"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }] }
  after  = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
}

case "a-to-cab" {
  title  = "pairing objects: a to cab"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }] }
  after  = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
}

case "a-to-aba" {
  title  = "pairing objects: a to aba"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
}

case "a-to-adc" {
  title  = "pairing objects: a to adc"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
}

case "ab-to-a" {
  title  = "pairing objects: ab to a"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "a" }] }
}

case "ab-to-ba" {
  title  = "pairing objects: ab to ba"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "b" }, { v = "a" }] }
}

case "ab-to-aa" {
  title  = "pairing objects: ab to aa"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "a" }, { v = "a" }] }
}

case "ab-to-abc" {
  title  = "pairing objects: ab to abc"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
}

case "ab-to-bcd" {
  title  = "pairing objects: ab to bcd"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
}

case "ab-to-cab" {
  title  = "pairing objects: ab to cab"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
}

case "ab-to-aba" {
  title  = "pairing objects: ab to aba"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
}

case "ab-to-adc" {
  title  = "pairing objects: ab to adc"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
}

case "ba-to-a" {
  title  = "pairing objects: ba to a"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "a" }] }
}

case "ba-to-ab" {
  title  = "pairing objects: ba to ab"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "b" }] }
}

case "ba-to-aa" {
  title  = "pairing objects: ba to aa"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "a" }] }
}

case "ba-to-abc" {
  title  = "pairing objects: ba to abc"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
}

case "ba-to-bcd" {
  title  = "pairing objects: ba to bcd"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
}

case "ba-to-cab" {
  title  = "pairing objects: ba to cab"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
}

case "ba-to-aba" {
  title  = "pairing objects: ba to aba"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
}

case "ba-to-adc" {
  title  = "pairing objects: ba to adc"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
}

case "aa-to-a" {
  title  = "pairing objects: aa to a"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "a" }] }
  after  = { x = [{ v = "a" }] }
}

case "aa-to-ab" {
  title  = "pairing objects: aa to ab"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "b" }] }
}

case "aa-to-ba" {
  title  = "pairing objects: aa to ba"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "a" }] }
  after  = { x = [{ v = "b" }, { v = "a" }] }
}

case "aa-to-abc" {
  title  = "pairing objects: aa to abc"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
}

case "aa-to-bcd" {
  title  = "pairing objects: aa to bcd"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "a" }] }
  after  = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
}

case "aa-to-cab" {
  title  = "pairing objects: aa to cab"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "a" }] }
  after  = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
}

case "aa-to-aba" {
  title  = "pairing objects: aa to aba"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
}

case "aa-to-adc" {
  title  = "pairing objects: aa to adc"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
}

case "abc-to-a" {
  title  = "pairing objects: abc to a"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
  after  = { x = [{ v = "a" }] }
}

case "abc-to-ab" {
  title  = "pairing objects: abc to ab"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
  after  = { x = [{ v = "a" }, { v = "b" }] }
}

case "abc-to-ba" {
  title  = "pairing objects: abc to ba"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
  after  = { x = [{ v = "b" }, { v = "a" }] }
}

case "abc-to-aa" {
  title  = "pairing objects: abc to aa"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
  after  = { x = [{ v = "a" }, { v = "a" }] }
}

case "abc-to-bcd" {
  title  = "pairing objects: abc to bcd"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
  after  = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
}

case "abc-to-cab" {
  title  = "pairing objects: abc to cab"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
  after  = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
}

case "abc-to-aba" {
  title  = "pairing objects: abc to aba"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
}

case "abc-to-adc" {
  title  = "pairing objects: abc to adc"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
  after  = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
}

case "bcd-to-a" {
  title  = "pairing objects: bcd to a"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
  after  = { x = [{ v = "a" }] }
}

case "bcd-to-ab" {
  title  = "pairing objects: bcd to ab"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
  after  = { x = [{ v = "a" }, { v = "b" }] }
}

case "bcd-to-ba" {
  title  = "pairing objects: bcd to ba"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
  after  = { x = [{ v = "b" }, { v = "a" }] }
}

case "bcd-to-aa" {
  title  = "pairing objects: bcd to aa"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
  after  = { x = [{ v = "a" }, { v = "a" }] }
}

case "bcd-to-abc" {
  title  = "pairing objects: bcd to abc"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
}

case "bcd-to-cab" {
  title  = "pairing objects: bcd to cab"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
  after  = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
}

case "bcd-to-aba" {
  title  = "pairing objects: bcd to aba"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
}

case "bcd-to-adc" {
  title  = "pairing objects: bcd to adc"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
  after  = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
}

case "cab-to-a" {
  title  = "pairing objects: cab to a"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "a" }] }
}

case "cab-to-ab" {
  title  = "pairing objects: cab to ab"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "a" }, { v = "b" }] }
}

case "cab-to-ba" {
  title  = "pairing objects: cab to ba"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "b" }, { v = "a" }] }
}

case "cab-to-aa" {
  title  = "pairing objects: cab to aa"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "a" }, { v = "a" }] }
}

case "cab-to-abc" {
  title  = "pairing objects: cab to abc"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
}

case "cab-to-bcd" {
  title  = "pairing objects: cab to bcd"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
}

case "cab-to-aba" {
  title  = "pairing objects: cab to aba"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
}

case "cab-to-adc" {
  title  = "pairing objects: cab to adc"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
  after  = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
}

case "aba-to-a" {
  title  = "pairing objects: aba to a"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "a" }] }
}

case "aba-to-ab" {
  title  = "pairing objects: aba to ab"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "b" }] }
}

case "aba-to-ba" {
  title  = "pairing objects: aba to ba"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "b" }, { v = "a" }] }
}

case "aba-to-aa" {
  title  = "pairing objects: aba to aa"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "a" }] }
}

case "aba-to-abc" {
  title  = "pairing objects: aba to abc"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
}

case "aba-to-bcd" {
  title  = "pairing objects: aba to bcd"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
}

case "aba-to-cab" {
  title  = "pairing objects: aba to cab"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
}

case "aba-to-adc" {
  title  = "pairing objects: aba to adc"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
}

case "adc-to-a" {
  title  = "pairing objects: adc to a"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
  after  = { x = [{ v = "a" }] }
}

case "adc-to-ab" {
  title  = "pairing objects: adc to ab"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
  after  = { x = [{ v = "a" }, { v = "b" }] }
}

case "adc-to-ba" {
  title  = "pairing objects: adc to ba"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
  after  = { x = [{ v = "b" }, { v = "a" }] }
}

case "adc-to-aa" {
  title  = "pairing objects: adc to aa"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
  after  = { x = [{ v = "a" }, { v = "a" }] }
}

case "adc-to-abc" {
  title  = "pairing objects: adc to abc"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "c" }] }
}

case "adc-to-bcd" {
  title  = "pairing objects: adc to bcd"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
  after  = { x = [{ v = "b" }, { v = "c" }, { v = "d" }] }
}

case "adc-to-cab" {
  title  = "pairing objects: adc to cab"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
  after  = { x = [{ v = "c" }, { v = "a" }, { v = "b" }] }
}

case "adc-to-aba" {
  title  = "pairing objects: adc to aba"
  schema = { x = list(object({ v = string })) }
  before = { x = [{ v = "a" }, { v = "d" }, { v = "c" }] }
  after  = { x = [{ v = "a" }, { v = "b" }, { v = "a" }] }
}

case "abcdefg-to-abcxefg" {
  title  = "pairing objects: abcdefg to abcxefg"
  schema = { x = list(object({ v = string })) }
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
  title  = "pairing objects: abcdefg to xabcdefgy"
  schema = { x = list(object({ v = string })) }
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
  title  = "pairing objects: abcdefg to abdeg"
  schema = { x = list(object({ v = string })) }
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
  title  = "pairing objects: abcdefg to axbcydefzg"
  schema = { x = list(object({ v = string })) }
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
  title  = "pairing objects: abcabba to cbabac"
  schema = { x = list(object({ v = string })) }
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
  title  = "pairing objects: abcdefg to gfedcba"
  schema = { x = list(object({ v = string })) }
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
