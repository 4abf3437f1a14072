# Faults and differences that have been reported, or that a search by other means found. Each is here in a form that the
# generated families lack.

value {
  # Sets with an unknown member
  for-over-partly-unknown-set = [for v in toset([unknown("a"), "b"]) : v]
  splat-of-partly-unknown-set = toset([unknown("a"), "b"])[*]
  join-of-partly-unknown-set = join(",", toset([1, unknown(2)]))

  # Marks on unknown values
  issensitive-of-unknown-result = issensitive(upper(sensitive(unknown("a"))))
  list-at-unknown-secret-index = tolist(["a"])[sensitive(unknown(0))]
  mark-inside-unknown-result = [for v in unknown(["a"]) : sensitive(v)]

  # Secrets in values and in errors
  map-at-secret-key = tomap({a = "x", b = "y"})[sensitive("a")]
  empty-secret-expanded = max(1, sensitive(compact([]))...)
  secret-converted = tonumber(sensitive("hunter2"))
  secret-converted-inside-for = [for v in sensitive(["hunter2"]) : tonumber(v)]
  secret-operand-inside-for = [for v in sensitive(["hunter2"]) : v + 1]
  secret-key-missing-from-object = lookup({a = 1}, sensitive("hunter2"))
  secret-key-missing-from-map = lookup(tomap({a = 1}), sensitive("hunter2"))
  secret-as-cidr = cidrhost(sensitive("hunter2"), 1)
  secret-as-pattern = regex(sensitive("[hunter2"), "a")
  secret-as-yaml = yamldecode(sensitive("a: *hunter2"))
  secret-null-in-list = tolist([true ? sensitive(null) : "a", 1])

  # Panics
  log-of-negative = log(-1, 10)
  root-of-negative = pow(-1, 0.5)
  union-of-null-and-tuple = setunion([["a"]], [null])
  union-of-unknown-and-tuple = setunion([["a"]], [unknown(["b"])])

  # Conditionals
  error-in-nested-unchosen-result = true ? {a = ["x", "y"], b = ["x"]} : (false ? {c = ["x", "y"], d = {}.nope} : {})
  nested-objects-of-tuples = true ? {a = ["x", "y"], b = ["x"]} : (false ? {c = ["x", "y"]} : {})

  # What a plan knows of an unknown value
  template-is-not-null = "a${unknown("b")}" == null
  template-has-prefix = startswith("ab-${unknown("c")}", "ab")
  conditional-has-bounds = (unknown(true) ? 1 : 2) > 0
  missing-key-of-unknown-object = unknown({a = 1})["b"]

  # Logical operators
  true-or-null = true || tobool(null)
  true-and-null = true && tobool(null)
  false-or-null = false || tobool(null)
}
