//! Predicts a resource's entries in `prior_state` and `planned_values`. The plan's text depends on neither.

use planproof_plan::Json;
use planproof_releases::{Behaviour, Difference};

use super::json::{plain_json, sensitive_json};
use super::marks::with_schema_marks;
use super::plan_file::read_back;
use super::resource::Sides;
use crate::Resource;

/// The known parts of a resource's value, and the tree that says which parts are sensitive.
pub struct StateValues {
    pub values: Json<'static>,
    pub sensitive: Json<'static>,
}

/// `None` if the resource does not exist after the refresh.
pub fn prior_values(resource: &Resource, behaviour: Behaviour) -> Option<StateValues> {
    let before = Sides::of(resource, behaviour).before;
    let marked = with_schema_marks(&resource.schema, &before, !behaviour.has(Difference::SCHEMA_MARKS_INSIDE_SETS));
    let sensitive = sensitive_json(&resource.schema, &marked);
    (!before.is_null()).then(|| StateValues { values: plain_json(&before), sensitive })
}

/// `None` if the resource is deleted. Only the marks in the plan file show here: the schema's are not added.
pub fn planned_values(resource: &Resource, behaviour: Behaviour) -> Option<StateValues> {
    let after = read_back(&resource.schema, &Sides::of(resource, behaviour).planned(resource), behaviour);
    let sensitive = sensitive_json(&resource.schema, &after);
    (!after.is_null()).then(|| StateValues { values: plain_json(&after), sensitive })
}
