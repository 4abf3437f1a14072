# Written by `planproof generate`. Do not edit.

case "empty.create" {
  title  = "strings: empty, create"
  schema = { x = string }
  after  = { x = "" }
}

case "empty.delete" {
  title  = "strings: empty, delete"
  schema = { x = string }
  before = { x = "" }
}

case "empty.from-plain" {
  title  = "strings: empty, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "" }
}

case "empty.map-value-to-null" {
  title  = "strings: empty, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "" } }
  after  = { x = { key = null } }
}

case "empty.to-unknown" {
  title   = "strings: empty, to unknown"
  schema  = { x = string }
  before  = { x = "" }
  after   = { x = unknown() }
  replace = [x]
}

case "space.create" {
  title  = "strings: space, create"
  schema = { x = string }
  after  = { x = " " }
}

case "space.delete" {
  title  = "strings: space, delete"
  schema = { x = string }
  before = { x = " " }
}

case "space.from-plain" {
  title  = "strings: space, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = " " }
}

case "space.map-value-to-null" {
  title  = "strings: space, map value to null"
  schema = { x = map(string) }
  before = { x = { key = " " } }
  after  = { x = { key = null } }
}

case "space.to-unknown" {
  title   = "strings: space, to unknown"
  schema  = { x = string }
  before  = { x = " " }
  after   = { x = unknown() }
  replace = [x]
}

case "word-null.create" {
  title  = "strings: word null, create"
  schema = { x = string }
  after  = { x = "null" }
}

case "word-null.delete" {
  title  = "strings: word null, delete"
  schema = { x = string }
  before = { x = "null" }
}

case "word-null.from-plain" {
  title  = "strings: word null, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "null" }
}

case "word-null.map-value-to-null" {
  title  = "strings: word null, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "null" } }
  after  = { x = { key = null } }
}

case "word-null.to-unknown" {
  title   = "strings: word null, to unknown"
  schema  = { x = string }
  before  = { x = "null" }
  after   = { x = unknown() }
  replace = [x]
}

case "word-unknown.create" {
  title  = "strings: word unknown, create"
  schema = { x = string }
  after  = { x = "(known after apply)" }
}

case "word-unknown.delete" {
  title  = "strings: word unknown, delete"
  schema = { x = string }
  before = { x = "(known after apply)" }
}

case "word-unknown.from-plain" {
  title  = "strings: word unknown, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "(known after apply)" }
}

case "word-unknown.map-value-to-null" {
  title  = "strings: word unknown, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "(known after apply)" } }
  after  = { x = { key = null } }
}

case "word-unknown.to-unknown" {
  title   = "strings: word unknown, to unknown"
  schema  = { x = string }
  before  = { x = "(known after apply)" }
  after   = { x = unknown() }
  replace = [x]
}

case "word-sensitive.create" {
  title  = "strings: word sensitive, create"
  schema = { x = string }
  after  = { x = "(sensitive value)" }
}

case "word-sensitive.delete" {
  title  = "strings: word sensitive, delete"
  schema = { x = string }
  before = { x = "(sensitive value)" }
}

case "word-sensitive.from-plain" {
  title  = "strings: word sensitive, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "(sensitive value)" }
}

case "word-sensitive.map-value-to-null" {
  title  = "strings: word sensitive, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "(sensitive value)" } }
  after  = { x = { key = null } }
}

case "word-sensitive.to-unknown" {
  title   = "strings: word sensitive, to unknown"
  schema  = { x = string }
  before  = { x = "(sensitive value)" }
  after   = { x = unknown() }
  replace = [x]
}

case "arrow.create" {
  title  = "strings: arrow, create"
  schema = { x = string }
  after  = { x = "a -> b # forces replacement" }
}

case "arrow.delete" {
  title  = "strings: arrow, delete"
  schema = { x = string }
  before = { x = "a -> b # forces replacement" }
}

case "arrow.from-plain" {
  title  = "strings: arrow, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "a -> b # forces replacement" }
}

case "arrow.map-value-to-null" {
  title  = "strings: arrow, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "a -> b # forces replacement" } }
  after  = { x = { key = null } }
}

case "arrow.to-unknown" {
  title   = "strings: arrow, to unknown"
  schema  = { x = string }
  before  = { x = "a -> b # forces replacement" }
  after   = { x = unknown() }
  replace = [x]
}

case "digits.create" {
  title  = "strings: digits, create"
  schema = { x = string }
  after  = { x = "1" }
}

case "digits.delete" {
  title  = "strings: digits, delete"
  schema = { x = string }
  before = { x = "1" }
}

case "digits.from-plain" {
  title  = "strings: digits, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "1" }
}

case "digits.map-value-to-null" {
  title  = "strings: digits, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "1" } }
  after  = { x = { key = null } }
}

