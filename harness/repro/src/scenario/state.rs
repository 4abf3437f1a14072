//! The state file that a scenario begins with.

use std::collections::BTreeMap;

use anyhow::Result;
use planproof_cases::{Shape, Value, plain_json};
use planproof_plan::Step;
use planproof_scenarios::DEMO_PROVIDER;
use serde_json::{Value as Json, json};

use super::address::Address;

#[derive(Default)]
pub struct State {
    /// By address.
    resources: BTreeMap<String, Json>,
    outputs: BTreeMap<String, Json>,
}

impl State {
    pub fn add_object(&mut self, address: &Address, mut object: Json) {
        let provider = if address.kind == "terraform_data" { "terraform.io/builtin/terraform" } else { DEMO_PROVIDER };
        let resource = self.resources.entry(address.of_instance()).or_insert_with(|| {
            let provider = format!("provider[\"{provider}\"]");
            json!({"mode": "managed", "type": address.kind, "name": address.resource.name, "provider": provider, "instances": []})
        });
        if !address.modules.is_empty() {
            resource["module"] = address.module().into();
        }
        if let Some(key) = address.resource.key.in_state() {
            object["index_key"] = key;
        }
        object["schema_version"] = 0.into();
        resource["instances"].as_array_mut().into_iter().for_each(|instances| instances.push(object.clone()));
    }

    pub fn add_output(&mut self, name: &str, value: &Value) {
        let mut output = typed(value);
        output["sensitive"] = value.contains(Value::is_sensitive).into();
        self.outputs.insert(name.to_owned(), output);
    }

    pub fn file(&self) -> Result<String> {
        let resources = Vec::from_iter(self.resources.values());
        let state = json!({
            "version": 4, "terraform_version": "1.4.0", "serial": 1, "lineage": "planproof",
            "outputs": self.outputs, "resources": resources,
        });
        Ok(serde_json::to_string_pretty(&state)? + "\n")
    }
}

/// The object of a `terraform_data` that has `input`.
pub fn built_in_object(id: &str, input: &Value) -> Json {
    let mut marked = Vec::new();
    add_marks(input, vec![json!({"type": "get_attr", "value": "input"})], &mut marked);
    let input = if input.is_null() { Json::Null } else { typed(input) };
    json!({"attributes": {"id": id, "input": input}, "sensitive_attributes": marked})
}

fn typed(value: &Value) -> Json {
    let read = |text: String| serde_json::from_str::<Json>(&text).expect("we wrote it as JSON");
    json!({"value": read(plain_json(value).to_string()), "type": read(Shape::Any.type_of(value).to_json().to_string())})
}

fn add_marks(value: &Value, path: Vec<Json>, marked: &mut Vec<Vec<Json>>) {
    if value.is_sensitive() {
        return marked.push(path);
    }
    for (step, child) in value.children() {
        let step = match step {
            Step::Key(name) => json!({"type": "get_attr", "value": name}),
            Step::Index(index) => json!({"type": "index", "value": {"value": index, "type": "number"}}),
            Step::Other => continue,
        };
        add_marks(child, [&path[..], &[step]].concat(), marked);
    }
}
