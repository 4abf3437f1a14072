//! Reads a configuration or variables file of either syntax into the shape of the JSON one.

use std::path::Path;

use hcl_edit::expr::{Expression, FuncCall, ObjectKey};
use hcl_edit::structure::{Body, Structure};
use hcl_edit::visit::{self, Visit};
use hcl_edit::{Decorated, Formatted, Number, Spanned};
use serde_json::{Value, json};

const MAX_SOURCE_BYTES: u64 = 64 << 20;

#[derive(Default)]
pub struct Source {
    pub text: String,
    /// None if it does not parse. An HCL expression is reduced to the literals in it.
    pub body: Option<Value>,
    pub sensitive_literals: Vec<String>,
}

impl Source {
    pub fn read(path: &Path) -> Source {
        let Ok(text) = planproof_files::read_text(path, MAX_SOURCE_BYTES) else { return Source::default() };
        if path.extension().is_some_and(|extension| extension == "json") {
            return Source { body: serde_json::from_str(&text).ok(), text, ..Source::default() };
        }
        Source::from_hcl(text)
    }

    pub fn from_hcl(text: String) -> Source {
        let Ok(body) = text.parse::<Body>() else { return Source { text, ..Source::default() } };
        let mut calls = SensitiveCalls::default();
        calls.visit_body(&body);
        Source { text, body: Some(body_as_json(&body)), sensitive_literals: calls.0.0 }
    }

    /// Each top-level name, with the literals in its value.
    pub fn assignments(&self) -> Vec<(String, Vec<String>)> {
        self.body.iter().flat_map(members).map(|(name, value)| (name.to_owned(), literals(value))).collect()
    }
}

/// The members of an object, or of an array of objects: the JSON syntax allows either at each level.
pub fn members(value: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let objects = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    objects.iter().filter_map(Value::as_object).flatten().map(|(key, value)| (key.as_str(), value))
}

pub fn literals(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::String(text) => vec![text.clone()],
        Value::Bool(_) | Value::Number(_) => vec![value.to_string()],
        Value::Array(elements) => elements.iter().flat_map(literals).collect(),
        Value::Object(members) => members.values().flat_map(literals).collect(),
    }
}

fn body_as_json(body: &Body) -> Value {
    let as_member = |structure: &Structure| match structure {
        Structure::Attribute(attribute) => {
            let mut literals = Literals::default();
            literals.visit_expr(&attribute.value);
            json!({ attribute.key.as_str(): literals.0 })
        }
        Structure::Block(block) => {
            let labels = block.labels.iter().rev();
            json!({ block.ident.as_str(): labels.fold(body_as_json(&block.body), |body, label| json!({ label.as_str(): body })) })
        }
    };
    body.iter().map(as_member).collect()
}

#[derive(Default)]
struct Literals(Vec<String>);

impl Visit for Literals {
    fn visit_string(&mut self, text: &Decorated<String>) {
        self.0.push(text.value().clone());
    }

    fn visit_literal(&mut self, text: &Spanned<String>) {
        self.0.push(text.value().clone());
    }

    fn visit_number(&mut self, number: &Formatted<Number>) {
        self.0.push(number.value().to_string());
    }

    fn visit_bool(&mut self, flag: &Decorated<bool>) {
        self.0.push(flag.value().to_string());
    }

    fn visit_object_key(&mut self, _: &ObjectKey) {}
}

#[derive(Default)]
struct SensitiveCalls(Literals);

impl Visit for SensitiveCalls {
    fn visit_func_call(&mut self, call: &FuncCall) {
        if call.name.name.as_str() == "sensitive" {
            call.args.iter().for_each(|argument: &Expression| self.0.visit_expr(argument));
        } else {
            visit::visit_func_call(self, call);
        }
    }
}
