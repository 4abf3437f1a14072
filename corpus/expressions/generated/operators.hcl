# Each argument in turn is null, unknown or sensitive, as a whole and in part, and then empty or at a boundary.
# The number after `arg` in a name is the position of that argument.
# Written by `planproof generate`. Do not edit.

value {
  add-usual = 2 + 3
  add-arg1-sensitive-unknown = sensitive(unknown(2)) + 3
  add-arg1-sensitive = sensitive(2) + 3
  add-arg1-unknown = unknown(2) + 3
  add-arg1-typed-null = (true ? null : 2) + 3
  add-arg1-null = null + 3
  add-arg1-unknown-type = [2][unknown(0)] + 3
  add-arg1-sensitive-null = (true ? sensitive(null) : 2) + 3
  add-arg1-edge-1 = 0 + 3
  add-arg1-edge-2 = (-1) + 3
  add-arg1-edge-3 = 0.5 + 3
  add-arg1-edge-4 = 1e30 + 3
  add-arg1-edge-5 = (1 / 0) + 3
  add-arg1-edge-6 = "seven" + 3
  add-arg2-sensitive-unknown = 2 + sensitive(unknown(3))
  add-arg2-sensitive = 2 + sensitive(3)
  add-arg2-unknown = 2 + unknown(3)
  add-arg2-typed-null = 2 + (true ? null : 3)
  add-arg2-null = 2 + null
  add-arg2-unknown-type = 2 + [3][unknown(0)]
  add-arg2-sensitive-null = 2 + (true ? sensitive(null) : 3)
  add-arg2-edge-1 = 2 + 0
  add-arg2-edge-2 = 2 + (-1)
  add-arg2-edge-3 = 2 + 0.5
  add-arg2-edge-4 = 2 + 1e30
  add-arg2-edge-5 = 2 + (1 / 0)
  add-arg2-edge-6 = 2 + "seven"
  subtract-usual = 2 - 3
  subtract-arg1-sensitive-unknown = sensitive(unknown(2)) - 3
  subtract-arg1-sensitive = sensitive(2) - 3
  subtract-arg1-unknown = unknown(2) - 3
  subtract-arg1-typed-null = (true ? null : 2) - 3
  subtract-arg1-null = null - 3
  subtract-arg1-unknown-type = [2][unknown(0)] - 3
  subtract-arg1-sensitive-null = (true ? sensitive(null) : 2) - 3
  subtract-arg1-edge-1 = 0 - 3
  subtract-arg1-edge-2 = (-1) - 3
  subtract-arg1-edge-3 = 0.5 - 3
  subtract-arg1-edge-4 = 1e30 - 3
  subtract-arg1-edge-5 = (1 / 0) - 3
  subtract-arg1-edge-6 = "seven" - 3
  subtract-arg2-sensitive-unknown = 2 - sensitive(unknown(3))
  subtract-arg2-sensitive = 2 - sensitive(3)
  subtract-arg2-unknown = 2 - unknown(3)
  subtract-arg2-typed-null = 2 - (true ? null : 3)
  subtract-arg2-null = 2 - null
  subtract-arg2-unknown-type = 2 - [3][unknown(0)]
  subtract-arg2-sensitive-null = 2 - (true ? sensitive(null) : 3)
  subtract-arg2-edge-1 = 2 - 0
  subtract-arg2-edge-2 = 2 - (-1)
  subtract-arg2-edge-3 = 2 - 0.5
  subtract-arg2-edge-4 = 2 - 1e30
  subtract-arg2-edge-5 = 2 - (1 / 0)
  subtract-arg2-edge-6 = 2 - "seven"
  multiply-usual = 2 * 3
  multiply-arg1-sensitive-unknown = sensitive(unknown(2)) * 3
  multiply-arg1-sensitive = sensitive(2) * 3
  multiply-arg1-unknown = unknown(2) * 3
  multiply-arg1-typed-null = (true ? null : 2) * 3
  multiply-arg1-null = null * 3
  multiply-arg1-unknown-type = [2][unknown(0)] * 3
  multiply-arg1-sensitive-null = (true ? sensitive(null) : 2) * 3
  multiply-arg1-edge-1 = 0 * 3
  multiply-arg1-edge-2 = (-1) * 3
  multiply-arg1-edge-3 = 0.5 * 3
  multiply-arg1-edge-4 = 1e30 * 3
  multiply-arg1-edge-5 = (1 / 0) * 3
  multiply-arg1-edge-6 = "seven" * 3
  multiply-arg2-sensitive-unknown = 2 * sensitive(unknown(3))
  multiply-arg2-sensitive = 2 * sensitive(3)
  multiply-arg2-unknown = 2 * unknown(3)
  multiply-arg2-typed-null = 2 * (true ? null : 3)
  multiply-arg2-null = 2 * null
  multiply-arg2-unknown-type = 2 * [3][unknown(0)]
  multiply-arg2-sensitive-null = 2 * (true ? sensitive(null) : 3)
  multiply-arg2-edge-1 = 2 * 0
  multiply-arg2-edge-2 = 2 * (-1)
  multiply-arg2-edge-3 = 2 * 0.5
  multiply-arg2-edge-4 = 2 * 1e30
  multiply-arg2-edge-5 = 2 * (1 / 0)
  multiply-arg2-edge-6 = 2 * "seven"
  divide-usual = 2 / 3
  divide-arg1-sensitive-unknown = sensitive(unknown(2)) / 3
  divide-arg1-sensitive = sensitive(2) / 3
  divide-arg1-unknown = unknown(2) / 3
  divide-arg1-typed-null = (true ? null : 2) / 3
  divide-arg1-null = null / 3
  divide-arg1-unknown-type = [2][unknown(0)] / 3
  divide-arg1-sensitive-null = (true ? sensitive(null) : 2) / 3
  divide-arg1-edge-1 = 0 / 3
  divide-arg1-edge-2 = (-1) / 3
  divide-arg1-edge-3 = 0.5 / 3
  divide-arg1-edge-4 = 1e30 / 3
  divide-arg1-edge-5 = (1 / 0) / 3
  divide-arg1-edge-6 = "seven" / 3
  divide-arg2-sensitive-unknown = 2 / sensitive(unknown(3))
  divide-arg2-sensitive = 2 / sensitive(3)
  divide-arg2-unknown = 2 / unknown(3)
  divide-arg2-typed-null = 2 / (true ? null : 3)
  divide-arg2-null = 2 / null
  divide-arg2-unknown-type = 2 / [3][unknown(0)]
  divide-arg2-sensitive-null = 2 / (true ? sensitive(null) : 3)
  divide-arg2-edge-1 = 2 / 0
  divide-arg2-edge-2 = 2 / (-1)
  divide-arg2-edge-3 = 2 / 0.5
  divide-arg2-edge-4 = 2 / 1e30
  divide-arg2-edge-5 = 2 / (1 / 0)
  divide-arg2-edge-6 = 2 / "seven"
  modulo-usual = 2 % 3
  modulo-arg1-sensitive-unknown = sensitive(unknown(2)) % 3
  modulo-arg1-sensitive = sensitive(2) % 3
  modulo-arg1-unknown = unknown(2) % 3
  modulo-arg1-typed-null = (true ? null : 2) % 3
  modulo-arg1-null = null % 3
  modulo-arg1-unknown-type = [2][unknown(0)] % 3
  modulo-arg1-sensitive-null = (true ? sensitive(null) : 2) % 3
  modulo-arg1-edge-1 = 0 % 3
  modulo-arg1-edge-2 = (-1) % 3
  modulo-arg1-edge-3 = 0.5 % 3
  modulo-arg1-edge-4 = 1e30 % 3
  modulo-arg1-edge-5 = (1 / 0) % 3
  modulo-arg1-edge-6 = "seven" % 3
  modulo-arg2-sensitive-unknown = 2 % sensitive(unknown(3))
  modulo-arg2-sensitive = 2 % sensitive(3)
  modulo-arg2-unknown = 2 % unknown(3)
  modulo-arg2-typed-null = 2 % (true ? null : 3)
  modulo-arg2-null = 2 % null
  modulo-arg2-unknown-type = 2 % [3][unknown(0)]
  modulo-arg2-sensitive-null = 2 % (true ? sensitive(null) : 3)
  modulo-arg2-edge-1 = 2 % 0
  modulo-arg2-edge-2 = 2 % (-1)
  modulo-arg2-edge-3 = 2 % 0.5
  modulo-arg2-edge-4 = 2 % 1e30
  modulo-arg2-edge-5 = 2 % (1 / 0)
  modulo-arg2-edge-6 = 2 % "seven"
  negate-usual = -2
  negate-arg1-sensitive-unknown = -sensitive(unknown(2))
  negate-arg1-sensitive = -sensitive(2)
  negate-arg1-unknown = -unknown(2)
  negate-arg1-typed-null = -(true ? null : 2)
  negate-arg1-null = -null
  negate-arg1-unknown-type = -[2][unknown(0)]
  negate-arg1-sensitive-null = -(true ? sensitive(null) : 2)
  negate-arg1-edge-1 = -0
  negate-arg1-edge-2 = -(-1)
  negate-arg1-edge-3 = -0.5
  negate-arg1-edge-4 = -1e30
  negate-arg1-edge-5 = -(1 / 0)
  negate-arg1-edge-6 = -"seven"
  less-usual = 2 < 3
  less-arg1-sensitive-unknown = sensitive(unknown(2)) < 3
  less-arg1-sensitive = sensitive(2) < 3
  less-arg1-unknown = unknown(2) < 3
  less-arg1-typed-null = (true ? null : 2) < 3
  less-arg1-null = null < 3
  less-arg1-unknown-type = [2][unknown(0)] < 3
  less-arg1-sensitive-null = (true ? sensitive(null) : 2) < 3
  less-arg1-edge-1 = 0 < 3
  less-arg1-edge-2 = (-1) < 3
  less-arg1-edge-3 = 0.5 < 3
  less-arg1-edge-4 = 1e30 < 3
  less-arg1-edge-5 = (1 / 0) < 3
  less-arg1-edge-6 = "seven" < 3
  less-arg2-sensitive-unknown = 2 < sensitive(unknown(3))
  less-arg2-sensitive = 2 < sensitive(3)
  less-arg2-unknown = 2 < unknown(3)
  less-arg2-typed-null = 2 < (true ? null : 3)
  less-arg2-null = 2 < null
  less-arg2-unknown-type = 2 < [3][unknown(0)]
  less-arg2-sensitive-null = 2 < (true ? sensitive(null) : 3)
  less-arg2-edge-1 = 2 < 0
  less-arg2-edge-2 = 2 < (-1)
  less-arg2-edge-3 = 2 < 0.5
  less-arg2-edge-4 = 2 < 1e30
  less-arg2-edge-5 = 2 < (1 / 0)
  less-arg2-edge-6 = 2 < "seven"
  at-most-usual = 2 <= 3
  at-most-arg1-sensitive-unknown = sensitive(unknown(2)) <= 3
  at-most-arg1-sensitive = sensitive(2) <= 3
  at-most-arg1-unknown = unknown(2) <= 3
  at-most-arg1-typed-null = (true ? null : 2) <= 3
  at-most-arg1-null = null <= 3
  at-most-arg1-unknown-type = [2][unknown(0)] <= 3
  at-most-arg1-sensitive-null = (true ? sensitive(null) : 2) <= 3
  at-most-arg1-edge-1 = 0 <= 3
  at-most-arg1-edge-2 = (-1) <= 3
  at-most-arg1-edge-3 = 0.5 <= 3
  at-most-arg1-edge-4 = 1e30 <= 3
  at-most-arg1-edge-5 = (1 / 0) <= 3
  at-most-arg1-edge-6 = "seven" <= 3
  at-most-arg2-sensitive-unknown = 2 <= sensitive(unknown(3))
  at-most-arg2-sensitive = 2 <= sensitive(3)
  at-most-arg2-unknown = 2 <= unknown(3)
  at-most-arg2-typed-null = 2 <= (true ? null : 3)
  at-most-arg2-null = 2 <= null
  at-most-arg2-unknown-type = 2 <= [3][unknown(0)]
  at-most-arg2-sensitive-null = 2 <= (true ? sensitive(null) : 3)
  at-most-arg2-edge-1 = 2 <= 0
  at-most-arg2-edge-2 = 2 <= (-1)
  at-most-arg2-edge-3 = 2 <= 0.5
  at-most-arg2-edge-4 = 2 <= 1e30
  at-most-arg2-edge-5 = 2 <= (1 / 0)
  at-most-arg2-edge-6 = 2 <= "seven"
  greater-usual = 2 > 3
  greater-arg1-sensitive-unknown = sensitive(unknown(2)) > 3
  greater-arg1-sensitive = sensitive(2) > 3
  greater-arg1-unknown = unknown(2) > 3
  greater-arg1-typed-null = (true ? null : 2) > 3
  greater-arg1-null = null > 3
  greater-arg1-unknown-type = [2][unknown(0)] > 3
  greater-arg1-sensitive-null = (true ? sensitive(null) : 2) > 3
  greater-arg1-edge-1 = 0 > 3
  greater-arg1-edge-2 = (-1) > 3
  greater-arg1-edge-3 = 0.5 > 3
  greater-arg1-edge-4 = 1e30 > 3
  greater-arg1-edge-5 = (1 / 0) > 3
  greater-arg1-edge-6 = "seven" > 3
  greater-arg2-sensitive-unknown = 2 > sensitive(unknown(3))
  greater-arg2-sensitive = 2 > sensitive(3)
  greater-arg2-unknown = 2 > unknown(3)
  greater-arg2-typed-null = 2 > (true ? null : 3)
  greater-arg2-null = 2 > null
  greater-arg2-unknown-type = 2 > [3][unknown(0)]
  greater-arg2-sensitive-null = 2 > (true ? sensitive(null) : 3)
  greater-arg2-edge-1 = 2 > 0
  greater-arg2-edge-2 = 2 > (-1)
  greater-arg2-edge-3 = 2 > 0.5
  greater-arg2-edge-4 = 2 > 1e30
  greater-arg2-edge-5 = 2 > (1 / 0)
  greater-arg2-edge-6 = 2 > "seven"
  at-least-usual = 2 >= 3
  at-least-arg1-sensitive-unknown = sensitive(unknown(2)) >= 3
  at-least-arg1-sensitive = sensitive(2) >= 3
  at-least-arg1-unknown = unknown(2) >= 3
  at-least-arg1-typed-null = (true ? null : 2) >= 3
  at-least-arg1-null = null >= 3
  at-least-arg1-unknown-type = [2][unknown(0)] >= 3
  at-least-arg1-sensitive-null = (true ? sensitive(null) : 2) >= 3
  at-least-arg1-edge-1 = 0 >= 3
  at-least-arg1-edge-2 = (-1) >= 3
  at-least-arg1-edge-3 = 0.5 >= 3
  at-least-arg1-edge-4 = 1e30 >= 3
  at-least-arg1-edge-5 = (1 / 0) >= 3
  at-least-arg1-edge-6 = "seven" >= 3
  at-least-arg2-sensitive-unknown = 2 >= sensitive(unknown(3))
  at-least-arg2-sensitive = 2 >= sensitive(3)
  at-least-arg2-unknown = 2 >= unknown(3)
  at-least-arg2-typed-null = 2 >= (true ? null : 3)
  at-least-arg2-null = 2 >= null
  at-least-arg2-unknown-type = 2 >= [3][unknown(0)]
  at-least-arg2-sensitive-null = 2 >= (true ? sensitive(null) : 3)
  at-least-arg2-edge-1 = 2 >= 0
  at-least-arg2-edge-2 = 2 >= (-1)
  at-least-arg2-edge-3 = 2 >= 0.5
  at-least-arg2-edge-4 = 2 >= 1e30
  at-least-arg2-edge-5 = 2 >= (1 / 0)
  at-least-arg2-edge-6 = 2 >= "seven"
  equal-usual = "a" == "b"
  equal-arg1-sensitive-unknown = sensitive(unknown("a")) == "b"
  equal-arg1-sensitive = sensitive("a") == "b"
  equal-arg1-unknown = unknown("a") == "b"
  equal-arg1-typed-null = (true ? null : "a") == "b"
  equal-arg1-null = null == "b"
  equal-arg1-unknown-type = ["a"][unknown(0)] == "b"
  equal-arg1-sensitive-null = (true ? sensitive(null) : "a") == "b"
  equal-arg1-partly-unknown = "${unknown("a")}" == "b"
  equal-arg1-partly-sensitive = "${sensitive("a")}" == "b"
  equal-arg1-edge-1 = "" == "b"
  equal-arg1-edge-2 = 1 == "b"
  equal-arg1-edge-3 = true == "b"
  equal-arg1-edge-4 = [] == "b"
  equal-arg1-edge-5 = ["a", 1] == "b"
  equal-arg1-edge-6 = toset(["a", "b"]) == "b"
  equal-arg1-edge-7 = {a = 1} == "b"
  equal-arg1-edge-8 = tomap({a = "x"}) == "b"
  equal-arg2-sensitive-unknown = "a" == sensitive(unknown("b"))
  equal-arg2-sensitive = "a" == sensitive("b")
  equal-arg2-unknown = "a" == unknown("b")
  equal-arg2-typed-null = "a" == (true ? null : "b")
  equal-arg2-null = "a" == null
  equal-arg2-unknown-type = "a" == ["b"][unknown(0)]
  equal-arg2-sensitive-null = "a" == (true ? sensitive(null) : "b")
  equal-arg2-partly-unknown = "a" == "${unknown("b")}"
  equal-arg2-partly-sensitive = "a" == "${sensitive("b")}"
  equal-arg2-edge-1 = "a" == ""
  equal-arg2-edge-2 = "a" == 1
  equal-arg2-edge-3 = "a" == true
  equal-arg2-edge-4 = "a" == []
  equal-arg2-edge-5 = "a" == ["a", 1]
  equal-arg2-edge-6 = "a" == toset(["a", "b"])
  equal-arg2-edge-7 = "a" == {a = 1}
  equal-arg2-edge-8 = "a" == tomap({a = "x"})
  equal-lists-usual = ["a", "b"] == ["b", "c"]
  equal-lists-arg1-sensitive-unknown = sensitive(unknown(["a", "b"])) == ["b", "c"]
  equal-lists-arg1-sensitive = sensitive(["a", "b"]) == ["b", "c"]
  equal-lists-arg1-unknown = unknown(["a", "b"]) == ["b", "c"]
  equal-lists-arg1-typed-null = (true ? null : ["a", "b"]) == ["b", "c"]
  equal-lists-arg1-null = null == ["b", "c"]
  equal-lists-arg1-unknown-type = [["a", "b"]][unknown(0)] == ["b", "c"]
  equal-lists-arg1-sensitive-null = (true ? sensitive(null) : ["a", "b"]) == ["b", "c"]
  equal-lists-arg1-partly-null = [null, "b"] == ["b", "c"]
  equal-lists-arg1-partly-unknown = [unknown("a"), "b"] == ["b", "c"]
  equal-lists-arg1-partly-sensitive = [sensitive("a"), "b"] == ["b", "c"]
  equal-lists-arg1-edge-1 = [] == ["b", "c"]
  equal-lists-arg1-edge-2 = compact([]) == ["b", "c"]
  equal-lists-arg1-edge-3 = tolist(["a", "b"]) == ["b", "c"]
  equal-lists-arg1-edge-4 = toset(["a", "b"]) == ["b", "c"]
  equal-lists-arg1-edge-5 = ["a", 1] == ["b", "c"]
  equal-lists-arg1-edge-6 = [["a"]] == ["b", "c"]
  equal-lists-arg1-edge-7 = [null] == ["b", "c"]
  equal-lists-arg2-sensitive-unknown = ["a", "b"] == sensitive(unknown(["b", "c"]))
  equal-lists-arg2-sensitive = ["a", "b"] == sensitive(["b", "c"])
  equal-lists-arg2-unknown = ["a", "b"] == unknown(["b", "c"])
  equal-lists-arg2-typed-null = ["a", "b"] == (true ? null : ["b", "c"])
  equal-lists-arg2-null = ["a", "b"] == null
  equal-lists-arg2-unknown-type = ["a", "b"] == [["b", "c"]][unknown(0)]
  equal-lists-arg2-sensitive-null = ["a", "b"] == (true ? sensitive(null) : ["b", "c"])
  equal-lists-arg2-partly-null = ["a", "b"] == [null, "c"]
  equal-lists-arg2-partly-unknown = ["a", "b"] == [unknown("b"), "c"]
  equal-lists-arg2-partly-sensitive = ["a", "b"] == [sensitive("b"), "c"]
  equal-lists-arg2-edge-1 = ["a", "b"] == []
  equal-lists-arg2-edge-2 = ["a", "b"] == compact([])
  equal-lists-arg2-edge-3 = ["a", "b"] == tolist(["a", "b"])
  equal-lists-arg2-edge-4 = ["a", "b"] == toset(["a", "b"])
  equal-lists-arg2-edge-5 = ["a", "b"] == ["a", 1]
  equal-lists-arg2-edge-6 = ["a", "b"] == [["a"]]
  equal-lists-arg2-edge-7 = ["a", "b"] == [null]
  unequal-usual = "a" != "b"
  unequal-arg1-sensitive-unknown = sensitive(unknown("a")) != "b"
  unequal-arg1-sensitive = sensitive("a") != "b"
  unequal-arg1-unknown = unknown("a") != "b"
  unequal-arg1-typed-null = (true ? null : "a") != "b"
  unequal-arg1-null = null != "b"
  unequal-arg1-unknown-type = ["a"][unknown(0)] != "b"
  unequal-arg1-sensitive-null = (true ? sensitive(null) : "a") != "b"
  unequal-arg1-partly-unknown = "${unknown("a")}" != "b"
  unequal-arg1-partly-sensitive = "${sensitive("a")}" != "b"
  unequal-arg1-edge-1 = "" != "b"
  unequal-arg1-edge-2 = 1 != "b"
  unequal-arg1-edge-3 = true != "b"
  unequal-arg1-edge-4 = [] != "b"
  unequal-arg1-edge-5 = ["a", 1] != "b"
  unequal-arg1-edge-6 = toset(["a", "b"]) != "b"
  unequal-arg1-edge-7 = {a = 1} != "b"
  unequal-arg1-edge-8 = tomap({a = "x"}) != "b"
  unequal-arg2-sensitive-unknown = "a" != sensitive(unknown("b"))
  unequal-arg2-sensitive = "a" != sensitive("b")
  unequal-arg2-unknown = "a" != unknown("b")
  unequal-arg2-typed-null = "a" != (true ? null : "b")
  unequal-arg2-null = "a" != null
  unequal-arg2-unknown-type = "a" != ["b"][unknown(0)]
  unequal-arg2-sensitive-null = "a" != (true ? sensitive(null) : "b")
  unequal-arg2-partly-unknown = "a" != "${unknown("b")}"
  unequal-arg2-partly-sensitive = "a" != "${sensitive("b")}"
  unequal-arg2-edge-1 = "a" != ""
  unequal-arg2-edge-2 = "a" != 1
  unequal-arg2-edge-3 = "a" != true
  unequal-arg2-edge-4 = "a" != []
  unequal-arg2-edge-5 = "a" != ["a", 1]
  unequal-arg2-edge-6 = "a" != toset(["a", "b"])
  unequal-arg2-edge-7 = "a" != {a = 1}
  unequal-arg2-edge-8 = "a" != tomap({a = "x"})
  unequal-null-arg1-sensitive-unknown = sensitive(unknown("a")) != null
  unequal-null-arg1-sensitive = sensitive("a") != null
  unequal-null-arg1-unknown = unknown("a") != null
  unequal-null-arg1-typed-null = (true ? null : "a") != null
  unequal-null-arg1-null = null != null
  unequal-null-arg1-unknown-type = ["a"][unknown(0)] != null
  unequal-null-arg1-sensitive-null = (true ? sensitive(null) : "a") != null
  unequal-null-arg1-partly-unknown = "${unknown("a")}" != null
  unequal-null-arg1-partly-sensitive = "${sensitive("a")}" != null
  unequal-null-arg1-edge-1 = "" != null
  unequal-null-arg1-edge-2 = 1 != null
  unequal-null-arg1-edge-3 = true != null
  unequal-null-arg1-edge-4 = [] != null
  unequal-null-arg1-edge-5 = ["a", 1] != null
  unequal-null-arg1-edge-6 = toset(["a", "b"]) != null
  unequal-null-arg1-edge-7 = {a = 1} != null
  unequal-null-arg1-edge-8 = tomap({a = "x"}) != null
  and-usual = true && false
  and-arg1-sensitive-unknown = sensitive(unknown(true)) && false
  and-arg1-sensitive = sensitive(true) && false
  and-arg1-unknown = unknown(true) && false
  and-arg1-typed-null = (true ? null : true) && false
  and-arg1-null = null && false
  and-arg1-unknown-type = [true][unknown(0)] && false
  and-arg1-sensitive-null = (true ? sensitive(null) : true) && false
  and-arg1-edge-1 = "true" && false
  and-arg1-edge-2 = "maybe" && false
  and-arg2-sensitive-unknown = true && sensitive(unknown(false))
  and-arg2-sensitive = true && sensitive(false)
  and-arg2-unknown = true && unknown(false)
  and-arg2-typed-null = true && (true ? null : false)
  and-arg2-null = true && null
  and-arg2-unknown-type = true && [false][unknown(0)]
  and-arg2-sensitive-null = true && (true ? sensitive(null) : false)
  and-arg2-edge-1 = true && "true"
  and-arg2-edge-2 = true && "maybe"
  and-false-usual = false && true
  and-false-arg1-sensitive-unknown = false && sensitive(unknown(true))
  and-false-arg1-sensitive = false && sensitive(true)
  and-false-arg1-unknown = false && unknown(true)
  and-false-arg1-typed-null = false && (true ? null : true)
  and-false-arg1-null = false && null
  and-false-arg1-unknown-type = false && [true][unknown(0)]
  and-false-arg1-sensitive-null = false && (true ? sensitive(null) : true)
  and-false-arg1-edge-1 = false && "true"
  and-false-arg1-edge-2 = false && "maybe"
  or-usual = true || false
  or-arg1-sensitive-unknown = sensitive(unknown(true)) || false
  or-arg1-sensitive = sensitive(true) || false
  or-arg1-unknown = unknown(true) || false
  or-arg1-typed-null = (true ? null : true) || false
  or-arg1-null = null || false
  or-arg1-unknown-type = [true][unknown(0)] || false
  or-arg1-sensitive-null = (true ? sensitive(null) : true) || false
  or-arg1-edge-1 = "true" || false
  or-arg1-edge-2 = "maybe" || false
  or-arg2-sensitive-unknown = true || sensitive(unknown(false))
  or-arg2-sensitive = true || sensitive(false)
  or-arg2-unknown = true || unknown(false)
  or-arg2-typed-null = true || (true ? null : false)
  or-arg2-null = true || null
  or-arg2-unknown-type = true || [false][unknown(0)]
  or-arg2-sensitive-null = true || (true ? sensitive(null) : false)
  or-arg2-edge-1 = true || "true"
  or-arg2-edge-2 = true || "maybe"
  or-false-usual = false || true
  or-false-arg1-sensitive-unknown = false || sensitive(unknown(true))
  or-false-arg1-sensitive = false || sensitive(true)
  or-false-arg1-unknown = false || unknown(true)
  or-false-arg1-typed-null = false || (true ? null : true)
  or-false-arg1-null = false || null
  or-false-arg1-unknown-type = false || [true][unknown(0)]
  or-false-arg1-sensitive-null = false || (true ? sensitive(null) : true)
  or-false-arg1-edge-1 = false || "true"
  or-false-arg1-edge-2 = false || "maybe"
  not-usual = !true
  not-arg1-sensitive-unknown = !sensitive(unknown(true))
  not-arg1-sensitive = !sensitive(true)
  not-arg1-unknown = !unknown(true)
  not-arg1-typed-null = !(true ? null : true)
  not-arg1-null = !null
  not-arg1-unknown-type = ![true][unknown(0)]
  not-arg1-sensitive-null = !(true ? sensitive(null) : true)
  not-arg1-edge-1 = !"true"
  not-arg1-edge-2 = !"maybe"
}
