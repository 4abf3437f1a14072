//! Finds where two plans have different actions or values.

use std::collections::{BTreeMap, BTreeSet};

use planproof_plan::secrets::REDACTED;
use planproof_plan::{Action, Change, Json, Plan, ResourceChange, ResourceMode};

use super::entry::PlanDifference;
use super::side::Side;
use crate::redaction::Redactor;

const MAX_SHOWN_CHARACTERS: usize = 80;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    address: String,
    path: Option<String>,
}

/// A difference whose values have not yet been searched for secrets.
pub struct Gap {
    pub place: Place,
    sides: [Shown; 2],
}

#[derive(Clone)]
enum Shown {
    Words(String),
    String(String),
    Number(String),
}

pub fn between(baseline: &Side<'_>, other: &Side<'_>) -> Vec<Gap> {
    let releases = [baseline, other].map(Side::release);
    let finder = Finder {
        gaps: Vec::new(),
        hides_all: !releases.iter().any(|release| release.plan_json_marks_sensitive_values()),
        has_whole_unknown_outputs: releases.map(|release| !release.plan_json_has_partly_unknown_outputs()),
    };
    finder.find([&baseline.plan, &other.plan])
}

#[derive(Default)]
struct Finder {
    gaps: Vec<Gap>,
    /// Neither plan says which values are sensitive.
    hides_all: bool,
    /// Old releases call an output unknown if any part of it is.
    has_whole_unknown_outputs: [bool; 2],
}

