# A known condition, with every pair of result types.
# Written by `planproof generate`. Do not edit.

value {
  null-or-null = true ? null : null
  null-or-string = true ? null : "a"
  null-or-number = true ? null : 1
  null-or-bool = true ? null : true
  null-or-any = true ? null : unknown(any)
  null-or-empty_tuple = true ? null : []
  null-or-tuple = true ? null : ["a"]
  null-or-longer_tuple = true ? null : ["a", "b"]
  null-or-mixed_tuple = true ? null : [1, ["a"]]
  null-or-list = true ? null : tolist(["a"])
  null-or-number_list = true ? null : tolist([1])
  null-or-set = true ? null : toset(["a"])
  null-or-empty_object = true ? null : {}
  null-or-object = true ? null : {a = "x"}
  null-or-other_object = true ? null : {b = 1}
  null-or-map = true ? null : tomap({a = "x"})
  null-or-tuple_of_tuples = true ? null : [["a"], []]
  null-or-tuple_of_objects = true ? null : [{a = 1}, {b = null}]
  null-or-list_of_objects = true ? null : tolist([{a = "x"}])
  null-or-object_of_tuples = true ? null : {a = ["x", "y"], b = ["x"]}
  null-or-object_of_objects = true ? null : {a = {b = 1}}
  null-or-map_of_lists = true ? null : tomap({c = tolist(["x"])})
  string-or-null = true ? "a" : null
  string-or-string = true ? "a" : "a"
  string-or-number = true ? "a" : 1
  string-or-bool = true ? "a" : true
  string-or-any = true ? "a" : unknown(any)
  string-or-empty_tuple = true ? "a" : []
  string-or-tuple = true ? "a" : ["a"]
  string-or-longer_tuple = true ? "a" : ["a", "b"]
  string-or-mixed_tuple = true ? "a" : [1, ["a"]]
  string-or-list = true ? "a" : tolist(["a"])
  string-or-number_list = true ? "a" : tolist([1])
  string-or-set = true ? "a" : toset(["a"])
  string-or-empty_object = true ? "a" : {}
  string-or-object = true ? "a" : {a = "x"}
  string-or-other_object = true ? "a" : {b = 1}
  string-or-map = true ? "a" : tomap({a = "x"})
  string-or-tuple_of_tuples = true ? "a" : [["a"], []]
  string-or-tuple_of_objects = true ? "a" : [{a = 1}, {b = null}]
  string-or-list_of_objects = true ? "a" : tolist([{a = "x"}])
  string-or-object_of_tuples = true ? "a" : {a = ["x", "y"], b = ["x"]}
  string-or-object_of_objects = true ? "a" : {a = {b = 1}}
  string-or-map_of_lists = true ? "a" : tomap({c = tolist(["x"])})
  number-or-null = true ? 1 : null
  number-or-string = true ? 1 : "a"
  number-or-number = true ? 1 : 1
  number-or-bool = true ? 1 : true
  number-or-any = true ? 1 : unknown(any)
  number-or-empty_tuple = true ? 1 : []
  number-or-tuple = true ? 1 : ["a"]
  number-or-longer_tuple = true ? 1 : ["a", "b"]
  number-or-mixed_tuple = true ? 1 : [1, ["a"]]
  number-or-list = true ? 1 : tolist(["a"])
  number-or-number_list = true ? 1 : tolist([1])
  number-or-set = true ? 1 : toset(["a"])
  number-or-empty_object = true ? 1 : {}
  number-or-object = true ? 1 : {a = "x"}
  number-or-other_object = true ? 1 : {b = 1}
  number-or-map = true ? 1 : tomap({a = "x"})
  number-or-tuple_of_tuples = true ? 1 : [["a"], []]
  number-or-tuple_of_objects = true ? 1 : [{a = 1}, {b = null}]
  number-or-list_of_objects = true ? 1 : tolist([{a = "x"}])
  number-or-object_of_tuples = true ? 1 : {a = ["x", "y"], b = ["x"]}
  number-or-object_of_objects = true ? 1 : {a = {b = 1}}
  number-or-map_of_lists = true ? 1 : tomap({c = tolist(["x"])})
  bool-or-null = true ? true : null
  bool-or-string = true ? true : "a"
  bool-or-number = true ? true : 1
  bool-or-bool = true ? true : true
  bool-or-any = true ? true : unknown(any)
  bool-or-empty_tuple = true ? true : []
  bool-or-tuple = true ? true : ["a"]
  bool-or-longer_tuple = true ? true : ["a", "b"]
  bool-or-mixed_tuple = true ? true : [1, ["a"]]
  bool-or-list = true ? true : tolist(["a"])
  bool-or-number_list = true ? true : tolist([1])
  bool-or-set = true ? true : toset(["a"])
  bool-or-empty_object = true ? true : {}
  bool-or-object = true ? true : {a = "x"}
  bool-or-other_object = true ? true : {b = 1}
  bool-or-map = true ? true : tomap({a = "x"})
  bool-or-tuple_of_tuples = true ? true : [["a"], []]
  bool-or-tuple_of_objects = true ? true : [{a = 1}, {b = null}]
  bool-or-list_of_objects = true ? true : tolist([{a = "x"}])
  bool-or-object_of_tuples = true ? true : {a = ["x", "y"], b = ["x"]}
  bool-or-object_of_objects = true ? true : {a = {b = 1}}
  bool-or-map_of_lists = true ? true : tomap({c = tolist(["x"])})
  any-or-null = true ? unknown(any) : null
  any-or-string = true ? unknown(any) : "a"
  any-or-number = true ? unknown(any) : 1
  any-or-bool = true ? unknown(any) : true
  any-or-any = true ? unknown(any) : unknown(any)
  any-or-empty_tuple = true ? unknown(any) : []
  any-or-tuple = true ? unknown(any) : ["a"]
  any-or-longer_tuple = true ? unknown(any) : ["a", "b"]
  any-or-mixed_tuple = true ? unknown(any) : [1, ["a"]]
  any-or-list = true ? unknown(any) : tolist(["a"])
  any-or-number_list = true ? unknown(any) : tolist([1])
  any-or-set = true ? unknown(any) : toset(["a"])
  any-or-empty_object = true ? unknown(any) : {}
  any-or-object = true ? unknown(any) : {a = "x"}
  any-or-other_object = true ? unknown(any) : {b = 1}
  any-or-map = true ? unknown(any) : tomap({a = "x"})
  any-or-tuple_of_tuples = true ? unknown(any) : [["a"], []]
  any-or-tuple_of_objects = true ? unknown(any) : [{a = 1}, {b = null}]
  any-or-list_of_objects = true ? unknown(any) : tolist([{a = "x"}])
  any-or-object_of_tuples = true ? unknown(any) : {a = ["x", "y"], b = ["x"]}
  any-or-object_of_objects = true ? unknown(any) : {a = {b = 1}}
  any-or-map_of_lists = true ? unknown(any) : tomap({c = tolist(["x"])})
  empty_tuple-or-null = true ? [] : null
  empty_tuple-or-string = true ? [] : "a"
  empty_tuple-or-number = true ? [] : 1
  empty_tuple-or-bool = true ? [] : true
  empty_tuple-or-any = true ? [] : unknown(any)
  empty_tuple-or-empty_tuple = true ? [] : []
  empty_tuple-or-tuple = true ? [] : ["a"]
  empty_tuple-or-longer_tuple = true ? [] : ["a", "b"]
  empty_tuple-or-mixed_tuple = true ? [] : [1, ["a"]]
  empty_tuple-or-list = true ? [] : tolist(["a"])
  empty_tuple-or-number_list = true ? [] : tolist([1])
  empty_tuple-or-set = true ? [] : toset(["a"])
  empty_tuple-or-empty_object = true ? [] : {}
  empty_tuple-or-object = true ? [] : {a = "x"}
  empty_tuple-or-other_object = true ? [] : {b = 1}
  empty_tuple-or-map = true ? [] : tomap({a = "x"})
  empty_tuple-or-tuple_of_tuples = true ? [] : [["a"], []]
  empty_tuple-or-tuple_of_objects = true ? [] : [{a = 1}, {b = null}]
  empty_tuple-or-list_of_objects = true ? [] : tolist([{a = "x"}])
  empty_tuple-or-object_of_tuples = true ? [] : {a = ["x", "y"], b = ["x"]}
  empty_tuple-or-object_of_objects = true ? [] : {a = {b = 1}}
  empty_tuple-or-map_of_lists = true ? [] : tomap({c = tolist(["x"])})
  tuple-or-null = true ? ["a"] : null
  tuple-or-string = true ? ["a"] : "a"
  tuple-or-number = true ? ["a"] : 1
  tuple-or-bool = true ? ["a"] : true
  tuple-or-any = true ? ["a"] : unknown(any)
  tuple-or-empty_tuple = true ? ["a"] : []
  tuple-or-tuple = true ? ["a"] : ["a"]
  tuple-or-longer_tuple = true ? ["a"] : ["a", "b"]
  tuple-or-mixed_tuple = true ? ["a"] : [1, ["a"]]
  tuple-or-list = true ? ["a"] : tolist(["a"])
  tuple-or-number_list = true ? ["a"] : tolist([1])
  tuple-or-set = true ? ["a"] : toset(["a"])
  tuple-or-empty_object = true ? ["a"] : {}
  tuple-or-object = true ? ["a"] : {a = "x"}
  tuple-or-other_object = true ? ["a"] : {b = 1}
  tuple-or-map = true ? ["a"] : tomap({a = "x"})
  tuple-or-tuple_of_tuples = true ? ["a"] : [["a"], []]
  tuple-or-tuple_of_objects = true ? ["a"] : [{a = 1}, {b = null}]
  tuple-or-list_of_objects = true ? ["a"] : tolist([{a = "x"}])
  tuple-or-object_of_tuples = true ? ["a"] : {a = ["x", "y"], b = ["x"]}
  tuple-or-object_of_objects = true ? ["a"] : {a = {b = 1}}
  tuple-or-map_of_lists = true ? ["a"] : tomap({c = tolist(["x"])})
  longer_tuple-or-null = true ? ["a", "b"] : null
  longer_tuple-or-string = true ? ["a", "b"] : "a"
  longer_tuple-or-number = true ? ["a", "b"] : 1
  longer_tuple-or-bool = true ? ["a", "b"] : true
  longer_tuple-or-any = true ? ["a", "b"] : unknown(any)
  longer_tuple-or-empty_tuple = true ? ["a", "b"] : []
  longer_tuple-or-tuple = true ? ["a", "b"] : ["a"]
  longer_tuple-or-longer_tuple = true ? ["a", "b"] : ["a", "b"]
  longer_tuple-or-mixed_tuple = true ? ["a", "b"] : [1, ["a"]]
  longer_tuple-or-list = true ? ["a", "b"] : tolist(["a"])
  longer_tuple-or-number_list = true ? ["a", "b"] : tolist([1])
  longer_tuple-or-set = true ? ["a", "b"] : toset(["a"])
  longer_tuple-or-empty_object = true ? ["a", "b"] : {}
  longer_tuple-or-object = true ? ["a", "b"] : {a = "x"}
  longer_tuple-or-other_object = true ? ["a", "b"] : {b = 1}
  longer_tuple-or-map = true ? ["a", "b"] : tomap({a = "x"})
  longer_tuple-or-tuple_of_tuples = true ? ["a", "b"] : [["a"], []]
  longer_tuple-or-tuple_of_objects = true ? ["a", "b"] : [{a = 1}, {b = null}]
  longer_tuple-or-list_of_objects = true ? ["a", "b"] : tolist([{a = "x"}])
  longer_tuple-or-object_of_tuples = true ? ["a", "b"] : {a = ["x", "y"], b = ["x"]}
  longer_tuple-or-object_of_objects = true ? ["a", "b"] : {a = {b = 1}}
  longer_tuple-or-map_of_lists = true ? ["a", "b"] : tomap({c = tolist(["x"])})
  mixed_tuple-or-null = true ? [1, ["a"]] : null
  mixed_tuple-or-string = true ? [1, ["a"]] : "a"
  mixed_tuple-or-number = true ? [1, ["a"]] : 1
  mixed_tuple-or-bool = true ? [1, ["a"]] : true
  mixed_tuple-or-any = true ? [1, ["a"]] : unknown(any)
  mixed_tuple-or-empty_tuple = true ? [1, ["a"]] : []
  mixed_tuple-or-tuple = true ? [1, ["a"]] : ["a"]
  mixed_tuple-or-longer_tuple = true ? [1, ["a"]] : ["a", "b"]
  mixed_tuple-or-mixed_tuple = true ? [1, ["a"]] : [1, ["a"]]
  mixed_tuple-or-list = true ? [1, ["a"]] : tolist(["a"])
  mixed_tuple-or-number_list = true ? [1, ["a"]] : tolist([1])
  mixed_tuple-or-set = true ? [1, ["a"]] : toset(["a"])
  mixed_tuple-or-empty_object = true ? [1, ["a"]] : {}
  mixed_tuple-or-object = true ? [1, ["a"]] : {a = "x"}
  mixed_tuple-or-other_object = true ? [1, ["a"]] : {b = 1}
  mixed_tuple-or-map = true ? [1, ["a"]] : tomap({a = "x"})
  mixed_tuple-or-tuple_of_tuples = true ? [1, ["a"]] : [["a"], []]
  mixed_tuple-or-tuple_of_objects = true ? [1, ["a"]] : [{a = 1}, {b = null}]
  mixed_tuple-or-list_of_objects = true ? [1, ["a"]] : tolist([{a = "x"}])
  mixed_tuple-or-object_of_tuples = true ? [1, ["a"]] : {a = ["x", "y"], b = ["x"]}
  mixed_tuple-or-object_of_objects = true ? [1, ["a"]] : {a = {b = 1}}
  mixed_tuple-or-map_of_lists = true ? [1, ["a"]] : tomap({c = tolist(["x"])})
  list-or-null = true ? tolist(["a"]) : null
  list-or-string = true ? tolist(["a"]) : "a"
  list-or-number = true ? tolist(["a"]) : 1
  list-or-bool = true ? tolist(["a"]) : true
  list-or-any = true ? tolist(["a"]) : unknown(any)
  list-or-empty_tuple = true ? tolist(["a"]) : []
  list-or-tuple = true ? tolist(["a"]) : ["a"]
  list-or-longer_tuple = true ? tolist(["a"]) : ["a", "b"]
  list-or-mixed_tuple = true ? tolist(["a"]) : [1, ["a"]]
  list-or-list = true ? tolist(["a"]) : tolist(["a"])
  list-or-number_list = true ? tolist(["a"]) : tolist([1])
  list-or-set = true ? tolist(["a"]) : toset(["a"])
  list-or-empty_object = true ? tolist(["a"]) : {}
  list-or-object = true ? tolist(["a"]) : {a = "x"}
  list-or-other_object = true ? tolist(["a"]) : {b = 1}
  list-or-map = true ? tolist(["a"]) : tomap({a = "x"})
  list-or-tuple_of_tuples = true ? tolist(["a"]) : [["a"], []]
  list-or-tuple_of_objects = true ? tolist(["a"]) : [{a = 1}, {b = null}]
  list-or-list_of_objects = true ? tolist(["a"]) : tolist([{a = "x"}])
  list-or-object_of_tuples = true ? tolist(["a"]) : {a = ["x", "y"], b = ["x"]}
  list-or-object_of_objects = true ? tolist(["a"]) : {a = {b = 1}}
  list-or-map_of_lists = true ? tolist(["a"]) : tomap({c = tolist(["x"])})
  number_list-or-null = true ? tolist([1]) : null
  number_list-or-string = true ? tolist([1]) : "a"
  number_list-or-number = true ? tolist([1]) : 1
  number_list-or-bool = true ? tolist([1]) : true
  number_list-or-any = true ? tolist([1]) : unknown(any)
  number_list-or-empty_tuple = true ? tolist([1]) : []
  number_list-or-tuple = true ? tolist([1]) : ["a"]
  number_list-or-longer_tuple = true ? tolist([1]) : ["a", "b"]
  number_list-or-mixed_tuple = true ? tolist([1]) : [1, ["a"]]
  number_list-or-list = true ? tolist([1]) : tolist(["a"])
  number_list-or-number_list = true ? tolist([1]) : tolist([1])
  number_list-or-set = true ? tolist([1]) : toset(["a"])
  number_list-or-empty_object = true ? tolist([1]) : {}
  number_list-or-object = true ? tolist([1]) : {a = "x"}
  number_list-or-other_object = true ? tolist([1]) : {b = 1}
  number_list-or-map = true ? tolist([1]) : tomap({a = "x"})
  number_list-or-tuple_of_tuples = true ? tolist([1]) : [["a"], []]
  number_list-or-tuple_of_objects = true ? tolist([1]) : [{a = 1}, {b = null}]
  number_list-or-list_of_objects = true ? tolist([1]) : tolist([{a = "x"}])
  number_list-or-object_of_tuples = true ? tolist([1]) : {a = ["x", "y"], b = ["x"]}
  number_list-or-object_of_objects = true ? tolist([1]) : {a = {b = 1}}
  number_list-or-map_of_lists = true ? tolist([1]) : tomap({c = tolist(["x"])})
  set-or-null = true ? toset(["a"]) : null
  set-or-string = true ? toset(["a"]) : "a"
  set-or-number = true ? toset(["a"]) : 1
  set-or-bool = true ? toset(["a"]) : true
  set-or-any = true ? toset(["a"]) : unknown(any)
  set-or-empty_tuple = true ? toset(["a"]) : []
  set-or-tuple = true ? toset(["a"]) : ["a"]
  set-or-longer_tuple = true ? toset(["a"]) : ["a", "b"]
  set-or-mixed_tuple = true ? toset(["a"]) : [1, ["a"]]
  set-or-list = true ? toset(["a"]) : tolist(["a"])
  set-or-number_list = true ? toset(["a"]) : tolist([1])
  set-or-set = true ? toset(["a"]) : toset(["a"])
  set-or-empty_object = true ? toset(["a"]) : {}
  set-or-object = true ? toset(["a"]) : {a = "x"}
  set-or-other_object = true ? toset(["a"]) : {b = 1}
  set-or-map = true ? toset(["a"]) : tomap({a = "x"})
  set-or-tuple_of_tuples = true ? toset(["a"]) : [["a"], []]
  set-or-tuple_of_objects = true ? toset(["a"]) : [{a = 1}, {b = null}]
  set-or-list_of_objects = true ? toset(["a"]) : tolist([{a = "x"}])
  set-or-object_of_tuples = true ? toset(["a"]) : {a = ["x", "y"], b = ["x"]}
  set-or-object_of_objects = true ? toset(["a"]) : {a = {b = 1}}
  set-or-map_of_lists = true ? toset(["a"]) : tomap({c = tolist(["x"])})
  empty_object-or-null = true ? {} : null
  empty_object-or-string = true ? {} : "a"
  empty_object-or-number = true ? {} : 1
  empty_object-or-bool = true ? {} : true
  empty_object-or-any = true ? {} : unknown(any)
  empty_object-or-empty_tuple = true ? {} : []
  empty_object-or-tuple = true ? {} : ["a"]
  empty_object-or-longer_tuple = true ? {} : ["a", "b"]
  empty_object-or-mixed_tuple = true ? {} : [1, ["a"]]
  empty_object-or-list = true ? {} : tolist(["a"])
  empty_object-or-number_list = true ? {} : tolist([1])
  empty_object-or-set = true ? {} : toset(["a"])
  empty_object-or-empty_object = true ? {} : {}
  empty_object-or-object = true ? {} : {a = "x"}
  empty_object-or-other_object = true ? {} : {b = 1}
  empty_object-or-map = true ? {} : tomap({a = "x"})
  empty_object-or-tuple_of_tuples = true ? {} : [["a"], []]
  empty_object-or-tuple_of_objects = true ? {} : [{a = 1}, {b = null}]
  empty_object-or-list_of_objects = true ? {} : tolist([{a = "x"}])
  empty_object-or-object_of_tuples = true ? {} : {a = ["x", "y"], b = ["x"]}
  empty_object-or-object_of_objects = true ? {} : {a = {b = 1}}
  empty_object-or-map_of_lists = true ? {} : tomap({c = tolist(["x"])})
  object-or-null = true ? {a = "x"} : null
  object-or-string = true ? {a = "x"} : "a"
  object-or-number = true ? {a = "x"} : 1
  object-or-bool = true ? {a = "x"} : true
  object-or-any = true ? {a = "x"} : unknown(any)
  object-or-empty_tuple = true ? {a = "x"} : []
  object-or-tuple = true ? {a = "x"} : ["a"]
  object-or-longer_tuple = true ? {a = "x"} : ["a", "b"]
  object-or-mixed_tuple = true ? {a = "x"} : [1, ["a"]]
  object-or-list = true ? {a = "x"} : tolist(["a"])
  object-or-number_list = true ? {a = "x"} : tolist([1])
  object-or-set = true ? {a = "x"} : toset(["a"])
  object-or-empty_object = true ? {a = "x"} : {}
  object-or-object = true ? {a = "x"} : {a = "x"}
  object-or-other_object = true ? {a = "x"} : {b = 1}
  object-or-map = true ? {a = "x"} : tomap({a = "x"})
  object-or-tuple_of_tuples = true ? {a = "x"} : [["a"], []]
  object-or-tuple_of_objects = true ? {a = "x"} : [{a = 1}, {b = null}]
  object-or-list_of_objects = true ? {a = "x"} : tolist([{a = "x"}])
  object-or-object_of_tuples = true ? {a = "x"} : {a = ["x", "y"], b = ["x"]}
  object-or-object_of_objects = true ? {a = "x"} : {a = {b = 1}}
  object-or-map_of_lists = true ? {a = "x"} : tomap({c = tolist(["x"])})
  other_object-or-null = true ? {b = 1} : null
  other_object-or-string = true ? {b = 1} : "a"
  other_object-or-number = true ? {b = 1} : 1
  other_object-or-bool = true ? {b = 1} : true
  other_object-or-any = true ? {b = 1} : unknown(any)
  other_object-or-empty_tuple = true ? {b = 1} : []
  other_object-or-tuple = true ? {b = 1} : ["a"]
  other_object-or-longer_tuple = true ? {b = 1} : ["a", "b"]
  other_object-or-mixed_tuple = true ? {b = 1} : [1, ["a"]]
  other_object-or-list = true ? {b = 1} : tolist(["a"])
  other_object-or-number_list = true ? {b = 1} : tolist([1])
  other_object-or-set = true ? {b = 1} : toset(["a"])
  other_object-or-empty_object = true ? {b = 1} : {}
  other_object-or-object = true ? {b = 1} : {a = "x"}
  other_object-or-other_object = true ? {b = 1} : {b = 1}
  other_object-or-map = true ? {b = 1} : tomap({a = "x"})
  other_object-or-tuple_of_tuples = true ? {b = 1} : [["a"], []]
  other_object-or-tuple_of_objects = true ? {b = 1} : [{a = 1}, {b = null}]
  other_object-or-list_of_objects = true ? {b = 1} : tolist([{a = "x"}])
  other_object-or-object_of_tuples = true ? {b = 1} : {a = ["x", "y"], b = ["x"]}
  other_object-or-object_of_objects = true ? {b = 1} : {a = {b = 1}}
  other_object-or-map_of_lists = true ? {b = 1} : tomap({c = tolist(["x"])})
  map-or-null = true ? tomap({a = "x"}) : null
  map-or-string = true ? tomap({a = "x"}) : "a"
  map-or-number = true ? tomap({a = "x"}) : 1
  map-or-bool = true ? tomap({a = "x"}) : true
  map-or-any = true ? tomap({a = "x"}) : unknown(any)
  map-or-empty_tuple = true ? tomap({a = "x"}) : []
  map-or-tuple = true ? tomap({a = "x"}) : ["a"]
  map-or-longer_tuple = true ? tomap({a = "x"}) : ["a", "b"]
  map-or-mixed_tuple = true ? tomap({a = "x"}) : [1, ["a"]]
  map-or-list = true ? tomap({a = "x"}) : tolist(["a"])
  map-or-number_list = true ? tomap({a = "x"}) : tolist([1])
  map-or-set = true ? tomap({a = "x"}) : toset(["a"])
  map-or-empty_object = true ? tomap({a = "x"}) : {}
  map-or-object = true ? tomap({a = "x"}) : {a = "x"}
  map-or-other_object = true ? tomap({a = "x"}) : {b = 1}
  map-or-map = true ? tomap({a = "x"}) : tomap({a = "x"})
  map-or-tuple_of_tuples = true ? tomap({a = "x"}) : [["a"], []]
  map-or-tuple_of_objects = true ? tomap({a = "x"}) : [{a = 1}, {b = null}]
  map-or-list_of_objects = true ? tomap({a = "x"}) : tolist([{a = "x"}])
  map-or-object_of_tuples = true ? tomap({a = "x"}) : {a = ["x", "y"], b = ["x"]}
  map-or-object_of_objects = true ? tomap({a = "x"}) : {a = {b = 1}}
  map-or-map_of_lists = true ? tomap({a = "x"}) : tomap({c = tolist(["x"])})
  tuple_of_tuples-or-null = true ? [["a"], []] : null
  tuple_of_tuples-or-string = true ? [["a"], []] : "a"
  tuple_of_tuples-or-number = true ? [["a"], []] : 1
  tuple_of_tuples-or-bool = true ? [["a"], []] : true
  tuple_of_tuples-or-any = true ? [["a"], []] : unknown(any)
  tuple_of_tuples-or-empty_tuple = true ? [["a"], []] : []
  tuple_of_tuples-or-tuple = true ? [["a"], []] : ["a"]
  tuple_of_tuples-or-longer_tuple = true ? [["a"], []] : ["a", "b"]
  tuple_of_tuples-or-mixed_tuple = true ? [["a"], []] : [1, ["a"]]
  tuple_of_tuples-or-list = true ? [["a"], []] : tolist(["a"])
  tuple_of_tuples-or-number_list = true ? [["a"], []] : tolist([1])
  tuple_of_tuples-or-set = true ? [["a"], []] : toset(["a"])
  tuple_of_tuples-or-empty_object = true ? [["a"], []] : {}
  tuple_of_tuples-or-object = true ? [["a"], []] : {a = "x"}
  tuple_of_tuples-or-other_object = true ? [["a"], []] : {b = 1}
  tuple_of_tuples-or-map = true ? [["a"], []] : tomap({a = "x"})
  tuple_of_tuples-or-tuple_of_tuples = true ? [["a"], []] : [["a"], []]
  tuple_of_tuples-or-tuple_of_objects = true ? [["a"], []] : [{a = 1}, {b = null}]
  tuple_of_tuples-or-list_of_objects = true ? [["a"], []] : tolist([{a = "x"}])
  tuple_of_tuples-or-object_of_tuples = true ? [["a"], []] : {a = ["x", "y"], b = ["x"]}
  tuple_of_tuples-or-object_of_objects = true ? [["a"], []] : {a = {b = 1}}
  tuple_of_tuples-or-map_of_lists = true ? [["a"], []] : tomap({c = tolist(["x"])})
  tuple_of_objects-or-null = true ? [{a = 1}, {b = null}] : null
  tuple_of_objects-or-string = true ? [{a = 1}, {b = null}] : "a"
  tuple_of_objects-or-number = true ? [{a = 1}, {b = null}] : 1
  tuple_of_objects-or-bool = true ? [{a = 1}, {b = null}] : true
  tuple_of_objects-or-any = true ? [{a = 1}, {b = null}] : unknown(any)
  tuple_of_objects-or-empty_tuple = true ? [{a = 1}, {b = null}] : []
  tuple_of_objects-or-tuple = true ? [{a = 1}, {b = null}] : ["a"]
  tuple_of_objects-or-longer_tuple = true ? [{a = 1}, {b = null}] : ["a", "b"]
  tuple_of_objects-or-mixed_tuple = true ? [{a = 1}, {b = null}] : [1, ["a"]]
  tuple_of_objects-or-list = true ? [{a = 1}, {b = null}] : tolist(["a"])
  tuple_of_objects-or-number_list = true ? [{a = 1}, {b = null}] : tolist([1])
  tuple_of_objects-or-set = true ? [{a = 1}, {b = null}] : toset(["a"])
  tuple_of_objects-or-empty_object = true ? [{a = 1}, {b = null}] : {}
  tuple_of_objects-or-object = true ? [{a = 1}, {b = null}] : {a = "x"}
  tuple_of_objects-or-other_object = true ? [{a = 1}, {b = null}] : {b = 1}
  tuple_of_objects-or-map = true ? [{a = 1}, {b = null}] : tomap({a = "x"})
  tuple_of_objects-or-tuple_of_tuples = true ? [{a = 1}, {b = null}] : [["a"], []]
  tuple_of_objects-or-tuple_of_objects = true ? [{a = 1}, {b = null}] : [{a = 1}, {b = null}]
  tuple_of_objects-or-list_of_objects = true ? [{a = 1}, {b = null}] : tolist([{a = "x"}])
  tuple_of_objects-or-object_of_tuples = true ? [{a = 1}, {b = null}] : {a = ["x", "y"], b = ["x"]}
  tuple_of_objects-or-object_of_objects = true ? [{a = 1}, {b = null}] : {a = {b = 1}}
  tuple_of_objects-or-map_of_lists = true ? [{a = 1}, {b = null}] : tomap({c = tolist(["x"])})
  list_of_objects-or-null = true ? tolist([{a = "x"}]) : null
  list_of_objects-or-string = true ? tolist([{a = "x"}]) : "a"
  list_of_objects-or-number = true ? tolist([{a = "x"}]) : 1
  list_of_objects-or-bool = true ? tolist([{a = "x"}]) : true
  list_of_objects-or-any = true ? tolist([{a = "x"}]) : unknown(any)
  list_of_objects-or-empty_tuple = true ? tolist([{a = "x"}]) : []
  list_of_objects-or-tuple = true ? tolist([{a = "x"}]) : ["a"]
  list_of_objects-or-longer_tuple = true ? tolist([{a = "x"}]) : ["a", "b"]
  list_of_objects-or-mixed_tuple = true ? tolist([{a = "x"}]) : [1, ["a"]]
  list_of_objects-or-list = true ? tolist([{a = "x"}]) : tolist(["a"])
  list_of_objects-or-number_list = true ? tolist([{a = "x"}]) : tolist([1])
  list_of_objects-or-set = true ? tolist([{a = "x"}]) : toset(["a"])
  list_of_objects-or-empty_object = true ? tolist([{a = "x"}]) : {}
  list_of_objects-or-object = true ? tolist([{a = "x"}]) : {a = "x"}
  list_of_objects-or-other_object = true ? tolist([{a = "x"}]) : {b = 1}
  list_of_objects-or-map = true ? tolist([{a = "x"}]) : tomap({a = "x"})
  list_of_objects-or-tuple_of_tuples = true ? tolist([{a = "x"}]) : [["a"], []]
  list_of_objects-or-tuple_of_objects = true ? tolist([{a = "x"}]) : [{a = 1}, {b = null}]
  list_of_objects-or-list_of_objects = true ? tolist([{a = "x"}]) : tolist([{a = "x"}])
  list_of_objects-or-object_of_tuples = true ? tolist([{a = "x"}]) : {a = ["x", "y"], b = ["x"]}
  list_of_objects-or-object_of_objects = true ? tolist([{a = "x"}]) : {a = {b = 1}}
  list_of_objects-or-map_of_lists = true ? tolist([{a = "x"}]) : tomap({c = tolist(["x"])})
  object_of_tuples-or-null = true ? {a = ["x", "y"], b = ["x"]} : null
  object_of_tuples-or-string = true ? {a = ["x", "y"], b = ["x"]} : "a"
  object_of_tuples-or-number = true ? {a = ["x", "y"], b = ["x"]} : 1
  object_of_tuples-or-bool = true ? {a = ["x", "y"], b = ["x"]} : true
  object_of_tuples-or-any = true ? {a = ["x", "y"], b = ["x"]} : unknown(any)
  object_of_tuples-or-empty_tuple = true ? {a = ["x", "y"], b = ["x"]} : []
  object_of_tuples-or-tuple = true ? {a = ["x", "y"], b = ["x"]} : ["a"]
  object_of_tuples-or-longer_tuple = true ? {a = ["x", "y"], b = ["x"]} : ["a", "b"]
  object_of_tuples-or-mixed_tuple = true ? {a = ["x", "y"], b = ["x"]} : [1, ["a"]]
  object_of_tuples-or-list = true ? {a = ["x", "y"], b = ["x"]} : tolist(["a"])
  object_of_tuples-or-number_list = true ? {a = ["x", "y"], b = ["x"]} : tolist([1])
  object_of_tuples-or-set = true ? {a = ["x", "y"], b = ["x"]} : toset(["a"])
  object_of_tuples-or-empty_object = true ? {a = ["x", "y"], b = ["x"]} : {}
  object_of_tuples-or-object = true ? {a = ["x", "y"], b = ["x"]} : {a = "x"}
  object_of_tuples-or-other_object = true ? {a = ["x", "y"], b = ["x"]} : {b = 1}
  object_of_tuples-or-map = true ? {a = ["x", "y"], b = ["x"]} : tomap({a = "x"})
  object_of_tuples-or-tuple_of_tuples = true ? {a = ["x", "y"], b = ["x"]} : [["a"], []]
  object_of_tuples-or-tuple_of_objects = true ? {a = ["x", "y"], b = ["x"]} : [{a = 1}, {b = null}]
  object_of_tuples-or-list_of_objects = true ? {a = ["x", "y"], b = ["x"]} : tolist([{a = "x"}])
  object_of_tuples-or-object_of_tuples = true ? {a = ["x", "y"], b = ["x"]} : {a = ["x", "y"], b = ["x"]}
  object_of_tuples-or-object_of_objects = true ? {a = ["x", "y"], b = ["x"]} : {a = {b = 1}}
  object_of_tuples-or-map_of_lists = true ? {a = ["x", "y"], b = ["x"]} : tomap({c = tolist(["x"])})
  object_of_objects-or-null = true ? {a = {b = 1}} : null
  object_of_objects-or-string = true ? {a = {b = 1}} : "a"
  object_of_objects-or-number = true ? {a = {b = 1}} : 1
  object_of_objects-or-bool = true ? {a = {b = 1}} : true
  object_of_objects-or-any = true ? {a = {b = 1}} : unknown(any)
  object_of_objects-or-empty_tuple = true ? {a = {b = 1}} : []
  object_of_objects-or-tuple = true ? {a = {b = 1}} : ["a"]
  object_of_objects-or-longer_tuple = true ? {a = {b = 1}} : ["a", "b"]
  object_of_objects-or-mixed_tuple = true ? {a = {b = 1}} : [1, ["a"]]
  object_of_objects-or-list = true ? {a = {b = 1}} : tolist(["a"])
  object_of_objects-or-number_list = true ? {a = {b = 1}} : tolist([1])
  object_of_objects-or-set = true ? {a = {b = 1}} : toset(["a"])
  object_of_objects-or-empty_object = true ? {a = {b = 1}} : {}
  object_of_objects-or-object = true ? {a = {b = 1}} : {a = "x"}
  object_of_objects-or-other_object = true ? {a = {b = 1}} : {b = 1}
  object_of_objects-or-map = true ? {a = {b = 1}} : tomap({a = "x"})
  object_of_objects-or-tuple_of_tuples = true ? {a = {b = 1}} : [["a"], []]
  object_of_objects-or-tuple_of_objects = true ? {a = {b = 1}} : [{a = 1}, {b = null}]
  object_of_objects-or-list_of_objects = true ? {a = {b = 1}} : tolist([{a = "x"}])
  object_of_objects-or-object_of_tuples = true ? {a = {b = 1}} : {a = ["x", "y"], b = ["x"]}
  object_of_objects-or-object_of_objects = true ? {a = {b = 1}} : {a = {b = 1}}
  object_of_objects-or-map_of_lists = true ? {a = {b = 1}} : tomap({c = tolist(["x"])})
  map_of_lists-or-null = true ? tomap({c = tolist(["x"])}) : null
  map_of_lists-or-string = true ? tomap({c = tolist(["x"])}) : "a"
  map_of_lists-or-number = true ? tomap({c = tolist(["x"])}) : 1
  map_of_lists-or-bool = true ? tomap({c = tolist(["x"])}) : true
  map_of_lists-or-any = true ? tomap({c = tolist(["x"])}) : unknown(any)
  map_of_lists-or-empty_tuple = true ? tomap({c = tolist(["x"])}) : []
  map_of_lists-or-tuple = true ? tomap({c = tolist(["x"])}) : ["a"]
  map_of_lists-or-longer_tuple = true ? tomap({c = tolist(["x"])}) : ["a", "b"]
  map_of_lists-or-mixed_tuple = true ? tomap({c = tolist(["x"])}) : [1, ["a"]]
  map_of_lists-or-list = true ? tomap({c = tolist(["x"])}) : tolist(["a"])
  map_of_lists-or-number_list = true ? tomap({c = tolist(["x"])}) : tolist([1])
  map_of_lists-or-set = true ? tomap({c = tolist(["x"])}) : toset(["a"])
  map_of_lists-or-empty_object = true ? tomap({c = tolist(["x"])}) : {}
  map_of_lists-or-object = true ? tomap({c = tolist(["x"])}) : {a = "x"}
  map_of_lists-or-other_object = true ? tomap({c = tolist(["x"])}) : {b = 1}
  map_of_lists-or-map = true ? tomap({c = tolist(["x"])}) : tomap({a = "x"})
  map_of_lists-or-tuple_of_tuples = true ? tomap({c = tolist(["x"])}) : [["a"], []]
  map_of_lists-or-tuple_of_objects = true ? tomap({c = tolist(["x"])}) : [{a = 1}, {b = null}]
  map_of_lists-or-list_of_objects = true ? tomap({c = tolist(["x"])}) : tolist([{a = "x"}])
  map_of_lists-or-object_of_tuples = true ? tomap({c = tolist(["x"])}) : {a = ["x", "y"], b = ["x"]}
  map_of_lists-or-object_of_objects = true ? tomap({c = tolist(["x"])}) : {a = {b = 1}}
  map_of_lists-or-map_of_lists = true ? tomap({c = tolist(["x"])}) : tomap({c = tolist(["x"])})
}
