//! A value in a plan, with its unknown and sensitive parts.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::syntax::{Expression, Kind, Node, quote, quote_key, unquote};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Null,
    Unknown,
    Bool(bool),
    /// In decimal digits, of any length; or `Infinity` or `-Infinity`.
    Number(String),
    String(String),
    /// A list or a tuple.
    Sequence(Vec<Value>),
    Set(Vec<Value>),
    /// A map or an object.
    Mapping(BTreeMap<String, Value>),
    Sensitive(Box<Value>),
    /// Stands for a secret of the user's. Where tools have different secrets in one place, the numbers differ.
    Hidden(usize),
}

impl Value {
    /// Whether no part of it is unknown.
    pub fn is_known(&self) -> bool {
        *self != Value::Unknown && self.parts().into_iter().all(Value::is_known)
    }

    /// Whether any part of it is sensitive.
    pub fn has_mark(&self) -> bool {
        matches!(self, Value::Sensitive(_) | Value::Hidden(_)) || self.parts().into_iter().any(Value::has_mark)
    }

    /// The same value, with nothing sensitive.
    pub fn unmarked(&self) -> Value {
        match self {
            Value::Sensitive(inner) => inner.unmarked(),
            _ => self.with_parts(Value::unmarked),
        }
    }

    /// What a plan shows of it: that a part is sensitive, but not what that part is.
    pub(crate) fn in_clear(&self) -> Value {
        match self {
            Value::Sensitive(_) => Value::Sensitive(Value::Null.into()),
            _ => self.with_parts(Value::in_clear),
        }
    }

    pub fn parts(&self) -> Vec<&Value> {
        match self {
            Value::Sequence(elements) | Value::Set(elements) => elements.iter().collect(),
            Value::Mapping(members) => members.values().collect(),
            Value::Sensitive(inner) => vec![inner],
            _ => Vec::new(),
        }
    }

    fn with_parts(&self, change: fn(&Value) -> Value) -> Value {
        match self {
            Value::Sequence(elements) => Value::Sequence(elements.iter().map(change).collect()),
            Value::Set(elements) => Value::Set(elements.iter().map(change).collect()),
            Value::Mapping(members) => {
                Value::Mapping(members.iter().map(|(key, value)| (key.clone(), change(value))).collect())
            }
            _ => self.clone(),
        }
    }

    /// Reads what `Display` wrote.
    pub(crate) fn written(expression: &Expression, node: &Node) -> Option<Value> {
        let text = expression.text_of(node);
        let inner = |node| Value::written(expression, node);
        let elements =
            |tuple: &Node| tuple.children.iter().map(|node| Value::written(expression, node)).collect::<Option<_>>();
        Some(match node.kind {
            Kind::Null => Value::Null,
            Kind::Name if text == "unknown" => Value::Unknown,
            Kind::Bool => Value::Bool(text == "true"),
            Kind::Number | Kind::Unary('-') => Value::Number(text.to_owned()),
            Kind::Name if text == "Infinity" => Value::Number(text.to_owned()),
            Kind::String => Value::String(unquote(text)?),
            Kind::Tuple => Value::Sequence(elements(node)?),
            Kind::Object => {
                let members = node.children.iter();
                let members = members.map(|member| Some((expression.key_of(member)?, inner(&member.children[1])?)));
                Value::Mapping(members.collect::<Option<_>>()?)
            }
            _ => match node.argument_of("toset") {
                Some(tuple) => Value::Set(elements(tuple)?),
                None => Value::Sensitive(inner(node.argument_of("sensitive")?)?.into()),
            },
        })
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Null => out.write_str("null"),
            Value::Unknown => out.write_str("unknown"),
            Value::Bool(value) => value.fmt(out),
            Value::Number(digits) => out.write_str(digits),
            Value::String(text) => out.write_str(&quote(text)),
            Value::Sequence(elements) => write!(out, "[{}]", elements.iter().format(", ")),
            Value::Set(elements) => write!(out, "toset([{}])", elements.iter().format(", ")),
            Value::Mapping(members) => {
                let members = members.iter().map(|(key, value)| format!("{} = {value}", quote_key(key)));
                write!(out, "{{{}}}", members.format(", "))
            }
            Value::Sensitive(inner) => write!(out, "sensitive({inner})"),
            Value::Hidden(0) => out.write_str("(sensitive value)"),
            Value::Hidden(earlier) => write!(out, "(sensitive value {})", earlier + 1),
        }
    }
}

/// As JSON, without marks. Numbers keep all their digits; infinity, which JSON lacks, is a string.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Null | Value::Unknown => serializer.serialize_unit(),
            Value::Bool(value) => value.serialize(serializer),
            Value::Number(digits) => match RawValue::from_string(digits.clone()) {
                Ok(number) => number.serialize(serializer),
                Err(_) => digits.serialize(serializer),
            },
            Value::String(text) => text.serialize(serializer),
            Value::Sequence(elements) | Value::Set(elements) => elements.serialize(serializer),
            Value::Mapping(members) => members.serialize(serializer),
            Value::Sensitive(inner) => inner.serialize(serializer),
            Value::Hidden(_) => serializer.collect_str(self),
        }
    }
}
