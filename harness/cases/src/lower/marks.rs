//! Where a value is sensitive, by its own marks and by its schema's.

use planproof_plan::{Path, Step};

use crate::{Shape, Value};

/// The path of every mark in `value`.
pub fn marked_paths(value: &Value) -> Vec<Path> {
    let inner = value
        .children()
        .flat_map(|(step, child)| marked_paths(child).into_iter().map(move |path| [vec![step.clone()], path].concat()));
    value.is_sensitive().then(Path::new).into_iter().chain(inner).collect()
}

/// A complete `value`, marked wherever the schema says so. A mark inside a set moves to the set.
pub(super) fn with_schema_marks(shape: &Shape, value: &Value) -> Value {
    if !shape.has_field(|field| field.sensitive) {
        return value.clone();
    }
    let marked = value.map_children(|step, child| {
        let marked = with_schema_marks(shape.child(step)?, child);
        let is_flagged = matches!((shape, step), (Shape::Object(_, fields), Step::Key(name)) if fields[name].sensitive);
        Some(if is_flagged { marked.sensitive() } else { marked })
    });
    if shape.is_set() && marked.contains(Value::is_sensitive) { marked.without_any_marks().sensitive() } else { marked }
}
