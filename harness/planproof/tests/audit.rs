//! `planproof audit`, as a pipeline calls it.

use std::process::Command;

use serde_json::{Value, json};

/// The exit code and the standard output.
fn audit(plan: &Value, arguments: &[&str]) -> (Option<i32>, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, plan.to_string()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_planproof"));
    let output = command.arg("audit").arg(file.path()).args(arguments).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

/// A plan in which the `input` of a resource in `section` changes beyond the precision of a float.
fn plan(section: &str) -> Value {
    let change =
        json!({"actions": ["update"], "before": {"input": 1_u64 << 53}, "after": {"input": (1_u64 << 53) + 1}});
    let resource = json!({"address": "terraform_data.a", "type": "terraform_data", "name": "a", "change": change});
    json!({"format_version": "1.2", "terraform_version": "1.5.7", "planned_values": {}, section: [resource]})
}

const MESSAGE: &str = "the plan changes 9007199254740992 to 9007199254740993, but the text does not show it";

#[test]
fn audits_the_plans_own_release_by_default() {
    let expected = format!("terraform_data.a\n  hidden-change at input: {MESSAGE}\n\n1 finding.\n");
    assert_eq!(audit(&plan("resource_changes"), &[]), (Some(1), expected));
    for release in ["terraform@1.15.5", "faithful"] {
        assert_eq!(audit(&plan("resource_changes"), &["--as", release]), (Some(0), "No findings.\n".to_owned()));
    }
}

#[test]
fn prints_json_for_a_refresh_only_plan() {
    let (code, output) = audit(&plan("resource_drift"), &["--format", "json"]);
    let finding = json!({"kind": "hidden-change", "address": "terraform_data.a", "path": "input", "message": MESSAGE,
        "severity": "medium"});
    assert_eq!((code, serde_json::from_str(&output).unwrap()), (Some(1), json!({ "findings": [finding] })));
}

#[test]
fn a_file_that_is_no_plan_is_not_a_clean_audit() {
    assert_eq!(audit(&json!({"format_version": "1.0", "values": {}}), &[]), (Some(2), String::new()));
}
