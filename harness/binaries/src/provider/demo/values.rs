//! The demo provider's plan, which needs none of its objects, and its handling of values.

use rmpv::Value as Packed;
use serde_json::Value as Json;

use super::schemas::{CLUSTER, COMPUTED, DEPRECATED, FORCE_REPLACEMENT, SERVER, WRITE_ONLY};
use crate::provider::protocol::*;

pub const ERROR: i32 = 1;
const WARNING: i32 = 2;

pub fn unknown() -> Packed {
    Packed::Ext(0, vec![0])
}

/// What the configuration proposes, with unknown values for those that the apply computes.
pub fn plan(asked: PlanRequest) -> PlanReply {
    let (prior, mut planned) = (unpacked(&asked.prior), unpacked(&asked.proposed));
    let is_legacy = asked.type_name == SERVER;
    if is_legacy {
        set(&mut planned, "id", if prior.is_nil() { unknown() } else { prior["id"].clone() });
    }
    set(&mut planned, WRITE_ONLY, Packed::Nil);
    if !is_legacy && planned != prior {
        for_computed(&mut planned, &mut |_, value| *value = if value.is_nil() { unknown() } else { value.clone() });
    }
    let forcing = FORCE_REPLACEMENT.iter().filter(|name| planned[**name] != prior[**name]);
    let is_outdated = asked.type_name == CLUSTER && !unpacked(&asked.config)[DEPRECATED].is_nil();
    let summary = "This argument is deprecated".to_owned();
    PlanReply {
        requires_replace: forcing.filter(|_| !prior.is_nil()).map(|name| path(name)).collect(),
        planned: Some(DynamicValue::packed(&planned)),
        diagnostics: Vec::from_iter(is_outdated.then(|| Diagnostic {
            severity: WARNING,
            summary,
            attribute: Some(path(DEPRECATED)),
        })),
        legacy_type_system: is_legacy,
        identity: asked.identity,
    }
}

pub fn for_computed(object: &mut Packed, visit: &mut dyn FnMut(&str, &mut Packed)) {
    let Packed::Map(attributes) = object else { return };
    for (name, value) in attributes {
        match (name.as_str().unwrap_or_default(), value) {
            ("disk", Packed::Array(disks)) => disks.iter_mut().for_each(|disk| for_computed(disk, visit)),
            (name, value) if COMPUTED.contains(&name) => visit(name, value),
            _ => {}
        }
    }
}

/// Changes an attribute that the object has.
pub fn set(object: &mut Packed, name: &str, new: Packed) {
    if let Packed::Map(attributes) = object
        && let Some((_, value)) = attributes.iter_mut().find(|(found, _)| found.as_str() == Some(name))
    {
        *value = new;
    }
}

pub fn text_of(object: &Packed, name: &str) -> String {
    object[name].as_str().unwrap_or_default().to_owned()
}

pub fn unpacked(value: &Option<DynamicValue>) -> Packed {
    value.as_ref().and_then(|value| rmpv::decode::read_value(&mut &*value.msgpack).ok()).unwrap_or(Packed::Nil)
}

pub fn in_json(json: &Json) -> Option<DynamicValue> {
    Some(DynamicValue { json: json.to_string(), msgpack: Vec::new() })
}

/// An unknown value becomes null.
pub fn as_json(value: &Packed) -> Json {
    match value {
        Packed::Boolean(flag) => (*flag).into(),
        Packed::Integer(number) => number.as_i64().into(),
        Packed::F64(number) => (*number).into(),
        Packed::String(text) => text.as_str().into(),
        Packed::Array(elements) => elements.iter().map(as_json).collect(),
        Packed::Map(members) => {
            members.iter().map(|(key, it)| (key.as_str().unwrap_or_default(), as_json(it))).collect()
        }
        _ => Json::Null,
    }
}

fn path(attribute: &str) -> AttributePath {
    AttributePath { steps: vec![PathStep { selector: Some(Selector::Attribute(attribute.to_owned())) }] }
}
