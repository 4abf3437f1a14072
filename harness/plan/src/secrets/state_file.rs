//! The secrets of a `.tfstate` file.

use super::marks::sensitive_members;
use super::names::{Label, suggests_credential};
use super::values::{Holder, Owner};
use crate::Json;

/// A shorter value under a credential's name is more likely to be a switch or an ordinary word.
pub const SHORTEST_CREDENTIAL: usize = 8;

pub fn owners(state: &Json<'_>) -> Vec<Owner<'static>> {
    let mut owners = Vec::new();
    // Before 0.12, a state had a list of modules, each with its outputs and a map of resources.
    for module in each(state, "modules").iter().chain([state]) {
        for (name, output) in sensitive_members(module, "outputs") {
            let holder = Holder::Output(Label::of(name));
            owners.extend(
                output.get("value").and_then(|value| Owner::of_whole(&format!("output.{name}"), holder, value)),
            );
        }
        let mut values = Vec::new();
        module.get("resources").into_iter().for_each(|resources| add_credentials(&mut values, resources));
        for instance in each(module, "resources").iter().flat_map(|resource| each(resource, "instances")) {
            let Some(attributes) = instance.get("attributes") else { continue };
            let paths = each(instance, "sensitive_attributes").iter();
            values.extend(paths.map(|path| path.elements().iter().fold(attributes, follow_step)));
        }
        owners.extend(values.into_iter().filter_map(|value| Owner::of_whole("", Holder::ResourceWithoutSchema, value)));
    }
    owners
}

fn each<'j, 'a>(parent: &'j Json<'a>, list: &str) -> &'j [Json<'a>] {
    parent.get(list).map_or(&[], Json::elements)
}

fn add_credentials<'j, 'a>(found: &mut Vec<&'j Json<'a>>, value: &'j Json<'a>) {
    value.elements().iter().for_each(|element| add_credentials(found, element));
    for (name, member) in value.members() {
        match member.as_str() {
            Some(text) if text.len() >= SHORTEST_CREDENTIAL && suggests_credential(name) => found.push(member),
            _ => add_credentials(found, member),
        }
    }
}

/// Where a step cannot be followed, as into a set, all of `value` counts.
fn follow_step<'j, 'a>(value: &'j Json<'a>, step: &Json<'_>) -> &'j Json<'a> {
    let key = step.get("value").map(without_type).and_then(Json::primitive_text).unwrap_or_default();
    let by_index = || value.elements().get(key.parse::<usize>().ok()?);
    let is_attribute = step.get("type").and_then(Json::as_str) == Some("get_attr");
    let inner = value.get(key).or_else(by_index);
    inner.map_or(value, |inner| if is_attribute { without_type(inner) } else { inner })
}

/// The value of an attribute of dynamic type is stored beside its type, and so is the key in a step.
fn without_type<'j, 'a>(value: &'j Json<'a>) -> &'j Json<'a> {
    let is_type = |typed: &Json<'_>| {
        let name = typed.elements().first().unwrap_or(typed).as_str();
        matches!(name, Some("string" | "number" | "bool" | "list" | "set" | "map" | "object" | "tuple"))
    };
    let has_type = value.members().len() == 2 && value.get("type").is_some_and(is_type);
    value.get("value").filter(|_| has_type).unwrap_or(value)
}
