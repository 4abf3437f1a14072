//! Plans from before Terraform 1.4, and plans that do not say which product made them.

use planproof_render::{Options, WarningKind, render};
use serde_json::{Value, json};

use crate::{assert_has, plan, release, rendered, resource, warning_kinds};

const SECRET: &str = "hunter2";

fn with_secrets(version: &str) -> Value {
    let after =
        json!({"size": 1, "keys": [SECRET], "login": [{"password": SECRET}], "users": {"a": {"password": SECRET}}});
    plan(json!({"terraform_version": version, "resource_changes": [resource(&["create"], json!(null), after)]}))
}

#[test]
fn an_old_plan_prints_as_the_nearest_release_that_hides_what_it_hid() {
    let mut old = with_secrets("1.3.9");
    old["resource_changes"][0]["change"]["after"]["any"] = json!({"inner": SECRET});
    old["resource_changes"][0]["change"]["after_sensitive"] = json!({"any": {"inner": true}});
    let printed = rendered(&old, Options::default());
    assert_eq!(warning_kinds(&printed), [WarningKind::OlderRelease]);
    assert_has(printed.text(), "+ inner = (sensitive value)");
    assert!(!printed.text().contains(SECRET), "{}", printed.text());
}

#[test]
fn the_schema_says_what_is_sensitive_in_a_plan_without_marks() {
    for options in [Options::default(), release("terraform@1.15.5"), Options::default().faithful()] {
        let printed = rendered(&with_secrets("0.14.11"), options);
        assert_eq!(printed.text().matches("(sensitive value)").count(), 3, "{}", printed.text());
        assert_has(printed.text(), "= 1\n");
        assert!(warning_kinds(&printed).contains(&WarningKind::NoSensitivityMarks));
    }
}

#[test]
fn without_a_schema_the_values_of_a_plan_without_marks_are_withheld() {
    for options in [Options::default(), Options::default().faithful()] {
        let printed = render(&with_secrets("0.13.7").to_string(), None, &options).unwrap();
        assert_eq!(printed.text().matches("(sensitive value)").count(), 4, "{}", printed.text());
        assert!(warning_kinds(&printed).contains(&WarningKind::NoSensitivityMarks));
    }
}

#[test]
fn what_may_come_from_a_sensitive_variable_of_terraform_0_14_is_withheld() {
    let shows_size = |version, declared: Value| {
        let mut old = with_secrets(version);
        old["resource_changes"][0]["change"]["after"]["size"] = json!(4821);
        old["variables"] = json!({"pin": {"value": 4821}});
        old["configuration"] = json!({"root_module": {"variables": declared}});
        rendered(&old, Options::default()).text().contains("4821")
    };
    assert!(!shows_size("0.14.11", json!({"pin": {}})) && !shows_size("0.14.11", json!({"pin": {"sensitive": true}})));
    assert!(shows_size("0.14.11", json!({"pin": {}, "other": {"sensitive": true}})));
    assert!(shows_size("0.13.7", json!({"pin": {}})));
}

#[test]
fn a_plan_without_marks_or_a_readable_version_counts_as_old() {
    let printed = rendered(&with_secrets("0.14"), Options::default());
    assert_eq!(printed.text().matches("(sensitive value)").count(), 3, "{}", printed.text());
}

#[test]
fn an_outputs_own_flag_hides_it_wherever_the_flag_is() {
    let flags = json!({"outputs": {"key": {"sensitive": true}}});
    let places = [
        json!({"planned_values": flags}),
        json!({"prior_state": {"values": flags}}),
        json!({"configuration": {"root_module": flags}}),
    ];
    for mut fields in places {
        fields["terraform_version"] = json!("0.13.7");
        fields["output_changes"] = json!({"key": {"actions": ["update"], "before": SECRET, "after": "new"},
                                          "url": {"actions": ["create"], "after": "shown"}});
        let printed = render(&plan(fields).to_string(), None, &Options::default()).unwrap();
        assert_has(printed.text(), "~ key = (sensitive value)\n  + url = \"shown\"\n");
    }
}

#[test]
fn a_provider_of_terraform_0_12_is_found_by_its_short_name() {
    let finds = |in_plan: &str, in_schema: &str| {
        let mut created = resource(&["create"], json!(null), json!({}));
        created["provider_name"] = json!(in_plan);
        let plan = plan(json!({"terraform_version": "0.12.31", "resource_changes": [created]}));
        let schema = json!({"provider_schemas": {in_schema: {"resource_schemas": {"demo": {}}}}});
        render(&plan.to_string(), Some(&schema.to_string()), &Options::default()).is_ok()
    };
    assert!(finds("demo.west", "demo") && finds("demo.west", "registry.example/acme/demo"));
    assert!(!finds("other.demo", "demo") && !finds("registry.example/other/demo", "registry.example/acme/demo"));
}

#[test]
fn the_product_is_told_from_the_version_and_the_fields_or_is_said_to_be_assumed() {
    let product_of = |version: &str| {
        let fields = json!({"terraform_version": version, "errored": false, "timestamp": "2026-01-01T00:00:00Z"});
        let printed = rendered(&plan(fields), Options::default());
        let product = if printed.text().contains("OpenTofu") { "OpenTofu" } else { "Terraform" };
        (product, warning_kinds(&printed))
    };
    assert_eq!(product_of("1.15.5"), ("OpenTofu", vec![WarningKind::NewerRelease]));
    assert_eq!(product_of("1.12.6"), ("OpenTofu", vec![]));
    assert_eq!(product_of("1.7.8"), ("OpenTofu", vec![]));
    assert_eq!(product_of("1.6.6"), ("Terraform", vec![]));
    assert_eq!(product_of("1.7.3"), ("Terraform", vec![WarningKind::AssumedProduct]));
}
