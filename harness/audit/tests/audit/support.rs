//! A plan of one resource, and the text around the lines that a test writes for it.

use planproof_audit::{AuditedLog, Finding, Hints, audit, audit_log};
use planproof_plan::secrets::Secrets;
use planproof_plan::{Plan, Schemas};
use serde_json::{Value, json};

pub const NONE: [&str; 0] = [];

pub struct Example {
    pub plan: Value,
    pub schema: Value,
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

    /// `types` has the type of each attribute.
    pub fn new(types: Value, change: Value) -> Self {
        let attribute = |(name, value_type): (&String, &Value)| (name.clone(), json!({ "type": value_type }));
        let attributes: serde_json::Map<_, _> = types.as_object().unwrap().iter().map(attribute).collect();
        Example::with_block(json!({ "attributes": attributes }), change)
    }

    /// `KIND PATH` for each finding in a resource with these lines, which start at their symbol's column.
    pub fn findings(&self, lines: &[&str]) -> Vec<String> {
        self.kinds_and_paths(&self.text(lines))
    }

    pub fn findings_under(&self, heading: &str, lines: &[&str]) -> Vec<String> {
        self.kinds_and_paths(&self.text_under(heading, lines))
    }

    pub fn text(&self, lines: &[&str]) -> String {
        self.text_under(self.wording().0, lines)
    }

    pub fn text_under(&self, heading: &str, lines: &[&str]) -> String {
        let (_, symbol, counts) = self.wording();
        format!("{}\nPlan: {counts}.\n", resource(heading, symbol, lines))
    }

    /// The heading, symbol and summary of the change.
    fn wording(&self) -> (&'static str, &'static str, &'static str) {
        match self.plan["resource_changes"][0]["change"]["actions"][0].as_str() {
            Some("create") => ("t.a will be created", "+", "1 to add"),
            Some("delete") => ("t.a must be replaced", "-/+", "1 to add, 1 to destroy"),
            _ => ("t.a will be updated in-place", "~", "1 to change"),
        }
    }

    fn kinds_and_paths(&self, text: &str) -> Vec<String> {
        self.audit(text).iter().map(|found| format!("{} {}", found.kind, found.path).trim_end().to_owned()).collect()
    }

    /// Without the schema, for the root `/live/app`.
    pub fn audit_log(&self, log: &str) -> AuditedLog {
        let plan_text = self.plan.to_string();
        let plan = Plan::read(&plan_text).unwrap();
        audit_log(
            &plan,
            None,
            &Secrets::of(&plan, None),
            log,
            Hints { root: "/live/app".as_ref(), is_shown_as_empty: &|| false },
        )
    }

    pub fn audit(&self, text: &str) -> Vec<Finding> {
        let plan_text = self.plan.to_string();
        let plan = Plan::read(&plan_text).unwrap();
        audit(&plan, Some(&Schemas::read(&self.schema.to_string(), &plan).unwrap()), text)
    }
}

pub fn resource(heading: &str, symbol: &str, lines: &[&str]) -> String {
    let body: String = lines.iter().map(|line| format!("      {line}\n")).collect();
    format!("  # {heading}\n{symbol:>3} resource \"t\" \"a\" {{\n{body}    }}\n")
}

/// An update of the one attribute `v`.
pub fn edit(value_type: Value, before: Value, after: Value) -> Example {
    Example::new(json!({ "v": value_type }), json!({"before": {"v": before}, "after": {"v": after}}))
}
