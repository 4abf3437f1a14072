//! OpenTofu prints a write-only attribute beside a change at random.

use planproof_plan::{Plan, Schemas};
use planproof_releases::Behaviour;
use planproof_renderer::{Settings, print_every_variant};
use serde_json::{Value, json};

use crate::{plan, resource};

fn texts_of(release: &str, changes: &[Value]) -> usize {
    let write_only = json!({"type": "string", "write_only": true});
    let attributes = json!({"name": {"type": "string"}, "token": write_only});
    let login = json!({"nested_type": {"nesting_mode": "single", "attributes": attributes}});
    let types = json!({"resource_schemas": {"demo": {"block": {"attributes": {"login": login, "a": write_only, "b": write_only}}}}});
    let schema = json!({"format_version": "1.0", "provider_schemas": {"demo": types}}).to_string();
    let plan = plan(json!({"resource_changes": changes})).to_string();

    let plan = Plan::read(&plan).unwrap();
    let settings = Settings::new(Behaviour::of(&release.parse().unwrap()));
    print_every_variant(&plan, &Schemas::read(&schema, &plan).unwrap(), &settings).unwrap().len()
}

#[test]
fn each_random_place_varies_by_itself() {
    let change = resource(&["update"], json!({"login": {"name": "a"}}), json!({"login": {"name": "b"}}));
    assert_eq!([0, 1, 2, 3].map(|places| texts_of("opentofu@1.11.5", &vec![change.clone(); places])), [1, 2, 4, 8]);
    assert_eq!(texts_of("terraform@1.15.5", &[change]), 1);
}

#[test]
fn one_that_forces_replacement_makes_its_neighbour_random() {
    let unexplained = resource(&["delete", "create"], json!({}), json!({}));
    let mut forced = unexplained.clone();
    forced["change"]["replace_paths"] = json!([["a"]]);
    assert_eq!([unexplained, forced].map(|change| texts_of("opentofu@1.11.5", &[change])), [1, 2]);
}
