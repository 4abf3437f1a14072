//! Reads HCL expressions as shapes, values and paths.

use std::collections::BTreeMap;

use hcl_edit::Span;
use hcl_edit::expr::{Expression, Object, ObjectKey, TraversalOperator};
use hcl_edit::template::Element;
use planproof_plan::{Path, Step};
use unicode_normalization::UnicodeNormalization;

use super::error::{Parsed, Problem};
use crate::predict::plain_json;
use crate::{Container, Field, Fields, Shape, Style, Value, canonical_number};

/// Keeps the original text, because the parser is given zeros in place of the numbers.
#[derive(Clone, Copy)]
pub(super) struct Reader<'s> {
    pub source: &'s str,
}

impl Reader<'_> {
    pub fn fields(self, expression: &Expression) -> Parsed<Fields> {
        match expression {
            Expression::Object(object) => self.members(object, |field| self.field(field)),
            _ => Problem::at(expression, "expected attributes in braces, such as { name = string }"),
        }
    }

    fn field(self, expression: &Expression) -> Parsed<Field> {
        match call(expression) {
            Some(("sensitive", inner)) => Ok(Field { sensitive: true, ..self.field(inner)? }),
            Some(("write_only", inner)) => Ok(Field { write_only: true, ..self.field(inner)? }),
            _ => self.shape(expression).map(Field::from),
        }
    }

    fn shape(self, expression: &Expression) -> Parsed<Shape> {
        match expression.as_variable().map(|word| word.as_str()) {
            Some("string") => return Ok(Shape::String),
            Some("number") => return Ok(Shape::Number),
            Some("bool") => return Ok(Shape::Bool),
            Some("any" | "dynamic") => return Ok(Shape::Any),
            _ => {}
        }
        if let Some((keyword, argument)) = call(expression) {
            if let Some(container) = Container::ALL.into_iter().find(|container| container.keyword() == keyword) {
                return Ok(Shape::of(container, self.shape(argument)?));
            }
            if let Some(style) = Style::ALL.into_iter().find(|style| style.keyword() == keyword) {
                return Ok(Shape::Object(style, self.fields(argument)?));
            }
            if let ("tuple", Expression::Array(elements)) = (keyword, argument) {
                return elements.iter().map(|element| self.shape(element)).collect::<Parsed<_>>().map(Shape::Tuple);
            }
        }
        Problem::at(
            expression,
            "expected a type: string, number, bool, any, list(T), set(T), map(T), tuple([T]), \
             object({…}), nested({…}), block({…}) or group({…})",
        )
    }

    pub fn value(self, expression: &Expression) -> Parsed<Value> {
        Ok(match (expression, call(expression)) {
            (Expression::Null(_), _) => Value::Null,
            (Expression::Bool(flag), _) => Value::Bool(*flag.value()),
            (Expression::Number(_), _) => Value::Number(self.number(expression)?),
            (Expression::String(_) | Expression::StringTemplate(_) | Expression::HeredocTemplate(_), _) => {
                Value::String(text(expression)?)
            }
            (Expression::Array(elements), _) => {
                Value::Sequence(elements.iter().map(|element| self.value(element)).collect::<Parsed<_>>()?)
            }
            (Expression::Object(object), _) => Value::Mapping(self.members(object, |member| self.value(member))?),
            (_, Some(("sensitive", inner))) => self.value(inner)?.sensitive(),
            (_, Some(("unknown", shape))) => Value::Unknown(self.shape(shape)?),
            (_, Some(("jsonencode", inner))) => self.json_text(inner)?,
            (Expression::FuncCall(call), _) if call.name.name.as_str() == "unknown" && call.args.is_empty() => {
                Value::UNKNOWN
            }
            _ => {
                let message = "expected a value: a literal, null, unknown(TYPE), sensitive(VALUE) or jsonencode(VALUE)";
                return Problem::at(expression, message);
            }
        })
    }

    /// A list of paths such as `[rule[0].port, tags["a"]]`. `self` is the whole resource.
    pub fn paths(self, expression: &Expression) -> Parsed<Vec<Path>> {
        match expression {
            Expression::Array(paths) => paths.iter().map(|path| self.path(path)).collect(),
            _ => Problem::at(expression, "expected a list of paths, such as [name, rule[0].port]"),
        }
    }

    fn path(self, expression: &Expression) -> Parsed<Path> {
        match expression {
            Expression::Variable(name) if name.as_str() == "self" => Ok(Path::new()),
            Expression::Variable(name) => Ok(vec![Step::Key(name.as_str().to_owned())]),
            Expression::Traversal(traversal) => {
                let mut path = self.path(&traversal.expr)?;
                for operator in &traversal.operators {
                    path.push(match operator.value() {
                        TraversalOperator::GetAttr(name) => Step::Key(name.as_str().to_owned()),
                        TraversalOperator::Index(index @ Expression::Number(_)) => match self.number(index)?.parse() {
                            Ok(index) => Step::Index(index),
                            Err(_) => return Problem::at(index, "expected a whole number from 0"),
                        },
                        TraversalOperator::Index(key) => Step::Key(text(key)?),
                        _ => return Problem::at(expression, "write an index in brackets, such as rule[0]"),
                    });
                }
                Ok(path)
            }
            _ => Problem::at(expression, "expected a path without quotes, such as rule[0].port"),
        }
    }

    fn number(self, expression: &Expression) -> Parsed<String> {
        let written = expression.span().and_then(|span| self.source.get(span)).unwrap_or_default();
        canonical_number(written.trim())
            .map_or_else(|| Problem::at(expression, "expected a number of at most 150 digits, within 1e±1000"), Ok)
    }

    fn json_text(self, expression: &Expression) -> Parsed<Value> {
        let value = self.value(expression)?;
        if value.contains(|part| part.is_unknown() || part.is_sensitive()) {
            return Problem::at(expression, "a string is unknown or sensitive only as a whole");
        }
        Ok(Value::String(plain_json(&value).to_terraform_text()))
    }

    fn members<T>(self, object: &Object, read: impl Fn(&Expression) -> Parsed<T>) -> Parsed<BTreeMap<String, T>> {
        let mut members = BTreeMap::new();
        for (key, value) in object.iter() {
            if members.insert(key_text(key)?, read(value.expr())?).is_some() {
                return Problem::at(key, "this key is given twice");
            }
        }
        Ok(members)
    }
}

