# Each argument in turn is null, unknown or sensitive, as a whole and in part, and then empty or at a boundary.
# The number after `arg` in a name is the position of that argument.
# Written by `planproof generate`. Do not edit.

value {
  conditional-usual = true ? "a" : "b"
  conditional-arg1-sensitive-unknown = sensitive(unknown(true)) ? "a" : "b"
  conditional-arg1-sensitive = sensitive(true) ? "a" : "b"
  conditional-arg1-unknown = unknown(true) ? "a" : "b"
  conditional-arg1-typed-null = (true ? null : true) ? "a" : "b"
  conditional-arg1-null = null ? "a" : "b"
  conditional-arg1-unknown-type = [true][unknown(0)] ? "a" : "b"
  conditional-arg1-sensitive-null = (true ? sensitive(null) : true) ? "a" : "b"
  conditional-arg1-edge-1 = "true" ? "a" : "b"
  conditional-arg1-edge-2 = "maybe" ? "a" : "b"
  conditional-arg2-sensitive-unknown = true ? sensitive(unknown("a")) : "b"
  conditional-arg2-sensitive = true ? sensitive("a") : "b"
  conditional-arg2-unknown = true ? unknown("a") : "b"
  conditional-arg2-typed-null = true ? (true ? null : "a") : "b"
  conditional-arg2-null = true ? null : "b"
  conditional-arg2-unknown-type = true ? ["a"][unknown(0)] : "b"
  conditional-arg2-sensitive-null = true ? (true ? sensitive(null) : "a") : "b"
  conditional-arg2-partly-unknown = true ? "${unknown("a")}" : "b"
  conditional-arg2-partly-sensitive = true ? "${sensitive("a")}" : "b"
  conditional-arg2-edge-1 = true ? "" : "b"
  conditional-arg2-edge-2 = true ? 1 : "b"
  conditional-arg2-edge-3 = true ? true : "b"
  conditional-arg2-edge-4 = true ? [] : "b"
  conditional-arg2-edge-5 = true ? ["a", 1] : "b"
  conditional-arg2-edge-6 = true ? toset(["a", "b"]) : "b"
  conditional-arg2-edge-7 = true ? {a = 1} : "b"
  conditional-arg2-edge-8 = true ? tomap({a = "x"}) : "b"
  conditional-arg3-sensitive-unknown = true ? "a" : sensitive(unknown("b"))
  conditional-arg3-sensitive = true ? "a" : sensitive("b")
  conditional-arg3-unknown = true ? "a" : unknown("b")
  conditional-arg3-typed-null = true ? "a" : (true ? null : "b")
  conditional-arg3-null = true ? "a" : null
  conditional-arg3-unknown-type = true ? "a" : ["b"][unknown(0)]
  conditional-arg3-sensitive-null = true ? "a" : (true ? sensitive(null) : "b")
  conditional-arg3-partly-unknown = true ? "a" : "${unknown("b")}"
  conditional-arg3-partly-sensitive = true ? "a" : "${sensitive("b")}"
  conditional-arg3-edge-1 = true ? "a" : ""
  conditional-arg3-edge-2 = true ? "a" : 1
  conditional-arg3-edge-3 = true ? "a" : true
  conditional-arg3-edge-4 = true ? "a" : []
  conditional-arg3-edge-5 = true ? "a" : ["a", 1]
  conditional-arg3-edge-6 = true ? "a" : toset(["a", "b"])
  conditional-arg3-edge-7 = true ? "a" : {a = 1}
  conditional-arg3-edge-8 = true ? "a" : tomap({a = "x"})
  conditional-lists-usual = true ? ["a", "b"] : ["b", "c"]
  conditional-lists-arg1-sensitive-unknown = sensitive(unknown(true)) ? ["a", "b"] : ["b", "c"]
  conditional-lists-arg1-sensitive = sensitive(true) ? ["a", "b"] : ["b", "c"]
  conditional-lists-arg1-unknown = unknown(true) ? ["a", "b"] : ["b", "c"]
  conditional-lists-arg1-typed-null = (true ? null : true) ? ["a", "b"] : ["b", "c"]
  conditional-lists-arg1-null = null ? ["a", "b"] : ["b", "c"]
  conditional-lists-arg1-unknown-type = [true][unknown(0)] ? ["a", "b"] : ["b", "c"]
  conditional-lists-arg1-sensitive-null = (true ? sensitive(null) : true) ? ["a", "b"] : ["b", "c"]
  conditional-lists-arg1-edge-1 = "true" ? ["a", "b"] : ["b", "c"]
  conditional-lists-arg1-edge-2 = "maybe" ? ["a", "b"] : ["b", "c"]
  conditional-lists-arg2-sensitive-unknown = true ? sensitive(unknown(["a", "b"])) : ["b", "c"]
  conditional-lists-arg2-sensitive = true ? sensitive(["a", "b"]) : ["b", "c"]
  conditional-lists-arg2-unknown = true ? unknown(["a", "b"]) : ["b", "c"]
  conditional-lists-arg2-typed-null = true ? (true ? null : ["a", "b"]) : ["b", "c"]
  conditional-lists-arg2-null = true ? null : ["b", "c"]
  conditional-lists-arg2-unknown-type = true ? [["a", "b"]][unknown(0)] : ["b", "c"]
  conditional-lists-arg2-sensitive-null = true ? (true ? sensitive(null) : ["a", "b"]) : ["b", "c"]
  conditional-lists-arg2-partly-null = true ? [null, "b"] : ["b", "c"]
  conditional-lists-arg2-partly-unknown = true ? [unknown("a"), "b"] : ["b", "c"]
  conditional-lists-arg2-partly-sensitive = true ? [sensitive("a"), "b"] : ["b", "c"]
  conditional-lists-arg2-edge-1 = true ? [] : ["b", "c"]
  conditional-lists-arg2-edge-2 = true ? compact([]) : ["b", "c"]
  conditional-lists-arg2-edge-3 = true ? tolist(["a", "b"]) : ["b", "c"]
  conditional-lists-arg2-edge-4 = true ? toset(["a", "b"]) : ["b", "c"]
  conditional-lists-arg2-edge-5 = true ? ["a", 1] : ["b", "c"]
  conditional-lists-arg2-edge-6 = true ? [["a"]] : ["b", "c"]
  conditional-lists-arg2-edge-7 = true ? [null] : ["b", "c"]
  conditional-lists-arg3-sensitive-unknown = true ? ["a", "b"] : sensitive(unknown(["b", "c"]))
  conditional-lists-arg3-sensitive = true ? ["a", "b"] : sensitive(["b", "c"])
  conditional-lists-arg3-unknown = true ? ["a", "b"] : unknown(["b", "c"])
  conditional-lists-arg3-typed-null = true ? ["a", "b"] : (true ? null : ["b", "c"])
  conditional-lists-arg3-null = true ? ["a", "b"] : null
  conditional-lists-arg3-unknown-type = true ? ["a", "b"] : [["b", "c"]][unknown(0)]
  conditional-lists-arg3-sensitive-null = true ? ["a", "b"] : (true ? sensitive(null) : ["b", "c"])
  conditional-lists-arg3-partly-null = true ? ["a", "b"] : [null, "c"]
  conditional-lists-arg3-partly-unknown = true ? ["a", "b"] : [unknown("b"), "c"]
  conditional-lists-arg3-partly-sensitive = true ? ["a", "b"] : [sensitive("b"), "c"]
  conditional-lists-arg3-edge-1 = true ? ["a", "b"] : []
  conditional-lists-arg3-edge-2 = true ? ["a", "b"] : compact([])
  conditional-lists-arg3-edge-3 = true ? ["a", "b"] : tolist(["a", "b"])
  conditional-lists-arg3-edge-4 = true ? ["a", "b"] : toset(["a", "b"])
  conditional-lists-arg3-edge-5 = true ? ["a", "b"] : ["a", 1]
  conditional-lists-arg3-edge-6 = true ? ["a", "b"] : [["a"]]
  conditional-lists-arg3-edge-7 = true ? ["a", "b"] : [null]
  element-at-usual = ["a", "b"][1]
  element-at-arg1-sensitive-unknown = sensitive(unknown(["a", "b"]))[1]
  element-at-arg1-sensitive = sensitive(["a", "b"])[1]
  element-at-arg1-unknown = unknown(["a", "b"])[1]
  element-at-arg1-typed-null = (true ? null : ["a", "b"])[1]
  element-at-arg1-null = null[1]
  element-at-arg1-unknown-type = [["a", "b"]][unknown(0)][1]
  element-at-arg1-sensitive-null = (true ? sensitive(null) : ["a", "b"])[1]
  element-at-arg1-partly-null = [null, "b"][1]
  element-at-arg1-partly-unknown = [unknown("a"), "b"][1]
  element-at-arg1-partly-sensitive = [sensitive("a"), "b"][1]
  element-at-arg1-edge-1 = [][1]
  element-at-arg1-edge-2 = compact([])[1]
  element-at-arg1-edge-3 = tolist(["a", "b"])[1]
  element-at-arg1-edge-4 = toset(["a", "b"])[1]
  element-at-arg1-edge-5 = ["a", 1][1]
  element-at-arg1-edge-6 = [["a"]][1]
  element-at-arg1-edge-7 = [null][1]
  element-at-arg2-sensitive-unknown = ["a", "b"][sensitive(unknown(1))]
  element-at-arg2-sensitive = ["a", "b"][sensitive(1)]
  element-at-arg2-unknown = ["a", "b"][unknown(1)]
  element-at-arg2-typed-null = ["a", "b"][true ? null : 1]
  element-at-arg2-null = ["a", "b"][null]
  element-at-arg2-unknown-type = ["a", "b"][[1][unknown(0)]]
  element-at-arg2-sensitive-null = ["a", "b"][true ? sensitive(null) : 1]
  element-at-arg2-edge-1 = ["a", "b"][0]
  element-at-arg2-edge-2 = ["a", "b"][-1]
  element-at-arg2-edge-3 = ["a", "b"][0.5]
  element-at-arg2-edge-4 = ["a", "b"][99]
  element-at-arg2-edge-5 = ["a", "b"][9223372036854775807]
  element-at-list-arg1-sensitive-unknown = tolist(sensitive(unknown(["a", "b"])))[1]
  element-at-list-arg1-sensitive = tolist(sensitive(["a", "b"]))[1]
  element-at-list-arg1-unknown = tolist(unknown(["a", "b"]))[1]
  element-at-list-arg1-typed-null = tolist(true ? null : ["a", "b"])[1]
  element-at-list-arg1-null = tolist(null)[1]
  element-at-list-arg1-unknown-type = tolist([["a", "b"]][unknown(0)])[1]
  element-at-list-arg1-sensitive-null = tolist(true ? sensitive(null) : ["a", "b"])[1]
  element-at-list-arg1-partly-null = tolist([null, "b"])[1]
  element-at-list-arg1-partly-unknown = tolist([unknown("a"), "b"])[1]
  element-at-list-arg1-partly-sensitive = tolist([sensitive("a"), "b"])[1]
  element-at-list-arg1-edge-1 = tolist([])[1]
  element-at-list-arg1-edge-2 = tolist(compact([]))[1]
  element-at-list-arg1-edge-3 = tolist(tolist(["b", "", "b"]))[1]
  element-at-list-arg1-edge-4 = tolist(toset(["a", "b"]))[1]
  element-at-list-arg1-edge-5 = tolist(toset([1, 2]))[1]
  element-at-list-arg2-sensitive-unknown = tolist(["a", "b"])[sensitive(unknown(1))]
  element-at-list-arg2-sensitive = tolist(["a", "b"])[sensitive(1)]
  element-at-list-arg2-unknown = tolist(["a", "b"])[unknown(1)]
  element-at-list-arg2-typed-null = tolist(["a", "b"])[true ? null : 1]
  element-at-list-arg2-null = tolist(["a", "b"])[null]
  element-at-list-arg2-unknown-type = tolist(["a", "b"])[[1][unknown(0)]]
  element-at-list-arg2-sensitive-null = tolist(["a", "b"])[true ? sensitive(null) : 1]
  element-at-list-arg2-edge-1 = tolist(["a", "b"])[0]
  element-at-list-arg2-edge-2 = tolist(["a", "b"])[-1]
  element-at-list-arg2-edge-3 = tolist(["a", "b"])[0.5]
  element-at-list-arg2-edge-4 = tolist(["a", "b"])[99]
  element-at-list-arg2-edge-5 = tolist(["a", "b"])[9223372036854775807]
  member-at-usual = {a = "x", b = "y"}["a"]
  member-at-arg1-sensitive-unknown = sensitive(unknown({a = "x", b = "y"}))["a"]
  member-at-arg1-sensitive = sensitive({a = "x", b = "y"})["a"]
  member-at-arg1-unknown = unknown({a = "x", b = "y"})["a"]
  member-at-arg1-typed-null = (true ? null : {a = "x", b = "y"})["a"]
  member-at-arg1-null = null["a"]
  member-at-arg1-unknown-type = [{a = "x", b = "y"}][unknown(0)]["a"]
  member-at-arg1-sensitive-null = (true ? sensitive(null) : {a = "x", b = "y"})["a"]
  member-at-arg1-partly-null = {a = null, b = "y"}["a"]
  member-at-arg1-partly-unknown = {a = unknown("x"), b = "y"}["a"]
  member-at-arg1-partly-sensitive = {a = sensitive("x"), b = "y"}["a"]
  member-at-arg1-edge-1 = {}["a"]
  member-at-arg1-edge-2 = tomap({})["a"]
  member-at-arg1-edge-3 = tomap({a = "x", b = "y"})["a"]
  member-at-arg1-edge-4 = {a = 1, b = ["y"]}["a"]
  member-at-arg2-sensitive-unknown = {a = "x", b = "y"}[sensitive(unknown("a"))]
  member-at-arg2-sensitive = {a = "x", b = "y"}[sensitive("a")]
  member-at-arg2-unknown = {a = "x", b = "y"}[unknown("a")]
  member-at-arg2-typed-null = {a = "x", b = "y"}[true ? null : "a"]
  member-at-arg2-null = {a = "x", b = "y"}[null]
  member-at-arg2-unknown-type = {a = "x", b = "y"}[["a"][unknown(0)]]
  member-at-arg2-sensitive-null = {a = "x", b = "y"}[true ? sensitive(null) : "a"]
  member-at-arg2-partly-unknown = {a = "x", b = "y"}["${unknown("a")}"]
  member-at-arg2-partly-sensitive = {a = "x", b = "y"}["${sensitive("a")}"]
  member-at-arg2-edge-1 = {a = "x", b = "y"}[""]
  member-at-arg2-edge-2 = {a = "x", b = "y"}["missing"]
  attribute-usual = {a = "x", b = "y"}.a
  attribute-arg1-sensitive-unknown = sensitive(unknown({a = "x", b = "y"})).a
  attribute-arg1-sensitive = sensitive({a = "x", b = "y"}).a
  attribute-arg1-unknown = unknown({a = "x", b = "y"}).a
  attribute-arg1-typed-null = (true ? null : {a = "x", b = "y"}).a
  attribute-arg1-null = null.a
  attribute-arg1-unknown-type = [{a = "x", b = "y"}][unknown(0)].a
  attribute-arg1-sensitive-null = (true ? sensitive(null) : {a = "x", b = "y"}).a
  attribute-arg1-partly-null = {a = null, b = "y"}.a
  attribute-arg1-partly-unknown = {a = unknown("x"), b = "y"}.a
  attribute-arg1-partly-sensitive = {a = sensitive("x"), b = "y"}.a
  attribute-arg1-edge-1 = {}.a
  attribute-arg1-edge-2 = tomap({}).a
  attribute-arg1-edge-3 = tomap({a = "x", b = "y"}).a
  attribute-arg1-edge-4 = {a = 1, b = ["y"]}.a
  splat-usual = "a"[*]
  splat-arg1-sensitive-unknown = sensitive(unknown("a"))[*]
  splat-arg1-sensitive = sensitive("a")[*]
  splat-arg1-unknown = unknown("a")[*]
  splat-arg1-typed-null = (true ? null : "a")[*]
  splat-arg1-null = null[*]
  splat-arg1-unknown-type = ["a"][unknown(0)][*]
  splat-arg1-sensitive-null = (true ? sensitive(null) : "a")[*]
  splat-arg1-partly-unknown = "${unknown("a")}"[*]
  splat-arg1-partly-sensitive = "${sensitive("a")}"[*]
  splat-arg1-edge-1 = ""[*]
  splat-arg1-edge-2 = 1[*]
  splat-arg1-edge-3 = true[*]
  splat-arg1-edge-4 = [][*]
  splat-arg1-edge-5 = ["a", 1][*]
  splat-arg1-edge-6 = toset(["a", "b"])[*]
  splat-arg1-edge-7 = {a = 1}[*]
  splat-arg1-edge-8 = tomap({a = "x"})[*]
  splat-attribute-usual = [{a = 1}, {a = 2}][*].a
  splat-attribute-arg1-sensitive-unknown = sensitive(unknown([{a = 1}, {a = 2}]))[*].a
  splat-attribute-arg1-sensitive = sensitive([{a = 1}, {a = 2}])[*].a
  splat-attribute-arg1-unknown = unknown([{a = 1}, {a = 2}])[*].a
  splat-attribute-arg1-typed-null = (true ? null : [{a = 1}, {a = 2}])[*].a
  splat-attribute-arg1-null = null[*].a
  splat-attribute-arg1-unknown-type = [[{a = 1}, {a = 2}]][unknown(0)][*].a
  splat-attribute-arg1-sensitive-null = (true ? sensitive(null) : [{a = 1}, {a = 2}])[*].a
  splat-attribute-arg1-partly-null = [null, {a = 2}][*].a
  splat-attribute-arg1-partly-unknown = [unknown({a = 1}), {a = 2}][*].a
  splat-attribute-arg1-partly-sensitive = [sensitive({a = 1}), {a = 2}][*].a
  splat-attribute-arg1-edge-1 = [][*].a
  splat-attribute-arg1-edge-2 = [{}][*].a
  splat-attribute-arg1-edge-3 = tolist([{a = 1}])[*].a
  splat-attribute-arg1-edge-4 = toset([{a = 1}, {a = 2}])[*].a
  splat-attribute-arg1-edge-5 = {a = 1}[*].a
  splat-legacy-usual = [{a = 1}, {a = 2}].*.a
  splat-legacy-arg1-sensitive-unknown = sensitive(unknown([{a = 1}, {a = 2}])).*.a
  splat-legacy-arg1-sensitive = sensitive([{a = 1}, {a = 2}]).*.a
  splat-legacy-arg1-unknown = unknown([{a = 1}, {a = 2}]).*.a
  splat-legacy-arg1-typed-null = (true ? null : [{a = 1}, {a = 2}]).*.a
  splat-legacy-arg1-null = null.*.a
  splat-legacy-arg1-unknown-type = [[{a = 1}, {a = 2}]][unknown(0)].*.a
  splat-legacy-arg1-sensitive-null = (true ? sensitive(null) : [{a = 1}, {a = 2}]).*.a
  splat-legacy-arg1-partly-null = [null, {a = 2}].*.a
  splat-legacy-arg1-partly-unknown = [unknown({a = 1}), {a = 2}].*.a
  splat-legacy-arg1-partly-sensitive = [sensitive({a = 1}), {a = 2}].*.a
  splat-legacy-arg1-edge-1 = [].*.a
  splat-legacy-arg1-edge-2 = [{}].*.a
  splat-legacy-arg1-edge-3 = tolist([{a = 1}]).*.a
  splat-legacy-arg1-edge-4 = toset([{a = 1}, {a = 2}]).*.a
  splat-legacy-arg1-edge-5 = {a = 1}.*.a
  for-tuple-usual = [for v in ["a", "b"] : v]
  for-tuple-arg1-sensitive-unknown = [for v in sensitive(unknown(["a", "b"])) : v]
  for-tuple-arg1-sensitive = [for v in sensitive(["a", "b"]) : v]
  for-tuple-arg1-unknown = [for v in unknown(["a", "b"]) : v]
  for-tuple-arg1-typed-null = [for v in (true ? null : ["a", "b"]) : v]
  for-tuple-arg1-null = [for v in null : v]
  for-tuple-arg1-unknown-type = [for v in [["a", "b"]][unknown(0)] : v]
  for-tuple-arg1-sensitive-null = [for v in (true ? sensitive(null) : ["a", "b"]) : v]
  for-tuple-arg1-partly-null = [for v in [null, "b"] : v]
  for-tuple-arg1-partly-unknown = [for v in [unknown("a"), "b"] : v]
  for-tuple-arg1-partly-sensitive = [for v in [sensitive("a"), "b"] : v]
  for-tuple-arg1-edge-1 = [for v in [] : v]
  for-tuple-arg1-edge-2 = [for v in compact([]) : v]
  for-tuple-arg1-edge-3 = [for v in tolist(["a", "b"]) : v]
  for-tuple-arg1-edge-4 = [for v in toset(["a", "b"]) : v]
  for-tuple-arg1-edge-5 = [for v in ["a", 1] : v]
  for-tuple-arg1-edge-6 = [for v in [["a"]] : v]
  for-tuple-arg1-edge-7 = [for v in [null] : v]
  for-tuple-keys-usual = [for k, v in {a = "x", b = "y"} : k]
  for-tuple-keys-arg1-sensitive-unknown = [for k, v in sensitive(unknown({a = "x", b = "y"})) : k]
  for-tuple-keys-arg1-sensitive = [for k, v in sensitive({a = "x", b = "y"}) : k]
  for-tuple-keys-arg1-unknown = [for k, v in unknown({a = "x", b = "y"}) : k]
  for-tuple-keys-arg1-typed-null = [for k, v in (true ? null : {a = "x", b = "y"}) : k]
  for-tuple-keys-arg1-null = [for k, v in null : k]
  for-tuple-keys-arg1-unknown-type = [for k, v in [{a = "x", b = "y"}][unknown(0)] : k]
  for-tuple-keys-arg1-sensitive-null = [for k, v in (true ? sensitive(null) : {a = "x", b = "y"}) : k]
  for-tuple-keys-arg1-partly-null = [for k, v in {a = null, b = "y"} : k]
  for-tuple-keys-arg1-partly-unknown = [for k, v in {a = unknown("x"), b = "y"} : k]
  for-tuple-keys-arg1-partly-sensitive = [for k, v in {a = sensitive("x"), b = "y"} : k]
  for-tuple-keys-arg1-edge-1 = [for k, v in {} : k]
  for-tuple-keys-arg1-edge-2 = [for k, v in tomap({}) : k]
  for-tuple-keys-arg1-edge-3 = [for k, v in tomap({a = "x", b = "y"}) : k]
  for-tuple-keys-arg1-edge-4 = [for k, v in {a = 1, b = ["y"]} : k]
  for-tuple-filtered-usual = [for v in ["a", "b"] : v if true]
  for-tuple-filtered-arg1-sensitive-unknown = [for v in sensitive(unknown(["a", "b"])) : v if true]
  for-tuple-filtered-arg1-sensitive = [for v in sensitive(["a", "b"]) : v if true]
  for-tuple-filtered-arg1-unknown = [for v in unknown(["a", "b"]) : v if true]
  for-tuple-filtered-arg1-typed-null = [for v in (true ? null : ["a", "b"]) : v if true]
  for-tuple-filtered-arg1-null = [for v in null : v if true]
  for-tuple-filtered-arg1-unknown-type = [for v in [["a", "b"]][unknown(0)] : v if true]
  for-tuple-filtered-arg1-sensitive-null = [for v in (true ? sensitive(null) : ["a", "b"]) : v if true]
  for-tuple-filtered-arg1-partly-null = [for v in [null, "b"] : v if true]
  for-tuple-filtered-arg1-partly-unknown = [for v in [unknown("a"), "b"] : v if true]
  for-tuple-filtered-arg1-partly-sensitive = [for v in [sensitive("a"), "b"] : v if true]
  for-tuple-filtered-arg1-edge-1 = [for v in [] : v if true]
  for-tuple-filtered-arg1-edge-2 = [for v in compact([]) : v if true]
  for-tuple-filtered-arg1-edge-3 = [for v in tolist(["a", "b"]) : v if true]
  for-tuple-filtered-arg1-edge-4 = [for v in toset(["a", "b"]) : v if true]
  for-tuple-filtered-arg1-edge-5 = [for v in ["a", 1] : v if true]
  for-tuple-filtered-arg1-edge-6 = [for v in [["a"]] : v if true]
  for-tuple-filtered-arg1-edge-7 = [for v in [null] : v if true]
  for-tuple-filtered-arg2-sensitive-unknown = [for v in ["a", "b"] : v if sensitive(unknown(true))]
  for-tuple-filtered-arg2-sensitive = [for v in ["a", "b"] : v if sensitive(true)]
  for-tuple-filtered-arg2-unknown = [for v in ["a", "b"] : v if unknown(true)]
  for-tuple-filtered-arg2-typed-null = [for v in ["a", "b"] : v if (true ? null : true)]
  for-tuple-filtered-arg2-null = [for v in ["a", "b"] : v if null]
  for-tuple-filtered-arg2-unknown-type = [for v in ["a", "b"] : v if [true][unknown(0)]]
  for-tuple-filtered-arg2-sensitive-null = [for v in ["a", "b"] : v if (true ? sensitive(null) : true)]
  for-tuple-filtered-arg2-edge-1 = [for v in ["a", "b"] : v if "true"]
  for-tuple-filtered-arg2-edge-2 = [for v in ["a", "b"] : v if "maybe"]
  for-object-usual = {for v in ["a", "b"] : v => "a"}
  for-object-arg1-sensitive-unknown = {for v in sensitive(unknown(["a", "b"])) : v => "a"}
  for-object-arg1-sensitive = {for v in sensitive(["a", "b"]) : v => "a"}
  for-object-arg1-unknown = {for v in unknown(["a", "b"]) : v => "a"}
  for-object-arg1-typed-null = {for v in (true ? null : ["a", "b"]) : v => "a"}
  for-object-arg1-null = {for v in null : v => "a"}
  for-object-arg1-unknown-type = {for v in [["a", "b"]][unknown(0)] : v => "a"}
  for-object-arg1-sensitive-null = {for v in (true ? sensitive(null) : ["a", "b"]) : v => "a"}
  for-object-arg1-partly-null = {for v in [null, "b"] : v => "a"}
  for-object-arg1-partly-unknown = {for v in [unknown("a"), "b"] : v => "a"}
  for-object-arg1-partly-sensitive = {for v in [sensitive("a"), "b"] : v => "a"}
  for-object-arg1-edge-1 = {for v in [] : v => "a"}
  for-object-arg1-edge-2 = {for v in compact([]) : v => "a"}
  for-object-arg1-edge-3 = {for v in tolist(["b", "", "b"]) : v => "a"}
  for-object-arg1-edge-4 = {for v in toset(["a", "b"]) : v => "a"}
  for-object-arg1-edge-5 = {for v in toset([1, 2]) : v => "a"}
  for-object-arg2-sensitive-unknown = {for v in ["a", "b"] : v => sensitive(unknown("a"))}
  for-object-arg2-sensitive = {for v in ["a", "b"] : v => sensitive("a")}
  for-object-arg2-unknown = {for v in ["a", "b"] : v => unknown("a")}
  for-object-arg2-typed-null = {for v in ["a", "b"] : v => (true ? null : "a")}
  for-object-arg2-null = {for v in ["a", "b"] : v => null}
  for-object-arg2-unknown-type = {for v in ["a", "b"] : v => ["a"][unknown(0)]}
  for-object-arg2-sensitive-null = {for v in ["a", "b"] : v => (true ? sensitive(null) : "a")}
  for-object-arg2-partly-unknown = {for v in ["a", "b"] : v => "${unknown("a")}"}
  for-object-arg2-partly-sensitive = {for v in ["a", "b"] : v => "${sensitive("a")}"}
  for-object-arg2-edge-1 = {for v in ["a", "b"] : v => ""}
  for-object-arg2-edge-2 = {for v in ["a", "b"] : v => 1}
  for-object-arg2-edge-3 = {for v in ["a", "b"] : v => true}
  for-object-arg2-edge-4 = {for v in ["a", "b"] : v => []}
  for-object-arg2-edge-5 = {for v in ["a", "b"] : v => ["a", 1]}
  for-object-arg2-edge-6 = {for v in ["a", "b"] : v => toset(["a", "b"])}
  for-object-arg2-edge-7 = {for v in ["a", "b"] : v => {a = 1}}
  for-object-arg2-edge-8 = {for v in ["a", "b"] : v => tomap({a = "x"})}
  for-object-grouped-usual = {for k, v in {a = "x", b = "y"} : v => k...}
  for-object-grouped-arg1-sensitive-unknown = {for k, v in sensitive(unknown({a = "x", b = "y"})) : v => k...}
  for-object-grouped-arg1-sensitive = {for k, v in sensitive({a = "x", b = "y"}) : v => k...}
  for-object-grouped-arg1-unknown = {for k, v in unknown({a = "x", b = "y"}) : v => k...}
  for-object-grouped-arg1-typed-null = {for k, v in (true ? null : {a = "x", b = "y"}) : v => k...}
  for-object-grouped-arg1-null = {for k, v in null : v => k...}
  for-object-grouped-arg1-unknown-type = {for k, v in [{a = "x", b = "y"}][unknown(0)] : v => k...}
  for-object-grouped-arg1-sensitive-null = {for k, v in (true ? sensitive(null) : {a = "x", b = "y"}) : v => k...}
  for-object-grouped-arg1-partly-null = {for k, v in {a = null, b = "y"} : v => k...}
  for-object-grouped-arg1-partly-unknown = {for k, v in {a = unknown("x"), b = "y"} : v => k...}
  for-object-grouped-arg1-partly-sensitive = {for k, v in {a = sensitive("x"), b = "y"} : v => k...}
  for-object-grouped-arg1-edge-1 = {for k, v in {} : v => k...}
  for-object-grouped-arg1-edge-2 = {for k, v in tomap({}) : v => k...}
  for-object-grouped-arg1-edge-3 = {for k, v in tomap({a = "x", b = "y"}) : v => k...}
  for-object-grouped-arg1-edge-4 = {for k, v in {a = 1, b = ["y"]} : v => k...}
  tuple-usual = ["a", "b"]
  tuple-arg1-sensitive-unknown = [sensitive(unknown("a")), "b"]
  tuple-arg1-sensitive = [sensitive("a"), "b"]
  tuple-arg1-unknown = [unknown("a"), "b"]
  tuple-arg1-typed-null = [true ? null : "a", "b"]
  tuple-arg1-null = [null, "b"]
  tuple-arg1-unknown-type = [["a"][unknown(0)], "b"]
  tuple-arg1-sensitive-null = [true ? sensitive(null) : "a", "b"]
  tuple-arg1-partly-unknown = ["${unknown("a")}", "b"]
  tuple-arg1-partly-sensitive = ["${sensitive("a")}", "b"]
  tuple-arg1-edge-1 = ["", "b"]
  tuple-arg1-edge-2 = [1, "b"]
  tuple-arg1-edge-3 = [true, "b"]
  tuple-arg1-edge-4 = [[], "b"]
  tuple-arg1-edge-5 = [["a", 1], "b"]
  tuple-arg1-edge-6 = [toset(["a", "b"]), "b"]
  tuple-arg1-edge-7 = [{a = 1}, "b"]
  tuple-arg1-edge-8 = [tomap({a = "x"}), "b"]
  tuple-arg2-sensitive-unknown = ["a", sensitive(unknown("b"))]
  tuple-arg2-sensitive = ["a", sensitive("b")]
  tuple-arg2-unknown = ["a", unknown("b")]
  tuple-arg2-typed-null = ["a", true ? null : "b"]
  tuple-arg2-null = ["a", null]
  tuple-arg2-unknown-type = ["a", ["b"][unknown(0)]]
  tuple-arg2-sensitive-null = ["a", true ? sensitive(null) : "b"]
  tuple-arg2-partly-unknown = ["a", "${unknown("b")}"]
  tuple-arg2-partly-sensitive = ["a", "${sensitive("b")}"]
  tuple-arg2-edge-1 = ["a", ""]
  tuple-arg2-edge-2 = ["a", 1]
  tuple-arg2-edge-3 = ["a", true]
  tuple-arg2-edge-4 = ["a", []]
  tuple-arg2-edge-5 = ["a", ["a", 1]]
  tuple-arg2-edge-6 = ["a", toset(["a", "b"])]
  tuple-arg2-edge-7 = ["a", {a = 1}]
  tuple-arg2-edge-8 = ["a", tomap({a = "x"})]
  object-usual = {("a") = "a"}
  object-arg1-sensitive-unknown = {(sensitive(unknown("a"))) = "a"}
  object-arg1-sensitive = {(sensitive("a")) = "a"}
  object-arg1-unknown = {(unknown("a")) = "a"}
  object-arg1-typed-null = {(true ? null : "a") = "a"}
  object-arg1-null = {(null) = "a"}
  object-arg1-unknown-type = {(["a"][unknown(0)]) = "a"}
  object-arg1-sensitive-null = {(true ? sensitive(null) : "a") = "a"}
  object-arg1-partly-unknown = {("${unknown("a")}") = "a"}
  object-arg1-partly-sensitive = {("${sensitive("a")}") = "a"}
  object-arg1-edge-1 = {("") = "a"}
  object-arg1-edge-2 = {("missing") = "a"}
  object-arg2-sensitive-unknown = {("a") = sensitive(unknown("a"))}
  object-arg2-sensitive = {("a") = sensitive("a")}
  object-arg2-unknown = {("a") = unknown("a")}
  object-arg2-typed-null = {("a") = (true ? null : "a")}
  object-arg2-null = {("a") = null}
  object-arg2-unknown-type = {("a") = ["a"][unknown(0)]}
  object-arg2-sensitive-null = {("a") = (true ? sensitive(null) : "a")}
  object-arg2-partly-unknown = {("a") = "${unknown("a")}"}
  object-arg2-partly-sensitive = {("a") = "${sensitive("a")}"}
  object-arg2-edge-1 = {("a") = ""}
  object-arg2-edge-2 = {("a") = 1}
  object-arg2-edge-3 = {("a") = true}
  object-arg2-edge-4 = {("a") = []}
  object-arg2-edge-5 = {("a") = ["a", 1]}
  object-arg2-edge-6 = {("a") = toset(["a", "b"])}
  object-arg2-edge-7 = {("a") = {a = 1}}
  object-arg2-edge-8 = {("a") = tomap({a = "x"})}
  template-usual = "id-${"abc"}"
  template-arg1-sensitive-unknown = "id-${sensitive(unknown("abc"))}"
  template-arg1-sensitive = "id-${sensitive("abc")}"
  template-arg1-unknown = "id-${unknown("abc")}"
  template-arg1-typed-null = "id-${true ? null : "abc"}"
  template-arg1-null = "id-${null}"
  template-arg1-unknown-type = "id-${["abc"][unknown(0)]}"
  template-arg1-sensitive-null = "id-${true ? sensitive(null) : "abc"}"
  template-arg1-partly-unknown = "id-${"ab${unknown("c")}"}"
  template-arg1-partly-sensitive = "id-${"ab${sensitive("c")}"}"
  template-arg1-edge-1 = "id-${""}"
  template-arg1-edge-2 = "id-${" Aé\n"}"
  template-arg1-edge-3 = "id-${12}"
  template-alone-usual = "${"a"}"
  template-alone-arg1-sensitive-unknown = "${sensitive(unknown("a"))}"
  template-alone-arg1-sensitive = "${sensitive("a")}"
  template-alone-arg1-unknown = "${unknown("a")}"
  template-alone-arg1-typed-null = "${true ? null : "a"}"
  template-alone-arg1-null = "${null}"
  template-alone-arg1-unknown-type = "${["a"][unknown(0)]}"
  template-alone-arg1-sensitive-null = "${true ? sensitive(null) : "a"}"
  template-alone-arg1-partly-unknown = "${"${unknown("a")}"}"
  template-alone-arg1-partly-sensitive = "${"${sensitive("a")}"}"
  template-alone-arg1-edge-1 = "${""}"
  template-alone-arg1-edge-2 = "${1}"
  template-alone-arg1-edge-3 = "${true}"
  template-alone-arg1-edge-4 = "${[]}"
  template-alone-arg1-edge-5 = "${["a", 1]}"
  template-alone-arg1-edge-6 = "${toset(["a", "b"])}"
  template-alone-arg1-edge-7 = "${{a = 1}}"
  template-alone-arg1-edge-8 = "${tomap({a = "x"})}"
  template-if-usual = "%{if true}a%{else}b%{endif}"
  template-if-arg1-sensitive-unknown = "%{if sensitive(unknown(true))}a%{else}b%{endif}"
  template-if-arg1-sensitive = "%{if sensitive(true)}a%{else}b%{endif}"
  template-if-arg1-unknown = "%{if unknown(true)}a%{else}b%{endif}"
  template-if-arg1-typed-null = "%{if (true ? null : true)}a%{else}b%{endif}"
  template-if-arg1-null = "%{if null}a%{else}b%{endif}"
  template-if-arg1-unknown-type = "%{if [true][unknown(0)]}a%{else}b%{endif}"
  template-if-arg1-sensitive-null = "%{if (true ? sensitive(null) : true)}a%{else}b%{endif}"
  template-if-arg1-edge-1 = "%{if "true"}a%{else}b%{endif}"
  template-if-arg1-edge-2 = "%{if "maybe"}a%{else}b%{endif}"
  template-for-usual = "%{for v in ["a", "b"]}${v},%{endfor}"
  template-for-arg1-sensitive-unknown = "%{for v in sensitive(unknown(["a", "b"]))}${v},%{endfor}"
  template-for-arg1-sensitive = "%{for v in sensitive(["a", "b"])}${v},%{endfor}"
  template-for-arg1-unknown = "%{for v in unknown(["a", "b"])}${v},%{endfor}"
  template-for-arg1-typed-null = "%{for v in (true ? null : ["a", "b"])}${v},%{endfor}"
  template-for-arg1-null = "%{for v in null}${v},%{endfor}"
  template-for-arg1-unknown-type = "%{for v in [["a", "b"]][unknown(0)]}${v},%{endfor}"
  template-for-arg1-sensitive-null = "%{for v in (true ? sensitive(null) : ["a", "b"])}${v},%{endfor}"
  template-for-arg1-partly-null = "%{for v in [null, "b"]}${v},%{endfor}"
  template-for-arg1-partly-unknown = "%{for v in [unknown("a"), "b"]}${v},%{endfor}"
  template-for-arg1-partly-sensitive = "%{for v in [sensitive("a"), "b"]}${v},%{endfor}"
  template-for-arg1-edge-1 = "%{for v in []}${v},%{endfor}"
  template-for-arg1-edge-2 = "%{for v in compact([])}${v},%{endfor}"
  template-for-arg1-edge-3 = "%{for v in tolist(["b", "", "b"])}${v},%{endfor}"
  template-for-arg1-edge-4 = "%{for v in toset(["a", "b"])}${v},%{endfor}"
  template-for-arg1-edge-5 = "%{for v in toset([1, 2])}${v},%{endfor}"
}
