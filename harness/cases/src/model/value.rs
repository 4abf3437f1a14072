//! A value in a case. Null, unknown and sensitive are variants, never special strings.

use std::collections::BTreeMap;

use bigdecimal::BigDecimal;
use planproof_plan::Step;

use super::Shape;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Value {
    #[default]
    Null,
    /// With [`Shape::Any`], it has whatever type the schema gives it.
    Unknown(Shape),
    Sensitive(Box<Value>),
    Bool(bool),
    /// In the form of [`canonical_number`].
    Number(String),
    String(String),
    /// A list, set or tuple.
    Sequence(Vec<Value>),
    /// A map, object or block. An attribute that is left out is null.
    Mapping(BTreeMap<String, Value>),
}

/// A decimal number as plans spell it, without an exponent. `None` if it is beyond Terraform's precision.
pub fn canonical_number(text: &str) -> Option<String> {
    const MAX_DIGITS: u64 = 150;
    const MAX_EXPONENT: u64 = 1000;
    let parse = |text: &str| text.parse::<BigDecimal>().ok();
    let is_near = |number: &BigDecimal| number.fractional_digit_count().unsigned_abs() <= MAX_EXPONENT;
    let number = Some(text).filter(|text| text.len() < 2000).and_then(parse).filter(is_near)?.normalized();
    (number.digits() <= MAX_DIGITS).then(|| number.to_plain_string())
}

impl Value {
    pub const UNKNOWN: Value = Value::Unknown(Shape::Any);

    pub fn mapping<K: Into<String>>(members: impl IntoIterator<Item = (K, Value)>) -> Value {
        Value::Mapping(members.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }

    #[must_use]
    pub fn sensitive(self) -> Value {
        if self.is_sensitive() { self } else { Value::Sensitive(Box::new(self)) }
    }

    pub fn is_sensitive(&self) -> bool {
        matches!(self, Value::Sensitive(_))
    }

    pub fn is_null(&self) -> bool {
        *self.unmarked() == Value::Null
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self.unmarked(), Value::Unknown(_))
    }

    /// The value under its own mark. Marks further in stay.
    pub fn unmarked(&self) -> &Value {
        match self {
            Value::Sensitive(value) => value.unmarked(),
            value => value,
        }
    }

    #[must_use]
    pub fn without_any_marks(&self) -> Value {
        self.unmarked().map_children(|_, child| Some(child.without_any_marks()))
    }

    pub fn children(&self) -> Box<dyn Iterator<Item = (Step, &Value)> + '_> {
        match self.unmarked() {
            Value::Sequence(elements) => Box::new((0..).map(Step::Index).zip(elements)),
            Value::Mapping(members) => Box::new(members.iter().map(|(key, value)| (Step::Key(key.clone()), value))),
            _ => Box::new(std::iter::empty()),
        }
    }

    pub fn child(&self, step: &Step) -> Option<&Value> {
        match (self.unmarked(), step) {
            (Value::Sequence(elements), Step::Index(index)) => elements.get(*index),
            (Value::Mapping(members), Step::Key(key)) => members.get(key),
            _ => None,
        }
    }

    /// The value at `path`. Everything inside an unknown is unknown.
    pub fn at(&self, path: &[Step]) -> Option<&Value> {
        path.iter().try_fold(self, |value, step| if value.is_unknown() { Some(value) } else { value.child(step) })
    }

    /// A copy, still under its own mark, with each child replaced or dropped.
    #[must_use]
    pub fn map_children(&self, mut change: impl FnMut(&Step, &Value) -> Option<Value>) -> Value {
        let changed = match self.unmarked() {
            Value::Sequence(_) => {
                Value::Sequence(self.children().filter_map(|(step, child)| change(&step, child)).collect())
            }
            Value::Mapping(members) => {
                let children = members.keys().zip(self.children());
                Value::mapping(children.filter_map(|(key, (step, child))| Some((key, change(&step, child)?))))
            }
            leaf => leaf.clone(),
        };
        if self.is_sensitive() { changed.sensitive() } else { changed }
    }

    /// Whether this value, or one at any depth in it, passes `test`.
    pub fn contains(&self, test: fn(&Value) -> bool) -> bool {
        test(self)
            || match self.unmarked() {
                Value::Sequence(elements) => elements.iter().any(|element| element.contains(test)),
                Value::Mapping(members) => members.values().any(|member| member.contains(test)),
                _ => false,
            }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::String(text.to_owned())
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Value {
        Value::Number(number.to_string())
    }
}