case "digits.to-unknown" {
  title   = "strings: digits, to unknown"
  schema  = { x = string }
  before  = { x = "1" }
  after   = { x = unknown() }
  replace = [x]
}

case "quotes.create" {
  title  = "strings: quotes, create"
  schema = { x = string }
  after  = { x = "say \"hi\" \\ there" }
}

case "quotes.delete" {
  title  = "strings: quotes, delete"
  schema = { x = string }
  before = { x = "say \"hi\" \\ there" }
}

case "quotes.from-plain" {
  title  = "strings: quotes, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "say \"hi\" \\ there" }
}

case "quotes.map-value-to-null" {
  title  = "strings: quotes, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "say \"hi\" \\ there" } }
  after  = { x = { key = null } }
}

case "quotes.to-unknown" {
  title   = "strings: quotes, to unknown"
  schema  = { x = string }
  before  = { x = "say \"hi\" \\ there" }
  after   = { x = unknown() }
  replace = [x]
}

case "template.create" {
  title  = "strings: template, create"
  schema = { x = string }
  after  = { x = "$${a} %%{b}" }
}

case "template.delete" {
  title  = "strings: template, delete"
  schema = { x = string }
  before = { x = "$${a} %%{b}" }
}

case "template.from-plain" {
  title  = "strings: template, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "$${a} %%{b}" }
}

case "template.map-value-to-null" {
  title  = "strings: template, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "$${a} %%{b}" } }
  after  = { x = { key = null } }
}

case "template.to-unknown" {
  title   = "strings: template, to unknown"
  schema  = { x = string }
  before  = { x = "$${a} %%{b}" }
  after   = { x = unknown() }
  replace = [x]
}

case "html.create" {
  title  = "strings: html, create"
  schema = { x = string }
  after  = { x = "</script><b>&" }
}

case "html.delete" {
  title  = "strings: html, delete"
  schema = { x = string }
  before = { x = "</script><b>&" }
}

case "html.from-plain" {
  title  = "strings: html, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "</script><b>&" }
}

case "html.map-value-to-null" {
  title  = "strings: html, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "</script><b>&" } }
  after  = { x = { key = null } }
}

case "html.to-unknown" {
  title   = "strings: html, to unknown"
  schema  = { x = string }
  before  = { x = "</script><b>&" }
  after   = { x = unknown() }
  replace = [x]
}

case "colour-tag.create" {
  title  = "strings: colour tag, create"
  schema = { x = string }
  after  = { x = "[red]x[reset]" }
}

case "colour-tag.delete" {
  title  = "strings: colour tag, delete"
  schema = { x = string }
  before = { x = "[red]x[reset]" }
}

case "colour-tag.from-plain" {
  title  = "strings: colour tag, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "[red]x[reset]" }
}

case "colour-tag.map-value-to-null" {
  title  = "strings: colour tag, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "[red]x[reset]" } }
  after  = { x = { key = null } }
}

case "colour-tag.to-unknown" {
  title   = "strings: colour tag, to unknown"
  schema  = { x = string }
  before  = { x = "[red]x[reset]" }
  after   = { x = unknown() }
  replace = [x]
}

case "escapes.create" {
  title  = "strings: escapes, create"
  schema = { x = string }
  after  = { x = "\u0007\u0008\u000c\r\t\u000b" }
}

case "escapes.delete" {
  title  = "strings: escapes, delete"
  schema = { x = string }
  before = { x = "\u0007\u0008\u000c\r\t\u000b" }
}

case "escapes.from-plain" {
  title  = "strings: escapes, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "\u0007\u0008\u000c\r\t\u000b" }
}

case "escapes.map-value-to-null" {
  title  = "strings: escapes, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "\u0007\u0008\u000c\r\t\u000b" } }
  after  = { x = { key = null } }
}

case "escapes.to-unknown" {
  title   = "strings: escapes, to unknown"
  schema  = { x = string }
  before  = { x = "\u0007\u0008\u000c\r\t\u000b" }
  after   = { x = unknown() }
  replace = [x]
}

case "controls.create" {
  title  = "strings: controls, create"
  schema = { x = string }
  after  = { x = "\u0000\u001b[2K\u007f" }
}

case "controls.delete" {
  title  = "strings: controls, delete"
  schema = { x = string }
  before = { x = "\u0000\u001b[2K\u007f" }
}

