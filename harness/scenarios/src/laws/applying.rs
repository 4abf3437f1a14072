//! `no-crash`, `apply-succeeds` and `apply-keeps-plan`.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Seen, Wrong, actions, error_in_brief, wrong};
use crate::model::{Failure, Phase};
use crate::played::Command;
use crate::state::{elements, text};

/// How a binary says that it is at fault itself.
const CONFESSIONS: [&str; 5] =
    ["BUG: ", "bug in Terraform", "bug in OpenTofu", "panic in function", "always a bug within"];

/// The errors of an apply that the configuration asks for.
const ASKED_FOR: [&str; 6] = [
    "provisioner error",
    "condition failed",
    "Invalid value for variable",
    "Check block",
    "The demo provider",
    "Action failed",
];

/// The errors with which a plan may refuse a valid configuration, because of the state, a value in it or an option.
const RIGHTLY_REFUSED: [&str; 15] = [
    "Failed to parse command-line flags",
    "Instance cannot be destroyed",
    "Moved resource instances excluded",
    "Provider configuration not present",
    "newer provider version",
    "Invalid function argument",
    "Error in function call",
    "Invalid operand",
    "Incorrect attribute value type",
    "Invalid target",
    "Invalid exclude",
    "Invalid force-replace",
    "Invalid combination",
    "Incompatible",
    "already exists",
];

pub fn crashes(seen: &Seen<'_>) -> Vec<Wrong> {
    let mut found = Vec::new();
    for (&command, ran) in seen.done.ran.iter().filter(|(command, _)| **command != Command::PlanFromNothing) {
        let verb = command.name().split(' ').next().unwrap_or_default();
        let general = |panic: &String| {
            panic
                .split(' ')
                .take_while(|word| !word.contains(['.', '"', '{']) && !word.contains("0x"))
                .collect::<Vec<_>>()
                .join(" ")
        };
        found.extend(ran.crash.iter().map(|panic| wrong(format!("`{verb}` crashes: {}", general(panic)), "")));
        for error in seen.errors(command).iter().filter(|_| command.prints_events()) {
            let said = format!("{} {}", text(&error["summary"]), text(&error["detail"])).replace('\n', " ");
            let (summary, place) = error_in_brief(error);
            let blames_itself = CONFESSIONS.iter().any(|words| said.contains(words));
            found.extend(blames_itself.then(|| wrong(format!("`{verb}` reports a bug of its own: {summary}"), place)));
        }
    }
    found
}

pub fn failures(seen: &Seen<'_>) -> Vec<Wrong> {
    let Seen { step, done, .. } = seen;
    let breaks_protocol = step.provider_fails.values().any(|it| *it >= Failure::LeavesUnknown);
    let is_asked_for = |summary: &str| {
        ASKED_FOR.iter().any(|words| summary.contains(words)) || summary.starts_with("Provider ") && breaks_protocol
    };
    if done.succeeded(Command::PlanFromNothing) {
        let errors = seen.errors(Command::Plan);
        let needless = errors.iter().map(error_in_brief).filter_map(|(summary, place)| match summary {
            // Releases build the graph of the apply while they plan, so a cycle in it is an error of the plan.
            "Cycle" => Some(wrong("the changes form a cycle, though the configuration has none", place)),
            _ if step.fails == Some(Phase::Plan) || is_asked_for(summary) => None,
            _ if RIGHTLY_REFUSED.iter().any(|words| summary.contains(words)) => None,
            _ => Some(wrong(format!("the configuration is valid, and its plan fails: {summary}"), place)),
        });
        return needless.collect();
    }
    let Some(ran) = done.ran.get(&Command::Apply).filter(|_| !done.succeeded(Command::Apply)) else {
        return Vec::new();
    };
    if step.fails == Some(Phase::Apply) || ran.crash.is_some() {
        return Vec::new();
    }
    let errors = seen.errors(Command::Apply);
    let others = errors.iter().map(error_in_brief).filter(|(summary, _)| !is_asked_for(summary));
    let silent = errors.is_empty().then(|| wrong("the plan succeeds, and its apply fails with no error", ""));
    others
        .map(|(summary, place)| wrong(format!("the plan succeeds, and its apply fails: {summary}"), place))
        .chain(silent)
        .collect()
}

pub fn departures(seen: &Seen<'_>) -> Vec<Wrong> {
    if !seen.done.ran.contains_key(&Command::Apply) || !seen.plan.is_object() {
        return Vec::new();
    }
    // How many more were planned than started.
    let mut balance = BTreeMap::<(&str, &str), isize>::new();
    for change in seen.changes() {
        actions(change)
            .into_iter()
            .for_each(|action| *balance.entry((text(&change["address"]), action)).or_default() += 1);
    }
    for hook in seen.hooks().filter(|hook| hook.is_start) {
        *balance.entry((hook.address, hook.action)).or_default() -= 1;
    }
    let has_succeeded = seen.done.succeeded(Command::Apply);
    let mut found = Vec::new();
    for ((address, action), left) in balance {
        if left < 0 {
            found.push(wrong(format!("the apply starts a {action} that was not planned"), address));
        } else if left > 0 && has_succeeded && ["create", "delete"].contains(&action) {
            // An update runs nothing if only a mark changes, or if an unknown value turns out to be the old one.
            found.push(wrong(format!("the apply succeeds without a planned {action}"), address));
        }
    }
    let state = seen.done.json(Command::ShowStateJson);
    let mut resources = BTreeMap::new();
    add_resources(&state["values"]["root_module"], &mut resources);
    let stays = |change: &&Value| change["change"]["after"].is_object() && change.get("deposed").is_none();
    for change in seen.changes().filter(stays).filter(|_| has_succeeded && state.is_object()) {
        let (address, planned) = (text(&change["address"]), &change["change"]);
        match resources.get(address) {
            None => found.push(wrong("a planned object is not in the state after the apply", address)),
            Some(values) if !keeps(&planned["after"], &planned["after_unknown"], values) => {
                found.push(wrong("the state has another value than the plan knew", address));
            }
            Some(_) => {}
        }
    }
    found
}

fn add_resources<'s>(module: &'s Value, resources: &mut BTreeMap<&'s str, &'s Value>) {
    let current = elements(&module["resources"]).filter(|resource| resource.get("deposed_key").is_none());
    resources.extend(current.map(|resource| (text(&resource["address"]), &resource["values"])));
    elements(&module["child_modules"]).for_each(|child| add_resources(child, resources));
}

/// Whether `applied` has each value that `planned` knows.
fn keeps(planned: &Value, unknown: &Value, applied: &Value) -> bool {
    match (planned, applied) {
        _ if *unknown == true => true,
        (Value::Object(members), Value::Object(_)) => {
            members.iter().all(|(key, it)| keeps(it, &unknown[key], &applied[key]))
        }
        // An array may be a set, whose members move and merge as they become known.
        (Value::Array(members), Value::Array(found)) if unknown.to_string().contains("true") => {
            members.iter().enumerate().all(|(index, it)| found.iter().any(|other| keeps(it, &unknown[index], other)))
        }
        _ => planned == applied,
    }
}
