# Written by `planproof generate`. Do not edit.

case "abc-to-a" {
  title  = "pairing lines: abc to a"
  schema = { x = string }
  before = { x = "a\nb\nc" }
  after  = { x = "a" }
}

case "abc-to-ab" {
  title  = "pairing lines: abc to ab"
  schema = { x = string }
  before = { x = "a\nb\nc" }
  after  = { x = "a\nb" }
}

case "abc-to-ba" {
  title  = "pairing lines: abc to ba"
  schema = { x = string }
  before = { x = "a\nb\nc" }
  after  = { x = "b\na" }
}

case "abc-to-aa" {
  title  = "pairing lines: abc to aa"
  schema = { x = string }
  before = { x = "a\nb\nc" }
  after  = { x = "a\na" }
}

case "abc-to-bcd" {
  title  = "pairing lines: abc to bcd"
  schema = { x = string }
  before = { x = "a\nb\nc" }
  after  = { x = "b\nc\nd" }
}

case "abc-to-cab" {
  title  = "pairing lines: abc to cab"
  schema = { x = string }
  before = { x = "a\nb\nc" }
  after  = { x = "c\na\nb" }
}

case "abc-to-aba" {
  title  = "pairing lines: abc to aba"
  schema = { x = string }
  before = { x = "a\nb\nc" }
  after  = { x = "a\nb\na" }
}

case "abc-to-adc" {
  title  = "pairing lines: abc to adc"
  schema = { x = string }
  before = { x = "a\nb\nc" }
  after  = { x = "a\nd\nc" }
}

case "bcd-to-a" {
  title  = "pairing lines: bcd to a"
  schema = { x = string }
  before = { x = "b\nc\nd" }
  after  = { x = "a" }
}

case "bcd-to-ab" {
  title  = "pairing lines: bcd to ab"
  schema = { x = string }
  before = { x = "b\nc\nd" }
  after  = { x = "a\nb" }
}

case "bcd-to-ba" {
  title  = "pairing lines: bcd to ba"
  schema = { x = string }
  before = { x = "b\nc\nd" }
  after  = { x = "b\na" }
}

case "bcd-to-aa" {
  title  = "pairing lines: bcd to aa"
  schema = { x = string }
  before = { x = "b\nc\nd" }
  after  = { x = "a\na" }
}

case "bcd-to-abc" {
  title  = "pairing lines: bcd to abc"
  schema = { x = string }
  before = { x = "b\nc\nd" }
  after  = { x = "a\nb\nc" }
}

case "bcd-to-cab" {
  title  = "pairing lines: bcd to cab"
  schema = { x = string }
  before = { x = "b\nc\nd" }
  after  = { x = "c\na\nb" }
}

case "bcd-to-aba" {
  title  = "pairing lines: bcd to aba"
  schema = { x = string }
  before = { x = "b\nc\nd" }
  after  = { x = "a\nb\na" }
}

case "bcd-to-adc" {
  title  = "pairing lines: bcd to adc"
  schema = { x = string }
  before = { x = "b\nc\nd" }
  after  = { x = "a\nd\nc" }
}

case "cab-to-a" {
  title  = "pairing lines: cab to a"
  schema = { x = string }
  before = { x = "c\na\nb" }
  after  = { x = "a" }
}

case "cab-to-ab" {
  title  = "pairing lines: cab to ab"
  schema = { x = string }
  before = { x = "c\na\nb" }
  after  = { x = "a\nb" }
}

case "cab-to-ba" {
  title  = "pairing lines: cab to ba"
  schema = { x = string }
  before = { x = "c\na\nb" }
  after  = { x = "b\na" }
}

case "cab-to-aa" {
  title  = "pairing lines: cab to aa"
  schema = { x = string }
  before = { x = "c\na\nb" }
  after  = { x = "a\na" }
}

case "cab-to-abc" {
  title  = "pairing lines: cab to abc"
  schema = { x = string }
  before = { x = "c\na\nb" }
  after  = { x = "a\nb\nc" }
}

case "cab-to-bcd" {
  title  = "pairing lines: cab to bcd"
  schema = { x = string }
  before = { x = "c\na\nb" }
  after  = { x = "b\nc\nd" }
}

case "cab-to-aba" {
  title  = "pairing lines: cab to aba"
  schema = { x = string }
  before = { x = "c\na\nb" }
  after  = { x = "a\nb\na" }
}

case "cab-to-adc" {
  title  = "pairing lines: cab to adc"
  schema = { x = string }
  before = { x = "c\na\nb" }
  after  = { x = "a\nd\nc" }
}