case "controls.from-plain" {
  title  = "strings: controls, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "\u0000\u001b[2K\u007f" }
}

case "controls.map-value-to-null" {
  title  = "strings: controls, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "\u0000\u001b[2K\u007f" } }
  after  = { x = { key = null } }
}

case "controls.to-unknown" {
  title   = "strings: controls, to unknown"
  schema  = { x = string }
  before  = { x = "\u0000\u001b[2K\u007f" }
  after   = { x = unknown() }
  replace = [x]
}

case "accents.create" {
  title  = "strings: accents, create"
  schema = { x = string }
  after  = { x = "déjà vu 日本 😀" }
}

case "accents.delete" {
  title  = "strings: accents, delete"
  schema = { x = string }
  before = { x = "déjà vu 日本 😀" }
}

case "accents.from-plain" {
  title  = "strings: accents, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "déjà vu 日本 😀" }
}

case "accents.map-value-to-null" {
  title  = "strings: accents, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "déjà vu 日本 😀" } }
  after  = { x = { key = null } }
}

case "accents.to-unknown" {
  title   = "strings: accents, to unknown"
  schema  = { x = string }
  before  = { x = "déjà vu 日本 😀" }
  after   = { x = unknown() }
  replace = [x]
}

case "invisible.create" {
  title  = "strings: invisible, create"
  schema = { x = string }
  after  = { x = "a\u00a0b\u200bc\u2028\u0085\u202e" }
}

case "invisible.delete" {
  title  = "strings: invisible, delete"
  schema = { x = string }
  before = { x = "a\u00a0b\u200bc\u2028\u0085\u202e" }
}

case "invisible.from-plain" {
  title  = "strings: invisible, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "a\u00a0b\u200bc\u2028\u0085\u202e" }
}

case "invisible.map-value-to-null" {
  title  = "strings: invisible, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "a\u00a0b\u200bc\u2028\u0085\u202e" } }
  after  = { x = { key = null } }
}

case "invisible.to-unknown" {
  title   = "strings: invisible, to unknown"
  schema  = { x = string }
  before  = { x = "a\u00a0b\u200bc\u2028\u0085\u202e" }
  after   = { x = unknown() }
  replace = [x]
}

case "private-use.create" {
  title  = "strings: private use, create"
  schema = { x = string }
  after  = { x = "\ue000\U000f0000\uffff" }
}

case "private-use.delete" {
  title  = "strings: private use, delete"
  schema = { x = string }
  before = { x = "\ue000\U000f0000\uffff" }
}

case "private-use.from-plain" {
  title  = "strings: private use, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "\ue000\U000f0000\uffff" }
}

case "private-use.map-value-to-null" {
  title  = "strings: private use, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "\ue000\U000f0000\uffff" } }
  after  = { x = { key = null } }
}

case "private-use.to-unknown" {
  title   = "strings: private use, to unknown"
  schema  = { x = string }
  before  = { x = "\ue000\U000f0000\uffff" }
  after   = { x = unknown() }
  replace = [x]
}

case "unicode-14.create" {
  title  = "strings: unicode 14, create"
  schema = { x = string }
  after  = { x = "🫠" }
}

case "unicode-14.delete" {
  title  = "strings: unicode 14, delete"
  schema = { x = string }
  before = { x = "🫠" }
}

case "unicode-14.from-plain" {
  title  = "strings: unicode 14, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "🫠" }
}

case "unicode-14.map-value-to-null" {
  title  = "strings: unicode 14, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "🫠" } }
  after  = { x = { key = null } }
}

case "unicode-14.to-unknown" {
  title   = "strings: unicode 14, to unknown"
  schema  = { x = string }
  before  = { x = "🫠" }
  after   = { x = unknown() }
  replace = [x]
}

case "unicode-16.create" {
  title  = "strings: unicode 16, create"
  schema = { x = string }
  after  = { x = "\U0001fae9\u2ffc" }
}

case "unicode-16.delete" {
  title  = "strings: unicode 16, delete"
  schema = { x = string }
  before = { x = "\U0001fae9\u2ffc" }
}

case "unicode-16.from-plain" {
  title  = "strings: unicode 16, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "\U0001fae9\u2ffc" }
}

case "unicode-16.map-value-to-null" {
  title  = "strings: unicode 16, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "\U0001fae9\u2ffc" } }
  after  = { x = { key = null } }
}

case "unicode-16.to-unknown" {
  title   = "strings: unicode 16, to unknown"
  schema  = { x = string }
  before  = { x = "\U0001fae9\u2ffc" }
  after   = { x = unknown() }
  replace = [x]
}

case "newline.create" {
  title  = "strings: newline, create"
  schema = { x = string }
  after  = { x = "\n" }
}

case "newline.delete" {
  title  = "strings: newline, delete"
  schema = { x = string }
  before = { x = "\n" }
}

case "newline.from-plain" {
  title  = "strings: newline, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "\n" }
}

case "newline.map-value-to-null" {
  title  = "strings: newline, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "\n" } }
  after  = { x = { key = null } }
}

case "newline.to-unknown" {
  title   = "strings: newline, to unknown"
  schema  = { x = string }
  before  = { x = "\n" }
  after   = { x = unknown() }
  replace = [x]
}

case "final-newline.create" {
  title  = "strings: final newline, create"
  schema = { x = string }
  after  = { x = "one\n" }
}

case "final-newline.delete" {
  title  = "strings: final newline, delete"
  schema = { x = string }
  before = { x = "one\n" }
}

case "final-newline.from-plain" {
  title  = "strings: final newline, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "one\n" }
}

case "final-newline.map-value-to-null" {
  title  = "strings: final newline, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "one\n" } }
  after  = { x = { key = null } }
}

case "final-newline.to-unknown" {
  title   = "strings: final newline, to unknown"
  schema  = { x = string }
  before  = { x = "one\n" }
  after   = { x = unknown() }
  replace = [x]
}

case "two-lines.create" {
  title  = "strings: two lines, create"
  schema = { x = string }
  after  = { x = "one\ntwo" }
}

case "two-lines.delete" {
  title  = "strings: two lines, delete"
  schema = { x = string }
  before = { x = "one\ntwo" }
}

case "two-lines.from-plain" {
  title  = "strings: two lines, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "one\ntwo" }
}

case "two-lines.map-value-to-null" {
  title  = "strings: two lines, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "one\ntwo" } }
  after  = { x = { key = null } }
}

case "two-lines.to-unknown" {
  title   = "strings: two lines, to unknown"
  schema  = { x = string }
  before  = { x = "one\ntwo" }
  after   = { x = unknown() }
  replace = [x]
}

case "three-lines.create" {
  title  = "strings: three lines, create"
  schema = { x = string }
  after  = { x = "one\ntwo\nthree\n" }
}

case "three-lines.delete" {
  title  = "strings: three lines, delete"
  schema = { x = string }
  before = { x = "one\ntwo\nthree\n" }
}

case "three-lines.from-plain" {
  title  = "strings: three lines, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "one\ntwo\nthree\n" }
}

case "three-lines.map-value-to-null" {
  title  = "strings: three lines, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "one\ntwo\nthree\n" } }
  after  = { x = { key = null } }
}

case "three-lines.to-unknown" {
  title   = "strings: three lines, to unknown"
  schema  = { x = string }
  before  = { x = "one\ntwo\nthree\n" }
  after   = { x = unknown() }
  replace = [x]
}

case "blank-lines.create" {
  title  = "strings: blank lines, create"
  schema = { x = string }
  after  = { x = "\n  one\n\n\ttwo \n\n" }
}

case "blank-lines.delete" {
  title  = "strings: blank lines, delete"
  schema = { x = string }
  before = { x = "\n  one\n\n\ttwo \n\n" }
}

case "blank-lines.from-plain" {
  title  = "strings: blank lines, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "\n  one\n\n\ttwo \n\n" }
}

case "blank-lines.map-value-to-null" {
  title  = "strings: blank lines, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "\n  one\n\n\ttwo \n\n" } }
  after  = { x = { key = null } }
}

case "blank-lines.to-unknown" {
  title   = "strings: blank lines, to unknown"
  schema  = { x = string }
  before  = { x = "\n  one\n\n\ttwo \n\n" }
  after   = { x = unknown() }
  replace = [x]
}

case "crlf.create" {
  title  = "strings: crlf, create"
  schema = { x = string }
  after  = { x = "one\r\ntwo\r\n" }
}

case "crlf.delete" {
  title  = "strings: crlf, delete"
  schema = { x = string }
  before = { x = "one\r\ntwo\r\n" }
}

case "crlf.from-plain" {
  title  = "strings: crlf, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "one\r\ntwo\r\n" }
}

case "crlf.map-value-to-null" {
  title  = "strings: crlf, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "one\r\ntwo\r\n" } }
  after  = { x = { key = null } }
}

case "crlf.to-unknown" {
  title   = "strings: crlf, to unknown"
  schema  = { x = string }
  before  = { x = "one\r\ntwo\r\n" }
  after   = { x = unknown() }
  replace = [x]
}

case "line-null.create" {
  title  = "strings: line null, create"
  schema = { x = string }
  after  = { x = "one\nnull" }
}

case "line-null.delete" {
  title  = "strings: line null, delete"
  schema = { x = string }
  before = { x = "one\nnull" }
}

case "line-null.from-plain" {
  title  = "strings: line null, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "one\nnull" }
}

case "line-null.map-value-to-null" {
  title  = "strings: line null, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "one\nnull" } }
  after  = { x = { key = null } }
}

case "line-null.to-unknown" {
  title   = "strings: line null, to unknown"
  schema  = { x = string }
  before  = { x = "one\nnull" }
  after   = { x = unknown() }
  replace = [x]
}

case "line-eot.create" {
  title  = "strings: line eot, create"
  schema = { x = string }
  after  = { x = "one\nEOT\ntwo" }
}

case "line-eot.delete" {
  title  = "strings: line eot, delete"
  schema = { x = string }
  before = { x = "one\nEOT\ntwo" }
}

case "line-eot.from-plain" {
  title  = "strings: line eot, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "one\nEOT\ntwo" }
}

case "line-eot.map-value-to-null" {
  title  = "strings: line eot, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "one\nEOT\ntwo" } }
  after  = { x = { key = null } }
}

case "line-eot.to-unknown" {
  title   = "strings: line eot, to unknown"
  schema  = { x = string }
  before  = { x = "one\nEOT\ntwo" }
  after   = { x = unknown() }
  replace = [x]
}

case "line-dashes.create" {
  title  = "strings: line dashes, create"
  schema = { x = string }
  after  = { x = "- one\n+ two\n~ three" }
}

case "line-dashes.delete" {
  title  = "strings: line dashes, delete"
  schema = { x = string }
  before = { x = "- one\n+ two\n~ three" }
}

case "line-dashes.from-plain" {
  title  = "strings: line dashes, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "- one\n+ two\n~ three" }
}

case "line-dashes.map-value-to-null" {
  title  = "strings: line dashes, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "- one\n+ two\n~ three" } }
  after  = { x = { key = null } }
}

case "line-dashes.to-unknown" {
  title   = "strings: line dashes, to unknown"
  schema  = { x = string }
  before  = { x = "- one\n+ two\n~ three" }
  after   = { x = unknown() }
  replace = [x]
}

case "line-controls.create" {
  title  = "strings: line controls, create"
  schema = { x = string }
  after  = { x = "one\ntwo\u001b[1A\u001b[2K" }
}

case "line-controls.delete" {
  title  = "strings: line controls, delete"
  schema = { x = string }
  before = { x = "one\ntwo\u001b[1A\u001b[2K" }
}

case "line-controls.from-plain" {
  title  = "strings: line controls, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "one\ntwo\u001b[1A\u001b[2K" }
}

case "line-controls.map-value-to-null" {
  title  = "strings: line controls, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "one\ntwo\u001b[1A\u001b[2K" } }
  after  = { x = { key = null } }
}

case "line-controls.to-unknown" {
  title   = "strings: line controls, to unknown"
  schema  = { x = string }
  before  = { x = "one\ntwo\u001b[1A\u001b[2K" }
  after   = { x = unknown() }
  replace = [x]
}

case "line-unicode-spaces.create" {
  title  = "strings: line unicode spaces, create"
  schema = { x = string }
  after  = { x = "\u00a0one\ntwo\u2003\u0085" }
}

case "line-unicode-spaces.delete" {
  title  = "strings: line unicode spaces, delete"
  schema = { x = string }
  before = { x = "\u00a0one\ntwo\u2003\u0085" }
}

case "line-unicode-spaces.from-plain" {
  title  = "strings: line unicode spaces, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "\u00a0one\ntwo\u2003\u0085" }
}

case "line-unicode-spaces.map-value-to-null" {
  title  = "strings: line unicode spaces, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "\u00a0one\ntwo\u2003\u0085" } }
  after  = { x = { key = null } }
}

case "line-unicode-spaces.to-unknown" {
  title   = "strings: line unicode spaces, to unknown"
  schema  = { x = string }
  before  = { x = "\u00a0one\ntwo\u2003\u0085" }
  after   = { x = unknown() }
  replace = [x]
}

case "json-empty-object.create" {
  title  = "strings: json empty object, create"
  schema = { x = string }
  after  = { x = "{}" }
}

case "json-empty-object.delete" {
  title  = "strings: json empty object, delete"
  schema = { x = string }
  before = { x = "{}" }
}

case "json-empty-object.from-plain" {
  title  = "strings: json empty object, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "{}" }
}

case "json-empty-object.map-value-to-null" {
  title  = "strings: json empty object, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "{}" } }
  after  = { x = { key = null } }
}

case "json-empty-object.to-unknown" {
  title   = "strings: json empty object, to unknown"
  schema  = { x = string }
  before  = { x = "{}" }
  after   = { x = unknown() }
  replace = [x]
}

case "json-empty-array.create" {
  title  = "strings: json empty array, create"
  schema = { x = string }
  after  = { x = "[]" }
}

case "json-empty-array.delete" {
  title  = "strings: json empty array, delete"
  schema = { x = string }
  before = { x = "[]" }
}

case "json-empty-array.from-plain" {
  title  = "strings: json empty array, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "[]" }
}

case "json-empty-array.map-value-to-null" {
  title  = "strings: json empty array, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "[]" } }
  after  = { x = { key = null } }
}

case "json-empty-array.to-unknown" {
  title   = "strings: json empty array, to unknown"
  schema  = { x = string }
  before  = { x = "[]" }
  after   = { x = unknown() }
  replace = [x]
}

case "json-object.create" {
  title  = "strings: json object, create"
  schema = { x = string }
  after  = { x = "{\"a\":1,\"b\":\"x\"}" }
}

case "json-object.delete" {
  title  = "strings: json object, delete"
  schema = { x = string }
  before = { x = "{\"a\":1,\"b\":\"x\"}" }
}

case "json-object.from-plain" {
  title  = "strings: json object, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "{\"a\":1,\"b\":\"x\"}" }
}

case "json-object.map-value-to-null" {
  title  = "strings: json object, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "{\"a\":1,\"b\":\"x\"}" } }
  after  = { x = { key = null } }
}

case "json-object.to-unknown" {
  title   = "strings: json object, to unknown"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"}" }
  after   = { x = unknown() }
  replace = [x]
}

case "json-object-spaced.create" {
  title  = "strings: json object spaced, create"
  schema = { x = string }
  after  = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
}

case "json-object-spaced.delete" {
  title  = "strings: json object spaced, delete"
  schema = { x = string }
  before = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
}

case "json-object-spaced.from-plain" {
  title  = "strings: json object spaced, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
}

case "json-object-spaced.map-value-to-null" {
  title  = "strings: json object spaced, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" } }
  after  = { x = { key = null } }
}

case "json-object-spaced.to-unknown" {
  title   = "strings: json object spaced, to unknown"
  schema  = { x = string }
  before  = { x = "{\n  \"b\": \"x\",\n  \"a\": 1\n}\n" }
  after   = { x = unknown() }
  replace = [x]
}

case "json-object-edited.create" {
  title  = "strings: json object edited, create"
  schema = { x = string }
  after  = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
}

case "json-object-edited.delete" {
  title  = "strings: json object edited, delete"
  schema = { x = string }
  before = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
}

case "json-object-edited.from-plain" {
  title  = "strings: json object edited, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
}

case "json-object-edited.map-value-to-null" {
  title  = "strings: json object edited, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "{\"a\":2,\"c\":null,\"id\":\"x\"}" } }
  after  = { x = { key = null } }
}

case "json-object-edited.to-unknown" {
  title   = "strings: json object edited, to unknown"
  schema  = { x = string }
  before  = { x = "{\"a\":2,\"c\":null,\"id\":\"x\"}" }
  after   = { x = unknown() }
  replace = [x]
}

case "json-array.create" {
  title  = "strings: json array, create"
  schema = { x = string }
  after  = { x = "[1,\"two\",null,true,[],{}]" }
}

case "json-array.delete" {
  title  = "strings: json array, delete"
  schema = { x = string }
  before = { x = "[1,\"two\",null,true,[],{}]" }
}

case "json-array.from-plain" {
  title  = "strings: json array, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "[1,\"two\",null,true,[],{}]" }
}

case "json-array.map-value-to-null" {
  title  = "strings: json array, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "[1,\"two\",null,true,[],{}]" } }
  after  = { x = { key = null } }
}

