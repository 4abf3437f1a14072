//! Turns what a binary did into a transcript, which two runs of one binary share and which holds no secret.

mod diagnostics;
mod events;
mod masks;
mod schemas;

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use planproof_plan::Json;
use planproof_surfaces::noise::{self, Rivals};
use planproof_surfaces::{Transcript, View, digest, json_lines};
use serde_json::{Value, json};

pub use self::masks::Masks;
pub(crate) use self::masks::spellings;
use self::schemas::used_schemas;
use crate::laws;
use crate::model::Scenario;
use crate::played::{Command, NAMELESS, Played, PlayedStep};
use crate::state::{elements, objects, text};

pub fn transcribe(scenario: &Scenario, played: &Played) -> Transcript {
    let masks = Masks::of(scenario, played);
    let mut transcript =
        Transcript { modules: scenario.modules(), is_opentofu: played.is_opentofu, ..Transcript::default() };
    let broken = laws::breaches(scenario, played, &masks);
    for (number, step) in (1..).zip(&played.steps) {
        let mut views = views_of(scenario, &masks.step(step));
        if number == 1 && !played.schemas.is_empty() {
            views.insert(View::Schemas, used_schemas(&played.schemas, &|name| scenario.mentions(name)));
        }
        views.retain(|view, _| {
            !(scenario.steps[number - 1].setup && [View::PlanEvents, View::ApplyEvents].contains(view))
        });
        let broken = broken.iter().filter(|breach| breach.step == number).collect_vec();
        views.extend((!broken.is_empty()).then(|| (View::BrokenLaws, lines_of(&json!(broken)))));
        transcript.texts.extend(views.into_iter().map(|(view, text)| ((number, view), text.into())));
    }
    transcript
}

fn views_of(scenario: &Scenario, step: &PlayedStep) -> BTreeMap<View, String> {
    let rivals = rivals_in(step);
    let mut views = BTreeMap::new();
    let mut reported = BTreeMap::<View, Vec<Value>>::new();
    for (&command, ran) in step.ran.iter().filter(|(command, _)| **command != Command::PlanFromNothing) {
        let (rest, found) = diagnostics::take(command, ran);
        let phase = if command < Command::ApplyText { View::PlanDiagnostics } else { View::ApplyDiagnostics };
        reported.entry(phase).or_default().extend(found);
        views.extend(match command {
            Command::PlanText => Some((View::PlanText, noise::steady_text(&rest, &rivals))),
            Command::ApplyText => Some((View::ApplyText, noise::steady_text(&rest, &rivals))),
            Command::Plan => Some((View::PlanEvents, lines_of(&events::by_address(&rest, &rivals)))),
            Command::Apply => Some((View::ApplyEvents, lines_of(&events::by_address(&rest, &rivals)))),
            _ if !step.succeeded(command) => None,
            Command::ShowPlan => Some((View::ShownPlan, rest)),
            Command::ShowColours => Some((View::ShownColours, rest)),
            Command::ShowPlanJson => Some((View::PlanJson, steady(&rest))),
            Command::ShowState => Some((View::StateText, rest)),
            Command::ShowStateJson => Some((View::StateJson, steady(&rest))),
            Command::Output => Some((View::OutputText, rest)),
            Command::OutputJson => {
                Some((View::OutputJson, Json::parse(&rest).map_or(rest.clone(), |it| json_lines::write(&it))))
            }
            Command::PlanFromNothing | Command::PlanAgain | Command::RefreshAgain => None,
        });
    }
    if let Some(has_marks) = scenario.outcome_has_marks {
        let outcome = (View::Outcome, outcome(step, &reported[&View::PlanDiagnostics], has_marks));
        // Of a release whose text is not modelled, that is all that is kept.
        if !step.ran.contains_key(&Command::Plan) {
            return [outcome].into();
        }
        views.extend([outcome]);
    }
    if let Some(coloured) = views.remove(&View::ShownColours) {
        views.insert(View::ShownColours, colour_digest(&coloured, views.get(&View::Outcome).map(String::as_str)));
    }
    for (view, mut found) in reported.into_iter().filter(|(_, found)| !found.is_empty()) {
        found.sort_by_cached_key(|it| {
            (["address", "file", "line", "command", "severity"].map(|key| it[key].to_string()), it.to_string())
        });
        views.insert(view, lines_of(&found.into()));
    }
    let codes = step.ran.iter().filter(|(command, _)| **command != Command::PlanFromNothing);
    views.insert(View::ExitCodes, lines_of(&codes.map(|(command, ran)| (command.name(), ran.code)).collect()));
    views.extend(step.generated_config.as_ref().map(|text| (View::GeneratedConfig, noise::steady_configuration(text))));
    views.extend(
        step.state_after
            .as_ref()
            .filter(|_| step.ran.contains_key(&Command::Apply))
            .map(|it| (View::StateFile, steady(it))),
    );
    views.extend((!step.calls.is_empty()).then(|| (View::ProviderCalls, lines_of(&calls_by_name(&step.calls)))));
    views
}