impl Finder {
    fn find(mut self, plans: [&Plan<'_>; 2]) -> Vec<Gap> {
        let resources = plans.map(|plan| -> BTreeMap<_, _> {
            plan.resource_changes.iter().map(|resource| (full_address(resource), resource)).collect()
        });
        for address in resources.iter().flat_map(BTreeMap::keys).collect::<BTreeSet<_>>() {
            self.resource(address, resources.each_ref().map(|resources| resources.get(address).copied()));
        }
        for name in plans.iter().flat_map(|plan| plan.output_changes.keys()).collect::<BTreeSet<_>>() {
            self.output(name, plans.map(|plan| plan.output_changes.get(name)));
        }
        let invoked =
            plans.map(|plan| -> BTreeSet<_> { plan.action_invocations.iter().map(|action| &action.address).collect() });
        for address in invoked[0].symmetric_difference(&invoked[1]) {
            let words =
                invoked.each_ref().map(|invoked| if invoked.contains(address) { "invoke" } else { "no change" });
            self.actions(address, words.map(str::to_owned));
        }
        self.gaps
    }

    fn resource(&mut self, address: &str, resources: [Option<&ResourceChange<'_>>; 2]) {
        let actions = resources.map(describe_action);
        if actions[0] != actions[1] {
            self.actions(address, actions);
        }
        if let [Some(first), Some(second)] = resources
            && [first, second].iter().any(|resource| resource.change.action != Action::NoOp)
            && !first.change.after.is_null()
            && !second.change.after.is_null()
        {
            let nodes = [first, second].map(|resource| Node::after(&resource.change));
            for key in keys(nodes) {
                // An attribute that one release's provider lacks is as good as null.
                self.values(address, key.to_owned(), nodes.map(|node| node.member(key).or_null()));
            }
        }
    }

    /// An output's action is left aside: old releases say `create` whatever is in the state.
    fn output(&mut self, name: &str, changes: [Option<&Change<'_>>; 2]) {
        let nodes = changes.map(|change| change.map_or(Node::ABSENT, Node::after).or_null());
        let is_only_vaguer = |side: usize| {
            self.has_whole_unknown_outputs[side] && nodes[side].unknown.is_true() && has_mark(nodes[1 - side].unknown)
        };
        if !is_only_vaguer(0) && !is_only_vaguer(1) {
            self.values(&format!("output.{name}"), "value".to_owned(), nodes);
        }
    }

    fn actions(&mut self, address: &str, words: [String; 2]) {
        self.gaps
            .push(Gap { place: Place { address: address.to_owned(), path: None }, sides: words.map(Shown::Words) });
    }

    fn values(&mut self, address: &str, path: String, nodes: [Node<'_>; 2]) {
        let is_sensitive = nodes.iter().any(|node| node.sensitive.is_true());
        let known = nodes.map(|node| node.value.filter(|_| !node.unknown.is_true()));
        let before = self.gaps.len();
        match known {
            [Some(Json::Object(_)), Some(Json::Object(_))] => {
                for key in keys(nodes) {
                    self.values(address, format!("{path}{}", key_step(key)), nodes.map(|node| node.member(key)));
                }
            }
            [Some(Json::Array(first)), Some(Json::Array(second))] => {
                for index in 0..first.len().max(second.len()) {
                    self.values(address, format!("{path}[{index}]"), nodes.map(|node| node.element(index)));
                }
            }
            [first, second] if first == second && nodes[0].unknown.is_true() == nodes[1].unknown.is_true() => {}
            _ => {
                let place = Place { address: address.to_owned(), path: Some(path.clone()) };
                self.gaps.push(Gap { place, sides: nodes.map(|node| node.shown(self.hides_all)) });
            }
        }
        // Even the keys and the length of a sensitive value are secret.
        if is_sensitive && self.gaps.len() > before {
            self.gaps.truncate(before);
            let place = Place { address: address.to_owned(), path: Some(path) };
            self.gaps.push(Gap { place, sides: nodes.map(|node| node.shown(true)) });
        }
    }
}

impl Gap {
    pub fn describe(self, tool: &str, redactor: &Redactor) -> PlanDifference {
        let whole = self.sides.map(|side| match side {
            Shown::Words(words) => redactor.text(&words),
            Shown::String(text) | Shown::Number(text) if redactor.has_secret(&text) => REDACTED.to_owned(),
            Shown::String(text) => Json::String(text.into()).to_string(),
            Shown::Number(text) => text,
        });
        let [baseline, planned] = whole.clone().map(shorten);
        let (address, path) = (redactor.text(&self.place.address), self.place.path.map(|path| redactor.text(&path)));
        PlanDifference { tool: tool.to_owned(), address, path, baseline, planned, whole, accepted: false }
    }
}

/// A planned value with its marks.
#[derive(Clone, Copy)]
struct Node<'a> {
    value: Option<&'a Json<'a>>,
    unknown: &'a Json<'a>,
    sensitive: &'a Json<'a>,
}

const NULL: &Json<'static> = &Json::Null;

impl<'a> Node<'a> {
    const ABSENT: Node<'static> = Node { value: None, unknown: NULL, sensitive: NULL };

    fn after(change: &'a Change<'a>) -> Self {
        Node { value: Some(&change.after), unknown: &change.after_unknown, sensitive: &change.after_sensitive }
    }

    fn member(self, key: &str) -> Self {
        self.child(|parent| parent.get(key))
    }

    fn element(self, index: usize) -> Self {
        self.child(|parent| parent.elements().get(index))
    }

    fn child(self, step: impl Fn(&'a Json<'a>) -> Option<&'a Json<'a>>) -> Self {
        let sensitive = if self.sensitive.is_true() { self.sensitive } else { step(self.sensitive).unwrap_or(NULL) };
        Node { value: self.value.and_then(&step), unknown: step(self.unknown).unwrap_or(NULL), sensitive }
    }

    fn or_null(self) -> Self {
        Node { value: self.value.or(Some(NULL)), ..self }
    }

    fn shown(self, hidden: bool) -> Shown {
        Shown::Words(match self.value {
            _ if self.unknown.is_true() => "(known after apply)".to_owned(),
            _ if hidden => REDACTED.to_owned(),
            None => "(absent)".to_owned(),
            Some(Json::String(text)) => return Shown::String(text.to_string()),
            Some(Json::Number(text)) => return Shown::Number(text.to_string()),
            Some(Json::Array(_)) => "[…]".to_owned(),
            Some(Json::Object(_)) => "{…}".to_owned(),
            Some(other) => other.to_string(),
        })
    }
}

/// An unknown member is named only by its mark.
fn keys<'a>(nodes: [Node<'a>; 2]) -> BTreeSet<&'a str> {
    let trees = nodes.into_iter().flat_map(|node| node.value.into_iter().chain([node.unknown]));
    trees.flat_map(Json::members).map(|(key, _)| key).collect()
}