case "json-array.to-unknown" {
  title   = "strings: json array, to unknown"
  schema  = { x = string }
  before  = { x = "[1,\"two\",null,true,[],{}]" }
  after   = { x = unknown() }
  replace = [x]
}

case "json-array-of-objects.create" {
  title  = "strings: json array of objects, create"
  schema = { x = string }
  after  = { x = "[{\"a\":1},{\"a\":2}]" }
}

case "json-array-of-objects.delete" {
  title  = "strings: json array of objects, delete"
  schema = { x = string }
  before = { x = "[{\"a\":1},{\"a\":2}]" }
}

case "json-array-of-objects.from-plain" {
  title  = "strings: json array of objects, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "[{\"a\":1},{\"a\":2}]" }
}

case "json-array-of-objects.map-value-to-null" {
  title  = "strings: json array of objects, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "[{\"a\":1},{\"a\":2}]" } }
  after  = { x = { key = null } }
}

case "json-array-of-objects.to-unknown" {
  title   = "strings: json array of objects, to unknown"
  schema  = { x = string }
  before  = { x = "[{\"a\":1},{\"a\":2}]" }
  after   = { x = unknown() }
  replace = [x]
}

case "json-duplicate-key.create" {
  title  = "strings: json duplicate key, create"
  schema = { x = string }
  after  = { x = "{\"a\":0,\"a\":1,\"b\":\"x\"}" }
}

case "json-duplicate-key.delete" {
  title  = "strings: json duplicate key, delete"
  schema = { x = string }
  before = { x = "{\"a\":0,\"a\":1,\"b\":\"x\"}" }
}

case "json-duplicate-key.from-plain" {
  title  = "strings: json duplicate key, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "{\"a\":0,\"a\":1,\"b\":\"x\"}" }
}

case "json-duplicate-key.map-value-to-null" {
  title  = "strings: json duplicate key, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "{\"a\":0,\"a\":1,\"b\":\"x\"}" } }
  after  = { x = { key = null } }
}

