//! Terraform 1.5 and older do not write `errored`.

use planproof_render::Options;
use serde_json::{Value, json};

use crate::{plan, rendered, resource};

fn seems_failed(root_module: Value, other_instance: &str, checks: Value) -> bool {
    let mut created = resource(&["create"], json!(null), json!({"any": 1}));
    created["address"] = json!("demo.a[0]");
    created["change"]["after_unknown"] = json!({"size": true, "any": false});
    let mut other = resource(&["create"], json!(null), json!({}));
    other["address"] = json!(other_instance);
    let plan = plan(json!({"terraform_version": "1.5.7", "resource_changes": [created, other], "checks": checks,
                           "configuration": {"root_module": root_module}}));
    let rendered = rendered(&plan, Options::default());
    let is_failed = rendered.text().contains("but then encountered a problem");
    assert_eq!(rendered.warnings().len(), usize::from(is_failed));
    is_failed
}

fn counting(reference: &str) -> Value {
    json!({"resources": [{"address": "demo.b", "mode": "managed", "count_expression": {"references": [reference]}}]})
}

#[test]
fn a_count_on_an_unknown_value_without_instances_is_a_failure() {
    assert!(seems_failed(counting("demo.a[0].size"), "demo.c", json!([])));
    assert!(!seems_failed(counting("demo.a[0].size"), "demo.b[0]", json!([])));
    assert!(!seems_failed(counting("demo.a[0].any"), "demo.c", json!([])));
}

#[test]
fn unknown_values_are_followed_into_modules() {
    let unknown = json!({"references": ["demo.a[0].size"]});
    let call = json!({"expressions": {"n": unknown}, "module": counting("var.n")});
    let calling = |call: &Value| json!({"module_calls": {"m": call}});
    assert!(seems_failed(calling(&call), "demo.c", json!([])));
    assert!(!seems_failed(calling(&call), "module.m.demo.b[0]", json!([])));

    let mut repeated = call.clone();
    repeated["count_expression"] = json!({"constant_value": 0});
    assert!(!seems_failed(calling(&repeated), "demo.c", json!([])));
    assert!(seems_failed(calling(&repeated), "module.m[0].demo.c", json!([])));
    assert!(seems_failed(calling(&json!({"for_each_expression": unknown})), "demo.c", json!([])));
}

#[test]
fn a_failed_condition_is_a_failure_unless_it_is_a_check_block() {
    let with = |kind, status| seems_failed(json!({}), "demo.c", json!([{"address": {"kind": kind}, "status": status}]));
    assert_eq!([with("resource", "fail"), with("resource", "pass"), with("check", "fail")], [true, false, false]);
}
