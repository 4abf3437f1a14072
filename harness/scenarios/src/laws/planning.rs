//! `converges`, `deterministic`, `views-agree` and `generated-config-plans`.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde_json::Value;

use super::{Seen, Wrong, actions, error_in_brief, wrong};
use crate::played::Command;
use crate::state::text;

/// These give another value in each plan, so a configuration that calls one is not meant to settle.
const IMPURE_FUNCTIONS: [&str; 3] = ["uuid(", "timestamp(", "bcrypt("];

/// The words of a heading in the text, and the action that the events name for them.
const HEADINGS: [(&str, &str); 11] = [
    (" will be created", "create"),
    (" will be updated in-place", "update"),
    (" will be destroyed", "delete"),
    (" must be replaced", "replace"),
    (" will be replaced", "replace"),
    (" is tainted, so ", "replace"),
    (" will be read during apply", "read"),
    (" will no longer be managed", "remove"),
    (" will be removed from ", "remove"),
    (" will be imported", "import"),
    (" has moved to ", "move"),
];

pub fn leftovers(seen: &Seen<'_>) -> Vec<Wrong> {
    let Seen { step, done, .. } = seen;
    if !done.succeeded(Command::Apply) || step.options.is_partial() || step.setup {
        return Vec::new();
    }
    if step.options.has("destroy") {
        let left = seen.after.iter().filter(|object| !super::objects::is_kept(step, &object.address));
        return left.map(|object| wrong("an object is still in the state after a destroy", &object.address)).collect();
    }
    let is_impure = step.files.values().any(|text| IMPURE_FUNCTIONS.iter().any(|call| text.contains(call)));
    let skips_refresh = step.options.values("refresh").contains(&"false") && !done.live_objects.is_empty();
    if is_impure || skips_refresh || done.generated_config.is_some() {
        return Vec::new();
    }
    // A refresh-only plan tells nothing new once the ordinary one is not empty.
    let found = [Command::PlanAgain, Command::RefreshAgain].into_iter().map(|command| left_by(seen, command));
    found.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
}

pub fn bad_generated_config(seen: &Seen<'_>) -> Vec<Wrong> {
    if seen.done.generated_config.is_none() {
        return Vec::new();
    }
    let errors = seen.errors(Command::Plan);
    let refused = errors
        .iter()
        .filter(|error| error["range"]["filename"] == seen.step.options.values("generate-config-out").join(""));
    let refused = refused
        .map(error_in_brief)
        .map(|(summary, place)| wrong(format!("the generated configuration is refused: {summary}"), place));
    refused.chain(left_by(seen, Command::PlanAgain)).collect()
}

fn left_by(seen: &Seen<'_>, command: Command) -> Vec<Wrong> {
    let Some(ran) = seen.done.ran.get(&command).filter(|ran| ran.code != Some(0) && ran.crash.is_none()) else {
        return Vec::new();
    };
    let next = if command == Command::PlanAgain { "the next plan" } else { "a refresh-only plan" };
    let errors = seen.errors(command);
    let failed = errors.iter().map(error_in_brief).filter(|(summary, _)| !summary.contains("The demo provider"));
    let failed =
        failed.map(|(summary, place)| wrong(format!("the apply succeeds, and {next} fails: {summary}"), place));
    let changes = planned_changes(&seen.done.events(command))
        .into_iter()
        .filter(|(_, action)| !["read", "open"].contains(&action.as_str()));
    let changes = changes
        .map(|(address, action)| wrong(format!("the apply succeeds, and {next} still has a {action}"), &address));
    let mut found = failed.chain(changes).collect_vec();
    if found.is_empty() && ran.code == Some(2) && planned_changes(&seen.done.events(command)).is_empty() {
        found.push(wrong(format!("the apply succeeds, and {next} exits with 2"), ""));
    }
    found
}

pub fn variations(seen: &Seen<'_>) -> Vec<Wrong> {
    let done = seen.done;
    let codes = [Command::PlanText, Command::Plan].map(|command| done.ran.get(&command).and_then(|ran| ran.code));
    if codes.iter().all(Option::is_some) && codes[0] != codes[1] {
        return vec![wrong("two plans of one state have different exit codes", "")];
    }
    if !done.succeeded(Command::PlanText) || !done.succeeded(Command::ShowPlan) {
        return Vec::new();
    }
    let [first, second] =
        [Command::PlanText, Command::ShowPlan].map(|it| headings(done.stdout(it).unwrap_or_default()));
    // A text in which nothing can be read says nothing of the actions, and `views-agree` reports it.
    let varying = first.symmetric_difference(&second).filter(|_| !first.is_empty() && !second.is_empty());
    varying.map(|(address, _)| wrong("two plans of one state have different actions", address)).collect()
}

