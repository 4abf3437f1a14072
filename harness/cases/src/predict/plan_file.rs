//! What saving a plan does to its numbers. The plan file stores a number as a float if a float is exact, and the
//! number is then read back with only a float's digits. The case `generated/numbers/two-to-64.create` shows it.

use bigdecimal::BigDecimal;
use planproof_releases::{Behaviour, Difference, float_text};

use super::complete::complete;
use crate::{Shape, Value};

/// A complete `value` as it comes back from the file. Members of a set may have become equal.
pub(super) fn read_back(shape: &Shape, value: &Value, behaviour: Behaviour) -> Value {
    let rounded = rounded(value, behaviour.has(Difference::WHOLE_NUMBERS_STORED_EXACTLY));
    if rounded == *value { rounded } else { complete(shape, &rounded) }
}

fn rounded(value: &Value, keeps_whole_numbers: bool) -> Value {
    match value {
        Value::Sensitive(marked) => rounded(marked, keeps_whole_numbers).sensitive(),
        Value::Number(text) if text.contains('.') || !keeps_whole_numbers && text.parse::<i64>().is_err() => {
            let exact = text.parse().ok().filter(|float| BigDecimal::try_from(*float).ok() == text.parse().ok());
            Value::Number(exact.map_or_else(|| text.clone(), float_text))
        }
        _ => value.map_children(|_, child| Some(rounded(child, keeps_whole_numbers))),
    }
}
