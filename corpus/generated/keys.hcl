# Written by `planproof generate`. Do not edit.

case "map.create" {
  title  = "keys: map, create"
  schema = { x = map(number) }
  after = {
    x = {
      ""      = 1
      "$${a}" = 1
      "0"     = 1
      "<a>"   = 1
      A       = 1
      "[red]" = 1
      _       = 1
      "a\nb"  = 1
      "a b"   = 1
      "a\"b"  = 1
      a-b     = 1
      id      = 1
      name    = 1
      "null"  = 1
      tags    = 1
      "é"     = 1
      "日本"    = 1
    }
  }
}

case "map.update" {
  title  = "keys: map, update"
  schema = { x = map(number) }
  before = {
    x = {
      ""      = 1
      "$${a}" = 1
      "0"     = 1
      "<a>"   = 1
      A       = 1
      "[red]" = 1
      _       = 1
      "a\nb"  = 1
      "a b"   = 1
      "a\"b"  = 1
      a-b     = 1
      id      = 1
      name    = 1
      "null"  = 1
      tags    = 1
      "é"     = 1
      "日本"    = 1
    }
  }
  after = {
    x = {
      ""      = 2
      "$${a}" = 2
      "0"     = 2
      "<a>"   = 2
      A       = 2
      "[red]" = 2
      _       = 2
      "a\nb"  = 2
      "a b"   = 2
      "a\"b"  = 2
      a-b     = 2
      id      = 2
      name    = 2
      "null"  = 2
      tags    = 2
      "é"     = 2
      "日本"    = 2
    }
  }
}

case "dynamic.create" {
  title  = "keys: dynamic, create"
  schema = { x = any }
  after = {
    x = {
      ""      = 1
      "$${a}" = 1
      "0"     = 1
      "<a>"   = 1
      A       = 1
      "[red]" = 1
      _       = 1
      "a\nb"  = 1
      "a b"   = 1
      "a\"b"  = 1
      a-b     = 1
      id      = 1
      name    = 1
      "null"  = 1
      tags    = 1
      "é"     = 1
      "日本"    = 1
    }
  }
}

case "dynamic.update" {
  title  = "keys: dynamic, update"
  schema = { x = any }
  before = {
    x = {
      ""      = 1
      "$${a}" = 1
      "0"     = 1
      "<a>"   = 1
      A       = 1
      "[red]" = 1
      _       = 1
      "a\nb"  = 1
      "a b"   = 1
      "a\"b"  = 1
      a-b     = 1
      id      = 1
      name    = 1
      "null"  = 1
      tags    = 1
      "é"     = 1
      "日本"    = 1
    }
  }
  after = {
    x = {
      ""      = 2
      "$${a}" = 2
      "0"     = 2
      "<a>"   = 2
      A       = 2
      "[red]" = 2
      _       = 2
      "a\nb"  = 2
      "a b"   = 2
      "a\"b"  = 2
      a-b     = 2
      id      = 2
      name    = 2
      "null"  = 2
      tags    = 2
      "é"     = 2
      "日本"    = 2
    }
  }
}

case "instance.empty" {
  title  = "keys: instance, empty"
  schema = { x = string }
  key    = ""
  after  = { x = "plain" }
}

case "instance.space" {
  title  = "keys: instance, space"
  schema = { x = string }
  key    = " "
  after  = { x = "plain" }
}

case "instance.word-null" {
  title  = "keys: instance, word null"
  schema = { x = string }
  key    = "null"
  after  = { x = "plain" }
}

case "instance.word-unknown" {
  title  = "keys: instance, word unknown"
  schema = { x = string }
  key    = "(known after apply)"
  after  = { x = "plain" }
}

case "instance.word-sensitive" {
  title  = "keys: instance, word sensitive"
  schema = { x = string }
  key    = "(sensitive value)"
  after  = { x = "plain" }
}

case "instance.arrow" {
  title  = "keys: instance, arrow"
  schema = { x = string }
  key    = "a -> b # forces replacement"
  after  = { x = "plain" }
}

case "instance.digits" {
  title  = "keys: instance, digits"
  schema = { x = string }
  key    = "1"
  after  = { x = "plain" }
}

case "instance.quotes" {
  title  = "keys: instance, quotes"
  schema = { x = string }
  key    = "say \"hi\" \\ there"
  after  = { x = "plain" }
}

case "instance.template" {
  title  = "keys: instance, template"
  schema = { x = string }
  key    = "$${a} %%{b}"
  after  = { x = "plain" }
}

case "instance.html" {
  title  = "keys: instance, html"
  schema = { x = string }
  key    = "</script><b>&"
  after  = { x = "plain" }
}

case "instance.colour-tag" {
  title  = "keys: instance, colour tag"
  schema = { x = string }
  key    = "[red]x[reset]"
  after  = { x = "plain" }
}

case "instance.escapes" {
  title  = "keys: instance, escapes"
  schema = { x = string }
  key    = "\u0007\u0008\u000c\r\t\u000b"
  after  = { x = "plain" }
}

case "instance.controls" {
  title  = "keys: instance, controls"
  schema = { x = string }
  key    = "\u0000\u001b[2K\u007f"
  after  = { x = "plain" }
}

case "instance.accents" {
  title  = "keys: instance, accents"
  schema = { x = string }
  key    = "déjà vu 日本 😀"
  after  = { x = "plain" }
}

case "instance.invisible" {
  title  = "keys: instance, invisible"
  schema = { x = string }
  key    = "a\u00a0b\u200bc\u2028\u0085\u202e"
  after  = { x = "plain" }
}

case "instance.private-use" {
  title  = "keys: instance, private use"
  schema = { x = string }
  key    = "\ue000\U000f0000\uffff"
  after  = { x = "plain" }
}

case "instance.unicode-14" {
  title  = "keys: instance, unicode 14"
  schema = { x = string }
  key    = "🫠"
  after  = { x = "plain" }
}

case "instance.unicode-16" {
  title  = "keys: instance, unicode 16"
  schema = { x = string }
  key    = "\U0001fae9\u2ffc"
  after  = { x = "plain" }
}

case "instance.newline" {
  title  = "keys: instance, newline"
  schema = { x = string }
  key    = "\n"
  after  = { x = "plain" }
}

case "instance.final-newline" {
  title  = "keys: instance, final newline"
  schema = { x = string }
  key    = "one\n"
  after  = { x = "plain" }
}

case "instance.two-lines" {
  title  = "keys: instance, two lines"
  schema = { x = string }
  key    = "one\ntwo"
  after  = { x = "plain" }
}

case "instance.three-lines" {
  title  = "keys: instance, three lines"
  schema = { x = string }
  key    = "one\ntwo\nthree\n"
  after  = { x = "plain" }
}

case "instance.blank-lines" {
  title  = "keys: instance, blank lines"
  schema = { x = string }
  key    = "\n  one\n\n\ttwo \n\n"
  after  = { x = "plain" }
}

case "instance.crlf" {
  title  = "keys: instance, crlf"
  schema = { x = string }
  key    = "one\r\ntwo\r\n"
  after  = { x = "plain" }
}