case "aba-to-a" {
  title  = "pairing lines: aba to a"
  schema = { x = string }
  before = { x = "a\nb\na" }
  after  = { x = "a" }
}

case "aba-to-ab" {
  title  = "pairing lines: aba to ab"
  schema = { x = string }
  before = { x = "a\nb\na" }
  after  = { x = "a\nb" }
}

case "aba-to-ba" {
  title  = "pairing lines: aba to ba"
  schema = { x = string }
  before = { x = "a\nb\na" }
  after  = { x = "b\na" }
}

case "aba-to-aa" {
  title  = "pairing lines: aba to aa"
  schema = { x = string }
  before = { x = "a\nb\na" }
  after  = { x = "a\na" }
}

case "aba-to-abc" {
  title  = "pairing lines: aba to abc"
  schema = { x = string }
  before = { x = "a\nb\na" }
  after  = { x = "a\nb\nc" }
}

case "aba-to-bcd" {
  title  = "pairing lines: aba to bcd"
  schema = { x = string }
  before = { x = "a\nb\na" }
  after  = { x = "b\nc\nd" }
}

case "aba-to-cab" {
  title  = "pairing lines: aba to cab"
  schema = { x = string }
  before = { x = "a\nb\na" }
  after  = { x = "c\na\nb" }
}

case "aba-to-adc" {
  title  = "pairing lines: aba to adc"
  schema = { x = string }
  before = { x = "a\nb\na" }
  after  = { x = "a\nd\nc" }
}

case "adc-to-a" {
  title  = "pairing lines: adc to a"
  schema = { x = string }
  before = { x = "a\nd\nc" }
  after  = { x = "a" }
}

case "adc-to-ab" {
  title  = "pairing lines: adc to ab"
  schema = { x = string }
  before = { x = "a\nd\nc" }
  after  = { x = "a\nb" }
}

case "adc-to-ba" {
  title  = "pairing lines: adc to ba"
  schema = { x = string }
  before = { x = "a\nd\nc" }
  after  = { x = "b\na" }
}

case "adc-to-aa" {
  title  = "pairing lines: adc to aa"
  schema = { x = string }
  before = { x = "a\nd\nc" }
  after  = { x = "a\na" }
}

case "adc-to-abc" {
  title  = "pairing lines: adc to abc"
  schema = { x = string }
  before = { x = "a\nd\nc" }
  after  = { x = "a\nb\nc" }
}

case "adc-to-bcd" {
  title  = "pairing lines: adc to bcd"
  schema = { x = string }
  before = { x = "a\nd\nc" }
  after  = { x = "b\nc\nd" }
}

case "adc-to-cab" {
  title  = "pairing lines: adc to cab"
  schema = { x = string }
  before = { x = "a\nd\nc" }
  after  = { x = "c\na\nb" }
}

case "adc-to-aba" {
  title  = "pairing lines: adc to aba"
  schema = { x = string }
  before = { x = "a\nd\nc" }
  after  = { x = "a\nb\na" }
}

case "abcdefg-to-abcxefg" {
  title  = "pairing lines: abcdefg to abcxefg"
  schema = { x = string }
  before = { x = "a\nb\nc\nd\ne\nf\ng" }
  after  = { x = "a\nb\nc\nx\ne\nf\ng" }
}

case "abcdefg-to-xabcdefgy" {
  title  = "pairing lines: abcdefg to xabcdefgy"
  schema = { x = string }
  before = { x = "a\nb\nc\nd\ne\nf\ng" }
  after  = { x = "x\na\nb\nc\nd\ne\nf\ng\ny" }
}

case "abcdefg-to-abdeg" {
  title  = "pairing lines: abcdefg to abdeg"
  schema = { x = string }
  before = { x = "a\nb\nc\nd\ne\nf\ng" }
  after  = { x = "a\nb\nd\ne\ng" }
}

case "abcdefg-to-axbcydefzg" {
  title  = "pairing lines: abcdefg to axbcydefzg"
  schema = { x = string }
  before = { x = "a\nb\nc\nd\ne\nf\ng" }
  after  = { x = "a\nx\nb\nc\ny\nd\ne\nf\nz\ng" }
}

case "abcabba-to-cbabac" {
  title  = "pairing lines: abcabba to cbabac"
  schema = { x = string }
  before = { x = "a\nb\nc\na\nb\nb\na" }
  after  = { x = "c\nb\na\nb\na\nc" }
}

case "abcdefg-to-gfedcba" {
  title  = "pairing lines: abcdefg to gfedcba"
  schema = { x = string }
  before = { x = "a\nb\nc\nd\ne\nf\ng" }
  after  = { x = "g\nf\ne\nd\nc\nb\na" }
}
