//! Makes a new value from an old one by small edits, as real changes are.

use super::Generator;
use crate::{Shape, Value};

impl Generator {
    pub(super) fn edited(&mut self, shape: &Shape, value: &Value) -> Value {
        if self.chance(self.unknowns) {
            return Value::UNKNOWN;
        }
        if self.chance(if value.is_null() { 50 } else { 10 }) {
            return self.value(shape);
        }
        let edited = self.edited_inside(shape, value.unmarked());
        if value.is_sensitive() != self.chance(self.marks) { edited.sensitive() } else { edited }
    }

    /// Keeps the kind of `value`, and edits what it contains.
    pub(super) fn edited_inside(&mut self, shape: &Shape, value: &Value) -> Value {
        let element = match shape {
            Shape::Collection(_, element) => Some(&**element),
            Shape::Any => Some(shape),
            _ => None,
        };
        let edited = value.map_children(|step, child| {
            let is_write_only = shape.field(step).is_some_and(|field| field.write_only);
            let share = if element.is_some() { 35 } else { 65 };
            let edited =
                (!is_write_only && self.chance(share)).then(|| self.edited(shape.child(step).unwrap_or(shape), child));
            let is_allowed = |edited: &Value| !(edited.is_null() && element.is_some() && shape.is_block());
            Some(edited.filter(is_allowed).unwrap_or_else(|| child.clone()))
        });
        match (edited, element) {
            (Value::String(text), _) => Value::String(self.edited_text(&text)),
            (Value::Number(_), _) => self.known_value(&Shape::Number),
            (Value::Bool(flag), _) => Value::Bool(!flag),
            (Value::Sequence(mut elements), Some(element)) => {
                for _ in 0..self.below(3) {
                    let at = self.below(elements.len() + 1);
                    match self.below(5) {
                        0 | 1 if at < elements.len() => _ = elements.remove(at),
                        2 if at < elements.len() => elements.swap(0, at),
                        _ => elements.insert(at, self.element(shape, element)),
                    }
                }
                Value::Sequence(elements)
            }
            (Value::Mapping(mut members), Some(element)) => {
                for _ in 0..self.below(3) {
                    let key = self.key();
                    if members.remove(&key).is_none() {
                        members.insert(key, self.element(shape, element));
                    }
                }
                Value::Mapping(members)
            }
            (edited, _) => edited,
        }
    }
}
