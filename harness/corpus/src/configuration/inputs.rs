//! A binary's plan JSON and schemas, cut down to what the text depends on, so that releases can share a recording.

use anyhow::Result;
use planproof_plan::{Json, Plan, SchemaKind, Schemas};

const PLAN_KEYS: [&str; 6] =
    ["resource_changes", "resource_drift", "relevant_attributes", "output_changes", "action_invocations", "applyable"];

/// Compact JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inputs {
    pub plan: String,
    pub schemas: String,
}

impl Inputs {
    /// `has_failed` stands in for the `errored` field, which older releases do not write.
    pub fn trimmed(plan_json: &str, schema_json: &str, has_failed: bool) -> Result<Inputs> {
        let plan = Plan::read(plan_json)?;
        let whole: Json<'_> = serde_json::from_str(plan_json)?;
        let is_invoked_directly = plan.action_invocations.iter().any(|action| action.invoke_action_trigger.is_some());
        let kept = whole.members().filter(|(key, _)| PLAN_KEYS.contains(key)).map(|(key, value)| match key {
            "relevant_attributes" => (key, sorted(value)),
            "action_invocations" if !is_invoked_directly => (key, sorted(value)),
            _ => (key, value.clone()),
        });
        let errored = whole.get("errored").cloned().unwrap_or(Json::Bool(has_failed));
        let own = [("planned_values", object([])), ("errored", errored)];
        let schemas = used_schemas(&serde_json::from_str(schema_json)?, &plan).to_string();
        Ok(Inputs { plan: object(kept.chain(own)).to_string(), schemas })
    }

    pub fn read(&self) -> Result<(Plan<'_>, Schemas)> {
        let plan = Plan::read(&self.plan)?;
        let schemas = Schemas::read(&self.schemas, &plan)?;
        Ok((plan, schemas))
    }
}

fn used_schemas<'a>(whole: &'a Json<'a>, plan: &Plan<'_>) -> Json<'a> {
    let is_used = |provider: &str, section: &str, type_name: &str| {
        plan.schema_keys()
            .any(|key| (key.provider, section_of(key.kind), key.type_name) == (provider, section, type_name))
    };
    let providers = whole.get("provider_schemas").into_iter().flat_map(Json::members).map(|(provider, sections)| {
        let sections = sections.members().map(|(section, types)| {
            let used = types.members().filter(|(name, _)| is_used(provider, section, name));
            (section, object(used.map(|(name, schema)| (name, without_descriptions(schema)))))
        });
        (provider, object(sections.filter(has_members)))
    });
    object([
        ("format_version", Json::String("1.0".into())),
        ("provider_schemas", object(providers.filter(has_members))),
    ])
}

fn section_of(kind: SchemaKind) -> &'static str {
    match kind {
        SchemaKind::Resource => "resource_schemas",
        SchemaKind::DataSource => "data_source_schemas",
        SchemaKind::Action => "action_schemas",
    }
}

/// An attribute that is called `description` is an object, or lies inside a type, which is an array.
fn without_descriptions<'a>(schema: &'a Json<'a>) -> Json<'a> {
    let Json::Object(_) = schema else { return schema.clone() };
    let kept = schema.members().filter(|(key, value)| !(key.starts_with("description") && value.as_str().is_some()));
    object(kept.map(|(key, value)| (key, without_descriptions(value))))
}

/// For an array whose order is random, and does not show in the text.
fn sorted<'a>(array: &Json<'a>) -> Json<'a> {
    Json::Array(itertools::sorted(array.elements().iter().cloned()).collect())
}

fn has_members((_, value): &(&str, Json<'_>)) -> bool {
    value.members().len() > 0
}

fn object<'a>(members: impl IntoIterator<Item = (&'a str, Json<'a>)>) -> Json<'a> {
    Json::Object(members.into_iter().collect())
}
