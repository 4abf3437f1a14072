//! Audits the invocations of `action` blocks.

use std::collections::{BTreeMap, HashSet};

use planproof_plan::{ActionInvocation, Subject};

use super::pairing::pairing_key;
use super::resources::is_listed;
use crate::auditor::Auditor;
use crate::compare::Comparison;
use crate::flaw::Flaw;
use crate::message::message;
use crate::text::{Document, Invocation, Moment};
use crate::value::{Layout, Pair, PlanValue};

/// The invocations that the text has no way to tell apart, such as the instances of one action.
#[derive(Default)]
struct Alike {
    /// Indexes into the plan's invocations.
    planned: Vec<usize>,
    shown: usize,
}

pub fn audit(auditor: &mut Auditor<'_>, document: &Document<'_>) {
    let actions = &auditor.plan.action_invocations;
    if actions.is_empty() && document.actions.is_empty() {
        return;
    }
    let listed = auditor.plan.resource_changes.iter().filter(|resource| is_listed(resource));
    let listed: HashSet<_> = listed.map(|resource| &resource.address).collect();
    let mut groups: BTreeMap<_, Alike> = BTreeMap::new();
    for (index, action) in actions.iter().enumerate() {
        let (under, moment) = match &action.lifecycle_action_trigger {
            // The text has no place for an action whose resource does not change.
            Some(trigger) if !listed.contains(&trigger.triggering_resource_address) => continue,
            Some(trigger) if trigger.action_trigger_event.starts_with("Before") => {
                (&trigger.triggering_resource_address, Moment::Before)
            }
            Some(trigger) => (&trigger.triggering_resource_address, Moment::After),
            None => (&action.address, Moment::OnRequest),
        };
        let key = (pairing_key(auditor, under), moment, &action.type_name, &action.name);
        groups.entry(key).or_default().planned.push(index);
    }

    for shown in &document.actions {
        let key = (pairing_key(auditor, shown.under), shown.moment, &shown.type_name, &shown.name);
        let Some(alike) = groups.get_mut(&key) else {
            let address = format!("action.{}.{}", shown.type_name, shown.name);
            auditor.report(None, &address, Some(shown.span), vec![Flaw::not_in_plan()]);
            continue;
        };
        let (index, flaws) = best_fit(auditor, shown, alike);
        alike.shown += 1;
        auditor.report(Some(Subject::Action(index)), &actions[index].address, Some(shown.span), flaws);
    }
    for &index in groups.values().flat_map(|alike| alike.planned.iter().skip(alike.shown)) {
        let flaw =
            Flaw::hidden_action(message!("unlisted-action", "the plan invokes it, but the text does not list it"));
        auditor.report(Some(Subject::Action(index)), &actions[index].address, None, vec![flaw]);
    }
}

/// The invocation with the fewest flaws. The next one in the plan's order is tried first, and nearly always fits.
fn best_fit(auditor: &Auditor<'_>, shown: &Invocation<'_>, alike: &Alike) -> (usize, Vec<Flaw>) {
    let (earlier, later) = alike.planned.split_at(alike.shown % alike.planned.len());
    let fit = |&index: &usize| (index, check(auditor, &auditor.plan.action_invocations[index], shown));
    let mut best = fit(&later[0]);
    for index in later[1..].iter().chain(earlier) {
        if best.1.is_empty() {
            break;
        }
        best = std::cmp::min_by_key(best, fit(index), |(_, flaws)| flaws.len());
    }
    best
}

fn check(auditor: &Auditor<'_>, action: &ActionInvocation<'_>, shown: &Invocation<'_>) -> Vec<Flaw> {
    let Some(config) = &shown.config else { return vec![Flaw::unreadable()] };
    let layout = Layout::of(action.schema_key(), auditor.schemas);
    let planned = PlanValue::whole(&action.config_values, &action.config_unknown, &action.config_sensitive, layout);
    let comparison = Comparison::new(auditor, &action.address);
    comparison.body(config, Pair::both(Some(&planned))).flaws
}
