//! The plan's copy of the state. It is as large as the rest of the plan, so values stay text until they are needed.

use super::names::suggests_credential;
use crate::json::{self, Json, RawJson};
use crate::plan::Plan;
use crate::read::state_json::{StateJson, StoredResource};

pub struct PriorState<'a> {
    /// Those of every module, and the data sources too.
    pub resources: Vec<StoredResource<'a>>,
    /// Each as `{"sensitive": …, "value": …}`.
    pub outputs: Json<'a>,
}

impl<'a> PriorState<'a> {
    /// The text of a plan does not need its prior state, so one that is malformed is taken for an empty one.
    pub fn of(plan: &Plan<'a>) -> Self {
        let state = plan.prior_state.and_then(|raw| json::from_str::<StateJson<'_>>(raw.get()).ok());
        let values = state.and_then(|state| state.values).unwrap_or_default();
        PriorState { resources: values.root_module.flattened().resources, outputs: parsed(values.outputs) }
    }
}

impl<'a> StoredResource<'a> {
    pub fn values(&self) -> Json<'a> {
        parsed(self.values)
    }

    pub fn marks(&self) -> Json<'a> {
        parsed(self.sensitive_values)
    }

    /// Its marks, and one on each attribute whose name suggests a credential.
    pub fn marks_with_credentials(&self) -> Json<'a> {
        let (values, marks) = (self.values(), self.marks());
        let credentials =
            values.members().filter(|(name, value)| value.as_str().is_some() && suggests_credential(name));
        let marks = marks.members().map(|(name, mark)| (name.to_owned(), mark.clone()));
        Json::Object(marks.chain(credentials.map(|(name, _)| (name.to_owned(), Json::Bool(true)))).collect())
    }

    pub fn may_have_marks(&self) -> bool {
        self.sensitive_values.is_some_and(|marks| marks.get().contains("true"))
    }
}

fn parsed(raw: Option<RawJson<'_>>) -> Json<'_> {
    raw.and_then(|raw| Json::parse(raw.get()).ok()).unwrap_or_default()
}