fn rivals_in(step: &PlayedStep) -> Rivals {
    let deposed = objects(step.state_before.as_deref()).into_iter().filter(|object| object.deposed_key().is_some());
    // A deposed object that has moved is at its new address only in the plan.
    let plan = step.json(Command::ShowPlanJson);
    let moved = elements(&plan["resource_changes"]).filter(|change| change.get("deposed").is_some());
    let addresses: BTreeSet<String> =
        deposed.map(|object| object.address).chain(moved.map(|change| text(&change["address"]).to_owned())).collect();
    let events = step.events(Command::Apply);
    let started =
        events.iter().filter(|it| it["type"] == "apply_start").map(|it| text(&it["hook"]["resource"]["addr"]));
    let overlapping = started.duplicates().filter(|address| addresses.contains(*address)).map(str::to_owned).collect();
    Rivals { addresses, overlapping }
}

/// What is not JSON is kept as it is, and is then compared as text.
fn steady(text: &str) -> String {
    Json::parse(text).map_or_else(|_| text.to_owned(), |json| json_lines::write(&noise::steady_json(&json)))
}

fn lines_of(value: &Value) -> String {
    let text = value.to_string();
    Json::parse(&text).map_or_else(|_| text.clone(), |json| json_lines::write(&json))
}

/// Requests of one kind about several objects of one name come in any order, and so do all about those without a name.
fn calls_by_name(calls: &[(String, String)]) -> Value {
    let by_name = calls.iter().cloned().into_group_map().into_iter().map(|(name, mut requests)| {
        let kind = |request: &String| request.split(' ').next().map(str::to_owned);
        requests.chunk_by_mut(|one, next| name == NAMELESS || kind(one) == kind(next)).for_each(<[_]>::sort);
        (name, json!(requests))
    });
    by_name.collect()
}

/// A configuration case's outcome counts too, as it did in its first recordings.
pub fn colour_digest(coloured: &str, outcome: Option<&str>) -> String {
    format!("{:08x}\n", digest(&[coloured, outcome.unwrap_or_default()].concat()))
}

/// The lines of a configuration case's text that say how its plan ended. No line of a plan starts as they do.
pub fn outcome_of(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| line.starts_with("=> ")).collect()
}

fn outcome(step: &PlayedStep, reported: &[Value], has_marks: bool) -> String {
    let errors = reported.iter().filter(|it| it["severity"] == "error" && it["command"] != Command::Plan.name());
    let errors = errors.map(|it| (it["file"].as_str(), it["line"].as_u64(), text(&it["summary"]))).sorted().dedup();
    let lines = errors.map(|(file, line, summary)| {
        // Scripts go by the exit code, so the outcome must show a release that gets it wrong.
        let code = if step.succeeded(Command::PlanText) { ", yet the exit code is 0" } else { "" };
        let place = file.zip(line).map(|(file, line)| format!(" ({file}:{line})")).unwrap_or_default();
        format!("Error: {summary}{code}{place}")
    });
    let mut lines = lines.collect_vec();
    if lines.is_empty() {
        lines.push("planned".to_owned());
    }
    let state = step.json(Command::ShowStateJson);
    let resources = elements(&state["values"]["root_module"]["resources"]).filter(|_| has_marks);
    lines.extend(
        resources.map(|it| format!("sensitive_values of {}: {}", text(&it["address"]), it["sensitive_values"])),
    );
    lines.iter().map(|line| format!("=> {line}\n")).collect()
}
