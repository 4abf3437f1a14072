# Ways to make a resource only if an input is set, with each kind of input.
# Written by `planproof generate`. Do not edit.

count {
  count-null-check-known = "a" != null ? 1 : 0
  count-null-check-null = tostring(null) != null ? 1 : 0
  count-null-check-unknown = unknown("a") != null ? 1 : 0
  count-null-check-partly-known = "arn:${unknown("a")}" != null ? 1 : 0
  count-null-check-unknown-null = unknown(tostring(null)) != null ? 1 : 0
  count-null-check-sensitive = sensitive("a") != null ? 1 : 0
  count-empty-check-known = "a" != "" ? 1 : 0
  count-empty-check-null = tostring(null) != "" ? 1 : 0
  count-empty-check-unknown = unknown("a") != "" ? 1 : 0
  count-empty-check-partly-known = "arn:${unknown("a")}" != "" ? 1 : 0
  count-empty-check-unknown-null = unknown(tostring(null)) != "" ? 1 : 0
  count-empty-check-sensitive = sensitive("a") != "" ? 1 : 0
  count-length-known = length("a") > 0 ? 1 : 0
  count-length-null = length(tostring(null)) > 0 ? 1 : 0
  count-length-unknown = length(unknown("a")) > 0 ? 1 : 0
  count-length-partly-known = length("arn:${unknown("a")}") > 0 ? 1 : 0
  count-length-unknown-null = length(unknown(tostring(null))) > 0 ? 1 : 0
  count-length-sensitive = length(sensitive("a")) > 0 ? 1 : 0
  count-compact-known = length(compact(["a"]))
  count-compact-null = length(compact([tostring(null)]))
  count-compact-unknown = length(compact([unknown("a")]))
  count-compact-partly-known = length(compact(["arn:${unknown("a")}"]))
  count-compact-unknown-null = length(compact([unknown(tostring(null))]))
  count-compact-sensitive = length(compact([sensitive("a")]))
  count-splat-known = length("a"[*])
  count-splat-null = length(tostring(null)[*])
  count-splat-unknown = length(unknown("a")[*])
  count-splat-partly-known = length("arn:${unknown("a")}"[*])
  count-splat-unknown-null = length(unknown(tostring(null))[*])
  count-splat-sensitive = length(sensitive("a")[*])
  count-can-known = can(coalesce("a")) ? 1 : 0
  count-can-null = can(coalesce(tostring(null))) ? 1 : 0
  count-can-unknown = can(coalesce(unknown("a"))) ? 1 : 0
  count-can-partly-known = can(coalesce("arn:${unknown("a")}")) ? 1 : 0
  count-can-unknown-null = can(coalesce(unknown(tostring(null)))) ? 1 : 0
  count-can-sensitive = can(coalesce(sensitive("a"))) ? 1 : 0
}

for_each {
  each-set-known = toset(compact(["a"]))
  each-set-null = toset(compact([tostring(null)]))
  each-set-unknown = toset(compact([unknown("a")]))
  each-set-partly-known = toset(compact(["arn:${unknown("a")}"]))
  each-set-unknown-null = toset(compact([unknown(tostring(null))]))
  each-set-sensitive = toset(compact([sensitive("a")]))
  each-set-splat-known = toset("a"[*])
  each-set-splat-null = toset(tostring(null)[*])
  each-set-splat-unknown = toset(unknown("a")[*])
  each-set-splat-partly-known = toset("arn:${unknown("a")}"[*])
  each-set-splat-unknown-null = toset(unknown(tostring(null))[*])
  each-set-splat-sensitive = toset(sensitive("a")[*])
  each-conditional-known = "a" != null ? {this = "a"} : {}
  each-conditional-null = tostring(null) != null ? {this = tostring(null)} : {}
  each-conditional-unknown = unknown("a") != null ? {this = unknown("a")} : {}
  each-conditional-partly-known = "arn:${unknown("a")}" != null ? {this = "arn:${unknown("a")}"} : {}
  each-conditional-unknown-null = unknown(tostring(null)) != null ? {this = unknown(tostring(null))} : {}
  each-conditional-sensitive = sensitive("a") != null ? {this = sensitive("a")} : {}
  each-filter-known = {for k, v in {this = "a"} : k => v if v != null}
  each-filter-null = {for k, v in {this = tostring(null)} : k => v if v != null}
  each-filter-unknown = {for k, v in {this = unknown("a")} : k => v if v != null}
  each-filter-partly-known = {for k, v in {this = "arn:${unknown("a")}"} : k => v if v != null}
  each-filter-unknown-null = {for k, v in {this = unknown(tostring(null))} : k => v if v != null}
  each-filter-sensitive = {for k, v in {this = sensitive("a")} : k => v if v != null}
  each-splat-known = {for i, v in "a"[*] : i => v}
  each-splat-null = {for i, v in tostring(null)[*] : i => v}
  each-splat-unknown = {for i, v in unknown("a")[*] : i => v}
  each-splat-partly-known = {for i, v in "arn:${unknown("a")}"[*] : i => v}
  each-splat-unknown-null = {for i, v in unknown(tostring(null))[*] : i => v}
  each-splat-sensitive = {for i, v in sensitive("a")[*] : i => v}
  each-wrapped-known = {for i, v in ["a"] : i => v}
  each-wrapped-null = {for i, v in [tostring(null)] : i => v}
  each-wrapped-unknown = {for i, v in [unknown("a")] : i => v}
  each-wrapped-partly-known = {for i, v in ["arn:${unknown("a")}"] : i => v}
  each-wrapped-unknown-null = {for i, v in [unknown(tostring(null))] : i => v}
  each-wrapped-sensitive = {for i, v in [sensitive("a")] : i => v}
}

count {
  object-count-null-check-known = {id = "a"} != null ? 1 : 0
  object-count-null-check-null = (true ? null : {id = "a"}) != null ? 1 : 0
  object-count-null-check-partly-known = {id = unknown("a")} != null ? 1 : 0
  object-count-null-check-unknown = unknown({id = "a"}) != null ? 1 : 0
  object-count-null-check-partly-sensitive = {id = sensitive("a")} != null ? 1 : 0
  object-count-splat-known = length({id = "a"}[*])
  object-count-splat-null = length((true ? null : {id = "a"})[*])
  object-count-splat-partly-known = length({id = unknown("a")}[*])
  object-count-splat-unknown = length(unknown({id = "a"})[*])
  object-count-splat-partly-sensitive = length({id = sensitive("a")}[*])
}

for_each {
  object-each-conditional-known = {id = "a"} != null ? {this = {id = "a"}} : {}
  object-each-conditional-null = (true ? null : {id = "a"}) != null ? {this = (true ? null : {id = "a"})} : {}
  object-each-conditional-partly-known = {id = unknown("a")} != null ? {this = {id = unknown("a")}} : {}
  object-each-conditional-unknown = unknown({id = "a"}) != null ? {this = unknown({id = "a"})} : {}
  object-each-conditional-partly-sensitive = {id = sensitive("a")} != null ? {this = {id = sensitive("a")}} : {}
  object-each-splat-known = {for i, v in {id = "a"}[*] : i => v}
  object-each-splat-null = {for i, v in (true ? null : {id = "a"})[*] : i => v}
  object-each-splat-partly-known = {for i, v in {id = unknown("a")}[*] : i => v}
  object-each-splat-unknown = {for i, v in unknown({id = "a"})[*] : i => v}
  object-each-splat-partly-sensitive = {for i, v in {id = sensitive("a")}[*] : i => v}
}