case "json-duplicate-key.to-unknown" {
  title   = "strings: json duplicate key, to unknown"
  schema  = { x = string }
  before  = { x = "{\"a\":0,\"a\":1,\"b\":\"x\"}" }
  after   = { x = unknown() }
  replace = [x]
}

case "json-numbers.create" {
  title  = "strings: json numbers, create"
  schema = { x = string }
  after  = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
}

case "json-numbers.delete" {
  title  = "strings: json numbers, delete"
  schema = { x = string }
  before = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
}

case "json-numbers.from-plain" {
  title  = "strings: json numbers, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
}

case "json-numbers.map-value-to-null" {
  title  = "strings: json numbers, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "[1.0,1E3,-0,1e21,9007199254740993]" } }
  after  = { x = { key = null } }
}

case "json-numbers.to-unknown" {
  title   = "strings: json numbers, to unknown"
  schema  = { x = string }
  before  = { x = "[1.0,1E3,-0,1e21,9007199254740993]" }
  after   = { x = unknown() }
  replace = [x]
}

case "json-numbers-plain.create" {
  title  = "strings: json numbers plain, create"
  schema = { x = string }
  after  = { x = "[1,1000,0,1e+21,9007199254740992]" }
}

case "json-numbers-plain.delete" {
  title  = "strings: json numbers plain, delete"
  schema = { x = string }
  before = { x = "[1,1000,0,1e+21,9007199254740992]" }
}