/// A string, normalised as Terraform normalises every string.
pub(super) fn text(expression: &Expression) -> Parsed<String> {
    let literals = |elements: &mut dyn Iterator<Item = &Element>| -> Option<String> {
        elements.map(|element| element.as_literal().map(|literal| literal.as_str())).collect()
    };
    let text = match expression {
        Expression::String(text) => Some(text.as_str().to_owned()),
        Expression::StringTemplate(template) => literals(&mut template.iter()),
        Expression::HeredocTemplate(heredoc) => literals(&mut heredoc.template.iter()),
        _ => None,
    };
    text.map_or_else(|| Problem::at(expression, "expected a string"), |text| Ok(text.nfc().collect()))
}

/// The part of `expression` that `path` leads to, or the nearest one around it.
pub(super) fn locate(expression: &Expression, path: &[Step]) -> Option<std::ops::Range<usize>> {
    let inner = match (expression, path.split_first(), call(expression)) {
        (_, Some(_), Some((_, argument))) => locate(argument, path),
        (Expression::Array(elements), Some((Step::Index(index), rest)), _) => locate(elements.get(*index)?, rest),
        (Expression::Object(object), Some((Step::Key(name), rest)), _) => {
            let (key, value) = object.iter().find(|(key, _)| key_text(key).is_ok_and(|key| key == *name))?;
            if rest.is_empty() { Some(key.span()?.start..value.expr().span()?.end) } else { locate(value.expr(), rest) }
        }
        _ => None,
    };
    inner.or_else(|| expression.span())
}

fn key_text(key: &ObjectKey) -> Parsed<String> {
    match key {
        ObjectKey::Ident(name) => Ok(name.as_str().nfc().collect()),
        ObjectKey::Expression(Expression::Null(_)) => Ok("null".to_owned()),
        ObjectKey::Expression(Expression::Bool(flag)) => Ok(flag.value().to_string()),
        ObjectKey::Expression(expression) => text(expression),
    }
}

/// The name and the argument of a call that has one.
fn call(expression: &Expression) -> Option<(&str, &Expression)> {
    let call = expression.as_func_call().filter(|call| call.args.len() == 1)?;
    Some((call.name.name.as_str(), call.args.get(0)?))
}
