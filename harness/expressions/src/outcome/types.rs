//! The type of a value, written as in a `variable` block.

use itertools::Itertools;
use planproof_plan::Type;

use crate::syntax::{Expression, Kind, Node, quote_key};

/// The type that `node` writes, if it writes one.
pub(crate) fn written_type(expression: &Expression, node: &Node) -> Option<Type> {
    let inner = |node| written_type(expression, node);
    // In the type of a value, an optional attribute is an attribute like any other.
    let attribute = |node| match (Node::function(node), &node.children[..]) {
        (Some("optional"), [ty] | [ty, _]) => inner(ty),
        _ => inner(node),
    };
    match (&node.kind, &node.children[..]) {
        (Kind::Name, _) => match expression.text_of(node) {
            "any" => Some(Type::Dynamic),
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
                let members = members.map(|member| Some((expression.key_of(member)?, attribute(&member.children[1])?)));
                members.collect::<Option<_>>().map(Type::Object)
            }
            _ => None,
        },
        _ => None,
    }
}

/// An expression whose value has the type `ty`.
pub(crate) fn example_of(ty: &Type) -> String {
    match ty {
        Type::Dynamic => "null".to_owned(),
        Type::String => "\"\"".to_owned(),
        Type::Number => "0".to_owned(),
        Type::Bool => "false".to_owned(),
        Type::List(element) => format!("tolist([{}])", example_of(element)),
        Type::Set(element) => format!("toset([{}])", example_of(element)),
        Type::Map(element) => format!("tomap({{a = {}}})", example_of(element)),
        Type::Tuple(elements) => format!("[{}]", elements.iter().map(example_of).join(", ")),
        Type::Object(members) => {
            let mut members = members.iter().map(|(name, ty)| format!("{} = {}", quote_key(name), example_of(ty)));
            format!("{{{}}}", members.join(", "))
        }
    }
}

/// Whether a value that was planned with one type may turn out to have the type `actual`.
pub(crate) fn admits(planned: &Type, actual: &Type) -> bool {
    match (planned, actual) {
        (Type::Dynamic, _) => true,
        (Type::List(planned), Type::List(actual))
        | (Type::Set(planned), Type::Set(actual))
        | (Type::Map(planned), Type::Map(actual)) => admits(planned, actual),
        (Type::Tuple(planned), Type::Tuple(actual)) => {
            planned.len() == actual.len() && planned.iter().zip(actual).all(|(planned, actual)| admits(planned, actual))
        }
        (Type::Object(planned), Type::Object(actual)) => {
            planned.keys().eq(actual.keys())
                && planned.values().zip(actual.values()).all(|(planned, actual)| admits(planned, actual))
        }
        _ => planned == actual,
    }
}

pub(crate) fn type_in_words(ty: &Type) -> String {
    match ty {
        Type::Dynamic => "any".to_owned(),
        Type::Tuple(elements) => format!("tuple([{}])", elements.iter().map(type_in_words).join(", ")),
        Type::Object(members) => {
            let mut members = members.iter().map(|(name, ty)| format!("{} = {}", quote_key(name), type_in_words(ty)));
            format!("object({{{}}})", members.join(", "))
        }
        _ => ty.element().map_or(ty.kind().to_owned(), |element| format!("{}({})", ty.kind(), type_in_words(element))),
    }
}
