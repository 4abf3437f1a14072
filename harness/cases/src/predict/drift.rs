//! Predicts a case's entry in `resource_drift`, and the references that make Terraform print it.

use planproof_plan::{Action, Change, Path, Plan, RelevantAttribute, ResourceChange, Step};
use planproof_releases::{Behaviour, Difference};

use super::output::output_change;
use super::resource::Sides;
use crate::{Container, Drift, Output, Shape, Value};

/// Terraform prints drift only for attributes that something refers to. So the configuration has an output that
/// refers to them, and whose value is their count.
pub(super) fn add_drift(plan: &mut Plan<'static>, entry: &ResourceChange<'static>, sides: &Sides<'_>, drift: &Drift) {
    if sides.stored != sides.before {
        let action = if sides.before.is_null() { Action::Delete } else { Action::Update };
        let change = Change { action, ..sides.change(&sides.stored, &sides.before) };
        plan.resource_drift.push(ResourceChange { action_reason: None, change, ..entry.clone() });
    }
    let relevant = |path: &Path| RelevantAttribute {
        resource: entry.address.clone(),
        attribute: as_resolved(sides.schema, path, sides.behaviour),
    };
    plan.relevant_attributes.extend(drift.relevant.iter().map(relevant));
    let count = Output { before: Value::Null, after: Value::Number(drift.relevant.len().to_string()) };
    plan.output_changes.insert(entry.type_name.clone(), output_change(&count, sides.behaviour));
}

/// From Terraform 1.13, each step of a reference is converted to what the schema takes there, and the reference ends
/// at a dynamic value. The case `drift/inside-dynamic-array` shows it.
fn as_resolved(schema: &Shape, path: &Path, behaviour: Behaviour) -> Path {
    if !behaviour.has(Difference::RELEVANT_PATHS_BY_TYPE) {
        return path.clone();
    }
    let mut shape = schema;
    let resolve = |step: &Step| {
        let step = match (shape, step) {
            (Shape::Any, _) => return None,
            (Shape::Collection(Container::Map, _) | Shape::Object(..), Step::Index(index)) => {
                Step::Key(index.to_string())
            }
            (Shape::Collection(Container::List, _) | Shape::Tuple(_), Step::Key(key)) => Step::of_number(key)?,
            _ => step.clone(),
        };
        shape = shape.child(if step == Step::Other { &Step::Index(0) } else { &step })?;
        Some(step)
    };
    path.iter().map_while(resolve).collect()
}
