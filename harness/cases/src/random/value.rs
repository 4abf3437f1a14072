//! Random values of a given shape.

use std::collections::BTreeMap;

use super::Generator;
use crate::awkward::NUMBERS;
use crate::{Container, Shape, Style, Value};

impl Generator {
    /// A value that may be null, unknown or sensitive.
    pub(super) fn value(&mut self, shape: &Shape) -> Value {
        let can_be_null = !shape.is_block() || matches!(shape, Shape::Object(Style::Block, _));
        let value = if can_be_null && self.chance(10) { Value::Null } else { self.present_value(shape) };
        if self.chance(self.marks) { value.sensitive() } else { value }
    }

    /// An element for `collection`. Blocks in a collection are never null.
    pub(super) fn element(&mut self, collection: &Shape, element: &Shape) -> Value {
        if collection.is_block() { self.present_value(element) } else { self.value(element) }
    }

    /// A value that is itself neither null, unknown nor sensitive, although its parts may be.
    pub(super) fn known_value(&mut self, shape: &Shape) -> Value {
        match shape {
            Shape::String => Value::String(self.text()),
            Shape::Number if self.chance(20) => Value::Number(self.pick(NUMBERS).1.to_owned()),
            Shape::Number => Value::Number(self.below(12).to_string()),
            Shape::Bool => Value::Bool(self.chance(50)),
            Shape::Any => self.dynamic_value(2),
            Shape::Collection(Container::Map, element) => Value::mapping(
                (0..self.below(4)).map(|_| (self.key(), self.element(shape, element))).collect::<Vec<_>>(),
            ),
            Shape::Collection(_, element) => {
                let length =
                    *self.pick(if element.fields().is_some() { &[0, 1, 2, 2, 3, 3] } else { &[0, 1, 2, 3, 4, 7] });
                Value::Sequence((0..length).map(|_| self.element(shape, element)).collect())
            }
            Shape::Tuple(elements) => Value::Sequence(elements.iter().map(|element| self.value(element)).collect()),
            Shape::Object(_, fields) => {
                let mut members = BTreeMap::new();
                for (name, field) in fields.iter().filter(|(_, field)| !field.write_only) {
                    members.insert(name.clone(), self.value(&field.shape));
                }
                Value::Mapping(members)
            }
        }
    }

    pub(super) fn dynamic_value(&mut self, depth: u32) -> Value {
        let member = |generator: &mut Generator| {
            if generator.chance(25) {
                generator.dynamic_value(depth - 1)
            } else {
                let shape = generator.primitive();
                generator.value(&shape)
            }
        };
        match self.below(if depth == 0 { 1 } else { 3 }) {
            0 => {
                let shape = self.primitive();
                self.known_value(&shape)
            }
            1 => Value::Sequence((0..self.below(5)).map(|_| member(self)).collect()),
            _ => Value::mapping((0..self.below(4)).map(|_| (self.key(), member(self))).collect::<Vec<_>>()),
        }
    }

    fn present_value(&mut self, shape: &Shape) -> Value {
        if self.chance(self.unknowns) { Value::UNKNOWN } else { self.known_value(shape) }
    }

    fn primitive(&mut self) -> Shape {
        self.pick(&[Shape::String, Shape::String, Shape::String, Shape::Number, Shape::Bool]).clone()
    }
}
