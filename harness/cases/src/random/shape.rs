//! Random schemas.

use super::Generator;
use crate::{Container, Field, Fields, Shape, Style};

/// Few, so that a block's names often clash with its parent's.
const NAMES: [&str; 8] = ["a", "b", "c", "id", "name", "tags", "value", "longer_name"];

impl Generator {
    pub(super) fn schema(&mut self) -> Fields {
        let depth = *self.pick(&[1, 2, 2, 3, 3, 4]);
        self.fields(Style::Block, depth, false)
    }

    fn fields(&mut self, parent: Style, depth: u32, in_set: bool) -> Fields {
        let count = usize::from(parent == Style::Nested || self.chance(95)) + self.below(3);
        let field = |_| {
            let name =
                if parent == Style::Value && self.chance(15) { self.key() } else { self.pick(&NAMES).to_string() };
            let shape = self.field_shape(parent, depth, in_set);
            let is_attribute = parent != Style::Value && !shape.is_block();
            let write_only = is_attribute && !in_set && shape == Shape::String && self.chance(4);
            (name, Field { shape, sensitive: is_attribute && self.chance(5), write_only })
        };
        (0..count).map(field).collect()
    }

    fn field_shape(&mut self, parent: Style, depth: u32, in_set: bool) -> Shape {
        let style = match self.below(10) {
            _ if depth == 0 => Style::Value,
            0..3 if parent >= Style::Block => Style::Block,
            3..5 if parent >= Style::Nested && !self.legacy => Style::Nested,
            _ => Style::Value,
        };
        if style == Style::Value {
            return self.value_shape(depth, in_set);
        }
        let container = (self.legacy || self.chance(70)).then(|| *self.pick(&Container::ALL[..]));
        let container =
            container.map(|chosen| if self.legacy && chosen == Container::Map { Container::List } else { chosen });
        let fields = self.fields(style, depth - 1, in_set || container == Some(Container::Set));
        match container {
            Some(container) => Shape::of(container, Shape::Object(style, fields)),
            None if style == Style::Block && self.chance(25) => Shape::Object(Style::Group, fields),
            None => Shape::Object(style, fields),
        }
    }

    pub(super) fn value_shape(&mut self, depth: u32, in_set: bool) -> Shape {
        match self.below(if depth == 0 { 10 } else { 20 }) {
            6 => Shape::Number,
            7 => Shape::Bool,
            8 | 9 if !self.legacy && !in_set => Shape::Any,
            10..17 => {
                let container = *self.pick(&Container::ALL);
                let depth = if self.legacy { 0 } else { depth - 1 };
                Shape::of(container, self.value_shape(depth, in_set || container == Container::Set))
            }
            17 | 18 if !self.legacy => Shape::Object(Style::Value, self.fields(Style::Value, depth - 1, in_set)),
            19 if !self.legacy => {
                Shape::Tuple((0..self.below(4)).map(|_| self.value_shape(depth - 1, in_set)).collect())
            }
            _ => Shape::String,
        }
    }
}
