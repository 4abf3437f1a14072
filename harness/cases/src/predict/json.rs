//! Splits a value into the three trees of plan JSON: its known parts, where it is unknown, and where it is sensitive.

use planproof_plan::{Json, Step, Type};

use crate::{Shape, Value};

/// The known parts. An unknown element is null, and an unknown member is left out.
pub fn plain_json(value: &Value) -> Json<'static> {
    match value.unmarked() {
        Value::Bool(flag) => Json::Bool(*flag),
        Value::Number(text) => Json::Number(text.clone().into()),
        Value::String(text) => Json::String(text.clone().into()),
        Value::Sequence(elements) => Json::Array(elements.iter().map(plain_json).collect()),
        Value::Mapping(members) => {
            let known = members.iter().filter(|(_, member)| !member.is_unknown());
            Json::Object(known.map(|(key, member)| (key.clone(), plain_json(member))).collect())
        }
        _ => Json::Null,
    }
}

pub(super) fn unknown_json(value: &Value) -> Json<'static> {
    if value.is_unknown() { Json::Bool(true) } else { mirror(value, |_, child| unknown_json(child)) }
}

pub(super) fn sensitive_json(shape: &Shape, value: &Value) -> Json<'static> {
    // An unknown in a collection of `any` takes the type of its neighbours.
    if matches!(shape, Shape::Collection(_, element) if **element == Shape::Any) {
        let resolved = Shape::from_type(&shape.type_of(value));
        if resolved != *shape {
            return sensitive_json(&resolved, value);
        }
    }
    match value {
        Value::Sensitive(_) => Json::Bool(true),
        Value::Unknown(_) => match shape.type_of(value) {
            Type::List(_) | Type::Set(_) | Type::Tuple(_) => Json::Array(Vec::new()),
            Type::Map(_) | Type::Object(_) => Json::Object(Default::default()),
            _ => Json::Bool(false),
        },
        _ => mirror(value, |step, child| sensitive_json(shape.child(step).unwrap_or(&Shape::Any), child)),
    }
}

/// A mark tree with the shape of `value`, in which objects leave out what is `false`.
fn mirror(value: &Value, mark: impl Fn(&Step, &Value) -> Json<'static>) -> Json<'static> {
    let marks = value.children().map(|(step, child)| mark(&step, child));
    match value.unmarked() {
        Value::Sequence(_) => Json::Array(marks.collect()),
        Value::Mapping(members) => {
            Json::Object(members.keys().cloned().zip(marks).filter(|(_, mark)| *mark != Json::Bool(false)).collect())
        }
        _ => Json::Bool(false),
    }
}
