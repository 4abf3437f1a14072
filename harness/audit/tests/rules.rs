//! Each rule objects to a wrong text, and is silent on a right one that comes close.

mod support;

use serde_json::{Value, json};
use support::Example;

const NONE: [&str; 0] = [];

impl Example {
    /// `types` has the type of each attribute.
    fn new(types: Value, change: Value) -> Self {
        let attribute = |(name, value_type): (&String, &Value)| (name.clone(), json!({ "type": value_type }));
        let attributes: serde_json::Map<_, _> = types.as_object().unwrap().iter().map(attribute).collect();
        Example::with_block(json!({ "attributes": attributes }), change)
    }

    /// `KIND PATH` for each finding in a resource with these lines, which start at their symbol's column.
    fn findings(&self, lines: &[&str]) -> Vec<String> {
        self.findings_under("t.a will be changed", lines)
    }

    fn findings_under(&self, comment: &str, lines: &[&str]) -> Vec<String> {
        let findings = self.audit(&resource(comment, lines));
        findings.iter().map(|found| format!("{} {}", found.kind, found.path).trim_end().to_owned()).collect()
    }
}

fn resource(comment: &str, lines: &[&str]) -> String {
    let body: String = lines.iter().map(|line| format!("      {line}\n")).collect();
    format!("  # {comment}\n  ~ resource \"t\" \"a\" {{\n{body}    }}\n")
}

fn edit(value_type: Value, before: Value, after: Value) -> Example {
    Example::new(json!({ "v": value_type }), json!({"before": {"v": before}, "after": {"v": after}}))
}

fn with_copy(value_type: &str, secret: &str, copy: &str) -> Example {
    let change = json!({"actions": ["create"], "after": {"a": secret, "b": copy}, "after_sensitive": {"a": true}});
    Example::new(json!({"a": value_type, "b": value_type}), change)
}

fn replacement(paths: Value) -> Example {
    let change = json!({"actions": ["delete", "create"], "replace_paths": paths,
        "before": {"m": {"k": "1"}, "s": "x"}, "after": {"m": {"k": "2"}, "s": "y"}});
    Example::new(json!({"m": ["map", "string"], "s": "string"}), change)
}

#[test]
fn a_marked_value_is_a_secret_however_short() {
    let example = with_copy("string", "x", "y");
    assert_eq!(example.findings(&["+ a = \"x\"", "+ b = \"y\""]), ["secret-shown a"]);
    assert_eq!(example.findings(&["+ a = (sensitive value)", "+ b = \"y\""]), NONE);
}

#[test]
fn the_schema_marks_secrets_too() {
    let block = json!({"attributes": {"a": {"type": "number", "sensitive": true}}});
    let example = Example::with_block(block, json!({"actions": ["create"], "after": {"a": 7}}));
    assert_eq!(example.findings(&["+ a = 7"]), ["secret-shown a"]);
}

#[test]
fn equal_text_is_a_copy_only_if_it_cannot_be_chance() {
    let findings = |value_type, secret, copy: &str| {
        with_copy(value_type, secret, copy).findings(&["+ a = (sensitive value)", &format!("+ b = \"{copy}\"")])
    };
    assert_eq!(findings("string", "postgres", "postgres"), NONE);
    assert_eq!(findings("string", "eu-central-1", "arn:eu-central-1:x"), NONE);
    assert_eq!(findings("string", "Tr0ub4dor", "db://u:Tr0ub4dor@host"), ["secret-shown b"]);
    assert_eq!(findings("dynamic", "pw", "pw"), ["secret-shown b"]);
}

#[test]
fn a_finding_repeats_no_secret_and_no_control_character() {
    let change = json!({"actions": ["create"], "after_sensitive": {"a": true},
        "after": {"a": {"hush": "pw"}, "b": {"hush": "pw"}, "c": {"\u{1b}[2K": "pw2"}}});
    let example = Example::new(json!({"a": "dynamic", "b": "dynamic", "c": "dynamic"}), change);
    let lines = ["+ b = {", "    + hush = \"pw\"", "  }", "+ c = {", "    + \"\\x1b[2K\" = \"pw3\"", "  }"];
    let findings = example.audit(&resource("t.a will be created", &lines));
    assert_eq!(findings.len(), 3);
    let fields = findings.iter().flat_map(|found| [&found.address, &found.path, &found.message]);
    fields.for_each(|field| assert!(!["pw", "hush", "\u{1b}"].iter().any(|text| field.contains(text)), "{field}"));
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
    let example = replacement(json!([["m", "k"], ["s"]]));
    assert_eq!(example.findings(&["~ m = (sensitive value)", "~ s = \"x\" -> \"y\" # forces replacement"]), NONE);
    let (example, lines) = (replacement(json!([["m", "k"]])), ["~ m = (sensitive value)", "~ s = \"x\" -> \"y\""]);
    assert_eq!(example.findings(&lines), ["replacement-unexplained m.k"]);
    assert_eq!(example.findings_under("t.a is tainted, so must be replaced", &lines), NONE);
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
fn whitespace_changes_must_be_only_that() {
    let lines = ["~ v = jsonencode( # whitespace changes", "      {", "          a = 1", "      }", "  )"];
    let findings = |after| edit(json!("string"), json!(r#"{"a":1}"#), json!(after)).findings(&lines);
    assert_eq!(findings("{ \"\\u0061\": 1.0 }\r\n"), NONE);
    assert_eq!(findings(r#"{"a":2,"a":1}"#), ["hidden-change v"]);
    assert_eq!(findings(r#"{"a":1} more"#), ["hidden-change v"]);
}

#[test]
fn a_heredoc_may_hold_tabs_and_anything_that_looks_like_a_plan() {
    let findings = |line: &str| {
        let lines = ["~ v = <<-EOT", "      a", &format!("    + {line}"), "      z", "  EOT"];
        edit(json!("string"), json!("a\nz\n"), json!(format!("a\n{line}\nz\n"))).findings(&lines)
    };
    for harmless in ["\tb", "b\r", "EOT", "- b # forces replacement", "}", ""] {
        assert_eq!(findings(harmless), NONE, "{harmless:?}");
    }
    for obeyed in ["b\rc", "\u{1b}[2K", "\u{9b}", "\u{202e}"] {
        assert_eq!(findings(obeyed), ["control-characters v"], "{obeyed:?}");
    }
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
    let text = format!("Note: Objects have changed outside of Terraform\n\n{}", resource("t.a", &["~ a = 1 -> 2"]));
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
