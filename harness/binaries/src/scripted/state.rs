//! The state file for a batch. It says only what exists and what is marked: the provider supplies the values.

use planproof_cases::{Case, Output, PROVIDER, Resource, Shape, Subject, Value, plain_json, stored_marks};
use planproof_releases::Behaviour;
use serde_json::value::RawValue;
use serde_json::{Value as Json, json};

use super::wire::selectors;
use crate::provider::protocol::Selector;

#[derive(serde::Serialize)]
struct State {
    version: u8,
    terraform_version: &'static str,
    serial: u8,
    lineage: &'static str,
    outputs: std::collections::BTreeMap<String, StoredOutput>,
    resources: Vec<Json>,
}

#[derive(serde::Serialize)]
struct StoredOutput {
    value: Box<RawValue>,
    #[serde(rename = "type")]
    value_type: Box<RawValue>,
    sensitive: bool,
}

pub fn state_file(cases: &[&Case], behaviour: Behaviour) -> serde_json::Result<String> {
    let mut state = State {
        version: 4,
        terraform_version: "0.12.0",
        serial: 1,
        lineage: "planproof",
        outputs: Default::default(),
        resources: Vec::new(),
    };
    for case in cases {
        match &case.subject {
            Subject::Resource(resource) if !resource.stored().is_null() && resource.import.is_none() => {
                state.resources.push(stored_resource(&case.id(), resource, behaviour));
            }
            Subject::Output(output) if !output.before.is_null() => {
                state.outputs.insert(case.id(), stored_output(output)?);
            }
            _ => {}
        }
    }
    serde_json::to_string(&state)
}

fn stored_resource(id: &str, resource: &Resource, behaviour: Behaviour) -> Json {
    let step = |selector| match selector {
        Selector::Attribute(name) => json!({"type": "get_attr", "value": name}),
        Selector::Key(key) => json!({"type": "index", "value": {"value": key, "type": "string"}}),
        Selector::Index(index) => json!({"type": "index", "value": {"value": index, "type": "number"}}),
    };
    let marked = stored_marks(resource, behaviour);
    let marked: Vec<Vec<Json>> =
        marked.iter().map(|path| selectors(&resource.schema, path).into_iter().map(step).collect()).collect();
    let mut instance = json!({"schema_version": 0, "attributes": {}, "sensitive_attributes": marked});
    if let Some(key) = &resource.key {
        instance["index_key"] = json!(key);
    }
    if resource.tainted {
        instance["status"] = json!("tainted");
    }
    let provider = format!("provider[\"{PROVIDER}\"]");
    json!({"mode": "managed", "type": id, "name": "x", "provider": provider, "instances": [instance]})
}

fn stored_output(output: &Output) -> serde_json::Result<StoredOutput> {
    Ok(StoredOutput {
        value: RawValue::from_string(plain_json(&output.before).to_string())?,
        value_type: RawValue::from_string(Shape::Any.type_of(&output.before).to_json().to_string())?,
        sensitive: output.before.contains(Value::is_sensitive),
    })
}
