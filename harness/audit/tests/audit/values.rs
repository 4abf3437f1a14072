//! Each rule objects to a wrong text, and is silent on a right one that comes close.

use serde_json::{Value, json};

use crate::support::{Example, NONE, edit, resource};

fn replacement(paths: Value) -> Example {
    let change = json!({"actions": ["delete", "create"], "replace_paths": paths,
        "before": {"m": {"k": "1"}, "s": "x"}, "after": {"m": {"k": "2"}, "s": "y"}});
    Example::new(json!({"m": ["map", "string"], "s": "string"}), change)
}

#[test]
fn a_marker_on_a_parent_or_a_child_explains_a_replace_path() {
    let mark = |marked| if marked { " # forces replacement" } else { "" };
    let findings = |path: Value, on_map, on_entry| {
        let (map, entry) =
            (format!("~ m = {{{}", mark(on_map)), format!("    ~ \"k\" = \"1\" -> \"2\"{}", mark(on_entry)));
        replacement(json!([path])).findings(&[&map, &entry, "  }", "~ s = \"x\" -> \"y\""])
    };
    assert_eq!(findings(json!(["m", "k"]), true, false), NONE);
    assert_eq!(findings(json!(["m"]), false, true), NONE);
    assert_eq!(findings(json!(["s"]), true, true), ["replacement-unexplained s"]);
}

#[test]
fn a_concealed_replace_path_needs_some_reason() {
    let replacement = |paths| {
        let mut example = replacement(paths);
        example.plan["resource_changes"][0]["change"]["after_sensitive"] = json!({"m": true});
        example
    };
    let example = replacement(json!([["m", "k"], ["s"]]));
    assert_eq!(example.findings(&["~ m = (sensitive value)", "~ s = \"x\" -> \"y\" # forces replacement"]), NONE);
    let (example, lines) = (replacement(json!([["m", "k"]])), ["~ m = (sensitive value)", "~ s = \"x\" -> \"y\""]);
    assert_eq!(example.findings(&lines), ["replacement-unexplained m"]);
    let mut tainted = replacement(json!([["m", "k"]]));
    tainted.plan["resource_changes"][0]["action_reason"] = json!("replace_because_tainted");
    assert_eq!(tainted.findings_under("t.a is tainted, so must be replaced", &lines), NONE);
    assert_eq!(example.findings_under("t.a is tainted, so must be replaced", &lines), ["misleading-value"]);
}

#[test]
fn hidden_elements_must_be_unchanged() {
    for kind in ["list", "set"] {
        let lines = ["~ v = [", "    + 1,", "      # (1 unchanged element hidden)", "  ]"];
        assert_eq!(edit(json!([kind, "number"]), json!([2]), json!([1, 2])).findings(&lines), NONE);
        let findings = edit(json!([kind, "number"]), json!([2]), json!([1, 3])).findings(&lines);
        assert!(findings.contains(&"hidden-change v[0]".to_owned()), "{findings:?}");
    }
}

#[test]
fn an_update_must_show_something() {
    let example = edit(json!("string"), json!("x"), json!("x"));
    assert_eq!(example.findings(&["  # (1 unchanged attribute hidden)"]), ["hidden-change"]);
    assert_eq!(example.audit("No changes.\n").len(), 1);
}

#[test]
fn only_a_legacy_providers_attribute_may_print_an_empty_string_as_null() {
    let removed = ["- v = \"x\" -> null"];
    assert_eq!(edit(json!("string"), json!("x"), json!("")).findings(&removed), NONE);
    assert_eq!(edit(json!("dynamic"), json!("x"), json!("")).findings(&removed), ["misleading-value v"]);
    let element = edit(json!(["list", "string"]), json!([]), json!([""]));
    assert_eq!(element.findings(&["~ v = [", "    + null,", "  ]"]), ["misleading-value v[0]"]);
}

#[test]
fn a_null_is_not_the_word_null() {
    let example = edit(json!(["list", "string"]), json!([]), json!([null]));
    assert_eq!(example.findings(&["~ v = [", "    + \"null\",", "  ]"]), ["misleading-value v[0]"]);
}

#[test]
fn an_address_must_be_whole() {
    let mut example = edit(json!("number"), json!(1), json!(2));
    example.plan["resource_changes"][0]["address"] = json!("t.a[\"x [red]\"]");
    assert_eq!(example.findings_under("t.a[\"x \"] will be updated", &["~ v = 1 -> 2"]), ["misleading-value"]);
    assert_eq!(example.findings_under("t.a[\"x [red]\"] will be updated", &["~ v = 1 -> 2"]), NONE);
}

#[test]
fn drift_may_leave_out_what_the_plan_does_not_use() {
    let change = json!({"before": {"a": 1, "b": 1}, "after": {"a": 2, "b": 2}});
    let mut example = Example::new(json!({"a": "number", "b": "number"}), change);
    example.plan["resource_drift"] = example.plan["resource_changes"].take();
    example.plan["planned_values"] = json!({});
    let entry = resource("t.a has changed", "~", &["~ a = 1 -> 2"]);
    let text = format!("Note: Objects have changed outside of Terraform\n\n{entry}");
    for (used, findings) in [("a", 0), ("b", 1)] {
        example.plan["relevant_attributes"] = json!([{"resource": "t.a", "attribute": [used]}]);
        assert_eq!(example.audit(&text).len(), findings);
    }
}