pub fn disagreements(seen: &Seen<'_>) -> Vec<Wrong> {
    let done = seen.done;
    let mut found = Vec::new();
    for command in [Command::Plan, Command::Apply].into_iter().filter(|command| done.succeeded(*command)) {
        let errors = seen.errors(command);
        let exits_well =
            |(summary, place)| wrong(format!("it reports an error, and exits as if there were none: {summary}"), place);
        found.extend(errors.iter().map(error_in_brief).map(exits_well));
    }
    if done.succeeded(Command::Plan)
        && seen.wants_plan_json
        && !seen.plan.is_object()
        && done.ran.values().all(|ran| ran.crash.is_none())
    {
        found.push(wrong("the plan succeeds, and its JSON cannot be shown", ""));
    }
    let Some(shown) = done.stdout(Command::ShowPlan).filter(|_| done.succeeded(Command::Plan) && seen.plan.is_object())
    else {
        return found;
    };
    let is_operation =
        |(_, action): &(String, String)| ["create", "update", "delete", "replace"].contains(&action.as_str());
    let in_json: BTreeSet<_> =
        seen.changes().map(|it| (text(&it["address"]).to_owned(), action_of(it))).filter(is_operation).collect();
    let events = done.events(Command::Plan);
    for (view, listed) in [("the text", headings(shown)), ("the events", planned_changes(&events))] {
        let listed: BTreeSet<_> = listed.into_iter().filter(is_operation).collect();
        let odd = listed.symmetric_difference(&in_json);
        found
            .extend(odd.map(|(address, _)| wrong(format!("{view} and the plan JSON list different changes"), address)));
    }

    let totals =
        ["create", "update", "delete"].map(|it| seen.changes().filter(|change| actions(change).contains(&it)).count());
    let summary = format!("{} to add, {} to change, {} to destroy", totals[0], totals[1], totals[2]);
    if shown.lines().find(|line| line.starts_with("Plan: ")).is_some_and(|line| !line.contains(&summary)) {
        found.push(wrong("the summary in the text does not count the changes of the plan JSON", ""));
    }
    let counted = events.iter().filter(|event| event["type"] == "change_summary");
    if counted
        .map(|event| ["add", "change", "remove"].map(|key| &event["changes"][key]))
        .any(|it| it.iter().zip(totals).any(|(a, b)| **a != b))
    {
        found.push(wrong("the summary in the events does not count the changes of the plan JSON", ""));
    }
    let says_nothing_changes = shown.lines().any(|line| line.starts_with("No changes."));
    match done.ran[&Command::Plan].code {
        Some(2) if says_nothing_changes => {
            found.push(wrong("the text says that there are no changes, and the exit code is 2", ""))
        }
        Some(0) if !in_json.is_empty() => found.push(wrong("the plan has changes, and the exit code is 0", "")),
        _ => {}
    }
    found
}

fn action_of(change: &Value) -> String {
    match actions(change)[..] {
        [action] => action.to_owned(),
        _ => "replace".to_owned(),
    }
}

fn planned_changes(events: &[Value]) -> BTreeSet<(String, String)> {
    let changes = events.iter().filter(|event| event["type"] == "planned_change").map(|event| &event["change"]);
    let is_data =
        |change: &&Value| text(&change["resource"]["resource"]).starts_with("data.") && change["action"] != "read";
    let changes = changes.filter(|change| !is_data(change));
    changes.map(|change| (text(&change["resource"]["addr"]).to_owned(), text(&change["action"]).to_owned())).collect()
}

/// The address and the action of each resource's heading.
fn headings(shown: &str) -> BTreeSet<(String, String)> {
    let heading = |line: &str| {
        let comment = line
            .strip_prefix("  # ")
            .or(line.strip_prefix(" # "))
            .filter(|it| !it.starts_with('(') && !it.starts_with("Warning:"))?;
        let (end, action) = HEADINGS.iter().filter_map(|(words, action)| Some((comment.find(words)?, action))).min()?;
        Some((comment[..end].split(" (deposed object ").next()?.to_owned(), (*action).to_owned()))
    };
    shown.lines().filter_map(heading).collect()
}
