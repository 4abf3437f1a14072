# Written by `planproof generate`. Do not edit.

case "a-to-ab" {
  title  = "pairing strings: a to ab"
  schema = { x = list(string) }
  before = { x = ["a"] }
  after  = { x = ["a", "b"] }
}

case "a-to-ba" {
  title  = "pairing strings: a to ba"
  schema = { x = list(string) }
  before = { x = ["a"] }
  after  = { x = ["b", "a"] }
}

case "a-to-aa" {
  title  = "pairing strings: a to aa"
  schema = { x = list(string) }
  before = { x = ["a"] }
  after  = { x = ["a", "a"] }
}

case "a-to-abc" {
  title  = "pairing strings: a to abc"
  schema = { x = list(string) }
  before = { x = ["a"] }
  after  = { x = ["a", "b", "c"] }
}

case "a-to-bcd" {
  title  = "pairing strings: a to bcd"
  schema = { x = list(string) }
  before = { x = ["a"] }
  after  = { x = ["b", "c", "d"] }
}

case "a-to-cab" {
  title  = "pairing strings: a to cab"
  schema = { x = list(string) }
  before = { x = ["a"] }
  after  = { x = ["c", "a", "b"] }
}

case "a-to-aba" {
  title  = "pairing strings: a to aba"
  schema = { x = list(string) }
  before = { x = ["a"] }
  after  = { x = ["a", "b", "a"] }
}

case "a-to-adc" {
  title  = "pairing strings: a to adc"
  schema = { x = list(string) }
  before = { x = ["a"] }
  after  = { x = ["a", "d", "c"] }
}

case "ab-to-a" {
  title  = "pairing strings: ab to a"
  schema = { x = list(string) }
  before = { x = ["a", "b"] }
  after  = { x = ["a"] }
}

case "ab-to-ba" {
  title  = "pairing strings: ab to ba"
  schema = { x = list(string) }
  before = { x = ["a", "b"] }
  after  = { x = ["b", "a"] }
}

case "ab-to-aa" {
  title  = "pairing strings: ab to aa"
  schema = { x = list(string) }
  before = { x = ["a", "b"] }
  after  = { x = ["a", "a"] }
}

case "ab-to-abc" {
  title  = "pairing strings: ab to abc"
  schema = { x = list(string) }
  before = { x = ["a", "b"] }
  after  = { x = ["a", "b", "c"] }
}

case "ab-to-bcd" {
  title  = "pairing strings: ab to bcd"
  schema = { x = list(string) }
  before = { x = ["a", "b"] }
  after  = { x = ["b", "c", "d"] }
}

case "ab-to-cab" {
  title  = "pairing strings: ab to cab"
  schema = { x = list(string) }
  before = { x = ["a", "b"] }
  after  = { x = ["c", "a", "b"] }
}

case "ab-to-aba" {
  title  = "pairing strings: ab to aba"
  schema = { x = list(string) }
  before = { x = ["a", "b"] }
  after  = { x = ["a", "b", "a"] }
}

case "ab-to-adc" {
  title  = "pairing strings: ab to adc"
  schema = { x = list(string) }
  before = { x = ["a", "b"] }
  after  = { x = ["a", "d", "c"] }
}

case "ba-to-a" {
  title  = "pairing strings: ba to a"
  schema = { x = list(string) }
  before = { x = ["b", "a"] }
  after  = { x = ["a"] }
}

case "ba-to-ab" {
  title  = "pairing strings: ba to ab"
  schema = { x = list(string) }
  before = { x = ["b", "a"] }
  after  = { x = ["a", "b"] }
}

case "ba-to-aa" {
  title  = "pairing strings: ba to aa"
  schema = { x = list(string) }
  before = { x = ["b", "a"] }
  after  = { x = ["a", "a"] }
}

case "ba-to-abc" {
  title  = "pairing strings: ba to abc"
  schema = { x = list(string) }
  before = { x = ["b", "a"] }
  after  = { x = ["a", "b", "c"] }
}

case "ba-to-bcd" {
  title  = "pairing strings: ba to bcd"
  schema = { x = list(string) }
  before = { x = ["b", "a"] }
  after  = { x = ["b", "c", "d"] }
}

