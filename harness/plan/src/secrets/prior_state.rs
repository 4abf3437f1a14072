//! The plan's copy of the state. It is as large as the rest of the plan, so values stay text until they are needed.

use serde::Deserialize;
use serde_json::from_str;
use serde_json::value::RawValue;

use super::names::suggests_credential;
use crate::{Json, MAX_DEPTH, Plan, ResourceMode, SchemaKey, SchemaKind};

#[derive(Default)]
pub struct PriorState<'a> {
    /// Those of every module, and the data sources too.
    pub resources: Vec<StoredResource<'a>>,
    /// Each as `{"sensitive": …, "value": …}`.
    pub outputs: Json<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct StoredResource<'a> {
    pub address: String,
    pub deposed_key: Option<String>,
    mode: ResourceMode,
    #[serde(rename = "type")]
    type_name: String,
    provider_name: String,
    #[serde(borrow)]
    values: Option<&'a RawValue>,
    #[serde(borrow)]
    sensitive_values: Option<&'a RawValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct State<'a> {
    #[serde(borrow)]
    values: Values<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Values<'a> {
    #[serde(borrow)]
    outputs: Option<&'a RawValue>,
    #[serde(borrow)]
    root_module: Module<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Module<'a> {
    #[serde(borrow)]
    resources: Option<Vec<StoredResource<'a>>>,
    /// They stay text, so that reading them takes no recursion.
    #[serde(borrow)]
    child_modules: Option<Vec<&'a RawValue>>,
}

impl<'a> PriorState<'a> {
    /// The text of a plan does not need its prior state, so one that is malformed is taken for an empty one.
    pub fn of(plan: &Plan<'a>) -> Self {
        let State { values } = plan.prior_state.and_then(|raw| from_str(raw.get()).ok()).unwrap_or_default();
        let (mut resources, mut waiting) = (Vec::new(), vec![(values.root_module, 0)]);
        while let Some((module, depth)) = waiting.pop() {
            resources.extend(module.resources.into_iter().flatten());
            let children = module.child_modules.into_iter().flatten().filter(|_| depth < MAX_DEPTH);
            waiting.extend(children.filter_map(|child| Some((from_str(child.get()).ok()?, depth + 1))));
        }
        PriorState { resources, outputs: parsed(values.outputs) }
    }
}

impl<'a> StoredResource<'a> {
    pub fn schema_key(&self) -> SchemaKey<'_> {
        let kind = if self.mode == ResourceMode::Data { SchemaKind::DataSource } else { SchemaKind::Resource };
        SchemaKey { provider: &self.provider_name, kind, type_name: &self.type_name }
    }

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

fn parsed(raw: Option<&RawValue>) -> Json<'_> {
    raw.and_then(|raw| Json::parse(raw.get()).ok()).unwrap_or_default()
}