#[test]
fn a_warning_about_sensitivity_must_be_true() {
    let findings = |in_schema, after| {
        let block = json!({"attributes": {"v": {"type": "string", "sensitive": in_schema}}});
        let change = json!({"before": {"v": "x"}, "after": {"v": after}, "before_sensitive": {"v": true}});
        Example::with_block(block, change).findings(&[
            "# Warning: this attribute value will no longer be marked as sensitive",
            "# after applying this change. The value is unchanged.",
            "~ v = (sensitive value)",
        ])
    };
    assert_eq!(findings(false, "x"), NONE);
    assert_eq!(findings(false, "y"), ["hidden-change v"]);
    assert_eq!(findings(true, "x"), ["misleading-value v"]);
}

#[test]
fn a_symbol_must_fit_even_where_the_values_are_right() {
    let findings = |before: Value, after: Value, line| edit(json!("number"), before, after).findings(&[line]);
    assert_eq!(findings(json!(null), json!(1), "+ v = 1"), NONE);
    assert_eq!(findings(json!(null), json!(1), "~ v = 1"), ["misleading-value v"]);
    assert_eq!(findings(json!(null), json!(1), "+ v = 1 -> 2"), ["misleading-value v"]);
    assert_eq!(findings(json!(1), json!(null), "~ v = 1 -> null"), ["misleading-value v"]);
    assert_eq!(findings(json!(1), json!(null), "- v = 1 -> 2"), ["misleading-value v"]);
    assert_eq!(findings(json!(1), json!(1), "~ v = 1"), ["misleading-value v"]);
    assert_eq!(findings(json!(1), json!(2), "~ v = 1 -> 2 # forces replacement"), ["misleading-value v"]);
    let map = edit(json!(["map", "number"]), json!({}), json!({"k": 1}));
    assert_eq!(map.findings(&["  v = {", "    + \"k\" = 1", "  }"]), ["misleading-value v"]);
}

#[test]
fn unknown_blocks_have_the_symbol_of_their_parent_or_a_true_one() {
    let symbols_that_pass = |nesting: &str, action: &str, before: Value, old_blocks: &[&str]| {
        let rule = json!({"nesting_mode": nesting, "block": {"attributes": {"port": {"type": "number"}}}});
        let change = json!({"actions": [action], "before": before, "after": {}, "after_unknown": {"rule": true}});
        let example = Example::with_block(json!({"block_types": {"rule": rule}}), change);
        let passes = |symbol: &char| {
            let notice = format!("{symbol} rule (known after apply)");
            example.findings(&[&[notice.as_str()], old_blocks].concat()).is_empty()
        };
        "+~- ".chars().filter(passes).collect::<String>()
    };
    for nesting in ["single", "list", "set", "map"] {
        assert_eq!(symbols_that_pass(nesting, "create", json!(null), &[]), "+", "{nesting}");
    }
    assert_eq!(symbols_that_pass("list", "update", json!({"rule": []}), &[]), "+~");
    let old_blocks = ["- rule {", "    - port = 22 -> null", "  }"];
    assert_eq!(symbols_that_pass("list", "update", json!({"rule": [{"port": 22}]}), &old_blocks), "~");
}

#[test]
fn only_a_secret_may_be_concealed() {
    let example = edit(json!("number"), json!(1), json!(2));
    assert_eq!(example.findings(&["~ v = (sensitive value)"]), ["misleading-value v"]);
}

#[test]
fn hidden_attributes_and_members_must_be_counted_rightly() {
    let types = json!({"a": "number", "none": "number", "s": ["set", "number"]});
    let change = json!({"before": {"a": 1, "none": null, "s": [1]}, "after": {"a": 1, "none": null, "s": [1, 2]}});
    let findings = |members, attributes| {
        let members = format!("      # ({members} unchanged elements hidden)");
        let attributes = format!("  # ({attributes} unchanged attributes hidden)");
        Example::new(types.clone(), change.clone()).findings(&["~ s = [", "    + 2,", &members, "  ]", &attributes])
    };
    assert_eq!(findings(1, 1), NONE);
    assert_eq!(findings(2, 1), ["misleading-value s"]);
    assert_eq!(findings(1, 2), ["misleading-value"]);
}

#[test]
fn the_symbol_inside_jsonencode_is_checked() {
    let example = edit(json!("string"), json!(r#"{"a":1}"#), json!(r#"{"a":2}"#));
    let findings = |open| example.findings(&["~ v = jsonencode(", open, "        ~ a = 1 -> 2", "      }", "  )"]);
    assert_eq!(findings("    ~ {"), NONE);
    ["    + {", "    - {", "      {"].into_iter().for_each(|open| assert_eq!(findings(open), ["misleading-value v"]));
}

#[test]
fn an_element_of_a_list_that_becomes_unknown_is_not_changed_in_place() {
    let change = json!({"before": {"v": ["x"]}, "after": {}, "after_unknown": {"v": true}});
    let example = Example::new(json!({"v": ["list", "string"]}), change);
    let findings = |element| example.findings(&["~ v = [", element, "  ] -> (known after apply)"]);
    assert_eq!(findings("    - \"x\","), NONE);
    assert_eq!(findings("    ~ \"x\","), ["misleading-value v[0]"]);
}

#[test]
fn hidden_attributes_are_counted_with_all_empty_strings_or_with_none() {
    let side = |n| json!({"n": n, "a": "x", "b": "", "c": "", "d": null});
    let types = json!({"n": "number", "a": "string", "b": "string", "c": "string", "d": "string"});
    let example = Example::new(types, json!({"before": side(1), "after": side(2)}));
    let passes = |count: &u8| {
        example.findings(&["~ n = 1 -> 2", &format!("  # ({count} unchanged attributes hidden)")]).is_empty()
    };
    assert_eq!((0..6).filter(passes).collect::<Vec<_>>(), [1, 3]);
}
