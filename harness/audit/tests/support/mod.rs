//! A plan of one resource, and a text written by hand, so that no test leans on the renderer.

use planproof_audit::{Finding, audit};
use planproof_plan::{Plan, Schemas};
use serde_json::{Value, json};

pub struct Example {
    pub plan: Value,
    schema: Value,
}

impl Example {
    /// A change of `t.a`, which is an update unless it says otherwise.
    pub fn with_block(block: Value, mut change: Value) -> Self {
        change.as_object_mut().unwrap().entry("actions").or_insert(json!(["update"]));
        let resource = json!({"address": "t.a", "type": "t", "name": "a", "provider_name": "p", "change": change});
        Example {
            plan: json!({"format_version": "1.2", "resource_changes": [resource]}),
            schema: json!({"format_version": "1.0", "provider_schemas": {"p": {"resource_schemas": {"t": {"block": block}}}}}),
        }
    }

    pub fn audit(&self, text: &str) -> Vec<Finding> {
        let plan_text = self.plan.to_string();
        let plan = Plan::read(&plan_text).unwrap();
        audit(&plan, Some(&Schemas::read(&self.schema.to_string(), &plan).unwrap()), text)
    }
}
