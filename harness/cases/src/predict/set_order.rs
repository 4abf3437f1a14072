//! The order in which Terraform lists the members of a set.

use bigdecimal::BigDecimal;
use planproof_releases::quoted;

use crate::{Container, Shape, Value};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Bool(bool),
    Number(BigDecimal),
    Text(String),
    Unknown,
    Null,
}

/// Equal members merge, unless they contain an unknown: those may turn out to differ.
pub(super) fn into_set(element: &Shape, members: Vec<Value>) -> Vec<Value> {
    let mut seen = std::collections::HashSet::new();
    let distinct = members.iter().filter(|member| member.contains(Value::is_unknown) || seen.insert(*member));
    let mut distinct: Vec<Value> = distinct.cloned().collect();
    distinct.sort_by_cached_key(|member| match member {
        Value::Null => Rank::Null,
        Value::Unknown(_) => Rank::Unknown,
        Value::Bool(flag) => Rank::Bool(*flag),
        Value::Number(text) => Rank::Number(text.parse().unwrap_or_default()),
        Value::String(text) => Rank::Text(text.clone()),
        _ => Rank::Text(fingerprint(element, member)),
    });
    distinct
}

/// Members that are not primitives sort by the text that Terraform hashes them by.
fn fingerprint(shape: &Shape, value: &Value) -> String {
    let is_map = matches!(shape, Shape::Collection(Container::Map, _));
    let children = || -> String {
        let child = |(step, child): (planproof_plan::Step, _)| {
            let text = fingerprint(shape.child(&step).unwrap_or(&Shape::Any), child);
            match step {
                planproof_plan::Step::Key(key) if is_map => format!("{}:{text};", quoted(&key)),
                _ => text + ";",
            }
        };
        value.children().map(child).collect()
    };
    match value {
        Value::Null => "~".to_owned(),
        Value::Unknown(_) => "?".to_owned(),
        Value::Bool(flag) => if *flag { "T" } else { "F" }.to_owned(),
        Value::Number(text) => ten_digits(text),
        Value::String(text) => quoted(text),
        _ if is_map => format!("{{{}}}", children()),
        _ if matches!(shape, Shape::Collection(..)) => format!("[{}]", children()),
        _ => format!("<{}>", children()),
    }
}

/// The number as C's `%.10g` prints it.
fn ten_digits(text: &str) -> String {
    let precision = std::num::NonZero::new(10).expect("ten is not zero");
    let number: BigDecimal = text.parse().unwrap_or_default();
    let rounded = number.with_precision_round(precision, bigdecimal::RoundingMode::HalfEven).normalized();
    let exponent = rounded.digits() as i64 - 1 - rounded.fractional_digit_count();
    if (-4..10).contains(&exponent) {
        return rounded.to_plain_string();
    }
    let (digits, scale) = rounded.into_bigint_and_exponent();
    format!("{}e{exponent:+03}", BigDecimal::new(digits, scale + exponent).to_plain_string())
}