case "ba-to-cab" {
  title  = "pairing strings: ba to cab"
  schema = { x = list(string) }
  before = { x = ["b", "a"] }
  after  = { x = ["c", "a", "b"] }
}

case "ba-to-aba" {
  title  = "pairing strings: ba to aba"
  schema = { x = list(string) }
  before = { x = ["b", "a"] }
  after  = { x = ["a", "b", "a"] }
}

case "ba-to-adc" {
  title  = "pairing strings: ba to adc"
  schema = { x = list(string) }
  before = { x = ["b", "a"] }
  after  = { x = ["a", "d", "c"] }
}

case "aa-to-a" {
  title  = "pairing strings: aa to a"
  schema = { x = list(string) }
  before = { x = ["a", "a"] }
  after  = { x = ["a"] }
}

case "aa-to-ab" {
  title  = "pairing strings: aa to ab"
  schema = { x = list(string) }
  before = { x = ["a", "a"] }
  after  = { x = ["a", "b"] }
}

case "aa-to-ba" {
  title  = "pairing strings: aa to ba"
  schema = { x = list(string) }
  before = { x = ["a", "a"] }
  after  = { x = ["b", "a"] }
}

case "aa-to-abc" {
  title  = "pairing strings: aa to abc"
  schema = { x = list(string) }
  before = { x = ["a", "a"] }
  after  = { x = ["a", "b", "c"] }
}

case "aa-to-bcd" {
  title  = "pairing strings: aa to bcd"
  schema = { x = list(string) }
  before = { x = ["a", "a"] }
  after  = { x = ["b", "c", "d"] }
}

case "aa-to-cab" {
  title  = "pairing strings: aa to cab"
  schema = { x = list(string) }
  before = { x = ["a", "a"] }
  after  = { x = ["c", "a", "b"] }
}

case "aa-to-aba" {
  title  = "pairing strings: aa to aba"
  schema = { x = list(string) }
  before = { x = ["a", "a"] }
  after  = { x = ["a", "b", "a"] }
}

case "aa-to-adc" {
  title  = "pairing strings: aa to adc"
  schema = { x = list(string) }
  before = { x = ["a", "a"] }
  after  = { x = ["a", "d", "c"] }
}

case "abc-to-a" {
  title  = "pairing strings: abc to a"
  schema = { x = list(string) }
  before = { x = ["a", "b", "c"] }
  after  = { x = ["a"] }
}

case "abc-to-ab" {
  title  = "pairing strings: abc to ab"
  schema = { x = list(string) }
  before = { x = ["a", "b", "c"] }
  after  = { x = ["a", "b"] }
}

case "abc-to-ba" {
  title  = "pairing strings: abc to ba"
  schema = { x = list(string) }
  before = { x = ["a", "b", "c"] }
  after  = { x = ["b", "a"] }
}

case "abc-to-aa" {
  title  = "pairing strings: abc to aa"
  schema = { x = list(string) }
  before = { x = ["a", "b", "c"] }
  after  = { x = ["a", "a"] }
}

case "abc-to-bcd" {
  title  = "pairing strings: abc to bcd"
  schema = { x = list(string) }
  before = { x = ["a", "b", "c"] }
  after  = { x = ["b", "c", "d"] }
}

case "abc-to-cab" {
  title  = "pairing strings: abc to cab"
  schema = { x = list(string) }
  before = { x = ["a", "b", "c"] }
  after  = { x = ["c", "a", "b"] }
}

case "abc-to-aba" {
  title  = "pairing strings: abc to aba"
  schema = { x = list(string) }
  before = { x = ["a", "b", "c"] }
  after  = { x = ["a", "b", "a"] }
}

case "abc-to-adc" {
  title  = "pairing strings: abc to adc"
  schema = { x = list(string) }
  before = { x = ["a", "b", "c"] }
  after  = { x = ["a", "d", "c"] }
}

case "bcd-to-a" {
  title  = "pairing strings: bcd to a"
  schema = { x = list(string) }
  before = { x = ["b", "c", "d"] }
  after  = { x = ["a"] }
}

