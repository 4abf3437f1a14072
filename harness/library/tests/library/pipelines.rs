//! What wrappers and pipelines do to the output of `show -json`.

use planproof_render::{Options, WarningKind, render};
use serde_json::json;

use crate::{assert_has, plan, resource, warning_kinds};

fn clean() -> String {
    let created = resource(&["create"], json!(null), json!({"size": 1}));
    format!(r#"{{"format_version":"1.2","terraform_version":"1.15.5","resource_changes":[{created}]}}"#)
}

#[test]
fn a_wrappers_lines_are_ignored_with_a_warning() {
    let (json, pretty) = (clean(), format!("{:#}", serde_json::from_str::<serde_json::Value>(&clean()).unwrap()));
    let expected = render(&json, None, &Options::default()).unwrap();
    let wrapped = [
        format!("[command]terraform-bin show -json p\n{json}\n::debug::stdout: {json}%0A\n::debug::exitcode: 0\n"),
        format!("10:00:00.000 INFO   Using {{braces}}\n10:00:01.000 STDOUT [unit] terraform: {json}\n"),
        format!("{{\"level\":\"info\",\"msg\":\"starting\"}}\r\n{pretty}\r\nDone.\r\n"),
    ];
    for text in wrapped {
        let printed = render(&text, None, &Options::default()).unwrap();
        assert_eq!(printed.text(), expected.text());
        assert!(warning_kinds(&printed).contains(&WarningKind::SurroundingText));
    }
    let schema = json!({"format_version": "1.0", "provider_schemas": {}});
    assert!(
        render(&plan(json!({})).to_string(), Some(&format!("[command]x\n{schema}\n::end")), &Options::default())
            .is_ok()
    );
}

#[test]
fn several_plans_are_refused_and_so_is_a_second_one_that_is_cut_short() {
    let (json, error) = (clean(), |text: String| render(&text, None, &Options::default()).unwrap_err().to_string());
    for text in [format!("{json}\n{json}\n"), format!("{json}{json}"), format!("[a] {json}\n[b] {json}")] {
        assert_has(&error(text), "several plans (2)");
    }
    assert_has(&error(format!("{json}\n{}", &json[..60])), "truncated or invalid JSON, which starts in line 2");
}

#[test]
fn a_plan_inside_a_json_log_is_named_as_a_log() {
    let log = json!({"level": "stdout", "msg": clean()});
    assert_has(&render(&format!("{log}\n"), None, &Options::default()).unwrap_err().to_string(), "log of a wrapper");
}

#[test]
fn a_redacted_plan_is_printed_with_the_schemas_inside_it() {
    let rule = json!({"nesting_mode": "list", "block": {"attributes": {"port": {"type": "number"}}}});
    let redacted = json!({
        "plan_format_version": "1.2",
        "resource_changes": [resource(&["create"], json!(null), json!({"rule": [{"port": 80}]}))],
        "provider_schemas": {"demo": {"resource_schemas": {"demo": {"block": {"block_types": {"rule": rule}}}}}},
    });
    let printed = render(&redacted.to_string(), None, &Options::default()).unwrap();
    assert_has(printed.text(), "+ rule {\n");
    assert_eq!(warning_kinds(&printed), [WarningKind::UnnamedRelease]);
}
