//! Predicts a case's entry in `resource_drift`, and the references that make Terraform print it.

use planproof_plan::{Action, Change, Path, Plan, RelevantAttribute, ResourceChange, Step};

use super::output::output_change;
use super::references::relevant_path;
use super::resource::Sides;
use crate::Drift;

pub(super) fn add_drift(plan: &mut Plan<'static>, entry: &ResourceChange<'static>, sides: &Sides<'_>, drift: &Drift) {
    if sides.stored != sides.before {
        let action = if sides.before.is_null() { Action::Delete } else { Action::Update };
        let change = Change { action, ..sides.change(&sides.stored, &sides.before) };
        plan.resource_drift.push(ResourceChange { action_reason: None, change, ..entry.clone() });
    }
    let relevant = |path: &Path| RelevantAttribute {
        resource: entry.address.clone(),
        attribute: relevant_path(sides.schema, path, sides.behaviour).iter().map(Step::from_json).collect(),
    };
    plan.relevant_attributes.extend(drift.relevant.iter().map(relevant));
    plan.output_changes.insert(entry.type_name.clone(), output_change(&drift.referring_output(), sides.behaviour));
}
