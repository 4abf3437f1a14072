//! Joins a value in plan JSON with its trees of marks.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use planproof_cases::{Container, Shape, Style, Value, canonical_number};
use planproof_plan::{Change, Json, Step};

/// A case file's nesting is limited, and marks and collections of blocks use two levels each.
const MAX_DEPTH: usize = 30;

#[derive(Clone, Copy)]
pub struct Marked<'a> {
    value: &'a Json<'a>,
    unknown: &'a Json<'a>,
    sensitive: &'a Json<'a>,
}

impl<'a> Marked<'a> {
    pub fn before(change: &'a Change<'a>) -> Self {
        Marked { value: &change.before, unknown: &Json::Null, sensitive: &change.before_sensitive }
    }

    pub fn after(change: &'a Change<'a>) -> Self {
        Marked { value: &change.after, unknown: &change.after_unknown, sensitive: &change.after_sensitive }
    }

    pub fn extract(self, shape: &Shape) -> Result<Value> {
        self.extract_at(shape, 0)
    }

    fn extract_at(self, shape: &Shape, depth: usize) -> Result<Value> {
        ensure!(depth <= MAX_DEPTH, "its values are nested more than {MAX_DEPTH} levels deep");
        let extract_child = |step: &Step| {
            let inner = shape
                .child(step)
                .context("its values do not fit the schema; is that from another provider version?")?;
            self.child(step).extract_at(inner, depth + 1)
        };
        let value = match self.value {
            _ if self.unknown.is_true() => Value::Unknown(self.unknown_shape(shape)),
            Json::Null => absent(shape),
            Json::Bool(flag) => Value::Bool(*flag),
            Json::Number(text) => {
                Value::Number(canonical_number(text).context("it has a number with too many digits")?)
            }
            Json::String(text) => Value::String(text.to_string()),
            Json::Array(elements) => Value::Sequence(
                (0..elements.len()).map(|index| extract_child(&Step::Index(index))).collect::<Result<_>>()?,
            ),
            Json::Object(_) => {
                let unknown = self.unknown.members().filter(|(_, mark)| mark.is_true());
                let keys: BTreeSet<_> = self.value.members().chain(unknown).map(|(key, _)| key.to_owned()).collect();
                let member = |key: String| {
                    let value = extract_child(&Step::Key(key.clone()))?;
                    // The schema's own marks come back when the case is planned.
                    let is_flagged =
                        shape.fields().and_then(|fields| fields.get(&key)).is_some_and(|field| field.sensitive);
                    Ok((key, if is_flagged { value.unmarked().clone() } else { value }))
                };
                Value::Mapping(keys.into_iter().map(member).collect::<Result<_>>()?)
            }
        };
        Ok(if self.sensitive.is_true() { value.sensitive() } else { value })
    }

    fn child(self, step: &Step) -> Self {
        let child = |json: &'a Json<'a>| match step {
            Step::Key(key) => json.get(key),
            Step::Index(index) => json.elements().get(*index),
            Step::Other => None,
        };
        let [value, unknown, sensitive] =
            [self.value, self.unknown, self.sensitive].map(|json| child(json).unwrap_or(&Json::Null));
        Marked { value, unknown, sensitive }
    }

    /// Of an unknown value in a dynamic position, only its tree of marks hints at the type.
    fn unknown_shape(self, shape: &Shape) -> Shape {
        match (shape, self.sensitive) {
            (Shape::Any, Json::Array(_)) => Shape::of(Container::List, Shape::String),
            (Shape::Any, Json::Object(_)) => Shape::of(Container::Map, Shape::String),
            _ => Shape::Any,
        }
    }
}

/// Legacy providers leave null where there are no blocks.
fn absent(shape: &Shape) -> Value {
    match shape {
        Shape::Collection(Container::List | Container::Set, _) if shape.is_block() => Value::Sequence(Vec::new()),
        Shape::Collection(..) | Shape::Object(Style::Group, _) if shape.is_block() => {
            Value::Mapping(Default::default())
        }
        _ => Value::Null,
    }
}