case "bcd-to-ab" {
  title  = "pairing strings: bcd to ab"
  schema = { x = list(string) }
  before = { x = ["b", "c", "d"] }
  after  = { x = ["a", "b"] }
}

case "bcd-to-ba" {
  title  = "pairing strings: bcd to ba"
  schema = { x = list(string) }
  before = { x = ["b", "c", "d"] }
  after  = { x = ["b", "a"] }
}

case "bcd-to-aa" {
  title  = "pairing strings: bcd to aa"
  schema = { x = list(string) }
  before = { x = ["b", "c", "d"] }
  after  = { x = ["a", "a"] }
}

case "bcd-to-abc" {
  title  = "pairing strings: bcd to abc"
  schema = { x = list(string) }
  before = { x = ["b", "c", "d"] }
  after  = { x = ["a", "b", "c"] }
}

case "bcd-to-cab" {
  title  = "pairing strings: bcd to cab"
  schema = { x = list(string) }
  before = { x = ["b", "c", "d"] }
  after  = { x = ["c", "a", "b"] }
}

case "bcd-to-aba" {
  title  = "pairing strings: bcd to aba"
  schema = { x = list(string) }
  before = { x = ["b", "c", "d"] }
  after  = { x = ["a", "b", "a"] }
}

case "bcd-to-adc" {
  title  = "pairing strings: bcd to adc"
  schema = { x = list(string) }
  before = { x = ["b", "c", "d"] }
  after  = { x = ["a", "d", "c"] }
}

case "cab-to-a" {
  title  = "pairing strings: cab to a"
  schema = { x = list(string) }
  before = { x = ["c", "a", "b"] }
  after  = { x = ["a"] }
}

case "cab-to-ab" {
  title  = "pairing strings: cab to ab"
  schema = { x = list(string) }
  before = { x = ["c", "a", "b"] }
  after  = { x = ["a", "b"] }
}

case "cab-to-ba" {
  title  = "pairing strings: cab to ba"
  schema = { x = list(string) }
  before = { x = ["c", "a", "b"] }
  after  = { x = ["b", "a"] }
}

case "cab-to-aa" {
  title  = "pairing strings: cab to aa"
  schema = { x = list(string) }
  before = { x = ["c", "a", "b"] }
  after  = { x = ["a", "a"] }
}

case "cab-to-abc" {
  title  = "pairing strings: cab to abc"
  schema = { x = list(string) }
  before = { x = ["c", "a", "b"] }
  after  = { x = ["a", "b", "c"] }
}

case "cab-to-bcd" {
  title  = "pairing strings: cab to bcd"
  schema = { x = list(string) }
  before = { x = ["c", "a", "b"] }
  after  = { x = ["b", "c", "d"] }
}

case "cab-to-aba" {
  title  = "pairing strings: cab to aba"
  schema = { x = list(string) }
  before = { x = ["c", "a", "b"] }
  after  = { x = ["a", "b", "a"] }
}

case "cab-to-adc" {
  title  = "pairing strings: cab to adc"
  schema = { x = list(string) }
  before = { x = ["c", "a", "b"] }
  after  = { x = ["a", "d", "c"] }
}

case "aba-to-a" {
  title  = "pairing strings: aba to a"
  schema = { x = list(string) }
  before = { x = ["a", "b", "a"] }
  after  = { x = ["a"] }
}

case "aba-to-ab" {
  title  = "pairing strings: aba to ab"
  schema = { x = list(string) }
  before = { x = ["a", "b", "a"] }
  after  = { x = ["a", "b"] }
}

case "aba-to-ba" {
  title  = "pairing strings: aba to ba"
  schema = { x = list(string) }
  before = { x = ["a", "b", "a"] }
  after  = { x = ["b", "a"] }
}

case "aba-to-aa" {
  title  = "pairing strings: aba to aa"
  schema = { x = list(string) }
  before = { x = ["a", "b", "a"] }
  after  = { x = ["a", "a"] }
}

case "aba-to-abc" {
  title  = "pairing strings: aba to abc"
  schema = { x = list(string) }
  before = { x = ["a", "b", "a"] }
  after  = { x = ["a", "b", "c"] }
}

