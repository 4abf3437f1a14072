//! The corrected text itself. That it has no finding is a property, tested over the corpus.

use planproof_render::Options;
use serde_json::{Value, json};

use crate::{assert_has, plan, resource, text};

fn faithful(resource: &Value) -> String {
    text(&plan(json!({"resource_changes": [resource]})), Options::default().faithful())
}

fn replaced(before: Value, after: Value, path: Value) -> Value {
    let mut replaced = resource(&["delete", "create"], before, after);
    replaced["change"]["replace_paths"] = json!([path]);
    replaced
}

/// An update of `copy`, while `any` holds a secret.
fn beside_secret(secret: Value, before: Value, after: Value) -> Value {
    let side = |copy| json!({"any": secret, "copy": copy});
    let mut update = resource(&["update"], side(before), side(after));
    update["change"]["before_sensitive"] = json!({"any": true});
    update["change"]["after_sensitive"] = json!({"any": true});
    update
}

#[test]
fn a_change_of_type_has_its_marker_on_the_new_value() {
    let text = faithful(&replaced(json!({"any": 1}), json!({"any": "a"}), json!(["any"])));
    assert_has(&text, "~ any = 1 -> \"a\" # forces replacement\n");
}

#[test]
fn a_null_element_that_changes_has_one_marker() {
    let sides = [json!({"groups": [null]}), json!({"groups": [{"k": "v"}]})];
    for [before, after] in [[&sides[0], &sides[1]], [&sides[1], &sides[0]]] {
        let text = faithful(&replaced(before.clone(), after.clone(), json!(["groups", 0])));
        assert_eq!(text.matches("forces replacement").count(), 1, "{text}");
        assert!(!text.contains("(a change in"), "{text}");
    }
}

#[test]
fn an_import_id_with_control_characters_is_quoted() {
    let mut imported = resource(&["update"], json!({"size": 1}), json!({"size": 2}));
    imported["change"]["importing"] = json!({"id": "a\u{1b}b"});
    assert_has(&faithful(&imported), r#"(imported from "a\x1bb")"#);
    assert_has(&text(&plan(json!({"resource_changes": [imported]})), Options::default()), "\"a\u{1b}b\"");
}

#[test]
fn a_copy_of_a_secret_flag_is_concealed() {
    for flag in [true, false] {
        assert_has(&faithful(&beside_secret(json!(flag), json!(flag), json!(!flag))), "copy = (sensitive value)");
    }
}

#[test]
fn a_json_string_is_concealed_only_if_the_secret_in_it_would_be_printed() {
    let policy = |rest: &str| json!(format!(r#"{{"password": "c0rrect-h0rse-9",{rest}}}"#));
    let shown = |before, after| faithful(&beside_secret(json!("c0rrect-h0rse-9"), policy(before), policy(after)));
    assert_has(&shown(r#""n": 1"#, r#""n": 2"#), "= 1 -> 2\n");
    assert_has(&shown(r#""n": 1"#, r#""n":1"#), "copy = (sensitive value)");
}

#[test]
fn a_line_that_gains_or_loses_a_carriage_return_is_quoted() {
    let update = |before, after| faithful(&resource(&["update"], json!({"any": before}), json!({"any": after})));
    assert_has(&update("a\nb", "a\r\nb"), r#""a\nb" -> "a\r\nb""#);
    assert_has(&update("a\r\nb", "a\nb"), r#""a\r\nb" -> "a\nb""#);
}

#[test]
fn a_string_whose_first_line_is_indented_is_quoted() {
    let change = |before, after| faithful(&resource(&["update"], json!({"any": before}), json!({"any": after})));
    assert_has(&change(json!(null), json!("  a\n  b")), r#"+ any = "  a\n  b""#);
    assert_has(&change(json!("a\nb"), json!("\tx\n\ty")), r#""a\nb" -> "\tx\n\ty""#);
    assert_has(&change(json!(null), json!("\na\n  b")), "<<-EOT");
}

#[test]
fn invisible_characters_are_escaped_in_a_multi_line_string_and_in_an_import_id() {
    for (character, escape) in [('\u{200b}', r"\u200b"), ('\u{2028}', r"\u2028"), ('\u{e0041}', r"\U000e0041")] {
        let mut imported = resource(&["update"], json!({"any": "a\nbc"}), json!({"any": format!("a\nb{character}c")}));
        imported["change"]["importing"] = json!({"id": format!("i{character}d")});
        let text = faithful(&imported);
        assert_eq!((text.matches(escape).count(), text.contains(character)), (2, false), "{text}");
    }
}

#[test]
fn json_with_half_of_a_surrogate_pair_is_quoted() {
    let update = |before, after| faithful(&resource(&["update"], json!({"any": before}), json!({"any": after})));
    assert_has(&update(r#"["\ud800"]"#, r#"["\ud801"]"#), r#""[\"\\ud800\"]" -> "[\"\\ud801\"]""#);
    assert_has(&update(r#"["\ud83d\ude00"]"#, r#"["\ud83d\ude01"]"#), "\"😀\" -> \"😁\"");
}

#[test]
fn an_actions_configuration_keeps_its_empty_strings() {
    let invoked = json!({"address": "a", "type": "demo", "name": "a", "provider_name": "demo",
                         "invoke_action_trigger": {}, "config_values": {"names": ["", "a"]}});
    assert_has(&text(&plan(json!({"action_invocations": [invoked]})), Options::default().faithful()), "\"\",\n");
}

#[test]
fn a_marker_is_added_only_to_a_replacement_that_gives_no_other_reason() {
    let is_marked = |actions: &[&str], reason: &str| {
        let mut entry = resource(actions, json!({"any": 1}), json!({"any": 2}));
        entry["change"]["replace_paths"] = json!([["any"]]);
        entry["action_reason"] = json!(reason);
        faithful(&entry).contains("1 -> 2 # forces replacement")
    };
    assert!(is_marked(&["delete", "create"], "replace_because_cannot_update"));
    assert!(is_marked(&["create", "forget"], ""));
    assert!(!is_marked(&["delete", "create"], "replace_by_request"));
    assert!(!is_marked(&["update"], ""));
}

#[test]
fn a_secret_that_only_the_schema_marks_has_its_copies_concealed() {
    let secret = json!({"password": "c0rrect-h0rse-9"});
    for mut after in [json!({"login": [secret]}), json!({"users": {"a": secret}})] {
        after["names"] = json!(["use c0rrect-h0rse-9", "plain"]);
        assert_has(
            &faithful(&resource(&["create"], json!(null), after)),
            "+ (sensitive value),\n          + \"plain\",\n",
        );
    }
}

#[test]
fn a_null_is_no_secret_to_conceal() {
    let text = faithful(&resource(&["create"], json!(null), json!({"keys": [null, "a"]})));
    assert_has(&text, "+ null,\n          + (sensitive value),\n");
}

#[test]
fn two_copies_in_a_json_string_conceal_it_as_one_does() {
    let copies = json!(r#"["c0rrect-h0rse-9", "c0rrect-h0rse-9"]"#);
    assert_has(&faithful(&beside_secret(json!("c0rrect-h0rse-9"), json!(null), copies)), "copy = (sensitive value)");
}
