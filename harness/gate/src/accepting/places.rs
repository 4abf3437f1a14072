//! The places of findings, and which of them a plan looks at. A plan that leaves a value alone says nothing about it.

use std::collections::HashMap;

use planproof_audit::{Finding, Kind};
use planproof_plan::{Action, Change, Json, Plan};

const BEFORE_PATH: &str = " at ";

pub fn place(Finding { address, path, .. }: &Finding) -> String {
    if path.is_empty() { address.clone() } else { format!("{address}{BEFORE_PATH}{path}") }
}

/// The resources and outputs whose text was read, by address.
pub struct Examined<'p>(HashMap<String, &'p Change<'p>>);

impl<'p> Examined<'p> {
    pub fn of(plan: &'p Plan<'p>, findings: &[&Finding]) -> Self {
        let is_listed = |change: &Change<'_>| change.action != Action::NoOp || change.importing.is_some();
        let resources = plan.resource_changes.iter().map(|resource| (resource.address.clone(), &resource.change));
        let outputs = plan.output_changes.iter().map(|(name, change)| (format!("output.{name}"), change));
        let mut changes: HashMap<_, _> = resources.chain(outputs).filter(|(_, change)| is_listed(change)).collect();
        for finding in findings.iter().filter(|finding| matches!(finding.rule, "unlisted" | "unreadable")) {
            changes.remove(&finding.address);
        }
        Examined(changes)
    }

    /// Whether the text had to show `place` in such a way that a finding of this `kind` could have been made there.
    pub fn includes(&self, place: &str, kind: &str) -> bool {
        // An instance key may contain the separator.
        let splits = place.match_indices(BEFORE_PATH).map(|(at, _)| (&place[..at], &place[at + BEFORE_PATH.len()..]));
        let mut splits = splits.chain([(place, "")]);
        let Some((change, path)) = splits.find_map(|(address, path)| Some((self.0.get(address)?, path))) else {
            return false;
        };
        let [before, after, unknown] = values_at([&change.before, &change.after, &change.after_unknown], path);
        let is_due = kind != Kind::ReplacementUnexplained.to_string() || change.action.is_replace();
        // A value that is not known yet cannot leak.
        is_due && (before != after || unknown.is_true() && kind != Kind::SecretShown.to_string())
    }
}

/// The parts at `path`, which is spelled as in a finding. The walk ends at a string of JSON, or at a set.
fn values_at<'j>(values: [&'j Json<'j>; 3], path: &str) -> [&'j Json<'j>; 3] {
    static NULL: Json<'static> = Json::Null;
    let path = path.strip_prefix('.').unwrap_or(path);
    if path.is_empty() || path.starts_with("[*]") || values.iter().any(|value| value.as_str().is_some()) {
        return values;
    }
    let index = path.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    if let Some((Ok(index), rest)) = index.map(|(index, rest)| (index.parse::<usize>(), rest)) {
        return values_at(values.map(|value| value.elements().get(index).unwrap_or(&NULL)), rest);
    }
    let rest_after = |key: &str| {
        let rest = path.strip_prefix(key).filter(|rest| rest.is_empty() || rest.starts_with(['.', '[']));
        rest.or_else(|| path.strip_prefix(&format!("[{key:?}]")))
    };
    let mut keys = values.iter().flat_map(|value| value.members()).map(|(key, _)| key).filter(|key| !key.is_empty());
    match keys.find_map(|key| Some((key, rest_after(key)?))) {
        Some((key, rest)) => values_at(values.map(|value| value.get(key).unwrap_or(&NULL)), rest),
        None => [&NULL; 3],
    }
}
