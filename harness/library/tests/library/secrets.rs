//! The faithful text shows no copy of a secret, wherever in the plan the secret is marked.

use planproof_render::{Options, render};
use serde_json::{Value, json};

use crate::{assert_has, plan, resource, text};

const SECRET: &str = "c0rrect-H0rse-9";

/// A resource `demo.owner` that is created with `secret` as its sensitive attribute `any`.
fn owner_of(secret: Value) -> Value {
    let mut owner = resource(&["create"], json!(null), json!({"any": secret}));
    owner["address"] = json!("demo.owner");
    owner["change"]["after_sensitive"] = json!({"any": true});
    owner
}

fn created(copy: Value) -> Value {
    resource(&["create"], json!(null), json!({"copy": copy}))
}

/// The faithful text, after checking that Terraform shows `leak` and that it does not, with or without a schema.
#[track_caller]
fn concealing(leak: &str, fields: Value) -> String {
    let plan = plan(fields);
    assert_has(&text(&plan, Options::default()), leak);
    let faithful = text(&plan, Options::default().faithful());
    let inferred = render(&plan.to_string(), None, &Options::default().faithful()).unwrap();
    assert!(!faithful.contains(leak) && !inferred.text().contains(leak), "{faithful}\n{}", inferred.text());
    faithful
}

#[test]
fn a_copy_in_another_resource_an_action_or_an_output_is_concealed() {
    let invoked = json!({"address": "a", "type": "demo", "name": "a", "provider_name": "demo",
                         "invoke_action_trigger": {}, "config_values": {"names": [SECRET]}});
    let text = concealing(
        SECRET,
        json!({
            "resource_changes": [created(json!({"dsn": format!("db://me:{SECRET}@host"), "port": 1})), owner_of(json!(SECRET))],
            "action_invocations": [invoked],
            "output_changes": {"password": {"actions": ["create"], "after": SECRET}},
        }),
    );
    assert_has(&text, "+ dsn  = (sensitive value)\n          + port = 1\n");
    assert_has(&text, "+ password = (sensitive value)\n");
}

#[test]
fn a_secret_in_the_address_of_an_action_is_concealed() {
    let invoked = json!({"address": format!("action.demo.a[\"{SECRET}\"]"), "type": "demo", "name": "a",
                         "provider_name": "demo", "invoke_action_trigger": {}});
    let changes = [owner_of(json!(SECRET))];
    let text = concealing(SECRET, json!({"resource_changes": changes, "action_invocations": [invoked]}));
    assert_has(&text, "# action.demo.a[\"(sensitive value)\"] will be invoked");
}

#[test]
fn a_part_of_a_secret_document_is_concealed() {
    let document = json!({"user": "me", "password": SECRET}).to_string();
    concealing(SECRET, json!({"resource_changes": [owner_of(json!(document)), created(json!(SECRET))]}));
}

#[test]
fn the_copy_of_a_sensitive_map_is_concealed_with_its_keys() {
    let mut owner = owner_of(json!({"payroll": {"limit": 7}}));
    owner["change"]["after"]["copy"] = json!({"payroll": {"limit": 7}});
    assert_has(&concealing("payroll", json!({"resource_changes": [owner]})), "+ copy = (sensitive value)\n");
}

#[test]
fn a_map_with_a_secret_as_a_key_is_concealed_and_keeps_its_marker() {
    let mut replaced = resource(&["delete", "create"], json!({"groups": [{}]}), json!({"groups": [{SECRET: "a"}]}));
    replaced["change"]["replace_paths"] = json!([["groups", 0, SECRET]]);
    let text = concealing(SECRET, json!({"resource_changes": [owner_of(json!(SECRET)), replaced]}));
    assert_has(&text, "~ (sensitive value) # forces replacement,\n");
}

#[test]
fn a_secret_in_an_instance_key_or_an_import_id_is_concealed() {
    let mut deleted = resource(&["delete"], json!({"size": 1}), json!(null));
    deleted["address"] = json!(format!("demo.a[\"{SECRET}\"]"));
    deleted["previous_address"] = json!(format!("demo.b[\"{SECRET}\"]"));
    deleted["index"] = json!(SECRET);
    deleted["action_reason"] = json!("delete_because_each_key");
    let mut imported = resource(&["update"], json!({"size": 1}), json!({"size": 2}));
    imported["change"]["importing"] = json!({"id": format!("me:{SECRET}")});

    let text = concealing(SECRET, json!({"resource_changes": [owner_of(json!(SECRET)), deleted, imported]}));
    assert_has(&text, "# demo.a[\"(sensitive value)\"] will be destroyed\n");
    assert_has(&text, "# (imported from a sensitive ID)\n");
}

#[test]
fn a_string_that_loses_a_copy_shows_what_it_becomes_and_one_that_gains_a_copy_shows_nothing() {
    let edited = |before: &str, after: &str| {
        let edit = resource(&["update"], json!({"copy": before}), json!({"copy": after}));
        concealing(SECRET, json!({"resource_changes": [edit, owner_of(json!(SECRET))]}))
    };
    assert_has(&edited(SECRET, "none"), "~ copy = (sensitive value) -> \"none\"\n");
    assert_has(&edited("its-predecessor", SECRET), "~ copy = (sensitive value)\n");
}
