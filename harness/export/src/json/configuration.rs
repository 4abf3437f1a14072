//! The plan's `configuration`: the one with which a real binary is made to plan the cases.

use std::collections::BTreeMap;

use planproof_cases::configuration::{Item, Place, Selection, reference, resource_body};
use planproof_cases::{Case, Drift, PROVIDER, Resource, Subject, Value, plain_json};
use planproof_plan::Step;
use planproof_releases::quoted;
use serde::Serialize;

use super::raw::{Raw, is_false};

const PROVIDER_NAME: &str = "case";

#[derive(Serialize)]
pub(super) struct Configuration {
    provider_config: BTreeMap<&'static str, ProviderConfig>,
    root_module: Module,
}

#[derive(Serialize)]
struct ProviderConfig {
    name: &'static str,
    full_name: &'static str,
}

#[derive(Default, Serialize)]
struct Module {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    outputs: BTreeMap<String, OutputBlock>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    resources: Vec<ResourceBlock>,
}

#[derive(Serialize)]
struct OutputBlock {
    #[serde(skip_serializing_if = "is_false")]
    sensitive: bool,
    expression: Expression,
}

#[derive(Serialize)]
struct ResourceBlock {
    address: String,
    mode: &'static str,
    #[serde(rename = "type")]
    type_name: String,
    name: &'static str,
    provider_config_key: &'static str,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    expressions: Body,
    schema_version: u8,
}

type Body = BTreeMap<String, Member>;

#[derive(Serialize)]
#[serde(untagged)]
enum Member {
    Argument(Expression),
    Block(Body),
    Blocks(Vec<Body>),
    LabelledBlocks(BTreeMap<String, Body>),
}

/// An expression that calls a function and refers to nothing is `{}`.
#[derive(Default, Serialize)]
struct Expression {
    #[serde(skip_serializing_if = "Option::is_none")]
    constant_value: Option<Raw>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    references: Vec<String>,
}

impl Configuration {
    pub fn of(cases: &[&Case]) -> Configuration {
        let mut module = Module::default();
        for case in cases {
            match &case.subject {
                Subject::Resource(resource) if !resource.after.is_null() => module.add_resource(case.id(), resource),
                Subject::Output(output) if !output.after.is_null() => {
                    let expression = Expression::of(&output.after.without_any_marks());
                    let sensitive = output.after.contains(Value::is_sensitive);
                    module.outputs.insert(case.id(), OutputBlock { sensitive, expression });
                }
                _ => {}
            }
        }
        let provider = ProviderConfig { name: PROVIDER_NAME, full_name: PROVIDER };
        Configuration { provider_config: [(PROVIDER_NAME, provider)].into(), root_module: module }
    }
}

impl Module {
    fn add_resource(&mut self, id: String, resource: &Resource) {
        if let Some(drift) = &resource.drift {
            let expression = Expression { references: references(&id, resource, drift), constant_value: None };
            self.outputs.insert(id.clone(), OutputBlock { sensitive: false, expression });
        }
        self.resources.push(ResourceBlock {
            address: format!("{id}.x"),
            mode: "managed",
            type_name: id,
            name: "x",
            provider_config_key: PROVIDER_NAME,
            expressions: body(resource_body(resource)),
            schema_version: 0,
        });
    }
}

impl Expression {
    /// Marks and unknown values are written with functions.
    fn of(value: &Value) -> Expression {
        let is_constant = !value.contains(|part| part.is_sensitive() || part.is_unknown());
        Expression { constant_value: is_constant.then(|| Raw::from(&plain_json(value))), references: Vec::new() }
    }
}

fn body(items: Vec<Item>) -> Body {
    let mut members = Body::new();
    for item in items {
        match item {
            Item::Argument { name, value } => _ = members.insert(name, Member::Argument(Expression::of(&value))),
            Item::Block { name, place, body: inner } => match (members.get_mut(&name), place, body(inner)) {
                (Some(Member::Blocks(blocks)), _, block) => blocks.push(block),
                (Some(Member::LabelledBlocks(blocks)), Place::InMap(label), block) => _ = blocks.insert(label, block),
                (_, Place::Alone, block) => _ = members.insert(name, Member::Block(block)),
                (_, Place::InListOrSet, block) => _ = members.insert(name, Member::Blocks(vec![block])),
                (_, Place::InMap(label), block) => {
                    members.insert(name, Member::LabelledBlocks([(label, block)].into()));
                }
            },
            // The JSON leaves out `dynamic` blocks.
            Item::SensitiveBlock { .. } => {}
        }
    }
    members
}

/// Each reference is listed whole, and then with one step fewer at a time, down to the resource.
fn references(id: &str, resource: &Resource, drift: &Drift) -> Vec<String> {
    let mut references = Vec::new();
    for path in &drift.relevant {
        let mut text = resource.address(id);
        let mut shorter = Vec::from_iter(resource.key.is_some().then(|| format!("{id}.x")));
        for selection in reference(&resource.schema, path) {
            shorter.push(text.clone());
            text += &match selection {
                Selection::Attribute(name) => format!(".{name}"),
                Selection::Element(Step::Key(key)) => format!("[{}]", quoted(&key)),
                Selection::Element(index) => format!("[{}]", index.to_json()),
            };
        }
        references.push(text);
        references.extend(shorter.into_iter().rev());
    }
    references
}
