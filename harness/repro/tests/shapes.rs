//! Plans of every shape, with private names and values in every place, become scenarios that have none of them.

use planproof_plan::Plan;
use planproof_repro::{Outcome, Request, repro};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

const PRIVATE: [&str; 2] = ["acme", "8443"];
const KEYS: [&str; 5] = ["", "[8443]", r#"["acme"]"#, r#"["acme.\"acme\"].module.acme"]"#, r#"["acme\\"]"#];
const ACTIONS: [&[&str]; 8] = [
    &["create"],
    &["update"],
    &["delete"],
    &["forget"],
    &["read"],
    &["no-op"],
    &["delete", "create"],
    &["create", "delete"],
];
const REASONS: [&str; 6] =
    ["", "replace_by_request", "replace_by_triggers", "delete_because_no_module", "delete_because_each_key", "acme"];

fn value(random: &mut ChaCha8Rng, depth: u8) -> Value {
    let number = random.random_range(0..9);
    match random.random_range(0..if depth < 3 { 6 } else { 4 }) {
        0 => json!(format!("acme-{number}")),
        1 => json!(84430 + number),
        2 => json!(format!("{{\"acme\": [8443, \"acme {number}\"]}}")),
        3 => json!("acme\n  ${acme}\n"),
        4 => json!([value(random, depth + 1), value(random, depth + 1)]),
        _ => json!({format!("acme/{number}"): value(random, depth + 1)}),
    }
}

fn resource(random: &mut ChaCha8Rng, number: usize) -> Value {
    let (actions, depth) = (*ACTIONS.choose(random).unwrap(), random.random_range(0..3));
    let mut key = || *KEYS.choose(random).unwrap();
    let module = (0..depth).map(|_| format!("module.acme{}.", key())).collect::<String>();
    let mode = if actions == ["read"] { "data." } else { "" };
    let [address, previous] = ["", "_old"].map(|age| format!("{module}{mode}acme_thing.acme{number}{age}{}", key()));
    let mut side = |is_absent: bool| if is_absent { Value::Null } else { json!({"acme_size": value(random, 0)}) };
    let (before, after) =
        (side(actions == ["create"] || !mode.is_empty()), side(actions == ["delete"] || actions == ["forget"]));
    let mut entry = json!({
        "address": address, "type": "acme_thing", "name": format!("acme{number}"), "provider_name": "acme",
        "mode": if mode.is_empty() { "managed" } else { "data" }, "action_reason": REASONS.choose(random),
        "module_address": module.strip_suffix('.'),
        "change": {"actions": actions, "before": before, "after": after, "after_sensitive": {"acme_size": random.random_bool(0.2)}},
    });
    match random.random_range(0..5) {
        0 if !before.is_null() => entry["previous_address"] = previous.into(),
        1 if actions == ["delete"] => entry["deposed"] = "8443acme".into(),
        2 if !before.is_null() && !after.is_null() => entry["change"]["importing"] = json!({"id": "acme-8443"}),
        _ => {}
    }
    entry
}

#[test]
fn nothing_private_is_written_for_a_plan_or_for_any_of_its_addresses() {
    let (mut random, release, mut scenarios) = (ChaCha8Rng::seed_from_u64(5), "terraform@1.15.5".parse().unwrap(), 0);
    for _ in 0..40 {
        let resources: Vec<_> = (0..5).map(|number| resource(&mut random, number)).collect();
        let outputs = json!({"acme": {"actions": ["update"], "before": value(&mut random, 0), "after": "acme"}});
        let json =
            json!({"format_version": "1.2", "resource_changes": resources, "output_changes": outputs}).to_string();
        let plan = Plan::read(&json).unwrap();
        for address in plan.resource_changes.iter().map(|it| Some(it.address.as_str())).chain([None]) {
            let request =
                Request { plan: &plan, schemas: None, release: &release, address, tools: &[], prefers_file: false };
            let written = match repro(&request).unwrap_or_else(|error| panic!("{address:?}: {error:#}\n{json}")) {
                Outcome::Made(case) => case.text,
                Outcome::Shaped { scenario, .. } => {
                    scenarios += 1;
                    scenario.source()
                }
                Outcome::Choose { .. } => panic!("{address:?} is in the plan"),
            };
            assert!(!PRIVATE.iter().any(|private| written.contains(private)), "{written}");
        }
    }
    assert!(scenarios > 100, "{scenarios}");
}
