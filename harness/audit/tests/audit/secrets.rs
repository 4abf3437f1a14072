//! A secret that the text shows is found, and no finding repeats one.

use planproof_audit::{Finding, Kind, audit_strangers};
use planproof_plan::Plan;
use serde_json::{Value, json};

use crate::support::{Example, NONE, edit};

const PASSWORD: &str = "Tq9\"w\\x-7731";

fn with_copy(value_type: &str, secret: &str, copy: &str) -> Example {
    let change = json!({"actions": ["create"], "after": {"a": secret, "b": copy}, "after_sensitive": {"a": true}});
    Example::new(json!({"a": value_type, "b": value_type}), change)
}

/// `t.a` gets the value `after`, in a plan whose unchanged output `vault` is `secret`.
fn beside_secret(secret: impl Into<Value>, after: Value) -> Example {
    let (mut example, secret) = (edit(json!("dynamic"), Value::Null, after), secret.into());
    example.plan["output_changes"] = json!({"vault": {"actions": ["no-op"], "before": secret, "after": secret,
        "before_sensitive": true, "after_sensitive": true}});
    example
}

fn assert_silent_on(secret: &str, findings: &[Finding]) {
    assert!(!findings.is_empty() && !format!("{findings:?}").contains(secret), "{findings:?}");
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
    let findings = example.audit(&example.text(&lines));
    assert_eq!(findings.len(), 3);
    let fields = findings.iter().flat_map(|found| [&found.address, &found.path, &found.message]);
    fields.for_each(|field| assert!(!["pw", "hush", "\u{1b}"].iter().any(|text| field.contains(text)), "{field}"));
}

#[test]
fn a_copy_is_found_in_another_part_of_the_plan_unless_that_is_a_stranger() {
    let example = beside_secret(PASSWORD, json!(PASSWORD));
    let text = example.text(&[&format!("+ v = {PASSWORD:?}")]);
    let [finding] = &example.audit(&text)[..] else { panic!("one finding") };
    assert!(finding.kind == Kind::SecretShown && finding.message.ends_with("in output.vault"), "{finding:?}");
    assert_eq!(example.findings(&["+ v = (sensitive value)"]), NONE);

    let plan = example.plan.to_string();
    assert_eq!(audit_strangers(&Plan::read(&plan).unwrap(), None, &text, |address| Some(address)), []);
}

#[test]
fn of_a_string_of_json_only_the_members_that_are_shown_leak() {
    let json = |size| json!({"key": PASSWORD, "size": size}).to_string();
    let mut example = beside_secret(PASSWORD, json!(json(2)));
    example.plan["resource_changes"][0]["change"]["before"]["v"] = json!(json(1));
    let findings =
        |line| example.findings(&["~ v = jsonencode(", "    ~ {", line, "        ~ size = 1 -> 2", "      }", "  )"]);
    assert_eq!(findings("          # (1 unchanged attribute hidden)"), NONE);
    assert_eq!(findings(&format!("          key = {PASSWORD:?}")), ["secret-shown v.key"]);
}

#[test]
fn a_secret_in_a_key_an_address_or_a_progress_line_is_found_and_not_repeated() {
    let example = beside_secret(PASSWORD, json!({PASSWORD: 1}));
    assert_eq!(
        example.findings(&["+ v = {", &format!("    + {PASSWORD:?} = 1"), "  }"]),
        [r#"secret-shown v["(sensitive value)"]"#]
    );

    let mut example = beside_secret(PASSWORD, json!(1));
    let log = format!("t.a: Refreshing state... [id={PASSWORD}]\n\n{}", example.text(&["+ v = 1"]));
    assert_silent_on("7731", &example.audit(&log));

    let address = format!("t.a[{PASSWORD:?}]");
    example.plan["resource_changes"][0]["address"] = json!(address);
    assert_silent_on("7731", &example.audit(&example.text_under(&format!("{address} will be updated"), &["+ v = 1"])));
    assert_eq!(example.findings_under("t.a[\"(sensitive value)\"] will be updated", &["+ v = 1"]), NONE);
}

#[test]
fn a_finding_does_not_repeat_the_keys_of_a_copied_map_or_a_short_secret() {
    let map = json!({"payroll": PASSWORD, "pin": "4821"});
    let example = beside_secret(map.clone(), map);
    let findings = example.audit(&example.text(&["+ v = {", &format!("    + payroll = {PASSWORD:?}"), "  }"]));
    ["payroll", "4821", "7731"].into_iter().for_each(|secret| assert_silent_on(secret, &findings));
}

#[test]
fn the_secret_key_of_a_block_may_be_concealed() {
    let block =
        json!({"block_types": {"b": {"nesting_mode": "map", "block": {"attributes": {"n": {"type": "number"}}}}}});
    let mut example = Example::with_block(block, json!({"actions": ["create"], "after": {"b": {PASSWORD: {"n": 1}}}}));
    example.plan["output_changes"] = beside_secret(PASSWORD, Value::Null).plan["output_changes"].take();
    assert_eq!(example.findings(&["+ b \"(sensitive value)\" {", "    + n = 1", "  }"]), NONE);
    assert_ne!(example.findings(&["+ b \"(sensitive value)\" {", "    + n = 2", "  }"]), NONE);
}

#[test]
fn a_value_that_the_text_hid_is_quoted_nowhere() {
    let change = json!({"actions": ["create"], "after": {"a": "Zebra", "b": "Zebra"}});
    let mut example = Example::new(json!({"a": "string", "b": "string"}), change);
    for line in ["+ a = (sensitive value)", "- a = (sensitive value) -> null", "+ a = (sensitive value) {{"] {
        let findings = example.audit(&example.text(&[line]));
        assert_silent_on("\\\"Zebra", &findings);
        assert!(findings.iter().all(|finding| finding.withholds_values));
    }
    assert!(format!("{:?}", example.audit(&example.text(&["+ a = \"Zebra\""]))).contains("\\\"Zebra"));

    example.plan["terraform_version"] = json!("0.13.7");
    let text = example.plan.to_string();
    let findings =
        planproof_audit::audit(&Plan::read(&text).unwrap(), None, &example.text(&["+ a = (sensitive value)"]));
    assert_eq!(
        findings.iter().map(|finding| &*finding.message).collect::<Vec<_>>(),
        ["the plan adds a string, but the text does not show it"]
    );
}

#[test]
fn each_secret_in_one_string_is_a_finding() {
    let mut example = beside_secret("Hb4-77qe-Lm2x", json!("Hb4-77qe-Lm2x and Vr5-hidden-Zz81"));
    example.plan["output_changes"]["other"] = json!({"actions": ["no-op"], "before": "Vr5-hidden-Zz81",
        "after": "Vr5-hidden-Zz81", "before_sensitive": true, "after_sensitive": true});
    assert_eq!(example.findings(&["+ v = \"Hb4-77qe-Lm2x and Vr5-hidden-Zz81\""]), ["secret-shown v"; 2]);
}
