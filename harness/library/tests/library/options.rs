//! Each option of the library, and what it changes in the text.

use planproof_render::{Mode, Options, Release, render};
use serde_json::json;

use crate::{assert_has, plan, release, rendered, resource, sentences, text};

#[test]
fn prose_wraps_one_column_short_of_the_width() {
    let empty = plan(json!({"errored": false}));
    let at = |width| text(&empty, Options::default().width(width));
    assert_has(&at(23), "\nTerraform has compared\nyour real\n");
    assert_has(&at(22), "\nTerraform has\ncompared your real\n");
    assert_has(&at(3), "\nTerraform\nhas\n");
    assert_has(&at(2), "your configuration and found no differences, so no changes are needed.\n");
}

#[test]
fn each_option_keeps_the_others() {
    let options = Options::default().color(true).mode(Mode::Destroy).width(30).in_automation(true).errored(false);
    for options in [options.clone().faithful(), options.release("terraform@1.9.2".parse().unwrap())] {
        let text = text(&plan(json!({"errored": true})), options);
        assert_has(&text, "No objects need to be destroyed.\x1b[0m");
        assert_has(&text, "Either you have not created\n");
    }
}

#[test]
fn faithful_corrects_what_the_release_gets_wrong() {
    let mut tagged = resource(&["create"], json!(null), json!({}));
    tagged["address"] = json!("demo.a[\"[red]\"]");
    let plan = plan(json!({"resource_changes": [tagged]}));
    assert_has(&text(&plan, Options::default()), "demo.a[\"\"] will");
    assert_has(&text(&plan, Options::default().faithful()), "demo.a[\"[red]\"] will");
}

#[test]
fn the_release_comes_from_the_plan() {
    let providers = json!({"provider_config": {"demo": {"full_name": "opentofu.example/demo/demo"}}});
    let tofu = rendered(&plan(json!({"terraform_version": "1.11.5", "configuration": providers})), Options::default());
    assert_has(tofu.text(), "OpenTofu has compared");
    assert_eq!(tofu.warnings(), []);

    let change = resource(&["create"], json!(null), json!({"size": 9007199254740993_u64}));
    let old = plan(json!({"terraform_version": "1.5.7", "resource_changes": [change]}));
    assert_has(&text(&old, Options::default()), "= 9007199254740992\n");
}

#[test]
fn an_unknown_release_is_treated_as_the_newest_with_a_warning() {
    let newer = rendered(&plan(json!({"terraform_version": "1.99.0"})), Options::default());
    assert_has(&sentences(&newer), "terraform@1.99.0 is newer than any release known here");
    let unnamed = rendered(&json!({"format_version": "1.2", "errored": false}), Options::default());
    assert_has(&sentences(&unnamed), "is printed as terraform@1.15.5");
    assert_eq!(unnamed.text(), newer.text());
}

#[test]
fn releases_before_the_modelled_renderer_are_refused() {
    let renders = |name| render(&plan(json!({})).to_string(), None, &release(name)).is_ok();
    assert_eq!(
        ["terraform@1.3.9", "terraform@1.4.0", "tofu@1.5.7", "opentofu@1.6.0"].map(renders),
        [false, true, false, true]
    );
    assert!("terraform@1.9".parse::<Release>().is_err());
    assert_eq!("tofu@v1.9.1".parse::<Release>().unwrap().to_string(), "opentofu@1.9.1");
}

#[test]
fn a_crash_becomes_a_warning_beside_the_sensible_text() {
    let plan = plan(json!({"resource_changes": [resource(&["forget"], json!({"size": 1}), json!(null))]}));
    let old = rendered(&plan, release("terraform@1.5.7"));
    assert_has(&sentences(&old), "crashes on demo.a (forget)");
    assert_eq!(old.text(), text(&plan, Options::default()));
}

#[test]
fn json_in_a_string_may_nest_to_the_limit_and_no_further() {
    let nested = |depth: usize, inner: &str| format!("{}{inner}{}", "[".repeat(depth), "]".repeat(depth));
    let renders = |value: String| {
        let plan = plan(json!({"output_changes": {"a": {"actions": ["create"], "after": value}}}));
        render(&plan.to_string(), None, &Options::default()).map(|_| ()).map_err(|error| error.to_string())
    };
    assert_eq!(renders(nested(128, "")), Ok(()));
    assert_has(&renders(nested(129, "")).unwrap_err(), "128 levels");
    assert_eq!(renders(nested(127, "\"[]\"")), Ok(()));
    assert_has(&renders(nested(128, "\"[]\"")).unwrap_err(), "128 levels");
}

#[test]
fn without_a_registry_the_plans_fields_tell_the_product() {
    let is_tofu = |fields| text(&plan(fields), Options::default()).contains("OpenTofu");
    assert!(is_tofu(json!({"terraform_version": "1.9.1", "errored": false})));
    assert!(!is_tofu(json!({"terraform_version": "1.9.1", "errored": false, "applyable": false})));
    assert!(!is_tofu(json!({"terraform_version": "1.7.5", "errored": false})));
    assert!(!is_tofu(json!({"terraform_version": "1.15.5", "errored": false})));
    let providers = json!({"provider_config": {"demo": {"full_name": "terraform.example/demo/demo"}}});
    assert!(!is_tofu(json!({"terraform_version": "1.9.1", "errored": false, "configuration": providers})));
    // OpenTofu can use Terraform's registry, and Terraform 1.12 ended with 1.12.2.
    assert!(is_tofu(json!({"terraform_version": "1.12.6", "errored": false, "configuration": providers})));
}
