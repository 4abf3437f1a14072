//! The states that a value can be in on one side of a change.

use super::parent::{Parent, Sample};
use crate::{Shape, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Absent,
    Null,
    Empty,
    Known,
    Changed,
    Unknown,
    Sensitive,
}

impl State {
    pub const BEFORE: [State; 5] = [State::Absent, State::Null, State::Empty, State::Known, State::Sensitive];
    pub const AFTER: [State; 7] =
        [State::Absent, State::Null, State::Empty, State::Known, State::Changed, State::Unknown, State::Sensitive];

    pub fn name(self) -> &'static str {
        match self {
            State::Absent => "absent",
            State::Null => "null",
            State::Empty => "empty",
            State::Known => "known",
            State::Changed => "changed",
            State::Unknown => "unknown",
            State::Sensitive => "sensitive",
        }
    }

    /// The attribute `x`: `parent` with `sample` in this state. The outer `None` means that there is no such value.
    pub fn in_parent(self, parent: Parent, sample: &Sample) -> Option<Option<Value>> {
        let child = match self {
            // Where there are no elements to leave out, absent is the same as null.
            State::Absent if matches!(parent, Parent::Attribute | Parent::Tuple | Parent::Object(_, None)) => {
                return None;
            }
            State::Absent => None,
            State::Null => Some(Value::Null),
            State::Empty => Some(sample.empty.clone()?),
            State::Known => Some(sample.known.clone()),
            State::Changed => Some(sample.changed.clone()),
            State::Unknown if matches!(sample.shape, Shape::String | Shape::Number | Shape::Bool) => {
                Some(Value::Unknown(sample.shape.clone()))
            }
            State::Unknown => Some(Value::UNKNOWN),
            State::Sensitive => Some(sample.known.clone().sensitive()),
        };
        Some(parent.containing(sample, child))
    }
}

pub(super) fn transition_name(before: State, after: State) -> String {
    format!("{}-to-{}", before.name(), after.name())
}
