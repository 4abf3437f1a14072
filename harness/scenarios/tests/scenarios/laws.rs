//! Each test spoils one thing in a faultless step, which destroys `old` and creates `first` and then `second`.

use planproof_scenarios::Command::{self, *};
use planproof_scenarios::laws::broken_in;
use planproof_scenarios::{Played, PlayedStep, Ran, transcribe};
use serde_json::{Value, json};

const MAIN: &str = "variable \"pin\" {\n sensitive = true\n default = \"Qx7-2291\"\n}";
const CHANGES: [(&str, &str); 3] = [("old", "delete"), ("first", "create"), ("second", "create")];

fn state(names: &[&str]) -> Option<String> {
    let resource = |name: &&str| {
        let dependencies = if *name == "second" { json!(["terraform_data.first"]) } else { json!([]) };
        let instance = json!({"attributes": {"id": name}, "dependencies": dependencies});
        json!({"mode": "managed", "type": "terraform_data", "name": name, "instances": [instance]})
    };
    Some(json!({"resources": names.iter().map(resource).collect::<Value>()}).to_string())
}

fn event(kind: &str, (name, action): (&str, &str)) -> String {
    let about = json!({"resource": {"addr": format!("terraform_data.{name}")}, "action": action, "id_value": name});
    format!("{}\n", json!({"type": kind, if kind == "planned_change" { "change" } else { "hook" }: about}))
}

fn error(summary: &str, detail: &str) -> String {
    format!("{}\n", json!({"diagnostic": {"severity": "error", "summary": summary, "detail": detail}}))
}

fn faultless() -> PlayedStep {
    let heading = |(name, action)| {
        format!("  # terraform_data.{name} will be {}\n", if action == "delete" { "destroyed" } else { "created" })
    };
    let text = CHANGES.map(heading).concat() + "Plan: 2 to add, 0 to change, 1 to destroy.\n";
    let change = |(name, action): (&str, &str)| {
        let after = (action == "create").then(|| json!({"input": 1}));
        json!({"address": format!("terraform_data.{name}"), "mode": "managed", "change": {"actions": [action], "after": after}})
    };
    let applied =
        ["first", "second"].map(|name| json!({"address": format!("terraform_data.{name}"), "values": {"input": 1}}));
    let printed = [
        (PlanText, 2, text.clone()),
        (ShowPlan, 0, text),
        (Plan, 2, CHANGES.map(|change| event("planned_change", change)).concat()),
        (ShowPlanJson, 0, json!({"resource_changes": CHANGES.map(change)}).to_string()),
        (Apply, 0, CHANGES.map(|change| event("apply_start", change) + &event("apply_complete", change)).concat()),
        (ShowStateJson, 0, json!({"values": {"root_module": {"resources": applied}}}).to_string()),
        (PlanAgain, 0, String::new()),
    ];
    PlayedStep {
        ran: printed
            .map(|(command, code, stdout)| (command, Ran { code: Some(code), stdout, ..Ran::default() }))
            .into(),
        state_before: state(&["old"]),
        state_after: state(&["first", "second"]),
        ..PlayedStep::default()
    }
}

fn ran(step: &mut PlayedStep, command: Command) -> &mut Ran {
    step.ran.get_mut(&command).unwrap()
}

fn replace(step: &mut PlayedStep, command: Command, old: &str, new: &str) {
    assert!(ran(step, command).stdout.contains(old));
    ran(step, command).stdout = ran(step, command).stdout.replace(old, new);
}

fn broken_with(manifest: &str, spoil: impl Fn(&mut PlayedStep)) -> Vec<&'static str> {
    let mut step = faultless();
    spoil(&mut step);
    let transcript =
        transcribe(&crate::read(manifest, MAIN).unwrap(), &Played { steps: vec![step], ..Played::default() });
    assert!(transcript.texts.values().all(|text| !text.contains("Qx7")));
    let mut laws: Vec<_> = broken_in(&transcript).unwrap().iter().map(|breach| breach.law.name()).collect();
    laws.dedup();
    laws
}

