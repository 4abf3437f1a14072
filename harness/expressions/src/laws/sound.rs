//! Sound: what a plan knows of an expression is still true once its unknown values are known.

use super::breach::Sign;
use crate::evaluation::Variant;
use crate::outcome::{Outcome, Value, admits};
use crate::query::Query;

pub(super) fn check(query: &Query, planned: &Outcome, known: &Variant) -> Option<Sign> {
    let Outcome::Value(actual, actual_type) = &known.outcome else { return None };
    match planned {
        Outcome::Value(planned, _) if !can_become(planned, actual) => {
            (!query.depends_on_the_run()).then_some(Sign::WrongValue)
        }
        Outcome::Value(_, planned_type) if actual.is_known() && !admits(planned_type, actual_type) => {
            Some(Sign::WrongType)
        }
        // Instance keys have to be known while planning, and every release says so on purpose.
        Outcome::Errors(_) if planned.says("cannot be determined until apply") => None,
        Outcome::Errors(_) if actual.is_known() && !known.query.has_unknown_without_value() => {
            Some(Sign::NeedlessError)
        }
        _ => None,
    }
}

pub(crate) fn can_become(planned: &Value, actual: &Value) -> bool {
    match (planned, actual) {
        (Value::Sensitive(planned), _) => can_become(planned, actual),
        (_, Value::Sensitive(actual)) => can_become(planned, actual),
        (Value::Unknown, _) | (_, Value::Unknown) => true,
        (Value::Sequence(planned), Value::Sequence(actual)) => {
            planned.len() == actual.len() && planned.iter().zip(actual).all(|(one, other)| can_become(one, other))
        }
        (Value::Mapping(planned), Value::Mapping(actual)) => {
            planned.keys().eq(actual.keys())
                && planned.values().zip(actual.values()).all(|(one, other)| can_become(one, other))
        }
        // A set has no order, and members that were unknown may turn out to be equal.
        (Value::Set(planned), Value::Set(actual)) => {
            planned == actual
                || planned.len() >= actual.len()
                    && planned.iter().all(|one| actual.iter().any(|other| can_become(one, other)))
                    && actual.iter().all(|other| planned.iter().any(|one| can_become(one, other)))
        }
        _ => planned == actual,
    }
}
