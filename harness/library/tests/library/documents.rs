//! The sentences and sections around the resources of a plan.

use planproof_render::{Mode, Options};
use serde_json::{Value, json};

use crate::{assert_has, plan, release, resource, text};

/// Relevant drift, and a resource whose values differ although it has no action and so is not listed.
fn drifted(fields: Value) -> Value {
    let mut plan = plan(fields);
    let mut unlisted = resource(&["no-op"], json!({"size": 2}), json!({"size": 3}));
    unlisted["address"] = json!("demo.b");
    plan["resource_drift"] = json!([resource(&["update"], json!({"size": 1}), json!({"size": 2}))]);
    plan["relevant_attributes"] = json!([{"resource": "", "attribute": ["size"]}]);
    plan["resource_changes"] = json!([unlisted]);
    plan
}

#[test]
fn no_changes_after_drift_says_how_to_save_it() {
    let wide = || Options::default().width(500);
    assert_has(&text(&drifted(json!({"applyable": true})), wide()), "so applying this plan will only update the state");
    let not_applyable = drifted(json!({"applyable": false}));
    assert!(text(&not_applyable, Options::default().width(20)).ends_with("plan:\n  terraform apply -refresh-only\n"));
    assert!(text(&not_applyable, wide().in_automation(true)).ends_with("a refresh-only plan.\n"));
}

#[test]
fn without_the_field_a_plan_is_applyable_if_anything_has_an_action() {
    let options = || release("opentofu@1.9.1").width(500);
    assert!(text(&drifted(json!({})), options()).ends_with("\n  tofu apply -refresh-only\n"));
    let marked = json!({"a": {"actions": ["update"], "before": 1, "after": 1}});
    assert_has(&text(&drifted(json!({"output_changes": marked})), options()), "will only update the state");
}

#[test]
fn drift_is_followed_by_a_rule_and_a_failed_or_destroy_plan_by_another() {
    let rules =
        |fields, mode| text(&drifted(fields), Options::default().mode(mode).width(6)).matches("\n─────\n").count();
    assert_eq!(rules(json!({}), Mode::Normal), 1);
    assert_eq!(rules(json!({}), Mode::RefreshOnly), 0);
    assert_eq!(rules(json!({}), Mode::Destroy), 2);
    assert_eq!(rules(json!({"errored": true}), Mode::RefreshOnly), 2);
    assert_has(&text(&drifted(json!({})), Options::default().width(1)), "these changes.\n\n\n\nNo changes.");
}

#[test]
fn drift_is_left_out_when_nothing_else_changes() {
    let mut plan = drifted(json!({}));
    plan["resource_changes"][0]["change"]["after"] = json!({"size": 2});
    assert!(text(&plan, Options::default()).starts_with("\nNo changes."));
    plan["resource_changes"][0]["previous_address"] = json!("demo.c");
    assert_has(&text(&plan, Options::default()), "demo.a has changed");
}

#[test]
fn a_replacement_can_forget_the_old_object() {
    let plan =
        plan(json!({"resource_changes": [resource(&["create", "forget"], json!({"size": 1}), json!({"size": 2}))]}));
    let expected = " # demo.a must be replaced, but the existing object will not be destroyed\n \
                    # (destroy = false is set in the configuration)\n +/. resource \"demo\" \"a\" {\n";
    assert_has(&text(&plan, Options::default()), expected);
}

#[test]
fn an_import_by_identity_has_no_id_to_show() {
    for importing in [json!({"identity": {}}), json!({"id": ""})] {
        let mut imported = resource(&["update"], json!({"size": 1}), json!({"size": 2}));
        imported["change"]["importing"] = importing;
        assert_has(
            &text(&plan(json!({"resource_changes": [imported]})), Options::default()),
            "# (will be imported first)\n",
        );
    }
}

#[test]
fn ephemeral_resources_are_never_listed() {
    let mut opened = resource(&["open"], json!(null), json!({}));
    opened["mode"] = json!("ephemeral");
    opened["type"] = json!("without_a_schema");
    assert_has(&text(&plan(json!({"resource_changes": [opened]})), release("opentofu@1.11.5")), "No changes.");
}

#[test]
fn invoked_actions_share_one_heading() {
    let invoked = |name| json!({"address": name, "type": "demo", "name": name, "provider_name": "demo", "invoke_action_trigger": {}});
    let text = text(&plan(json!({"action_invocations": [invoked("a"), invoked("b")]})), Options::default());
    assert_eq!((text.matches("will invoke the following").count(), text.matches("will be invoked").count()), (1, 2));
}

#[test]
fn before_1_4_1_an_unchanged_output_silences_an_empty_plan() {
    let plan = plan(json!({"output_changes": {"a": {"actions": ["no-op"], "before": 1, "after": 1}}}));
    assert_eq!(text(&plan, release("terraform@1.4.0")), "");
    assert_has(&text(&plan, release("terraform@1.4.1")), "No changes.");
}
