//! The kinds of change from one release's outcome to another's.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::laws::can_become;
use crate::outcome::{Outcome, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    FunctionAdded,
    FunctionRemoved,
    StartsToCrash,
    StopsCrashing,
    StartsToFail,
    StopsFailing,
    /// Both fail, with different summaries.
    OtherError,
    /// Both fail or crash alike, in other words.
    Wording,
    MoreMarks,
    FewerMarks,
    MoreKnown,
    LessKnown,
    OtherType,
    OtherValue,
}

/// Its name in the tables, such as `starts-to-fail`.
impl fmt::Display for Change {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(out)
    }
}

impl Change {
    /// The most important change from `before` to `after`. `None` if they are equal, or one is missing.
    pub fn between(before: &Outcome, after: &Outcome) -> Option<Change> {
        if before == after || before.is_skipped() || after.is_skipped() {
            return None;
        }
        let of = |has: fn(&Outcome) -> bool, gained, lost| match (has(before), has(after)) {
            (false, true) => Some(gained),
            (true, false) => Some(lost),
            _ => None,
        };
        let in_kind = of(Outcome::lacks_function, Change::FunctionRemoved, Change::FunctionAdded)
            .or(of(|outcome| outcome.crash().is_some(), Change::StartsToCrash, Change::StopsCrashing))
            .or(of(|outcome| outcome.value().is_none(), Change::StartsToFail, Change::StopsFailing));
        Some(in_kind.unwrap_or_else(|| match before.value().zip(after.value()) {
            Some((before, after)) => Change::between_values(before, after),
            None if before.agrees_with(after) => Change::Wording,
            None => Change::OtherError,
        }))
    }

    fn between_values(before: &Value, after: &Value) -> Change {
        let values = [before, after];
        let [shown_before, shown_after] = values.map(|value| count(value, &|part| matches!(part, Value::Sensitive(_))));
        let [known_before, known_after] = values.map(|value| count(&value.unmarked(), &|part| *part == Value::Unknown));
        if before == after {
            Change::OtherType
        } else if before.unmarked() == after.unmarked() {
            if shown_after < shown_before { Change::MoreMarks } else { Change::FewerMarks }
        } else if !can_become(before, after) && !can_become(after, before) || known_before == known_after {
            Change::OtherValue
        } else if known_after > known_before {
            Change::MoreKnown
        } else {
            Change::LessKnown
        }
    }
}

/// How many parts `value` has, itself included, outside those that are hidden.
fn count(value: &Value, is_hidden: &dyn Fn(&Value) -> bool) -> usize {
    if is_hidden(value) { 0 } else { 1 + value.parts().into_iter().map(|part| count(part, is_hidden)).sum::<usize>() }
}
