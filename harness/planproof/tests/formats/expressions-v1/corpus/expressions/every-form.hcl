# One case for each place, and for each kind of result.
value {
  known = upper("a")
  unknown = unknown("a") == "a"
  secret = { key = sensitive("hunter2") }
  error = tonumber("x")
  differs = false && unknown(true)
  panic = log(-1, 10)
}

count {
  instances = 2
}

for_each {
  keys = toset(["a", "b"])
  refused = unknown({ a = 1 })
}