case "json-numbers-plain.from-plain" {
  title  = "strings: json numbers plain, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "[1,1000,0,1e+21,9007199254740992]" }
}

case "json-numbers-plain.map-value-to-null" {
  title  = "strings: json numbers plain, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "[1,1000,0,1e+21,9007199254740992]" } }
  after  = { x = { key = null } }
}

case "json-numbers-plain.to-unknown" {
  title   = "strings: json numbers plain, to unknown"
  schema  = { x = string }
  before  = { x = "[1,1000,0,1e+21,9007199254740992]" }
  after   = { x = unknown() }
  replace = [x]
}

case "json-huge-number.create" {
  title  = "strings: json huge number, create"
  schema = { x = string }
  after  = { x = "[1e999]" }
}

case "json-huge-number.delete" {
  title  = "strings: json huge number, delete"
  schema = { x = string }
  before = { x = "[1e999]" }
}

case "json-huge-number.from-plain" {
  title  = "strings: json huge number, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "[1e999]" }
}

case "json-huge-number.map-value-to-null" {
  title  = "strings: json huge number, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "[1e999]" } }
  after  = { x = { key = null } }
}

case "json-huge-number.to-unknown" {
  title   = "strings: json huge number, to unknown"
  schema  = { x = string }
  before  = { x = "[1e999]" }
  after   = { x = unknown() }
  replace = [x]
}

