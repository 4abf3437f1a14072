# An unknown condition, with every pair of result types.
# Written by `planproof generate`. Do not edit.

value {
  null-or-null = unknown(true) ? null : null
  null-or-string = unknown(true) ? null : "a"
  null-or-number = unknown(true) ? null : 1
  null-or-bool = unknown(true) ? null : true
  null-or-any = unknown(true) ? null : unknown(any)
  null-or-empty_tuple = unknown(true) ? null : []
  null-or-tuple = unknown(true) ? null : ["a"]
  null-or-longer_tuple = unknown(true) ? null : ["a", "b"]
  null-or-mixed_tuple = unknown(true) ? null : [1, ["a"]]
  null-or-list = unknown(true) ? null : tolist(["a"])
  null-or-number_list = unknown(true) ? null : tolist([1])
  null-or-set = unknown(true) ? null : toset(["a"])
  null-or-empty_object = unknown(true) ? null : {}
  null-or-object = unknown(true) ? null : {a = "x"}
  null-or-other_object = unknown(true) ? null : {b = 1}
  null-or-map = unknown(true) ? null : tomap({a = "x"})
  null-or-tuple_of_tuples = unknown(true) ? null : [["a"], []]
  null-or-tuple_of_objects = unknown(true) ? null : [{a = 1}, {b = null}]
  null-or-list_of_objects = unknown(true) ? null : tolist([{a = "x"}])
  null-or-object_of_tuples = unknown(true) ? null : {a = ["x", "y"], b = ["x"]}
  null-or-object_of_objects = unknown(true) ? null : {a = {b = 1}}
  null-or-map_of_lists = unknown(true) ? null : tomap({c = tolist(["x"])})
  string-or-null = unknown(true) ? "a" : null
  string-or-string = unknown(true) ? "a" : "a"
  string-or-number = unknown(true) ? "a" : 1
  string-or-bool = unknown(true) ? "a" : true
  string-or-any = unknown(true) ? "a" : unknown(any)
  string-or-empty_tuple = unknown(true) ? "a" : []
  string-or-tuple = unknown(true) ? "a" : ["a"]
  string-or-longer_tuple = unknown(true) ? "a" : ["a", "b"]
  string-or-mixed_tuple = unknown(true) ? "a" : [1, ["a"]]
  string-or-list = unknown(true) ? "a" : tolist(["a"])
  string-or-number_list = unknown(true) ? "a" : tolist([1])
  string-or-set = unknown(true) ? "a" : toset(["a"])
  string-or-empty_object = unknown(true) ? "a" : {}
  string-or-object = unknown(true) ? "a" : {a = "x"}
  string-or-other_object = unknown(true) ? "a" : {b = 1}
  string-or-map = unknown(true) ? "a" : tomap({a = "x"})
  string-or-tuple_of_tuples = unknown(true) ? "a" : [["a"], []]
  string-or-tuple_of_objects = unknown(true) ? "a" : [{a = 1}, {b = null}]
  string-or-list_of_objects = unknown(true) ? "a" : tolist([{a = "x"}])
  string-or-object_of_tuples = unknown(true) ? "a" : {a = ["x", "y"], b = ["x"]}
  string-or-object_of_objects = unknown(true) ? "a" : {a = {b = 1}}
  string-or-map_of_lists = unknown(true) ? "a" : tomap({c = tolist(["x"])})
  number-or-null = unknown(true) ? 1 : null
  number-or-string = unknown(true) ? 1 : "a"
  number-or-number = unknown(true) ? 1 : 1
  number-or-bool = unknown(true) ? 1 : true
  number-or-any = unknown(true) ? 1 : unknown(any)
  number-or-empty_tuple = unknown(true) ? 1 : []
  number-or-tuple = unknown(true) ? 1 : ["a"]
  number-or-longer_tuple = unknown(true) ? 1 : ["a", "b"]
  number-or-mixed_tuple = unknown(true) ? 1 : [1, ["a"]]
  number-or-list = unknown(true) ? 1 : tolist(["a"])
  number-or-number_list = unknown(true) ? 1 : tolist([1])
  number-or-set = unknown(true) ? 1 : toset(["a"])
  number-or-empty_object = unknown(true) ? 1 : {}
  number-or-object = unknown(true) ? 1 : {a = "x"}
  number-or-other_object = unknown(true) ? 1 : {b = 1}
  number-or-map = unknown(true) ? 1 : tomap({a = "x"})
  number-or-tuple_of_tuples = unknown(true) ? 1 : [["a"], []]
  number-or-tuple_of_objects = unknown(true) ? 1 : [{a = 1}, {b = null}]
  number-or-list_of_objects = unknown(true) ? 1 : tolist([{a = "x"}])
  number-or-object_of_tuples = unknown(true) ? 1 : {a = ["x", "y"], b = ["x"]}
  number-or-object_of_objects = unknown(true) ? 1 : {a = {b = 1}}
  number-or-map_of_lists = unknown(true) ? 1 : tomap({c = tolist(["x"])})
  bool-or-null = unknown(true) ? true : null
  bool-or-string = unknown(true) ? true : "a"
  bool-or-number = unknown(true) ? true : 1
  bool-or-bool = unknown(true) ? true : true
  bool-or-any = unknown(true) ? true : unknown(any)
  bool-or-empty_tuple = unknown(true) ? true : []
  bool-or-tuple = unknown(true) ? true : ["a"]
  bool-or-longer_tuple = unknown(true) ? true : ["a", "b"]
  bool-or-mixed_tuple = unknown(true) ? true : [1, ["a"]]
  bool-or-list = unknown(true) ? true : tolist(["a"])
  bool-or-number_list = unknown(true) ? true : tolist([1])
  bool-or-set = unknown(true) ? true : toset(["a"])
  bool-or-empty_object = unknown(true) ? true : {}
  bool-or-object = unknown(true) ? true : {a = "x"}
  bool-or-other_object = unknown(true) ? true : {b = 1}
  bool-or-map = unknown(true) ? true : tomap({a = "x"})
  bool-or-tuple_of_tuples = unknown(true) ? true : [["a"], []]
  bool-or-tuple_of_objects = unknown(true) ? true : [{a = 1}, {b = null}]
  bool-or-list_of_objects = unknown(true) ? true : tolist([{a = "x"}])
  bool-or-object_of_tuples = unknown(true) ? true : {a = ["x", "y"], b = ["x"]}
  bool-or-object_of_objects = unknown(true) ? true : {a = {b = 1}}
  bool-or-map_of_lists = unknown(true) ? true : tomap({c = tolist(["x"])})
  any-or-null = unknown(true) ? unknown(any) : null
  any-or-string = unknown(true) ? unknown(any) : "a"
  any-or-number = unknown(true) ? unknown(any) : 1
  any-or-bool = unknown(true) ? unknown(any) : true
  any-or-any = unknown(true) ? unknown(any) : unknown(any)
  any-or-empty_tuple = unknown(true) ? unknown(any) : []
  any-or-tuple = unknown(true) ? unknown(any) : ["a"]
  any-or-longer_tuple = unknown(true) ? unknown(any) : ["a", "b"]
  any-or-mixed_tuple = unknown(true) ? unknown(any) : [1, ["a"]]
  any-or-list = unknown(true) ? unknown(any) : tolist(["a"])
  any-or-number_list = unknown(true) ? unknown(any) : tolist([1])
  any-or-set = unknown(true) ? unknown(any) : toset(["a"])
  any-or-empty_object = unknown(true) ? unknown(any) : {}
  any-or-object = unknown(true) ? unknown(any) : {a = "x"}
  any-or-other_object = unknown(true) ? unknown(any) : {b = 1}
  any-or-map = unknown(true) ? unknown(any) : tomap({a = "x"})
  any-or-tuple_of_tuples = unknown(true) ? unknown(any) : [["a"], []]
  any-or-tuple_of_objects = unknown(true) ? unknown(any) : [{a = 1}, {b = null}]
  any-or-list_of_objects = unknown(true) ? unknown(any) : tolist([{a = "x"}])
  any-or-object_of_tuples = unknown(true) ? unknown(any) : {a = ["x", "y"], b = ["x"]}
  any-or-object_of_objects = unknown(true) ? unknown(any) : {a = {b = 1}}
  any-or-map_of_lists = unknown(true) ? unknown(any) : tomap({c = tolist(["x"])})
  empty_tuple-or-null = unknown(true) ? [] : null
  empty_tuple-or-string = unknown(true) ? [] : "a"
  empty_tuple-or-number = unknown(true) ? [] : 1
  empty_tuple-or-bool = unknown(true) ? [] : true
  empty_tuple-or-any = unknown(true) ? [] : unknown(any)
  empty_tuple-or-empty_tuple = unknown(true) ? [] : []
  empty_tuple-or-tuple = unknown(true) ? [] : ["a"]
  empty_tuple-or-longer_tuple = unknown(true) ? [] : ["a", "b"]
  empty_tuple-or-mixed_tuple = unknown(true) ? [] : [1, ["a"]]
  empty_tuple-or-list = unknown(true) ? [] : tolist(["a"])
  empty_tuple-or-number_list = unknown(true) ? [] : tolist([1])
  empty_tuple-or-set = unknown(true) ? [] : toset(["a"])
  empty_tuple-or-empty_object = unknown(true) ? [] : {}
  empty_tuple-or-object = unknown(true) ? [] : {a = "x"}
  empty_tuple-or-other_object = unknown(true) ? [] : {b = 1}
  empty_tuple-or-map = unknown(true) ? [] : tomap({a = "x"})
  empty_tuple-or-tuple_of_tuples = unknown(true) ? [] : [["a"], []]
  empty_tuple-or-tuple_of_objects = unknown(true) ? [] : [{a = 1}, {b = null}]
  empty_tuple-or-list_of_objects = unknown(true) ? [] : tolist([{a = "x"}])
  empty_tuple-or-object_of_tuples = unknown(true) ? [] : {a = ["x", "y"], b = ["x"]}
  empty_tuple-or-object_of_objects = unknown(true) ? [] : {a = {b = 1}}
  empty_tuple-or-map_of_lists = unknown(true) ? [] : tomap({c = tolist(["x"])})
  tuple-or-null = unknown(true) ? ["a"] : null
  tuple-or-string = unknown(true) ? ["a"] : "a"
  tuple-or-number = unknown(true) ? ["a"] : 1
  tuple-or-bool = unknown(true) ? ["a"] : true
  tuple-or-any = unknown(true) ? ["a"] : unknown(any)
  tuple-or-empty_tuple = unknown(true) ? ["a"] : []
  tuple-or-tuple = unknown(true) ? ["a"] : ["a"]
  tuple-or-longer_tuple = unknown(true) ? ["a"] : ["a", "b"]
  tuple-or-mixed_tuple = unknown(true) ? ["a"] : [1, ["a"]]
  tuple-or-list = unknown(true) ? ["a"] : tolist(["a"])
  tuple-or-number_list = unknown(true) ? ["a"] : tolist([1])
  tuple-or-set = unknown(true) ? ["a"] : toset(["a"])
  tuple-or-empty_object = unknown(true) ? ["a"] : {}
  tuple-or-object = unknown(true) ? ["a"] : {a = "x"}
  tuple-or-other_object = unknown(true) ? ["a"] : {b = 1}
  tuple-or-map = unknown(true) ? ["a"] : tomap({a = "x"})
  tuple-or-tuple_of_tuples = unknown(true) ? ["a"] : [["a"], []]
  tuple-or-tuple_of_objects = unknown(true) ? ["a"] : [{a = 1}, {b = null}]
  tuple-or-list_of_objects = unknown(true) ? ["a"] : tolist([{a = "x"}])
  tuple-or-object_of_tuples = unknown(true) ? ["a"] : {a = ["x", "y"], b = ["x"]}
  tuple-or-object_of_objects = unknown(true) ? ["a"] : {a = {b = 1}}
  tuple-or-map_of_lists = unknown(true) ? ["a"] : tomap({c = tolist(["x"])})
  longer_tuple-or-null = unknown(true) ? ["a", "b"] : null
  longer_tuple-or-string = unknown(true) ? ["a", "b"] : "a"
  longer_tuple-or-number = unknown(true) ? ["a", "b"] : 1
  longer_tuple-or-bool = unknown(true) ? ["a", "b"] : true
  longer_tuple-or-any = unknown(true) ? ["a", "b"] : unknown(any)
  longer_tuple-or-empty_tuple = unknown(true) ? ["a", "b"] : []
  longer_tuple-or-tuple = unknown(true) ? ["a", "b"] : ["a"]
  longer_tuple-or-longer_tuple = unknown(true) ? ["a", "b"] : ["a", "b"]
  longer_tuple-or-mixed_tuple = unknown(true) ? ["a", "b"] : [1, ["a"]]
  longer_tuple-or-list = unknown(true) ? ["a", "b"] : tolist(["a"])
  longer_tuple-or-number_list = unknown(true) ? ["a", "b"] : tolist([1])
  longer_tuple-or-set = unknown(true) ? ["a", "b"] : toset(["a"])
  longer_tuple-or-empty_object = unknown(true) ? ["a", "b"] : {}
  longer_tuple-or-object = unknown(true) ? ["a", "b"] : {a = "x"}
  longer_tuple-or-other_object = unknown(true) ? ["a", "b"] : {b = 1}
  longer_tuple-or-map = unknown(true) ? ["a", "b"] : tomap({a = "x"})
  longer_tuple-or-tuple_of_tuples = unknown(true) ? ["a", "b"] : [["a"], []]
  longer_tuple-or-tuple_of_objects = unknown(true) ? ["a", "b"] : [{a = 1}, {b = null}]
  longer_tuple-or-list_of_objects = unknown(true) ? ["a", "b"] : tolist([{a = "x"}])
  longer_tuple-or-object_of_tuples = unknown(true) ? ["a", "b"] : {a = ["x", "y"], b = ["x"]}
  longer_tuple-or-object_of_objects = unknown(true) ? ["a", "b"] : {a = {b = 1}}
  longer_tuple-or-map_of_lists = unknown(true) ? ["a", "b"] : tomap({c = tolist(["x"])})
  mixed_tuple-or-null = unknown(true) ? [1, ["a"]] : null
  mixed_tuple-or-string = unknown(true) ? [1, ["a"]] : "a"
  mixed_tuple-or-number = unknown(true) ? [1, ["a"]] : 1
  mixed_tuple-or-bool = unknown(true) ? [1, ["a"]] : true
  mixed_tuple-or-any = unknown(true) ? [1, ["a"]] : unknown(any)
  mixed_tuple-or-empty_tuple = unknown(true) ? [1, ["a"]] : []
  mixed_tuple-or-tuple = unknown(true) ? [1, ["a"]] : ["a"]
  mixed_tuple-or-longer_tuple = unknown(true) ? [1, ["a"]] : ["a", "b"]
  mixed_tuple-or-mixed_tuple = unknown(true) ? [1, ["a"]] : [1, ["a"]]
  mixed_tuple-or-list = unknown(true) ? [1, ["a"]] : tolist(["a"])
  mixed_tuple-or-number_list = unknown(true) ? [1, ["a"]] : tolist([1])
  mixed_tuple-or-set = unknown(true) ? [1, ["a"]] : toset(["a"])
  mixed_tuple-or-empty_object = unknown(true) ? [1, ["a"]] : {}
  mixed_tuple-or-object = unknown(true) ? [1, ["a"]] : {a = "x"}
  mixed_tuple-or-other_object = unknown(true) ? [1, ["a"]] : {b = 1}
  mixed_tuple-or-map = unknown(true) ? [1, ["a"]] : tomap({a = "x"})
  mixed_tuple-or-tuple_of_tuples = unknown(true) ? [1, ["a"]] : [["a"], []]
  mixed_tuple-or-tuple_of_objects = unknown(true) ? [1, ["a"]] : [{a = 1}, {b = null}]
  mixed_tuple-or-list_of_objects = unknown(true) ? [1, ["a"]] : tolist([{a = "x"}])
  mixed_tuple-or-object_of_tuples = unknown(true) ? [1, ["a"]] : {a = ["x", "y"], b = ["x"]}
  mixed_tuple-or-object_of_objects = unknown(true) ? [1, ["a"]] : {a = {b = 1}}
  mixed_tuple-or-map_of_lists = unknown(true) ? [1, ["a"]] : tomap({c = tolist(["x"])})
  list-or-null = unknown(true) ? tolist(["a"]) : null
  list-or-string = unknown(true) ? tolist(["a"]) : "a"
  list-or-number = unknown(true) ? tolist(["a"]) : 1
  list-or-bool = unknown(true) ? tolist(["a"]) : true
  list-or-any = unknown(true) ? tolist(["a"]) : unknown(any)
  list-or-empty_tuple = unknown(true) ? tolist(["a"]) : []
  list-or-tuple = unknown(true) ? tolist(["a"]) : ["a"]
  list-or-longer_tuple = unknown(true) ? tolist(["a"]) : ["a", "b"]
  list-or-mixed_tuple = unknown(true) ? tolist(["a"]) : [1, ["a"]]
  list-or-list = unknown(true) ? tolist(["a"]) : tolist(["a"])
  list-or-number_list = unknown(true) ? tolist(["a"]) : tolist([1])
  list-or-set = unknown(true) ? tolist(["a"]) : toset(["a"])
  list-or-empty_object = unknown(true) ? tolist(["a"]) : {}
  list-or-object = unknown(true) ? tolist(["a"]) : {a = "x"}
  list-or-other_object = unknown(true) ? tolist(["a"]) : {b = 1}
  list-or-map = unknown(true) ? tolist(["a"]) : tomap({a = "x"})
  list-or-tuple_of_tuples = unknown(true) ? tolist(["a"]) : [["a"], []]
  list-or-tuple_of_objects = unknown(true) ? tolist(["a"]) : [{a = 1}, {b = null}]
  list-or-list_of_objects = unknown(true) ? tolist(["a"]) : tolist([{a = "x"}])
  list-or-object_of_tuples = unknown(true) ? tolist(["a"]) : {a = ["x", "y"], b = ["x"]}
  list-or-object_of_objects = unknown(true) ? tolist(["a"]) : {a = {b = 1}}
  list-or-map_of_lists = unknown(true) ? tolist(["a"]) : tomap({c = tolist(["x"])})
  number_list-or-null = unknown(true) ? tolist([1]) : null
  number_list-or-string = unknown(true) ? tolist([1]) : "a"
  number_list-or-number = unknown(true) ? tolist([1]) : 1
  number_list-or-bool = unknown(true) ? tolist([1]) : true
  number_list-or-any = unknown(true) ? tolist([1]) : unknown(any)
  number_list-or-empty_tuple = unknown(true) ? tolist([1]) : []
  number_list-or-tuple = unknown(true) ? tolist([1]) : ["a"]
  number_list-or-longer_tuple = unknown(true) ? tolist([1]) : ["a", "b"]
  number_list-or-mixed_tuple = unknown(true) ? tolist([1]) : [1, ["a"]]
  number_list-or-list = unknown(true) ? tolist([1]) : tolist(["a"])
  number_list-or-number_list = unknown(true) ? tolist([1]) : tolist([1])
  number_list-or-set = unknown(true) ? tolist([1]) : toset(["a"])
  number_list-or-empty_object = unknown(true) ? tolist([1]) : {}
  number_list-or-object = unknown(true) ? tolist([1]) : {a = "x"}
  number_list-or-other_object = unknown(true) ? tolist([1]) : {b = 1}
  number_list-or-map = unknown(true) ? tolist([1]) : tomap({a = "x"})
  number_list-or-tuple_of_tuples = unknown(true) ? tolist([1]) : [["a"], []]
  number_list-or-tuple_of_objects = unknown(true) ? tolist([1]) : [{a = 1}, {b = null}]
  number_list-or-list_of_objects = unknown(true) ? tolist([1]) : tolist([{a = "x"}])
  number_list-or-object_of_tuples = unknown(true) ? tolist([1]) : {a = ["x", "y"], b = ["x"]}
  number_list-or-object_of_objects = unknown(true) ? tolist([1]) : {a = {b = 1}}
  number_list-or-map_of_lists = unknown(true) ? tolist([1]) : tomap({c = tolist(["x"])})
  set-or-null = unknown(true) ? toset(["a"]) : null
  set-or-string = unknown(true) ? toset(["a"]) : "a"
  set-or-number = unknown(true) ? toset(["a"]) : 1
  set-or-bool = unknown(true) ? toset(["a"]) : true
  set-or-any = unknown(true) ? toset(["a"]) : unknown(any)
  set-or-empty_tuple = unknown(true) ? toset(["a"]) : []
  set-or-tuple = unknown(true) ? toset(["a"]) : ["a"]
  set-or-longer_tuple = unknown(true) ? toset(["a"]) : ["a", "b"]
  set-or-mixed_tuple = unknown(true) ? toset(["a"]) : [1, ["a"]]
  set-or-list = unknown(true) ? toset(["a"]) : tolist(["a"])
  set-or-number_list = unknown(true) ? toset(["a"]) : tolist([1])
  set-or-set = unknown(true) ? toset(["a"]) : toset(["a"])
  set-or-empty_object = unknown(true) ? toset(["a"]) : {}
  set-or-object = unknown(true) ? toset(["a"]) : {a = "x"}
  set-or-other_object = unknown(true) ? toset(["a"]) : {b = 1}
  set-or-map = unknown(true) ? toset(["a"]) : tomap({a = "x"})
  set-or-tuple_of_tuples = unknown(true) ? toset(["a"]) : [["a"], []]
  set-or-tuple_of_objects = unknown(true) ? toset(["a"]) : [{a = 1}, {b = null}]
  set-or-list_of_objects = unknown(true) ? toset(["a"]) : tolist([{a = "x"}])
  set-or-object_of_tuples = unknown(true) ? toset(["a"]) : {a = ["x", "y"], b = ["x"]}
  set-or-object_of_objects = unknown(true) ? toset(["a"]) : {a = {b = 1}}
  set-or-map_of_lists = unknown(true) ? toset(["a"]) : tomap({c = tolist(["x"])})
  empty_object-or-null = unknown(true) ? {} : null
  empty_object-or-string = unknown(true) ? {} : "a"
  empty_object-or-number = unknown(true) ? {} : 1
  empty_object-or-bool = unknown(true) ? {} : true
  empty_object-or-any = unknown(true) ? {} : unknown(any)
  empty_object-or-empty_tuple = unknown(true) ? {} : []
  empty_object-or-tuple = unknown(true) ? {} : ["a"]
  empty_object-or-longer_tuple = unknown(true) ? {} : ["a", "b"]
  empty_object-or-mixed_tuple = unknown(true) ? {} : [1, ["a"]]
  empty_object-or-list = unknown(true) ? {} : tolist(["a"])
  empty_object-or-number_list = unknown(true) ? {} : tolist([1])
  empty_object-or-set = unknown(true) ? {} : toset(["a"])
  empty_object-or-empty_object = unknown(true) ? {} : {}
  empty_object-or-object = unknown(true) ? {} : {a = "x"}
  empty_object-or-other_object = unknown(true) ? {} : {b = 1}
  empty_object-or-map = unknown(true) ? {} : tomap({a = "x"})
  empty_object-or-tuple_of_tuples = unknown(true) ? {} : [["a"], []]
  empty_object-or-tuple_of_objects = unknown(true) ? {} : [{a = 1}, {b = null}]
  empty_object-or-list_of_objects = unknown(true) ? {} : tolist([{a = "x"}])
  empty_object-or-object_of_tuples = unknown(true) ? {} : {a = ["x", "y"], b = ["x"]}
  empty_object-or-object_of_objects = unknown(true) ? {} : {a = {b = 1}}
  empty_object-or-map_of_lists = unknown(true) ? {} : tomap({c = tolist(["x"])})
  object-or-null = unknown(true) ? {a = "x"} : null
  object-or-string = unknown(true) ? {a = "x"} : "a"
  object-or-number = unknown(true) ? {a = "x"} : 1
  object-or-bool = unknown(true) ? {a = "x"} : true
  object-or-any = unknown(true) ? {a = "x"} : unknown(any)
  object-or-empty_tuple = unknown(true) ? {a = "x"} : []
  object-or-tuple = unknown(true) ? {a = "x"} : ["a"]
  object-or-longer_tuple = unknown(true) ? {a = "x"} : ["a", "b"]
  object-or-mixed_tuple = unknown(true) ? {a = "x"} : [1, ["a"]]
  object-or-list = unknown(true) ? {a = "x"} : tolist(["a"])
  object-or-number_list = unknown(true) ? {a = "x"} : tolist([1])
  object-or-set = unknown(true) ? {a = "x"} : toset(["a"])
  object-or-empty_object = unknown(true) ? {a = "x"} : {}
  object-or-object = unknown(true) ? {a = "x"} : {a = "x"}
  object-or-other_object = unknown(true) ? {a = "x"} : {b = 1}
  object-or-map = unknown(true) ? {a = "x"} : tomap({a = "x"})
  object-or-tuple_of_tuples = unknown(true) ? {a = "x"} : [["a"], []]
  object-or-tuple_of_objects = unknown(true) ? {a = "x"} : [{a = 1}, {b = null}]
  object-or-list_of_objects = unknown(true) ? {a = "x"} : tolist([{a = "x"}])
  object-or-object_of_tuples = unknown(true) ? {a = "x"} : {a = ["x", "y"], b = ["x"]}
  object-or-object_of_objects = unknown(true) ? {a = "x"} : {a = {b = 1}}
  object-or-map_of_lists = unknown(true) ? {a = "x"} : tomap({c = tolist(["x"])})
  other_object-or-null = unknown(true) ? {b = 1} : null
  other_object-or-string = unknown(true) ? {b = 1} : "a"
  other_object-or-number = unknown(true) ? {b = 1} : 1
  other_object-or-bool = unknown(true) ? {b = 1} : true
  other_object-or-any = unknown(true) ? {b = 1} : unknown(any)
  other_object-or-empty_tuple = unknown(true) ? {b = 1} : []
  other_object-or-tuple = unknown(true) ? {b = 1} : ["a"]
  other_object-or-longer_tuple = unknown(true) ? {b = 1} : ["a", "b"]
  other_object-or-mixed_tuple = unknown(true) ? {b = 1} : [1, ["a"]]
  other_object-or-list = unknown(true) ? {b = 1} : tolist(["a"])
  other_object-or-number_list = unknown(true) ? {b = 1} : tolist([1])
  other_object-or-set = unknown(true) ? {b = 1} : toset(["a"])
  other_object-or-empty_object = unknown(true) ? {b = 1} : {}
  other_object-or-object = unknown(true) ? {b = 1} : {a = "x"}
  other_object-or-other_object = unknown(true) ? {b = 1} : {b = 1}
  other_object-or-map = unknown(true) ? {b = 1} : tomap({a = "x"})
  other_object-or-tuple_of_tuples = unknown(true) ? {b = 1} : [["a"], []]
  other_object-or-tuple_of_objects = unknown(true) ? {b = 1} : [{a = 1}, {b = null}]
  other_object-or-list_of_objects = unknown(true) ? {b = 1} : tolist([{a = "x"}])
  other_object-or-object_of_tuples = unknown(true) ? {b = 1} : {a = ["x", "y"], b = ["x"]}
  other_object-or-object_of_objects = unknown(true) ? {b = 1} : {a = {b = 1}}
  other_object-or-map_of_lists = unknown(true) ? {b = 1} : tomap({c = tolist(["x"])})
  map-or-null = unknown(true) ? tomap({a = "x"}) : null
  map-or-string = unknown(true) ? tomap({a = "x"}) : "a"
  map-or-number = unknown(true) ? tomap({a = "x"}) : 1
  map-or-bool = unknown(true) ? tomap({a = "x"}) : true
  map-or-any = unknown(true) ? tomap({a = "x"}) : unknown(any)
  map-or-empty_tuple = unknown(true) ? tomap({a = "x"}) : []
  map-or-tuple = unknown(true) ? tomap({a = "x"}) : ["a"]
  map-or-longer_tuple = unknown(true) ? tomap({a = "x"}) : ["a", "b"]
  map-or-mixed_tuple = unknown(true) ? tomap({a = "x"}) : [1, ["a"]]
  map-or-list = unknown(true) ? tomap({a = "x"}) : tolist(["a"])
  map-or-number_list = unknown(true) ? tomap({a = "x"}) : tolist([1])
  map-or-set = unknown(true) ? tomap({a = "x"}) : toset(["a"])
  map-or-empty_object = unknown(true) ? tomap({a = "x"}) : {}
  map-or-object = unknown(true) ? tomap({a = "x"}) : {a = "x"}
  map-or-other_object = unknown(true) ? tomap({a = "x"}) : {b = 1}
  map-or-map = unknown(true) ? tomap({a = "x"}) : tomap({a = "x"})
  map-or-tuple_of_tuples = unknown(true) ? tomap({a = "x"}) : [["a"], []]
  map-or-tuple_of_objects = unknown(true) ? tomap({a = "x"}) : [{a = 1}, {b = null}]
  map-or-list_of_objects = unknown(true) ? tomap({a = "x"}) : tolist([{a = "x"}])
  map-or-object_of_tuples = unknown(true) ? tomap({a = "x"}) : {a = ["x", "y"], b = ["x"]}
  map-or-object_of_objects = unknown(true) ? tomap({a = "x"}) : {a = {b = 1}}
  map-or-map_of_lists = unknown(true) ? tomap({a = "x"}) : tomap({c = tolist(["x"])})
  tuple_of_tuples-or-null = unknown(true) ? [["a"], []] : null
  tuple_of_tuples-or-string = unknown(true) ? [["a"], []] : "a"
  tuple_of_tuples-or-number = unknown(true) ? [["a"], []] : 1
  tuple_of_tuples-or-bool = unknown(true) ? [["a"], []] : true
  tuple_of_tuples-or-any = unknown(true) ? [["a"], []] : unknown(any)
  tuple_of_tuples-or-empty_tuple = unknown(true) ? [["a"], []] : []
  tuple_of_tuples-or-tuple = unknown(true) ? [["a"], []] : ["a"]
  tuple_of_tuples-or-longer_tuple = unknown(true) ? [["a"], []] : ["a", "b"]
  tuple_of_tuples-or-mixed_tuple = unknown(true) ? [["a"], []] : [1, ["a"]]
  tuple_of_tuples-or-list = unknown(true) ? [["a"], []] : tolist(["a"])
  tuple_of_tuples-or-number_list = unknown(true) ? [["a"], []] : tolist([1])
  tuple_of_tuples-or-set = unknown(true) ? [["a"], []] : toset(["a"])
  tuple_of_tuples-or-empty_object = unknown(true) ? [["a"], []] : {}
  tuple_of_tuples-or-object = unknown(true) ? [["a"], []] : {a = "x"}
  tuple_of_tuples-or-other_object = unknown(true) ? [["a"], []] : {b = 1}
  tuple_of_tuples-or-map = unknown(true) ? [["a"], []] : tomap({a = "x"})
  tuple_of_tuples-or-tuple_of_tuples = unknown(true) ? [["a"], []] : [["a"], []]
  tuple_of_tuples-or-tuple_of_objects = unknown(true) ? [["a"], []] : [{a = 1}, {b = null}]
  tuple_of_tuples-or-list_of_objects = unknown(true) ? [["a"], []] : tolist([{a = "x"}])
  tuple_of_tuples-or-object_of_tuples = unknown(true) ? [["a"], []] : {a = ["x", "y"], b = ["x"]}
  tuple_of_tuples-or-object_of_objects = unknown(true) ? [["a"], []] : {a = {b = 1}}
  tuple_of_tuples-or-map_of_lists = unknown(true) ? [["a"], []] : tomap({c = tolist(["x"])})
  tuple_of_objects-or-null = unknown(true) ? [{a = 1}, {b = null}] : null
  tuple_of_objects-or-string = unknown(true) ? [{a = 1}, {b = null}] : "a"
  tuple_of_objects-or-number = unknown(true) ? [{a = 1}, {b = null}] : 1
  tuple_of_objects-or-bool = unknown(true) ? [{a = 1}, {b = null}] : true
  tuple_of_objects-or-any = unknown(true) ? [{a = 1}, {b = null}] : unknown(any)
  tuple_of_objects-or-empty_tuple = unknown(true) ? [{a = 1}, {b = null}] : []
  tuple_of_objects-or-tuple = unknown(true) ? [{a = 1}, {b = null}] : ["a"]
  tuple_of_objects-or-longer_tuple = unknown(true) ? [{a = 1}, {b = null}] : ["a", "b"]
  tuple_of_objects-or-mixed_tuple = unknown(true) ? [{a = 1}, {b = null}] : [1, ["a"]]
  tuple_of_objects-or-list = unknown(true) ? [{a = 1}, {b = null}] : tolist(["a"])
  tuple_of_objects-or-number_list = unknown(true) ? [{a = 1}, {b = null}] : tolist([1])
  tuple_of_objects-or-set = unknown(true) ? [{a = 1}, {b = null}] : toset(["a"])
  tuple_of_objects-or-empty_object = unknown(true) ? [{a = 1}, {b = null}] : {}
  tuple_of_objects-or-object = unknown(true) ? [{a = 1}, {b = null}] : {a = "x"}
  tuple_of_objects-or-other_object = unknown(true) ? [{a = 1}, {b = null}] : {b = 1}
  tuple_of_objects-or-map = unknown(true) ? [{a = 1}, {b = null}] : tomap({a = "x"})
  tuple_of_objects-or-tuple_of_tuples = unknown(true) ? [{a = 1}, {b = null}] : [["a"], []]
  tuple_of_objects-or-tuple_of_objects = unknown(true) ? [{a = 1}, {b = null}] : [{a = 1}, {b = null}]
  tuple_of_objects-or-list_of_objects = unknown(true) ? [{a = 1}, {b = null}] : tolist([{a = "x"}])
  tuple_of_objects-or-object_of_tuples = unknown(true) ? [{a = 1}, {b = null}] : {a = ["x", "y"], b = ["x"]}
  tuple_of_objects-or-object_of_objects = unknown(true) ? [{a = 1}, {b = null}] : {a = {b = 1}}
  tuple_of_objects-or-map_of_lists = unknown(true) ? [{a = 1}, {b = null}] : tomap({c = tolist(["x"])})
  list_of_objects-or-null = unknown(true) ? tolist([{a = "x"}]) : null
  list_of_objects-or-string = unknown(true) ? tolist([{a = "x"}]) : "a"
  list_of_objects-or-number = unknown(true) ? tolist([{a = "x"}]) : 1
  list_of_objects-or-bool = unknown(true) ? tolist([{a = "x"}]) : true
  list_of_objects-or-any = unknown(true) ? tolist([{a = "x"}]) : unknown(any)
  list_of_objects-or-empty_tuple = unknown(true) ? tolist([{a = "x"}]) : []
  list_of_objects-or-tuple = unknown(true) ? tolist([{a = "x"}]) : ["a"]
  list_of_objects-or-longer_tuple = unknown(true) ? tolist([{a = "x"}]) : ["a", "b"]
  list_of_objects-or-mixed_tuple = unknown(true) ? tolist([{a = "x"}]) : [1, ["a"]]
  list_of_objects-or-list = unknown(true) ? tolist([{a = "x"}]) : tolist(["a"])
  list_of_objects-or-number_list = unknown(true) ? tolist([{a = "x"}]) : tolist([1])
  list_of_objects-or-set = unknown(true) ? tolist([{a = "x"}]) : toset(["a"])
  list_of_objects-or-empty_object = unknown(true) ? tolist([{a = "x"}]) : {}
  list_of_objects-or-object = unknown(true) ? tolist([{a = "x"}]) : {a = "x"}
  list_of_objects-or-other_object = unknown(true) ? tolist([{a = "x"}]) : {b = 1}
  list_of_objects-or-map = unknown(true) ? tolist([{a = "x"}]) : tomap({a = "x"})
  list_of_objects-or-tuple_of_tuples = unknown(true) ? tolist([{a = "x"}]) : [["a"], []]
  list_of_objects-or-tuple_of_objects = unknown(true) ? tolist([{a = "x"}]) : [{a = 1}, {b = null}]
  list_of_objects-or-list_of_objects = unknown(true) ? tolist([{a = "x"}]) : tolist([{a = "x"}])
  list_of_objects-or-object_of_tuples = unknown(true) ? tolist([{a = "x"}]) : {a = ["x", "y"], b = ["x"]}
  list_of_objects-or-object_of_objects = unknown(true) ? tolist([{a = "x"}]) : {a = {b = 1}}
  list_of_objects-or-map_of_lists = unknown(true) ? tolist([{a = "x"}]) : tomap({c = tolist(["x"])})
  object_of_tuples-or-null = unknown(true) ? {a = ["x", "y"], b = ["x"]} : null
  object_of_tuples-or-string = unknown(true) ? {a = ["x", "y"], b = ["x"]} : "a"
  object_of_tuples-or-number = unknown(true) ? {a = ["x", "y"], b = ["x"]} : 1
  object_of_tuples-or-bool = unknown(true) ? {a = ["x", "y"], b = ["x"]} : true
  object_of_tuples-or-any = unknown(true) ? {a = ["x", "y"], b = ["x"]} : unknown(any)
  object_of_tuples-or-empty_tuple = unknown(true) ? {a = ["x", "y"], b = ["x"]} : []
  object_of_tuples-or-tuple = unknown(true) ? {a = ["x", "y"], b = ["x"]} : ["a"]
  object_of_tuples-or-longer_tuple = unknown(true) ? {a = ["x", "y"], b = ["x"]} : ["a", "b"]
  object_of_tuples-or-mixed_tuple = unknown(true) ? {a = ["x", "y"], b = ["x"]} : [1, ["a"]]
  object_of_tuples-or-list = unknown(true) ? {a = ["x", "y"], b = ["x"]} : tolist(["a"])
  object_of_tuples-or-number_list = unknown(true) ? {a = ["x", "y"], b = ["x"]} : tolist([1])
  object_of_tuples-or-set = unknown(true) ? {a = ["x", "y"], b = ["x"]} : toset(["a"])
  object_of_tuples-or-empty_object = unknown(true) ? {a = ["x", "y"], b = ["x"]} : {}
  object_of_tuples-or-object = unknown(true) ? {a = ["x", "y"], b = ["x"]} : {a = "x"}
  object_of_tuples-or-other_object = unknown(true) ? {a = ["x", "y"], b = ["x"]} : {b = 1}
  object_of_tuples-or-map = unknown(true) ? {a = ["x", "y"], b = ["x"]} : tomap({a = "x"})
  object_of_tuples-or-tuple_of_tuples = unknown(true) ? {a = ["x", "y"], b = ["x"]} : [["a"], []]
  object_of_tuples-or-tuple_of_objects = unknown(true) ? {a = ["x", "y"], b = ["x"]} : [{a = 1}, {b = null}]
  object_of_tuples-or-list_of_objects = unknown(true) ? {a = ["x", "y"], b = ["x"]} : tolist([{a = "x"}])
  object_of_tuples-or-object_of_tuples = unknown(true) ? {a = ["x", "y"], b = ["x"]} : {a = ["x", "y"], b = ["x"]}
  object_of_tuples-or-object_of_objects = unknown(true) ? {a = ["x", "y"], b = ["x"]} : {a = {b = 1}}
  object_of_tuples-or-map_of_lists = unknown(true) ? {a = ["x", "y"], b = ["x"]} : tomap({c = tolist(["x"])})
  object_of_objects-or-null = unknown(true) ? {a = {b = 1}} : null
  object_of_objects-or-string = unknown(true) ? {a = {b = 1}} : "a"
  object_of_objects-or-number = unknown(true) ? {a = {b = 1}} : 1
  object_of_objects-or-bool = unknown(true) ? {a = {b = 1}} : true
  object_of_objects-or-any = unknown(true) ? {a = {b = 1}} : unknown(any)
  object_of_objects-or-empty_tuple = unknown(true) ? {a = {b = 1}} : []
  object_of_objects-or-tuple = unknown(true) ? {a = {b = 1}} : ["a"]
  object_of_objects-or-longer_tuple = unknown(true) ? {a = {b = 1}} : ["a", "b"]
  object_of_objects-or-mixed_tuple = unknown(true) ? {a = {b = 1}} : [1, ["a"]]
  object_of_objects-or-list = unknown(true) ? {a = {b = 1}} : tolist(["a"])
  object_of_objects-or-number_list = unknown(true) ? {a = {b = 1}} : tolist([1])
  object_of_objects-or-set = unknown(true) ? {a = {b = 1}} : toset(["a"])
  object_of_objects-or-empty_object = unknown(true) ? {a = {b = 1}} : {}
  object_of_objects-or-object = unknown(true) ? {a = {b = 1}} : {a = "x"}
  object_of_objects-or-other_object = unknown(true) ? {a = {b = 1}} : {b = 1}
  object_of_objects-or-map = unknown(true) ? {a = {b = 1}} : tomap({a = "x"})
  object_of_objects-or-tuple_of_tuples = unknown(true) ? {a = {b = 1}} : [["a"], []]
  object_of_objects-or-tuple_of_objects = unknown(true) ? {a = {b = 1}} : [{a = 1}, {b = null}]
  object_of_objects-or-list_of_objects = unknown(true) ? {a = {b = 1}} : tolist([{a = "x"}])
  object_of_objects-or-object_of_tuples = unknown(true) ? {a = {b = 1}} : {a = ["x", "y"], b = ["x"]}
  object_of_objects-or-object_of_objects = unknown(true) ? {a = {b = 1}} : {a = {b = 1}}
  object_of_objects-or-map_of_lists = unknown(true) ? {a = {b = 1}} : tomap({c = tolist(["x"])})
  map_of_lists-or-null = unknown(true) ? tomap({c = tolist(["x"])}) : null
  map_of_lists-or-string = unknown(true) ? tomap({c = tolist(["x"])}) : "a"
  map_of_lists-or-number = unknown(true) ? tomap({c = tolist(["x"])}) : 1
  map_of_lists-or-bool = unknown(true) ? tomap({c = tolist(["x"])}) : true
  map_of_lists-or-any = unknown(true) ? tomap({c = tolist(["x"])}) : unknown(any)
  map_of_lists-or-empty_tuple = unknown(true) ? tomap({c = tolist(["x"])}) : []
  map_of_lists-or-tuple = unknown(true) ? tomap({c = tolist(["x"])}) : ["a"]
  map_of_lists-or-longer_tuple = unknown(true) ? tomap({c = tolist(["x"])}) : ["a", "b"]
  map_of_lists-or-mixed_tuple = unknown(true) ? tomap({c = tolist(["x"])}) : [1, ["a"]]
  map_of_lists-or-list = unknown(true) ? tomap({c = tolist(["x"])}) : tolist(["a"])
  map_of_lists-or-number_list = unknown(true) ? tomap({c = tolist(["x"])}) : tolist([1])
  map_of_lists-or-set = unknown(true) ? tomap({c = tolist(["x"])}) : toset(["a"])
  map_of_lists-or-empty_object = unknown(true) ? tomap({c = tolist(["x"])}) : {}
  map_of_lists-or-object = unknown(true) ? tomap({c = tolist(["x"])}) : {a = "x"}
  map_of_lists-or-other_object = unknown(true) ? tomap({c = tolist(["x"])}) : {b = 1}
  map_of_lists-or-map = unknown(true) ? tomap({c = tolist(["x"])}) : tomap({a = "x"})
  map_of_lists-or-tuple_of_tuples = unknown(true) ? tomap({c = tolist(["x"])}) : [["a"], []]
  map_of_lists-or-tuple_of_objects = unknown(true) ? tomap({c = tolist(["x"])}) : [{a = 1}, {b = null}]
  map_of_lists-or-list_of_objects = unknown(true) ? tomap({c = tolist(["x"])}) : tolist([{a = "x"}])
  map_of_lists-or-object_of_tuples = unknown(true) ? tomap({c = tolist(["x"])}) : {a = ["x", "y"], b = ["x"]}
  map_of_lists-or-object_of_objects = unknown(true) ? tomap({c = tolist(["x"])}) : {a = {b = 1}}
  map_of_lists-or-map_of_lists = unknown(true) ? tomap({c = tolist(["x"])}) : tomap({c = tolist(["x"])})
}