case "aba-to-bcd" {
  title  = "pairing strings: aba to bcd"
  schema = { x = list(string) }
  before = { x = ["a", "b", "a"] }
  after  = { x = ["b", "c", "d"] }
}

case "aba-to-cab" {
  title  = "pairing strings: aba to cab"
  schema = { x = list(string) }
  before = { x = ["a", "b", "a"] }
  after  = { x = ["c", "a", "b"] }
}

case "aba-to-adc" {
  title  = "pairing strings: aba to adc"
  schema = { x = list(string) }
  before = { x = ["a", "b", "a"] }
  after  = { x = ["a", "d", "c"] }
}

case "adc-to-a" {
  title  = "pairing strings: adc to a"
  schema = { x = list(string) }
  before = { x = ["a", "d", "c"] }
  after  = { x = ["a"] }
}

case "adc-to-ab" {
  title  = "pairing strings: adc to ab"
  schema = { x = list(string) }
  before = { x = ["a", "d", "c"] }
  after  = { x = ["a", "b"] }
}

case "adc-to-ba" {
  title  = "pairing strings: adc to ba"
  schema = { x = list(string) }
  before = { x = ["a", "d", "c"] }
  after  = { x = ["b", "a"] }
}

case "adc-to-aa" {
  title  = "pairing strings: adc to aa"
  schema = { x = list(string) }
  before = { x = ["a", "d", "c"] }
  after  = { x = ["a", "a"] }
}

case "adc-to-abc" {
  title  = "pairing strings: adc to abc"
  schema = { x = list(string) }
  before = { x = ["a", "d", "c"] }
  after  = { x = ["a", "b", "c"] }
}

case "adc-to-bcd" {
  title  = "pairing strings: adc to bcd"
  schema = { x = list(string) }
  before = { x = ["a", "d", "c"] }
  after  = { x = ["b", "c", "d"] }
}

case "adc-to-cab" {
  title  = "pairing strings: adc to cab"
  schema = { x = list(string) }
  before = { x = ["a", "d", "c"] }
  after  = { x = ["c", "a", "b"] }
}

case "adc-to-aba" {
  title  = "pairing strings: adc to aba"
  schema = { x = list(string) }
  before = { x = ["a", "d", "c"] }
  after  = { x = ["a", "b", "a"] }
}

case "abcdefg-to-abcxefg" {
  title  = "pairing strings: abcdefg to abcxefg"
  schema = { x = list(string) }
  before = { x = ["a", "b", "c", "d", "e", "f", "g"] }
  after  = { x = ["a", "b", "c", "x", "e", "f", "g"] }
}

case "abcdefg-to-xabcdefgy" {
  title  = "pairing strings: abcdefg to xabcdefgy"
  schema = { x = list(string) }
  before = { x = ["a", "b", "c", "d", "e", "f", "g"] }
  after  = { x = ["x", "a", "b", "c", "d", "e", "f", "g", "y"] }
}

case "abcdefg-to-abdeg" {
  title  = "pairing strings: abcdefg to abdeg"
  schema = { x = list(string) }
  before = { x = ["a", "b", "c", "d", "e", "f", "g"] }
  after  = { x = ["a", "b", "d", "e", "g"] }
}

case "abcdefg-to-axbcydefzg" {
  title  = "pairing strings: abcdefg to axbcydefzg"
  schema = { x = list(string) }
  before = { x = ["a", "b", "c", "d", "e", "f", "g"] }
  after  = { x = ["a", "x", "b", "c", "y", "d", "e", "f", "z", "g"] }
}

case "abcabba-to-cbabac" {
  title  = "pairing strings: abcabba to cbabac"
  schema = { x = list(string) }
  before = { x = ["a", "b", "c", "a", "b", "b", "a"] }
  after  = { x = ["c", "b", "a", "b", "a", "c"] }
}

case "abcdefg-to-gfedcba" {
  title  = "pairing strings: abcdefg to gfedcba"
  schema = { x = list(string) }
  before = { x = ["a", "b", "c", "d", "e", "f", "g"] }
  after  = { x = ["g", "f", "e", "d", "c", "b", "a"] }
}
