//! The secrets that a scenario's own files give. They are not taken from a binary's marks, which may be what is wrong.

use std::collections::BTreeSet;
use std::path::Path;

use hcl_edit::expr::{Expression, ObjectKey};
use hcl_edit::structure::{Attribute, Block};
use hcl_edit::visit::{self, Visit};
use itertools::Itertools;
use planproof_sources::{is_json, parse_hcl};

use super::declared::{flag, label};
use crate::model::{Scenario, Step};

/// The attributes that our provider marks as sensitive or write-only.
const SECRET_ATTRIBUTES: [&str; 4] = ["password", "pin", "secret", "password_wo"];

#[derive(Default)]
pub struct Secrets {
    /// In the order in which the scenario first gives them. A secret of several lines is listed line by line.
    pub sensitive: Vec<String>,
    /// Those of them that may not even be in the state or the saved plan.
    pub ephemeral: BTreeSet<String>,
    /// The strings that the scenario also gives without a mark.
    pub public: BTreeSet<String>,
}

impl Secrets {
    pub fn of(scenario: &Scenario) -> Secrets {
        let mut finder = Finder::default();
        scenario.steps.iter().for_each(|step| finder.step(step));
        Secrets { sensitive: finder.found.sensitive.into_iter().unique().collect(), ..finder.found }
    }
}

#[derive(Default)]
struct Finder {
    found: Secrets,
    /// The marked variables of any module, each with whether it is ephemeral.
    marked_variables: Vec<(String, bool)>,
    /// The kind of the block that is being read, and its first label.
    block: (String, String),
    is_block_marked: bool,
    is_secret: bool,
}

impl Finder {
    fn step(&mut self, step: &Step) {
        let modules = &step.declared.modules;
        let variables = modules.keys().flat_map(|folder| step.declared.blocks(folder, "variable"));
        let marked = variables.filter(|block| is_marked(block));
        self.marked_variables =
            marked.map(|block| (label(block, 0).to_owned(), flag(&block.body, "ephemeral") == Some(true))).collect();
        for block in modules.values().flatten().flat_map(|body| body.blocks()) {
            self.block = (block.ident.to_string(), label(block, 0).to_owned());
            self.is_block_marked = is_marked(block);
            self.visit_body(&block.body);
        }

        let options =
            step.options.values("var").chain(step.apply_options.values("var")).filter_map(|it| it.split_once('='));
        let from_env =
            step.env.iter().filter_map(|(name, value)| Some((name.strip_prefix("TF_VAR_")?, value.as_str())));
        for (name, value) in options.chain(from_env) {
            let parsed = parse_hcl(&format!("x = {value}\n")).filter(|_| value.trim_start().starts_with(['[', '{']));
            let parsed = parsed.and_then(|body| body.into_attributes().next()).map(|attribute| attribute.value);
            self.variable(name, &parsed.unwrap_or_else(|| value.into()));
        }
        for (name, text) in step.files.iter().filter(|(name, _)| name.contains(".tfvars")) {
            let text = if is_json(Path::new(name)) { as_assignments(text) } else { text.clone() };
            let assignments = parse_hcl(&text).into_iter().flat_map(|body| body.into_attributes());
            assignments.for_each(|attribute| self.variable(&attribute.key, &attribute.value));
        }
        for (name, value) in step.remote.values().flatten() {
            self.strings(&value.as_str().unwrap_or_default().into(), SECRET_ATTRIBUTES.contains(&name.as_str()));
        }
    }

    fn variable(&mut self, name: &str, value: &Expression) {
        let mark =
            self.marked_variables.iter().find(|(marked, _)| marked == name).map(|(_, is_ephemeral)| *is_ephemeral);
        let before = self.found.sensitive.len();
        self.strings(value, mark.is_some());
        if mark == Some(true) {
            self.found.ephemeral.extend(self.found.sensitive[before..].iter().cloned());
        }
    }

    fn strings(&mut self, value: &Expression, is_secret: bool) {
        let outer = self.is_secret;
        self.is_secret |= is_secret;
        self.visit_expr(value);
        self.is_secret = outer;
    }

    fn note(&mut self, text: &str) {
        let lines = text.lines().map(|line| line.trim().to_owned()).filter(|line| !line.is_empty());
        if self.is_secret { self.found.sensitive.extend(lines) } else { self.found.public.extend(lines) }
    }
}

impl Visit for Finder {
    fn visit_attr(&mut self, attribute: &Attribute) {
        let key = attribute.key.as_str();
        let is_secret = match self.block.0.as_str() {
            "variable" | "output" => self.is_block_marked && ["default", "value"].contains(&key),
            "module" => self.marked_variables.iter().any(|(name, _)| name == key),
            "resource" | "provider" => SECRET_ATTRIBUTES.contains(&key),
            _ => false,
        };
        self.strings(&attribute.value, is_secret);
    }

    fn visit_expr(&mut self, expression: &Expression) {
        match expression {
            Expression::String(text) => self.note(text),
            Expression::HeredocTemplate(text) if text.template.iter().all(|part| part.is_literal()) => {
                self.note(&text.template.to_string());
            }
            Expression::Object(members) => {
                for (key, value) in members.iter() {
                    let is_ours = self.block.1.starts_with("demo_") && value.expr().is_str();
                    let is_secret = matches!(key, ObjectKey::Ident(key) if SECRET_ATTRIBUTES.contains(&key.as_str()));
                    self.strings(value.expr(), is_ours && is_secret);
                }
            }
            Expression::FuncCall(call) if call.name.name.as_str() == "sensitive" => {
                call.args.iter().for_each(|argument| self.strings(argument, true));
            }
            // What is compared with a secret, or selects a part of one, is not one itself.
            Expression::Traversal(_) | Expression::BinaryOp(_) | Expression::ForExpr(_) | Expression::FuncCall(_) => {
                let outer = std::mem::take(&mut self.is_secret);
                let passes_on = matches!(expression, Expression::FuncCall(call) if call.name.name.starts_with("to"));
                self.is_secret = outer && passes_on;
                visit::visit_expr(self, expression);
                self.is_secret = outer;
            }
            _ => visit::visit_expr(self, expression),
        }
    }
}

fn is_marked(block: &Block) -> bool {
    ["sensitive", "ephemeral"].iter().any(|mark| flag(&block.body, mark) == Some(true))
}

/// JSON is an expression of HCL, as far as finding its strings goes.
fn as_assignments(json: &str) -> String {
    let members: serde_json::Map<_, _> = serde_json::from_str(json).unwrap_or_default();
    members.iter().map(|(name, value)| format!("{name} = {value}\n")).collect()
}
