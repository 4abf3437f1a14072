//! Small plans, each with a known fault of Terraform 1.5.7.

use serde_json::{Value, json};

use crate::support::Folder;

pub const SECRET: &str = "tok-9fX2-qq71-Lm";

pub fn resource(name: &str, change: Value) -> Value {
    let provider = "terraform.io/builtin/terraform";
    let (address, name) = (format!("terraform_data.{name}"), name.split('[').next());
    json!({"address": address, "type": "terraform_data", "name": name, "provider_name": provider, "change": change})
}

/// High: `secret-copies`.
pub fn leak(name: &str, secret: &str) -> Value {
    let before = json!({"input": {"token": secret}, "output": {"token": secret}});
    resource(name, json!({"actions": ["delete"], "before": before, "before_sensitive": {"input": {"token": true}}}))
}

/// Medium: the lack of `exact-numbers`. The value changes from 2^53 by `step`.
pub fn rounded(name: &str, step: u64) -> Value {
    let (before, after) = (1_u64 << 53, (1_u64 << 53) + step);
    resource(name, json!({"actions": ["update"], "before": {"input": before}, "after": {"input": after}}))
}

/// Low: `marker-lost-in-dynamic`.
pub fn unmarked(name: &str) -> Value {
    let (before, after) = (json!({"triggers_replace": "a"}), json!({"triggers_replace": "b"}));
    let paths = [["triggers_replace"]];
    resource(name, json!({"actions": ["delete", "create"], "before": before, "after": after, "replace_paths": paths}))
}

pub fn plan(section: &str, resources: &[Value]) -> Value {
    json!({"format_version": "1.2", "terraform_version": "1.5.7", "planned_values": {}, section: resources})
}

impl Folder {
    /// With a `plan.json` that changes `resources`.
    pub fn with_plan(resources: &[Value]) -> Folder {
        let folder = Folder::new();
        folder.write_plan(resources);
        folder
    }

    pub fn write_plan(&self, resources: &[Value]) {
        self.write("plan.json", plan("resource_changes", resources).to_string());
    }

    pub fn audit_json(&self, arguments: &str) -> Value {
        let ran = self.run(&format!("audit --format json {arguments}"));
        serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"))
    }
}

/// One field of each element of an array.
pub fn each(array: &Value, field: &str) -> Value {
    array.as_array().unwrap().iter().map(|element| element[field].clone()).collect()
}
