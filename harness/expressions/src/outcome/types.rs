//! The type of a value, written as in a `variable` block.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;

use crate::syntax::{Expression, Kind, Node, quote_key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    /// The type of a bare `null`, and of an unknown value whose type is unknown too.
    Any,
    String,
    Number,
    Bool,
    List(Box<Type>),
    Set(Box<Type>),
    Map(Box<Type>),
    Tuple(Vec<Type>),
    Object(BTreeMap<String, Type>),
}

impl Type {
    /// The type that `node` writes, if it writes one.
    pub(crate) fn written(expression: &Expression, node: &Node) -> Option<Type> {
        let inner = |node| Type::written(expression, node);
        // In the type of a value, an optional attribute is an attribute like any other.
        let attribute = |node| match (Node::function(node), &node.children[..]) {
            (Some("optional"), [ty] | [ty, _]) => inner(ty),
            _ => inner(node),
        };
        match (&node.kind, &node.children[..]) {
            (Kind::Name, _) => match expression.text_of(node) {
                "any" => Some(Type::Any),
                "string" => Some(Type::String),
                "number" => Some(Type::Number),
                "bool" => Some(Type::Bool),
                _ => None,
            },
            (Kind::Call { function, .. }, [argument]) => match (function.as_str(), &argument.kind) {
                ("list", _) => Some(Type::List(inner(argument)?.into())),
                ("set", _) => Some(Type::Set(inner(argument)?.into())),
                ("map", _) => Some(Type::Map(inner(argument)?.into())),
                ("tuple", Kind::Tuple) => argument.children.iter().map(inner).collect::<Option<_>>().map(Type::Tuple),
                ("object", Kind::Object) => {
                    let members = argument.children.iter();
                    let members =
                        members.map(|member| Some((expression.key_of(member)?, attribute(&member.children[1])?)));
                    members.collect::<Option<_>>().map(Type::Object)
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// An expression whose value has this type.
    pub(crate) fn example(&self) -> String {
        match self {
            Type::Any => "null".to_owned(),
            Type::String => "\"\"".to_owned(),
            Type::Number => "0".to_owned(),
            Type::Bool => "false".to_owned(),
            Type::List(element) => format!("tolist([{}])", element.example()),
            Type::Set(element) => format!("toset([{}])", element.example()),
            Type::Map(element) => format!("tomap({{a = {}}})", element.example()),
            Type::Tuple(elements) => format!("[{}]", elements.iter().map(Type::example).join(", ")),
            Type::Object(members) => {
                let mut members = members.iter().map(|(name, ty)| format!("{} = {}", quote_key(name), ty.example()));
                format!("{{{}}}", members.join(", "))
            }
        }
    }

    /// Whether a value that was planned with this type may turn out to have the type `actual`.
    pub(crate) fn admits(&self, actual: &Type) -> bool {
        match (self, actual) {
            (Type::Any, _) => true,
            (Type::List(planned), Type::List(actual))
            | (Type::Set(planned), Type::Set(actual))
            | (Type::Map(planned), Type::Map(actual)) => planned.admits(actual),
            (Type::Tuple(planned), Type::Tuple(actual)) => {
                planned.len() == actual.len()
                    && planned.iter().zip(actual).all(|(planned, actual)| planned.admits(actual))
            }
            (Type::Object(planned), Type::Object(actual)) => {
                planned.keys().eq(actual.keys())
                    && planned.values().zip(actual.values()).all(|(planned, actual)| planned.admits(actual))
            }
            _ => self == actual,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Any => out.write_str("any"),
            Type::String => out.write_str("string"),
            Type::Number => out.write_str("number"),
            Type::Bool => out.write_str("bool"),
            Type::List(element) => write!(out, "list({element})"),
            Type::Set(element) => write!(out, "set({element})"),
            Type::Map(element) => write!(out, "map({element})"),
            Type::Tuple(elements) => write!(out, "tuple([{}])", elements.iter().format(", ")),
            Type::Object(members) => {
                let members = members.iter().map(|(name, ty)| format!("{} = {ty}", quote_key(name)));
                write!(out, "object({{{}}})", members.format(", "))
            }
        }
    }
}
