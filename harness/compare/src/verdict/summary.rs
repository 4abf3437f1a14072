//! What each side would do, and the versions in which the sides differ.

use std::collections::BTreeSet;

use planproof_plan::{Action, ResourceChange, ResourceMode};

use super::changes::full_address;
use super::entry::{PlanSummary, VersionDifference};
use super::side::Side;
use crate::planning::Attempt;

/// `redact` removes the secrets from an address.
pub fn summarise(side: &Side<'_>, redact: impl Fn(&str) -> String) -> PlanSummary {
    let plan = &side.plan;
    let managed = || plan.resource_changes.iter().filter(|resource| resource.mode == ResourceMode::Managed);
    let count = |wanted: fn(&ResourceChange<'_>) -> bool| managed().filter(|resource| wanted(resource)).count();
    let addresses = |wanted: fn(Action) -> bool| -> Vec<_> {
        let found = managed().filter(|resource| wanted(resource.change.action));
        found.map(|resource| redact(&full_address(resource))).collect()
    };
    let (replaced, destroyed) = (addresses(Action::is_replace), addresses(|action| action == Action::Delete));
    let is_touched = |resource: &ResourceChange<'_>| {
        let is_dropped_data = resource.mode == ResourceMode::Data && resource.change.action == Action::Delete;
        let acts = !matches!(resource.change.action, Action::NoOp | Action::Open) && !is_dropped_data;
        acts || resource.change.importing.is_some() || resource.moved_from().is_some()
    };
    // Old releases say `create` of every output, and only their text says that nothing changes.
    let changes_outputs =
        plan.output_changes.values().any(|output| output.action != Action::NoOp) && !side.planned.says_no_changes();
    let is_stored =
        |resource: &ResourceChange<'_>| !resource.change.before.is_null() && resource.change.importing.is_none();
    let imports = count(|resource| resource.change.importing.is_some());
    let has_untargeted = imports == 0 && plan.prior_state.is_some_and(|state| state.get().contains("\"managed\""));
    PlanSummary {
        tool: side.attempt.candidate.binary_name.clone(),
        side: side.name().to_owned(),
        add: replaced.len()
            + count(|resource| {
                resource.change.action == Action::Create || resource.change.action.replaces_and_forgets()
            }),
        change: count(|resource| resource.change.action == Action::Update),
        destroy: replaced.len() + destroyed.len(),
        import: imports,
        moved: count(|resource| resource.moved_from().is_some()),
        forget: count(|resource| {
            resource.change.action == Action::Forget || resource.change.action.replaces_and_forgets()
        }),
        replaced,
        destroyed,
        empty: !(plan.resource_changes.iter().any(is_touched)
            || changes_outputs
            || !plan.action_invocations.is_empty()
            || plan.applyable == Some(true)),
        has_state: managed().any(is_stored)
            || has_untargeted
            || !plan.resource_drift.is_empty()
            || plan.output_changes.values().any(|output| !output.before.is_null()),
        providers: side.attempt.dependencies.providers.clone(),
        modules: side.attempt.dependencies.modules.clone(),
    }
}

/// A side that fails may not have got as far as to install something, so only what it has counts.
pub fn differing_versions(first: &Attempt<'_>, later: &Attempt<'_>) -> Vec<VersionDifference> {
    let (ours, theirs) = (&first.dependencies, &later.dependencies);
    let mut differences = Vec::new();
    for (ours, theirs) in [(&ours.providers, &theirs.providers), (&ours.modules, &theirs.modules)] {
        for name in ours.keys().chain(theirs.keys()).collect::<BTreeSet<_>>() {
            let (baseline, used) = (ours.get(name).cloned(), theirs.get(name).cloned());
            let is_known = (baseline.is_some() || first.outcome.is_ok()) && (used.is_some() || later.outcome.is_ok());
            if baseline != used && is_known {
                let tool = later.candidate.name.clone();
                differences.push(VersionDifference { tool, name: name.clone(), baseline, used });
            }
        }
    }
    differences
}
