//! The values of all resources and outputs, as `planned_values` and `prior_state` list them.

use std::collections::BTreeMap;

use planproof_cases::{Case, Output, Shape, StateValues, Subject, Value, plain_json, planned_values, prior_values};
use planproof_plan::{Json, Plan, ResourceChange};
use planproof_releases::Behaviour;
use serde::Serialize;

use super::changes::Instance;
use super::raw::Raw;

#[derive(Default, Serialize)]
pub(super) struct Values {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    outputs: BTreeMap<String, OutputValue>,
    root_module: Module,
}

#[derive(Default, Serialize)]
struct Module {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    resources: Vec<ResourceValues>,
}

#[derive(Serialize)]
struct ResourceValues {
    #[serde(flatten)]
    instance: Instance,
    schema_version: u8,
    /// Releases leave it out when no attribute is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<Raw>,
    sensitive_values: Raw,
    #[serde(skip_serializing_if = "super::raw::is_false")]
    tainted: bool,
}

/// An output that is not wholly known has neither a type nor a value.
#[derive(Serialize)]
struct OutputValue {
    sensitive: bool,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    value_type: Option<Raw>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Raw>,
}

impl Values {
    pub fn is_empty(&self) -> bool {
        self.outputs.is_empty() && self.root_module.resources.is_empty()
    }

    /// `plan` is the predicted plan of `case`.
    pub fn add_planned(&mut self, case: &Case, plan: &Plan<'_>, behaviour: Behaviour) {
        if let Some((resource, entry)) = case.resource().zip(plan.resource_changes.first()) {
            self.add_resource(entry, planned_values(resource, behaviour), false);
        }
        if let Some(output) = output_in(case).filter(|output| !output.after.is_null()) {
            let mut planned = OutputValue::of(&output.after);
            if let Some(saved) = plan.output_changes.values().next() {
                // The plan file rounds some numbers, and calls an output sensitive if it is so on either side.
                planned.value = planned.value.map(|_| Raw::from(&saved.after));
                planned.sensitive = saved.after_sensitive == Json::Bool(true);
            }
            self.outputs.insert(case.id(), planned);
        }
    }

    /// The prior state is the refreshed one, and planning has already put each output's new value into it.
    pub fn add_prior(&mut self, case: &Case, plan: &Plan<'_>, behaviour: Behaviour) {
        if let Some((resource, entry)) = case.resource().zip(plan.resource_changes.first()) {
            self.add_resource(entry, prior_values(resource, behaviour), resource.tainted);
        }
        let Some(output) = output_in(case) else { return };
        let value = if output.after.is_null() || output.after.contains(Value::is_unknown) {
            output.before
        } else {
            output.after
        };
        if !value.is_null() {
            self.outputs.insert(case.id(), OutputValue::of(&value));
        }
    }

    fn add_resource(&mut self, entry: &ResourceChange<'_>, values: Option<StateValues>, tainted: bool) {
        self.root_module.resources.extend(values.map(|StateValues { values, sensitive }| ResourceValues {
            instance: Instance::of(entry),
            schema_version: 0,
            values: values.members().next().is_some().then(|| Raw::from(&values)),
            sensitive_values: Raw::from(&sensitive),
            tainted,
        }));
    }
}

impl OutputValue {
    fn of(value: &Value) -> OutputValue {
        let is_known = !value.contains(Value::is_unknown);
        OutputValue {
            sensitive: value.contains(Value::is_sensitive),
            value_type: is_known.then(|| Raw::from(&Shape::Any.type_of(value).to_json())),
            value: is_known.then(|| Raw::from(&plain_json(value))),
        }
    }
}

/// The case's own output, or the one that refers to its drift.
fn output_in(case: &Case) -> Option<Output> {
    match &case.subject {
        Subject::Output(output) => Some(output.clone()),
        Subject::Resource(resource) => resource.drift.as_ref().map(|drift| drift.referring_output()),
    }
}
