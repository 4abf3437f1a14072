# Which keys of an object need quotes. Every release decides that by the identifier tables of Unicode 9.

case "end-of-unicode-9" {
  title  = "The last letters of Unicode 9 need no quotes, and the next ones do"
  schema = { value = any }
  after = {
    value = {
      # Cyrillic
      "\u1c88a" = 0
      "\u1c89a" = 0
      # Latin
      "\ua7aea" = 0
      "\ua7afa" = 0
      # Bopomofo
      "\u312da" = 0
      "\u312ea" = 0
      # CJK ideographs
      "\u9fd5a" = 0
      "\u9fd6a" = 0
      "\U0002cea1a" = 0
      "\U0002ceb0a" = 0
      # Tangut
      "\U000187eca" = 0
      "\U000187eda" = 0
      # Adlam came with Unicode 9, and Georgian capitals with Unicode 11
      "\U0001e900a" = 0
      "\u1c90a" = 0
      "a\U0001e900" = 0
      "a\u1c90" = 0
      # Combining marks
      "a\u1dfb" = 0
      "a\u1df9" = 0
      # Digits
      "a\U0001e950" = 0
      "a\U00011d50" = 0
    }
  }
}

case "joiners" {
  title  = "Joiners and the katakana middle dot, which later versions of Unicode allow, need quotes"
  schema = { value = any }
  after = {
    value = {
      # The middle dot, at full and at half width
      "名前・住所" = 0
      "a\uff65" = 0
      # The zero-width non-joiner and joiner
      "a\u200c" = 0
      "a\u200d" = 0
    }
  }
}

case "letters-outside-xid" {
  title  = "Letters that are in ID_Start but not in XID_Start need no quotes"
  schema = { value = any }
  after = {
    value = {
      # Greek, Thai and Lao
      "\u037aa" = 0
      "\u0e33a" = 0
      "\u0eb3a" = 0
      "a\u037a" = 0
      "a\u0e33" = 0
      "a\u0eb3" = 0
      # Japanese sound marks
      "\u309ba" = 0
      "\u309ca" = 0
      "\uff9ea" = 0
      "\uff9fa" = 0
      "a\u309b" = 0
      "a\u309c" = 0
      "a\uff9e" = 0
      "a\uff9f" = 0
      # Arabic ligatures and isolated forms, and the sign after them
      "\ufc5ea" = 0
      "\ufc63a" = 0
      "\ufdfaa" = 0
      "\ufdfba" = 0
      "\ufdfca" = 0
      "\ufe70a" = 0
      "\ufe7ea" = 0
      "a\ufc5e" = 0
      "a\ufc63" = 0
      "a\ufdfa" = 0
      "a\ufdfb" = 0
      "a\ufdfc" = 0
      "a\ufe70" = 0
      "a\ufe7e" = 0
    }
  }
}

case "not-at-the-start" {
  title  = "Some characters can continue a name, but not start it"
  schema = { value = any }
  after = {
    value = {
      # Digits
      "\u0039a" = 0
      "\u0660a" = 0
      "\u1369a" = 0
      "\u19daa" = 0
      "a\u0039" = 0
      "a\u0660" = 0
      "a\u1369" = 0
      "a\u19da" = 0
      # Punctuation
      "\u002da" = 0
      "\u005fa" = 0
      "\u00b7a" = 0
      "\u203fa" = 0
      "a\u002d" = 0
      "a\u005f" = 0
      "a\u00b7" = 0
      "a\u203f" = 0
      # Symbols that count as letters, and a letter that does not
      "\u2118a" = 0
      "\u212ea" = 0
      "\u1885a" = 0
      "\u2e2fa" = 0
      "a\u2118" = 0
      "a\u212e" = 0
      "a\u1885" = 0
      "a\u2e2f" = 0
    }
  }
}

case "byte-order-mark" {
  title  = "A byte order mark before a name is printed as it is, without quotes"
  schema = { value = any }
  after = {
    value = {
      # Only one is skipped, and only at the start
      "\ufeffa" = 0
      "a\ufeff" = 0
      "\ufeff" = 0
      "\ufeff\ufeffa" = 0
    }
  }
}
