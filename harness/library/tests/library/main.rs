//! What the corpus cannot show: options, inference, and plans that no listed binary makes.

mod documents;
mod failed_plans;
mod faithful;
mod inference;
mod kinds;
mod old_plans;
mod options;
mod pipelines;
mod random_text;
mod secrets;
mod state;

use planproof_render::{Options, Rendered, WarningKind, render};
use serde_json::{Value, json};

/// A plan of Terraform 1.15.5 with these top-level fields.
fn plan(mut fields: Value) -> Value {
    fields["format_version"] = json!("1.2");
    fields.as_object_mut().unwrap().entry("terraform_version").or_insert(json!("1.15.5"));
    fields
}

fn resource(actions: &[&str], before: Value, after: Value) -> Value {
    json!({"address": "demo.a", "type": "demo", "name": "a", "provider_name": "demo",
           "change": {"actions": actions, "before": before, "after": after}})
}

fn rendered(plan: &Value, options: Options) -> Rendered {
    let secrets = json!({"password": {"type": "string", "sensitive": true}});
    let logins = json!({"login": {"nesting_mode": "list", "block": {"attributes": secrets}}});
    let block = json!({"block": {"block_types": logins, "attributes": {
        "users": {"nested_type": {"nesting_mode": "map", "attributes": secrets}},
        "keys": {"type": ["list", "string"], "sensitive": true},
        "size": {"type": "number"}, "any": {"type": "dynamic"}, "copy": {"type": "dynamic"},
        "names": {"type": ["list", "string"]}, "groups": {"type": ["list", ["map", "string"]]},
    }}});
    let types = json!({"resource_schemas": {"demo": block}, "action_schemas": {"demo": block}});
    let schema = json!({"format_version": "1.0", "provider_schemas": {"demo": types}});
    render(&plan.to_string(), Some(&schema.to_string()), &options).unwrap()
}

fn text(plan: &Value, options: Options) -> String {
    rendered(plan, options).text().to_owned()
}

fn warning_kinds(rendered: &Rendered) -> Vec<WarningKind> {
    rendered.warnings().iter().map(|warning| warning.kind()).collect()
}

fn sentences(rendered: &Rendered) -> String {
    rendered.warnings().iter().map(|warning| format!("{warning}\n")).collect()
}

fn release(name: &str) -> Options {
    Options::default().release(name.parse().unwrap())
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