fn broken(spoil: impl Fn(&mut PlayedStep)) -> Vec<&'static str> {
    broken_with("[[step]]", spoil)
}

#[test]
fn a_faultless_step_breaks_no_law() {
    assert_eq!(broken(|_| {}), [""; 0]);
}

#[test]
fn a_panic_or_a_confession_is_a_crash_even_in_an_apply_that_was_meant_to_fail() {
    assert_eq!(broken(|step| ran(step, ShowPlan).crash = Some("panic: no".to_owned())), ["no-crash"]);
    let confesses = |step: &mut PlayedStep| {
        ran(step, Apply).code = Some(1);
        ran(step, Apply).stdout += &error("Lost", "This is a bug in Terraform.");
    };
    assert_eq!(broken_with("[[step]]\nfails = \"apply\"", confesses), ["no-crash"]);
}

#[test]
fn an_apply_may_fail_only_as_the_configuration_asks() {
    let fails_with = |summary: &'static str| {
        broken(move |step| {
            ran(step, Apply).code = Some(1);
            ran(step, Apply).stdout += &error(summary, "");
        })
    };
    assert_eq!(fails_with("Invalid index"), ["apply-succeeds"]);
    assert_eq!(fails_with("Resource postcondition failed"), [""; 0]);
}

#[test]
fn an_apply_does_what_was_planned_and_loses_nothing() {
    assert_eq!(broken(|step| replace(step, ShowStateJson, "1", "2")), ["apply-keeps-plan"]);
    assert_eq!(
        broken(|step| ran(step, Apply).stdout += &event("apply_start", ("other", "update"))),
        ["apply-keeps-plan"]
    );
    let skips_delete = |step: &mut PlayedStep| replace(step, Apply, &event("apply_start", CHANGES[0]), "");
    assert_eq!(broken(skips_delete), ["apply-keeps-plan", "nothing-lost"]);
    assert_eq!(broken(|step| step.state_after = state(&["first"])), ["nothing-lost"]);
}

#[test]
fn a_full_apply_converges() {
    let leaves_an_update = |step: &mut PlayedStep| {
        *ran(step, PlanAgain) =
            Ran { code: Some(2), stdout: event("planned_change", ("first", "update")), ..Ran::default() };
    };
    assert_eq!(broken(leaves_an_update), ["converges"]);
    assert_eq!(broken_with("[[step]]\noptions = [\"-target=a.b\"]", leaves_an_update), [""; 0]);
}

#[test]
fn two_plans_and_all_views_of_one_agree() {
    assert_eq!(
        broken(|step| replace(step, PlanText, "first will be created", "first must be replaced")),
        ["deterministic"]
    );
    assert_eq!(broken(|step| replace(step, ShowPlan, "2 to add", "1 to add")), ["views-agree"]);
    assert_eq!(broken(|step| replace(step, Plan, "second", "third")), ["views-agree"]);
}

#[test]
fn a_secret_leaks_on_either_stream_but_not_in_quoted_source_or_in_json() {
    assert_eq!(broken(|step| ran(step, Apply).stderr = "got Qx7-2291\n".to_owned()), ["no-leak"]);
    assert_eq!(broken(|step| ran(step, PlanText).stdout += "pin = \"Qx7-2291\"\n"), ["no-leak"]);
    assert_eq!(broken(|step| ran(step, PlanText).stdout += "   3: default = \"Qx7-2291\"\n"), [""; 0]);
    assert_eq!(
        broken(|step| replace(step, ShowPlanJson, "{\"resource_c", "{\"pin\":\"Qx7-2291\",\"resource_c")),
        [""; 0]
    );
}

#[test]
fn a_dependent_waits_for_its_dependency() {
    let starts_early = |step: &mut PlayedStep| {
        let start = event("apply_start", CHANGES[2]);
        replace(step, Apply, &start, "");
        ran(step, Apply).stdout.insert_str(0, &start);
    };
    assert_eq!(broken(starts_early), ["order"]);
}
