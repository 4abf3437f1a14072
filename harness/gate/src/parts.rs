//! Cuts one resource, action or output out of a plan, as a plan of its own that is cheap to print many times.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::HashMap;

use itertools::Itertools;
use planproof_plan::{Action, Change, Json, Plan, RelevantAttribute, ResourceChange, Subject};

pub struct Parts<'p> {
    pub plan: &'p Plan<'p>,
    relevant: OnceCell<HashMap<&'p str, Vec<&'p RelevantAttribute>>>,
    resources: OnceCell<HashMap<&'p str, &'p ResourceChange<'p>>>,
}

impl<'p> Parts<'p> {
    pub fn of(plan: &'p Plan<'p>) -> Self {
        Parts { plan, relevant: OnceCell::new(), resources: OnceCell::new() }
    }

    /// The least of the plan in whose text `subject` is printed as it is in the whole. For no subject, that is all.
    pub fn part(&self, subject: Option<&Subject>) -> Cow<'p, Plan<'p>> {
        let (plan, mut part) = (self.plan, Plan::default());
        match subject {
            None | Some(Subject::Variable(_)) => return Cow::Borrowed(plan),
            Some(Subject::Change(index)) => part.resource_changes.push(plan.resource_changes[*index].clone()),
            Some(Subject::Output(name)) => {
                part.output_changes.insert(name.clone(), plan.output_changes[name].clone());
            }
            Some(Subject::Drift(index)) => {
                let resource = &plan.resource_drift[*index];
                part.resource_drift.push(resource.clone());
                part.relevant_attributes = self.relevant_to(&resource.address);
                // Drift is printed only in a plan that changes something.
                let any_change = Change { action: Action::Create, after: Json::Bool(true), ..Change::default() };
                part.output_changes.insert("changed".to_owned(), any_change);
            }
            Some(Subject::Action(index)) => {
                let action = &plan.action_invocations[*index];
                let triggers = action.lifecycle_action_trigger.iter();
                let triggering = triggers.filter_map(|trigger| self.resource(&trigger.triggering_resource_address));
                part.resource_changes.extend(triggering.cloned());
                part.action_invocations.push(action.clone());
            }
        }
        Cow::Owned(part)
    }

    /// The type of a resource or an action. An output has none.
    pub fn type_name(&self, subject: Option<&Subject>) -> Option<&'p str> {
        match subject? {
            Subject::Change(index) => Some(&self.plan.resource_changes[*index].type_name),
            Subject::Drift(index) => Some(&self.plan.resource_drift[*index].type_name),
            Subject::Action(index) => Some(&self.plan.action_invocations[*index].type_name),
            Subject::Output(_) | Subject::Variable(_) => None,
        }
    }

    fn relevant_to(&self, address: &str) -> Vec<RelevantAttribute> {
        let index = || self.plan.relevant_attributes.iter().into_group_map_by(|relevant| relevant.resource.as_str());
        let by_resource = self.relevant.get_or_init(index);
        // A path without a resource applies to all of them.
        [address, ""].iter().filter_map(|key| by_resource.get(key)).flatten().copied().cloned().collect()
    }

    fn resource(&self, address: &str) -> Option<&'p ResourceChange<'p>> {
        let current = self.plan.resource_changes.iter().filter(|resource| resource.deposed.is_none());
        let index = || current.map(|resource| (resource.address.as_str(), resource)).collect();
        self.resources.get_or_init(index).get(address).copied()
    }
}
