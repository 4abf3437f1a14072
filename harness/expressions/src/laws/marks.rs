//! The two laws about sensitive marks: they are there from the plan on, and they change no result.

use super::breach::Sign;
use crate::evaluation::Variant;
use crate::outcome::{Outcome, Value};
use crate::query::Query;

/// These functions exist to see a mark or to remove it.
pub(super) const SEE_MARKS: [&str; 2] = ["issensitive", "nonsensitive"];

pub(super) fn check_marks_stay(query: &Query, planned: &Outcome, known: &Variant) -> Option<Sign> {
    // `unknown(sensitive(V))` hides the mark from the plan by itself, whatever the binary does.
    let unknowns = query.expression.nodes().filter_map(|node| node.argument_of("unknown"));
    let hides_a_mark = unknowns.flat_map(|value| value.descendants()).any(|node| node.function() == Some("sensitive"));
    (!hides_a_mark && gains_mark(planned.value()?, known.outcome.value()?)).then_some(Sign::LateMark)
}

/// A mark inside a value that is unknown as a whole does not count, since the plan has nowhere to put it.
fn gains_mark(planned: &Value, actual: &Value) -> bool {
    match actual {
        _ if is_hidden(planned) => false,
        Value::Sensitive(_) => true,
        _ => planned.parts().into_iter().zip(actual.parts()).any(|(planned, actual)| gains_mark(planned, actual)),
    }
}

/// Whether it is sensitive as a whole, or in every one of its parts.
fn is_hidden(value: &Value) -> bool {
    let parts = value.parts();
    matches!(value, Value::Sensitive(_)) || !parts.is_empty() && parts.into_iter().all(is_hidden)
}

pub(super) fn check_marks_change_nothing(query: &Query, marked: &Outcome, unmarked: &Variant) -> Option<Sign> {
    if query.expression.calls(&SEE_MARKS) || query.depends_on_the_run() {
        return None;
    }
    match (marked, &unmarked.outcome) {
        (Outcome::Value(one, _), Outcome::Value(other, _)) if one.unmarked() != other.unmarked() => {
            Some(Sign::MarkChangesValue)
        }
        (Outcome::Value(_, one), Outcome::Value(_, other)) if one != other => Some(Sign::MarkChangesType),
        (Outcome::Errors(_), Outcome::Value(..)) if !marked.says("sensitive") => Some(Sign::MarkCausesError),
        (Outcome::Value(..), Outcome::Errors(_)) => Some(Sign::MarkHidesError),
        _ => None,
    }
}
