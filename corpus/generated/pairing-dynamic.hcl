# Written by `planproof generate`. Do not edit.

case "abc-to-bcd" {
  title  = "pairing dynamic: abc to bcd"
  schema = { x = any }
  before = { x = [{ v = "a" }, "b\nshared", "c\nshared"] }
  after  = { x = ["b\nshared", "c\nshared", { v = "d" }] }
}

case "abc-to-cab" {
  title  = "pairing dynamic: abc to cab"
  schema = { x = any }
  before = { x = [{ v = "a" }, "b\nshared", "c\nshared"] }
  after  = { x = ["c\nshared", { v = "a" }, "b\nshared"] }
}

case "abc-to-aba" {
  title  = "pairing dynamic: abc to aba"
  schema = { x = any }
  before = { x = [{ v = "a" }, "b\nshared", "c\nshared"] }
  after  = { x = [{ v = "a" }, "b\nshared", { v = "a" }] }
}

case "abc-to-adc" {
  title  = "pairing dynamic: abc to adc"
  schema = { x = any }
  before = { x = [{ v = "a" }, "b\nshared", "c\nshared"] }
  after  = { x = [{ v = "a" }, { v = "d" }, "c\nshared"] }
}

case "bcd-to-abc" {
  title  = "pairing dynamic: bcd to abc"
  schema = { x = any }
  before = { x = ["b\nshared", "c\nshared", { v = "d" }] }
  after  = { x = [{ v = "a" }, "b\nshared", "c\nshared"] }
}

case "bcd-to-cab" {
  title  = "pairing dynamic: bcd to cab"
  schema = { x = any }
  before = { x = ["b\nshared", "c\nshared", { v = "d" }] }
  after  = { x = ["c\nshared", { v = "a" }, "b\nshared"] }
}

case "bcd-to-aba" {
  title  = "pairing dynamic: bcd to aba"
  schema = { x = any }
  before = { x = ["b\nshared", "c\nshared", { v = "d" }] }
  after  = { x = [{ v = "a" }, "b\nshared", { v = "a" }] }
}

case "bcd-to-adc" {
  title  = "pairing dynamic: bcd to adc"
  schema = { x = any }
  before = { x = ["b\nshared", "c\nshared", { v = "d" }] }
  after  = { x = [{ v = "a" }, { v = "d" }, "c\nshared"] }
}

case "cab-to-abc" {
  title  = "pairing dynamic: cab to abc"
  schema = { x = any }
  before = { x = ["c\nshared", { v = "a" }, "b\nshared"] }
  after  = { x = [{ v = "a" }, "b\nshared", "c\nshared"] }
}

case "cab-to-bcd" {
  title  = "pairing dynamic: cab to bcd"
  schema = { x = any }
  before = { x = ["c\nshared", { v = "a" }, "b\nshared"] }
  after  = { x = ["b\nshared", "c\nshared", { v = "d" }] }
}

case "cab-to-aba" {
  title  = "pairing dynamic: cab to aba"
  schema = { x = any }
  before = { x = ["c\nshared", { v = "a" }, "b\nshared"] }
  after  = { x = [{ v = "a" }, "b\nshared", { v = "a" }] }
}

case "cab-to-adc" {
  title  = "pairing dynamic: cab to adc"
  schema = { x = any }
  before = { x = ["c\nshared", { v = "a" }, "b\nshared"] }
  after  = { x = [{ v = "a" }, { v = "d" }, "c\nshared"] }
}

case "aba-to-abc" {
  title  = "pairing dynamic: aba to abc"
  schema = { x = any }
  before = { x = [{ v = "a" }, "b\nshared", { v = "a" }] }
  after  = { x = [{ v = "a" }, "b\nshared", "c\nshared"] }
}

case "aba-to-bcd" {
  title  = "pairing dynamic: aba to bcd"
  schema = { x = any }
  before = { x = [{ v = "a" }, "b\nshared", { v = "a" }] }
  after  = { x = ["b\nshared", "c\nshared", { v = "d" }] }
}

case "aba-to-cab" {
  title  = "pairing dynamic: aba to cab"
  schema = { x = any }
  before = { x = [{ v = "a" }, "b\nshared", { v = "a" }] }
  after  = { x = ["c\nshared", { v = "a" }, "b\nshared"] }
}

case "aba-to-adc" {
  title  = "pairing dynamic: aba to adc"
  schema = { x = any }
  before = { x = [{ v = "a" }, "b\nshared", { v = "a" }] }
  after  = { x = [{ v = "a" }, { v = "d" }, "c\nshared"] }
}

