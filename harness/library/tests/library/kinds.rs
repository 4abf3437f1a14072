//! Each warning and error has a kind that a program can match on.

use planproof_render::{ErrorKind, Options, Release, WarningKind, render};
use serde_json::{Value, json};

use crate::{plan, release, resource, sentences, warning_kinds};

#[test]
fn each_warning_has_its_kind_and_names_no_flag() {
    let kinds = |plan: Value, options: Options| {
        let rendered = render(&plan.to_string(), None, &options).unwrap();
        assert!(!sentences(&rendered).contains("--"), "{}", sentences(&rendered));
        warning_kinds(&rendered)
    };
    let forgotten = plan(json!({"resource_changes": [resource(&["forget"], json!({"size": 1}), json!(null))]}));
    let failed = plan(json!({"terraform_version": "1.5.7", "checks": [{"status": "fail"}]}));
    let unnamed = json!({"format_version": "1.2", "errored": false});

    assert_eq!(kinds(plan(json!({})), Options::default()), [WarningKind::InferredSchema]);
    assert!(kinds(forgotten, release("terraform@1.5.7")).contains(&WarningKind::Crash));
    assert!(kinds(failed, Options::default()).contains(&WarningKind::SeemsFailed));
    assert!(kinds(unnamed, Options::default()).contains(&WarningKind::UnnamedRelease));
    assert!(kinds(plan(json!({})), release("terraform@1.99.0")).contains(&WarningKind::NewerRelease));
}

#[test]
fn each_error_has_its_kind() {
    let kind = |plan: &str, schema| render(plan, schema, &Options::default()).unwrap_err().kind();
    let valid = plan(json!({"resource_changes": [resource(&["create"], json!(null), json!({}))]})).to_string();
    let deep = valid.replace("{}", &("[".repeat(200) + &"]".repeat(200)));

    assert_eq!(kind("[]", None), ErrorKind::InvalidPlan);
    assert_eq!(kind(&valid, Some("[]")), ErrorKind::InvalidSchema);
    assert_eq!(kind(&valid, Some(r#"{"provider_schemas": {}}"#)), ErrorKind::MissingSchema);
    assert_eq!(kind(&valid.replace("\"1.2\"", "\"2.0\""), None), ErrorKind::NewerFormat);
    assert_eq!(kind(&deep, None), ErrorKind::TooDeep);
    assert_eq!(render(&valid, None, &release("terraform@1.3.9")).unwrap_err().kind(), ErrorKind::ReleaseNotModelled);
    assert_eq!("1.9.2".parse::<Release>().unwrap_err().kind(), ErrorKind::InvalidRelease);
}

#[test]
fn a_release_says_whether_it_can_be_printed() {
    let standing = |name: &str| name.parse::<Release>().map(|it| (it.is_modelled(), it.is_newer_than_known())).unwrap();
    assert_eq!(
        ["terraform@1.3.9", "terraform@1.9.2", "opentofu@1.99.0"].map(standing),
        [(false, false), (true, false), (true, true)]
    );
}
