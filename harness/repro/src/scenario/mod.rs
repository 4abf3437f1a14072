//! Writes what one resource's values cannot show as a scenario of one step, which brings its own state.
//!
//! Each instance gets a block of its own, and each instance of a module a call of its own. So no two depend on each
//! other, and any set of changes can be planned together. `address` names them, `values` redacts what they hold,
//! `draft` writes the blocks, and `state` writes the objects.

mod address;
mod draft;
mod state;
mod values;

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_plan::{Action, Plan};
use planproof_scenarios::Scenario;

use self::draft::Draft;
use crate::entry::{Entry, ResourceEntry};

/// Of a plan with more entries than this, the scenario has one of each shape.
const MOST_ENTRIES: usize = 60;
const TITLE: &str = "A plan with the shape of a private one.";

/// Whether a case of one change would lose what happens to `entry`.
pub fn needs_scenario(entry: &Entry<'_>) -> bool {
    let Entry::Resource(ResourceEntry { resource, planned, drift, .. }) = entry else { return false };
    let is_forgotten = entry.action() == Action::Forget || entry.action().replaces_and_forgets();
    let is_only_drift = planned.is_none() && (drift.is_none() || resource.change.after.is_null());
    resource.moved_from().is_some()
        || resource.deposed.is_some()
        || entry.action() == Action::Read
        || is_forgotten
        || is_only_drift
}

pub fn is_in_module(entry: &Entry<'_>) -> bool {
    matches!(entry, Entry::Resource(entry) if entry.resource.module_address.is_some())
}

/// The scenario, and what it cannot express.
pub fn scenario_of(entries: &[&Entry<'_>], plan: &Plan<'_>) -> Result<(Scenario, Vec<&'static str>)> {
    ensure!(!entries.is_empty(), "the plan has no resource and no output, so there is no case to write");
    let is_large = entries.len() > MOST_ENTRIES;
    let kept =
        entries.iter().copied().enumerate().unique_by(|(at, it)| if is_large { shape(it) } else { at.to_string() });
    let kept = kept.map(|(_, entry)| entry).take(MOST_ENTRIES).collect_vec();
    let mut draft = Draft::for_plan(plan);
    for (entry, sides) in kept.iter().zip(values::redacted(&kept)?) {
        draft.add(entry, sides);
    }
    draft.losses.extend(is_large.then_some("so many changes, and has one of each kind"));
    draft.losses.extend((plan.errored == Some(true)).then_some("the error of the plan"));
    draft.losses.extend((!plan.action_invocations.is_empty()).then_some("actions"));
    draft.finish(TITLE)
}

fn shape(entry: &Entry<'_>) -> String {
    let Entry::Resource(ResourceEntry { resource, drift, .. }) = entry else { return format!("{:?}", entry.action()) };
    let facts = [&resource.module_address, &resource.index, &resource.deposed].map(Option::is_some);
    let events = [resource.moved_from().is_some(), resource.change.importing.is_some(), drift.is_some()];
    format!("{:?}", (entry.action(), &resource.action_reason, facts, events))
}
