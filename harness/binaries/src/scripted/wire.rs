//! Values and paths as the provider protocol carries them.

use planproof_cases::{Container, Shape, Value};
use planproof_plan::{Step, Type};
use rmpv::Value as Packed;

use crate::provider::protocol::{DynamicValue, Selector};

/// A complete value, without its marks.
pub fn encoded(shape: &Shape, value: &Value) -> DynamicValue {
    DynamicValue::packed(&pack(shape, value, false))
}

pub fn is_null(mut msgpack: &[u8]) -> bool {
    rmpv::decode::read_value_ref(&mut msgpack).is_ok_and(|value| value == rmpv::ValueRef::Nil)
}

/// The protocol tells an attribute's name from a map's key, so the schema is followed along the path.
pub fn selectors(schema: &Shape, path: &[Step]) -> Vec<Selector> {
    let mut shape = schema;
    let selector = |step: &Step| {
        let is_map = matches!(shape, Shape::Collection(Container::Map, _)) && !shape.is_dynamic_blocks();
        shape = shape.child(step).unwrap_or(&Shape::Any);
        match step {
            Step::Key(key) if is_map => Selector::Key(key.clone()),
            Step::Key(name) => Selector::Attribute(name.clone()),
            Step::Index(index) => Selector::Index(*index as i64),
            Step::Other => Selector::Index(-1),
        }
    };
    path.iter().map(selector).collect()
}

/// A value at a dynamic position carries its own type, unless one further out has already given it.
fn pack(shape: &Shape, value: &Value, is_typed: bool) -> Packed {
    if !is_typed && (*shape == Shape::Any || shape.is_dynamic_blocks()) {
        let own_type = shape.type_of(value);
        if own_type != Type::Dynamic {
            let type_json = Packed::Binary(own_type.to_json().to_string().into_bytes());
            return Packed::Array(vec![type_json, pack(shape, value, true)]);
        }
    }
    let children =
        value.children().map(|(step, child)| pack(shape.child(&step).unwrap_or(&Shape::Any), child, is_typed));
    match value.unmarked() {
        Value::Null | Value::Sensitive(_) => Packed::Nil,
        Value::Unknown(_) => Packed::Ext(0, vec![0]),
        Value::Bool(flag) => Packed::Boolean(*flag),
        Value::Number(text) | Value::String(text) => Packed::from(text.as_str()),
        Value::Sequence(_) => Packed::Array(children.collect()),
        Value::Mapping(members) => Packed::Map(members.keys().map(|key| key.as_str().into()).zip(children).collect()),
    }
}
