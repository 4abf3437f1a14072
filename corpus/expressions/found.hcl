# What `planproof fuzz --expressions` found, and the generated families do not show.

value {
  # Wrong planned values
  reverse-of-partly-unknown-set = reverse(toset([unknown("a"), "b"]))
  partly-unknown-set-expanded = coalesce(toset([unknown("a"), "b"])...)
  list-with-element-of-unknown-type = tolist([["a"][unknown(0)], 1])
  unchosen-result-fails-once-known = false ? upper(unknown(tostring(null))) : 1
  conditional-with-result-of-unknown-type = false ? ["b"][unknown(0)] : 1
  merge-of-empty-and-unknown-map = merge(tomap({}), tomap(unknown({b = "z"})))

  # Needless errors
  tuples-with-element-of-unknown-type = tolist([[[]][unknown(0)], []])
  error-beside-unknown-operand = 2 < [] || unknown(true)

  # Secrets
  negation-of-secret-or-unknown = !(sensitive(false) || unknown(false))
  secret-as-duplicate-key = {for v in sensitive(["hunter2", "hunter2"]) : v => 1}
  secret-as-integer = parseint(sensitive("hunter2"), 10)
  secret-as-duration = timeadd("2020-01-31T12:00:00Z", sensitive("hunter2"))
  secret-as-path-of-hash = filemd5(sensitive("hunter2"))

  # Late marks
  for-over-secret-of-unknown-type = [for v in [for s in sensitive(unknown(["a"])) : s] : v]
  set-of-unknown-with-secret = setunion(unknown(true) ? [sensitive(0)] : [])
  lookup-of-unknown-key-with-secret-default = lookup({}, unknown("b"), sensitive(2))
  comparison-with-unknown-around-secret = 0 == setproduct([sensitive("b")], unknown(["a"]))
  product-of-unknown-set-and-secret = setproduct(unknown(toset(["a"])), [sensitive(0)])

  # Differences
  bad-pattern-in-missing-folder = fileset("missing", "[open")

  # Panics
  negative-subnet-bits = cidrsubnet("0.0.0.0/0", -1, 2)
  huge-host-number = cidrhost("10.0.0.0/16", 2e30)
  reversed-slice-of-unknown-list = slice(true ? unknown(["a"]) : [], 2, 1)
}
