//! The plan's copy of the configuration: which arguments each resource has, and how the user wrote them.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;

use crate::json::{Json, RawJson};
use crate::schema::Nesting;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Configuration<'a> {
    provider_config: BTreeMap<String, ProviderConfig>,
    /// It is large and seldom needed, so it is left as text.
    #[serde(borrow)]
    pub root_module: Option<RawJson<'a>>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
struct ProviderConfig {
    full_name: String,
}

/// The body of every `resource` and `data` block, in all modules, and the value of each output of the root module.
#[derive(Debug, Default)]
pub struct ConfiguredResources<'a> {
    bodies: HashMap<String, Body<'a>>,
    outputs: HashMap<String, Argument<'a>>,
}

/// The arguments and nested blocks that the user wrote in one block. The plan leaves out `dynamic` blocks.
pub type Body<'a> = BTreeMap<String, Argument<'a>>;

#[derive(Clone, Debug, PartialEq)]
pub enum Argument<'a> {
    /// An attribute whose value is written out in full, before it is converted to the attribute's type.
    Constant(Json<'a>),
    /// An attribute that is computed. It has no references if it only calls functions.
    Expression { references: Vec<String> },
    /// Nested blocks. A set of blocks looks like a list here, and blocks with labels look like a single block.
    Blocks { nesting: Nesting, bodies: Vec<Body<'a>> },
}

impl<'a> Configuration<'a> {
    /// Parses the configuration, so call it once. A plan without a configuration has no resources here.
    pub fn resources(&self) -> ConfiguredResources<'a> {
        let root = self.parse_root_module();
        let outputs = root.get("outputs").into_iter().flat_map(Json::members);
        let outputs =
            outputs.filter_map(|(name, output)| Some((name.into(), read_argument(output.get("expression")?))));
        let mut resources = ConfiguredResources { bodies: HashMap::new(), outputs: outputs.collect() };
        resources.add_module("", &root);
        resources
    }

    /// The root module as JSON, or null if there is none or it is nested past the limit. The text of a plan does not
    /// need the configuration, so neither is a reason to refuse the plan.
    pub fn parse_root_module(&self) -> Json<'a> {
        self.root_module.and_then(|raw| Json::parse(raw.get()).ok()).unwrap_or_default()
    }

    pub(crate) fn provider_addresses(&self) -> impl Iterator<Item = &str> {
        self.provider_config.values().map(|provider| provider.full_name.as_str())
    }
}

impl Argument<'_> {
    /// Whether it, or an argument in its blocks, has a reference for which `is_wanted` holds.
    pub(crate) fn refers_to(&self, is_wanted: &dyn Fn(&str) -> bool) -> bool {
        match self {
            Argument::Constant(_) => false,
            Argument::Expression { references } => references.iter().any(|reference| is_wanted(reference)),
            Argument::Blocks { bodies, .. } => {
                bodies.iter().flat_map(Body::values).any(|inner| inner.refers_to(is_wanted))
            }
        }
    }
}

impl<'a> ConfiguredResources<'a> {
    /// The block that declares the resource instance at `address`. A resource that was removed has none.
    pub fn get(&self, address: &str) -> Option<&Body<'a>> {
        self.bodies.get(&without_instance_keys(address))
    }

    pub(crate) fn output(&self, name: &str) -> Option<&Argument<'a>> {
        self.outputs.get(name)
    }

    fn add_module(&mut self, prefix: &str, module: &Json<'a>) {
        for resource in module.get("resources").map_or(&[][..], Json::elements) {
            if let Some(address) = resource.get("address").and_then(Json::as_str) {
                let body = resource.get("expressions").map(read_body).unwrap_or_default();
                self.bodies.insert(format!("{prefix}{address}"), body);
            }
        }
        for (name, call) in module.get("module_calls").into_iter().flat_map(Json::members) {
            if let Some(inner) = call.get("module") {
                self.add_module(&format!("{prefix}module.{name}."), inner);
            }
        }
    }
}

fn read_body<'a>(expressions: &Json<'a>) -> Body<'a> {
    expressions.members().map(|(name, expression)| (name.to_owned(), read_argument(expression))).collect()
}

fn read_argument<'a>(expression: &Json<'a>) -> Argument<'a> {
    if let Json::Array(blocks) = expression {
        return Argument::Blocks { nesting: Nesting::List, bodies: blocks.iter().map(read_body).collect() };
    }
    let is_field_of_expression = |(key, value): (&str, &Json<'_>)| match key {
        "constant_value" => true,
        "references" => matches!(value, Json::Array(references) if references.iter().all(|it| it.as_str().is_some())),
        _ => false,
    };
    if !expression.members().all(is_field_of_expression) {
        return Argument::Blocks { nesting: Nesting::Single, bodies: vec![read_body(expression)] };
    }
    if let Some(constant) = expression.get("constant_value") {
        return Argument::Constant(constant.clone());
    }
    let references = expression.get("references").map_or(&[][..], Json::elements);
    Argument::Expression { references: references.iter().filter_map(Json::as_str).map(str::to_owned).collect() }
}

/// An address as the configuration spells it: `module.a["x"].demo.b[0]` becomes `module.a.demo.b`.
pub fn without_instance_keys(address: &str) -> String {
    let mut plain = String::with_capacity(address.len());
    let (mut in_key, mut in_quotes) = (false, false);
    let mut characters = address.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' if in_quotes => drop(characters.next()),
            '"' if in_key => in_quotes = !in_quotes,
            '[' | ']' if !in_quotes => in_key = character == '[',
            _ if in_key => {}
            _ => plain.push(character),
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn instance_keys_may_contain_brackets_and_quotes() {
        assert_eq!(without_instance_keys(r#"module.a["x]\"[."].demo.b[0]"#), "module.a.demo.b");
    }

    #[test]
    fn arguments_are_told_apart_in_nested_modules() {
        let text = r#"{"root_module": {"module_calls": {"m": {"module": {"resources": [{"address": "demo.a",
            "expressions": {"name": {"constant_value": "x"}, "call": {}, "peer": {"references": ["var.p"]},
                            "rule": [{}], "timeouts": {"references": {"constant_value": 1}}}}]}}}}}"#;
        let resources = crate::json::from_str::<Configuration<'_>>(text).unwrap().resources();
        let body = resources.get("module.m[0].demo.a[\"k\"]").unwrap();
        assert_eq!(body["name"], Argument::Constant(Json::String("x".into())));
        assert_eq!(body["call"], Argument::Expression { references: Vec::new() });
        assert_eq!(body["peer"], Argument::Expression { references: vec!["var.p".into()] });
        assert_eq!(body["rule"], Argument::Blocks { nesting: Nesting::List, bodies: vec![Body::new()] });
        assert!(matches!(body["timeouts"], Argument::Blocks { nesting: Nesting::Single, .. }));
        assert_eq!(resources.get("demo.a"), None);
    }
}