case "json-in-json.create" {
  title  = "strings: json in json, create"
  schema = { x = string }
  after  = { x = "{\"a\":\"{\\\"b\\\":[\\\"null\\\"]}\",\"c\":\"one\\ntwo\"}" }
}

case "json-in-json.delete" {
  title  = "strings: json in json, delete"
  schema = { x = string }
  before = { x = "{\"a\":\"{\\\"b\\\":[\\\"null\\\"]}\",\"c\":\"one\\ntwo\"}" }
}

case "json-in-json.from-plain" {
  title  = "strings: json in json, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "{\"a\":\"{\\\"b\\\":[\\\"null\\\"]}\",\"c\":\"one\\ntwo\"}" }
}

case "json-in-json.map-value-to-null" {
  title  = "strings: json in json, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "{\"a\":\"{\\\"b\\\":[\\\"null\\\"]}\",\"c\":\"one\\ntwo\"}" } }
  after  = { x = { key = null } }
}

case "json-in-json.to-unknown" {
  title   = "strings: json in json, to unknown"
  schema  = { x = string }
  before  = { x = "{\"a\":\"{\\\"b\\\":[\\\"null\\\"]}\",\"c\":\"one\\ntwo\"}" }
  after   = { x = unknown() }
  replace = [x]
}

case "json-odd-keys.create" {
  title  = "strings: json odd keys, create"
  schema = { x = string }
  after  = { x = "{\"\":1,\"a b\":2,\"é\":3,\"1\":4,\"\\ud800\":\"\"}" }
}

