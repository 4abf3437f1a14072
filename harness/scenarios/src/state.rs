//! The objects in a state file.

use serde_json::Value;

pub struct Object {
    /// With its instance keys.
    pub address: String,
    /// The address of the module instance, which is empty for the root.
    pub module: String,
    pub type_name: String,
    pub name: String,
    pub instance: Value,
}

/// The managed objects, deposed ones too. A state that is missing or is not JSON has none.
pub fn objects(state: Option<&str>) -> Vec<Object> {
    let state: Value = state.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default();
    let managed = elements(&state["resources"]).filter(|resource| resource["mode"] == "managed");
    let objects = managed.flat_map(|resource| {
        elements(&resource["instances"]).map(move |instance| {
            let [module, type_name, name] = ["module", "type", "name"].map(|key| text(&resource[key]).to_owned());
            let key = instance.get("index_key").map(|key| format!("[{key}]")).unwrap_or_default();
            let address = format!("{module}.{type_name}.{name}{key}").trim_start_matches('.').to_owned();
            Object { address, module, type_name, name, instance: instance.clone() }
        })
    });
    objects.collect()
}

impl Object {
    pub fn id(&self) -> &str {
        text(&self.instance["attributes"]["id"])
    }

    pub fn deposed_key(&self) -> Option<&str> {
        self.instance["deposed"].as_str()
    }
}

pub fn elements(array: &Value) -> impl Iterator<Item = &Value> + Clone {
    array.as_array().into_iter().flatten()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