pub fn has_mark(marks: &Json<'_>) -> bool {
    marks.is_true() || marks.elements().iter().chain(marks.members().map(|(_, member)| member)).any(has_mark)
}

fn key_step(key: &str) -> String {
    let is_name = key.starts_with(char::is_alphabetic) && key.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    if is_name { format!(".{key}") } else { format!("[{}]", Json::String(key.into())) }
}

fn shorten(text: String) -> String {
    match text.char_indices().nth(MAX_SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

fn full_address(resource: &ResourceChange<'_>) -> String {
    match &resource.deposed {
        Some(key) => format!("{} (deposed object {key})", resource.address),
        None => resource.address.clone(),
    }
}

fn describe_action(resource: Option<&ResourceChange<'_>>) -> String {
    let Some(resource) = resource else { return "no change".to_owned() };
    let action = match resource.change.action {
        Action::NoOp | Action::Open => "no change",
        Action::Delete if resource.mode == ResourceMode::Data => "no change",
        Action::Create => "create",
        Action::Update => "update",
        Action::Delete => "destroy",
        Action::DeleteThenCreate => "replace",
        Action::CreateThenDelete => "replace, creating first",
        Action::Read => "read during apply",
        Action::Forget => "forget",
        Action::CreateThenForget => "create and forget",
        Action::ForgetThenCreate => "forget and create",
    };
    let import = if resource.change.importing.is_some() { ", imported" } else { "" };
    let moved = resource.moved_from().map(|previous| format!(", moved from {previous}")).unwrap_or_default();
    format!("{action}{import}{moved}")
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn differences(changes: [Value; 2]) -> Vec<String> {
        let texts = changes.map(|change| {
            json!({"resource_changes": [{"address": "a.b", "type": "a", "name": "b", "change": change}]}).to_string()
        });
        let plans = texts.each_ref().map(|text| Plan::read(text).unwrap());
        let redactor = Redactor::new(&BTreeSet::new(), &plans, None);
        let found = Finder::default().find(plans.each_ref()).into_iter().map(|gap| gap.describe("", &redactor));
        found
            .map(|found| format!("{}: {} / {}", found.path.unwrap_or_default(), found.baseline, found.planned))
            .collect()
    }

    #[test]
    fn null_absent_and_unknown_are_told_apart_below_attributes() {
        let found = differences([
            json!({"actions": ["create"], "after": {"old": null, "m": {"k": null, "a b": 1}, "l": [null]}}),
            json!({"actions": ["update"], "after": {"m": {"a b": "1"}, "l": [null]}, "after_unknown": {"l": [true]}}),
        ]);
        let expected =
            [": create / update", "l[0]: null / (known after apply)", r#"m["a b"]: 1 / "1""#, "m.k: null / (absent)"];
        assert_eq!(found, expected);
    }

    #[test]
    fn a_mark_in_either_plan_hides_values_keys_and_copies() {
        let found = differences([
            json!({"actions": ["create"], "after": {"m": {"key": "first"}, "copy": "is second"}}),
            json!({"actions": ["create"], "after": {"m": {"other": "second"}, "copy": "x"}, "after_sensitive": {"m": true}}),
        ]);
        assert_eq!(found, [r#"copy: (sensitive value) / "x""#, "m: (sensitive value) / (sensitive value)"]);
    }
}