case "json-odd-keys.delete" {
  title  = "strings: json odd keys, delete"
  schema = { x = string }
  before = { x = "{\"\":1,\"a b\":2,\"é\":3,\"1\":4,\"\\ud800\":\"\"}" }
}

case "json-odd-keys.from-plain" {
  title  = "strings: json odd keys, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "{\"\":1,\"a b\":2,\"é\":3,\"1\":4,\"\\ud800\":\"\"}" }
}

case "json-odd-keys.map-value-to-null" {
  title  = "strings: json odd keys, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "{\"\":1,\"a b\":2,\"é\":3,\"1\":4,\"\\ud800\":\"\"}" } }
  after  = { x = { key = null } }
}

case "json-odd-keys.to-unknown" {
  title   = "strings: json odd keys, to unknown"
  schema  = { x = string }
  before  = { x = "{\"\":1,\"a b\":2,\"é\":3,\"1\":4,\"\\ud800\":\"\"}" }
  after   = { x = unknown() }
  replace = [x]
}

case "json-trailing-text.create" {
  title  = "strings: json trailing text, create"
  schema = { x = string }
  after  = { x = "{\"a\":1,\"b\":\"x\"} more" }
}

case "json-trailing-text.delete" {
  title  = "strings: json trailing text, delete"
  schema = { x = string }
  before = { x = "{\"a\":1,\"b\":\"x\"} more" }
}

case "json-trailing-text.from-plain" {
  title  = "strings: json trailing text, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "{\"a\":1,\"b\":\"x\"} more" }
}

case "json-trailing-text.map-value-to-null" {
  title  = "strings: json trailing text, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "{\"a\":1,\"b\":\"x\"} more" } }
  after  = { x = { key = null } }
}

case "json-trailing-text.to-unknown" {
  title   = "strings: json trailing text, to unknown"
  schema  = { x = string }
  before  = { x = "{\"a\":1,\"b\":\"x\"} more" }
  after   = { x = unknown() }
  replace = [x]
}

case "json-leading-space.create" {
  title  = "strings: json leading space, create"
  schema = { x = string }
  after  = { x = " {\"a\":1}" }
}

case "json-leading-space.delete" {
  title  = "strings: json leading space, delete"
  schema = { x = string }
  before = { x = " {\"a\":1}" }
}

case "json-leading-space.from-plain" {
  title  = "strings: json leading space, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = " {\"a\":1}" }
}

case "json-leading-space.map-value-to-null" {
  title  = "strings: json leading space, map value to null"
  schema = { x = map(string) }
  before = { x = { key = " {\"a\":1}" } }
  after  = { x = { key = null } }
}

case "json-leading-space.to-unknown" {
  title   = "strings: json leading space, to unknown"
  schema  = { x = string }
  before  = { x = " {\"a\":1}" }
  after   = { x = unknown() }
  replace = [x]
}

case "json-broken.create" {
  title  = "strings: json broken, create"
  schema = { x = string }
  after  = { x = "{\"a\":\n1" }
}

case "json-broken.delete" {
  title  = "strings: json broken, delete"
  schema = { x = string }
  before = { x = "{\"a\":\n1" }
}

case "json-broken.from-plain" {
  title  = "strings: json broken, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "{\"a\":\n1" }
}

case "json-broken.map-value-to-null" {
  title  = "strings: json broken, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "{\"a\":\n1" } }
  after  = { x = { key = null } }
}

case "json-broken.to-unknown" {
  title   = "strings: json broken, to unknown"
  schema  = { x = string }
  before  = { x = "{\"a\":\n1" }
  after   = { x = unknown() }
  replace = [x]
}

case "json-scalar.create" {
  title  = "strings: json scalar, create"
  schema = { x = string }
  after  = { x = "\"text\"" }
}

case "json-scalar.delete" {
  title  = "strings: json scalar, delete"
  schema = { x = string }
  before = { x = "\"text\"" }
}

case "json-scalar.from-plain" {
  title  = "strings: json scalar, from plain"
  schema = { x = string }
  before = { x = "plain" }
  after  = { x = "\"text\"" }
}

case "json-scalar.map-value-to-null" {
  title  = "strings: json scalar, map value to null"
  schema = { x = map(string) }
  before = { x = { key = "\"text\"" } }
  after  = { x = { key = null } }
}

case "json-scalar.to-unknown" {
  title   = "strings: json scalar, to unknown"
  schema  = { x = string }
  before  = { x = "\"text\"" }
  after   = { x = unknown() }
  replace = [x]
}
