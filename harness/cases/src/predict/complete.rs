//! Fills in what a case leaves out of a value, and normalises the value as Terraform does.

use super::set_order::into_set;
use crate::{Container, Shape, Style, Value};

/// `value` with every attribute present, no mark under another, and its sets ordered, distinct and marked as wholes.
pub fn complete(shape: &Shape, value: &Value) -> Value {
    match (shape, value) {
        (_, Value::Sensitive(marked)) => complete(shape, &marked.without_any_marks()).sensitive(),
        (Shape::Object(_, fields), Value::Mapping(members)) => Value::mapping(fields.iter().map(|(name, field)| {
            (name, members.get(name).map_or_else(|| omitted(&field.shape), |member| complete(&field.shape, member)))
        })),
        (Shape::Collection(Container::Set, element), Value::Sequence(elements)) => {
            let unmarked = elements.iter().map(|member| complete(element, &member.without_any_marks()));
            let set = Value::Sequence(into_set(element, unmarked.collect()));
            if value.contains(Value::is_sensitive) { set.sensitive() } else { set }
        }
        _ => value.map_children(|step, child| Some(complete(shape.child(step).unwrap_or(&Shape::Any), child))),
    }
}

fn omitted(shape: &Shape) -> Value {
    match shape {
        _ if !shape.is_block() => Value::Null,
        Shape::Collection(Container::Map, _) | Shape::Object(Style::Group, _) => {
            complete(shape, &Value::Mapping(Default::default()))
        }
        Shape::Collection(..) => Value::Sequence(Vec::new()),
        _ => Value::Null,
    }
}
