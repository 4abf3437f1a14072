//! Works out where a value is sensitive: where the case marks it, and where its schema does.

use planproof_plan::Path;

use planproof_releases::{Behaviour, Difference};

use super::complete::complete;
use crate::{Container, Resource, Shape, Value};

/// The paths that the release's own state file would list as sensitive.
pub fn stored_marks(resource: &Resource, behaviour: Behaviour) -> Vec<Path> {
    marked_paths(&as_stored(&resource.schema, resource.stored(), behaviour))
}

/// `value`, complete, with the marks that the release stores beside it.
pub(super) fn as_stored(schema: &Shape, value: &Value, behaviour: Behaviour) -> Value {
    let value = complete(schema, value);
    if behaviour.has(Difference::SCHEMA_MARKS_STORED) { with_schema_marks(schema, &value, true) } else { value }
}

/// A refreshed `value` keeps the marks that were `stored`, wherever their paths still lead somewhere.
pub(super) fn with_marks_of(stored: &Value, value: &Value) -> Value {
    let marked =
        value.map_children(|step, child| Some(with_marks_of(stored.child(step).unwrap_or(&Value::Null), child)));
    if stored.is_sensitive() { marked.sensitive() } else { marked }
}

/// Adds the schema's marks as Terraform 1.9 does: it also copies each marked object's mark to its attributes.
/// The case `schema-sensitive/beside-marked-object` shows it.
pub(super) fn with_marks_spread(schema: &Shape, value: &Value) -> Value {
    if has_flagged(schema, value) { with_schema_marks(schema, &spread(schema, value), true) } else { value.clone() }
}

/// Whether `value` has an attribute that the schema calls sensitive, even one whose mark gets lost.
fn has_flagged(shape: &Shape, value: &Value) -> bool {
    value.children().any(|(step, child)| {
        shape.field(&step).is_some_and(|field| field.sensitive)
            || shape.child(&step).is_some_and(|inner| has_flagged(inner, child))
    })
}

fn spread(shape: &Shape, value: &Value) -> Value {
    let is_object = matches!(shape, Shape::Object(..) | Shape::Any) && matches!(value.unmarked(), Value::Mapping(_));
    value.map_children(|step, child| {
        let child = if is_object && value.is_sensitive() { child.clone().sensitive() } else { child.clone() };
        Some(spread(shape.child(step).unwrap_or(&Shape::Any), &child))
    })
}

fn marked_paths(value: &Value) -> Vec<Path> {
    let inner = value
        .children()
        .flat_map(|(step, child)| marked_paths(child).into_iter().map(move |path| [vec![step.clone()], path].concat()));
    value.is_sensitive().then(Path::new).into_iter().chain(inner).collect()
}

/// A complete `value`, marked wherever the schema says so. With `marks_whole_sets`, a mark inside a set moves to it.
pub(super) fn with_schema_marks(shape: &Shape, value: &Value, marks_whole_sets: bool) -> Value {
    // A map of blocks that contain an `any` is an object, which the schema's paths for a map do not match.
    let loses_marks = shape.is_dynamic_blocks() && matches!(shape, Shape::Collection(Container::Map, _));
    if loses_marks || !shape.has_field(|field| field.sensitive) {
        return value.clone();
    }
    let marked = value.map_children(|step, child| {
        let is_flagged = shape.field(step).is_some_and(|field| field.sensitive);
        let inside = || with_schema_marks(shape.child(step).unwrap_or(&Shape::Any), child, marks_whole_sets);
        Some(match is_flagged {
            // Only in a block's own attribute are marks looked for under another.
            true if shape.is_block() => inside().sensitive(),
            true => child.clone().sensitive(),
            false => inside(),
        })
    });
    if marks_whole_sets && shape.is_set() && marked.contains(Value::is_sensitive) {
        marked.without_any_marks().sensitive()
    } else {
        marked
    }
}