case "adc-to-abc" {
  title  = "pairing dynamic: adc to abc"
  schema = { x = any }
  before = { x = [{ v = "a" }, { v = "d" }, "c\nshared"] }
  after  = { x = [{ v = "a" }, "b\nshared", "c\nshared"] }
}

case "adc-to-bcd" {
  title  = "pairing dynamic: adc to bcd"
  schema = { x = any }
  before = { x = [{ v = "a" }, { v = "d" }, "c\nshared"] }
  after  = { x = ["b\nshared", "c\nshared", { v = "d" }] }
}

case "adc-to-cab" {
  title  = "pairing dynamic: adc to cab"
  schema = { x = any }
  before = { x = [{ v = "a" }, { v = "d" }, "c\nshared"] }
  after  = { x = ["c\nshared", { v = "a" }, "b\nshared"] }
}

case "adc-to-aba" {
  title  = "pairing dynamic: adc to aba"
  schema = { x = any }
  before = { x = [{ v = "a" }, { v = "d" }, "c\nshared"] }
  after  = { x = [{ v = "a" }, "b\nshared", { v = "a" }] }
}

case "abcdefg-to-abcxefg" {
  title  = "pairing dynamic: abcdefg to abcxefg"
  schema = { x = any }
  before = {
    x = [
      { v = "a" },
      "b\nshared",
      "c\nshared",
      { v = "d" },
      "e\nshared",
      "f\nshared",
      "g\nshared",
    ]
  }
  after = {
    x = [
      { v = "a" },
      "b\nshared",
      "c\nshared",
      "x\nshared",
      "e\nshared",
      "f\nshared",
      "g\nshared",
    ]
  }
}

case "abcdefg-to-xabcdefgy" {
  title  = "pairing dynamic: abcdefg to xabcdefgy"
  schema = { x = any }
  before = {
    x = [
      { v = "a" },
      "b\nshared",
      "c\nshared",
      { v = "d" },
      "e\nshared",
      "f\nshared",
      "g\nshared",
    ]
  }
  after = {
    x = [
      "x\nshared",
      { v = "a" },
      "b\nshared",
      "c\nshared",
      { v = "d" },
      "e\nshared",
      "f\nshared",
      "g\nshared",
      "y\nshared",
    ]
  }
}

case "abcdefg-to-abdeg" {
  title  = "pairing dynamic: abcdefg to abdeg"
  schema = { x = any }
  before = {
    x = [
      { v = "a" },
      "b\nshared",
      "c\nshared",
      { v = "d" },
      "e\nshared",
      "f\nshared",
      "g\nshared",
    ]
  }
  after = { x = [{ v = "a" }, "b\nshared", { v = "d" }, "e\nshared", "g\nshared"] }
}

case "abcdefg-to-axbcydefzg" {
  title  = "pairing dynamic: abcdefg to axbcydefzg"
  schema = { x = any }
  before = {
    x = [
      { v = "a" },
      "b\nshared",
      "c\nshared",
      { v = "d" },
      "e\nshared",
      "f\nshared",
      "g\nshared",
    ]
  }
  after = {
    x = [
      { v = "a" },
      "x\nshared",
      "b\nshared",
      "c\nshared",
      "y\nshared",
      { v = "d" },
      "e\nshared",
      "f\nshared",
      "z\nshared",
      "g\nshared",
    ]
  }
}

case "abcabba-to-cbabac" {
  title  = "pairing dynamic: abcabba to cbabac"
  schema = { x = any }
  before = {
    x = [
      { v = "a" },
      "b\nshared",
      "c\nshared",
      { v = "a" },
      "b\nshared",
      "b\nshared",
      { v = "a" },
    ]
  }
  after = { x = ["c\nshared", "b\nshared", { v = "a" }, "b\nshared", { v = "a" }, "c\nshared"] }
}

case "abcdefg-to-gfedcba" {
  title  = "pairing dynamic: abcdefg to gfedcba"
  schema = { x = any }
  before = {
    x = [
      { v = "a" },
      "b\nshared",
      "c\nshared",
      { v = "d" },
      "e\nshared",
      "f\nshared",
      "g\nshared",
    ]
  }
  after = {
    x = [
      "g\nshared",
      "f\nshared",
      "e\nshared",
      { v = "d" },
      "c\nshared",
      "b\nshared",
      { v = "a" },
    ]
  }
}
