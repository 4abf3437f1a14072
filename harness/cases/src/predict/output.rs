//! Predicts an output's entry in the plan.

use planproof_plan::{Action, Change, Json};
use planproof_releases::Behaviour;

use super::json::{plain_json, unknown_json};
use super::plan_file::read_back;
use crate::{Output, Shape, Value};

/// An output is sensitive as a whole or not at all, and the plan says so of both sides if either is.
pub(super) fn output_change(output: &Output, behaviour: Behaviour) -> Change<'static> {
    let is_sensitive = |value: &Value| !value.is_null() && value.contains(Value::is_sensitive);
    let (before, after) = (output.before.without_any_marks(), output.after.without_any_marks());
    let (was_sensitive, will_be_sensitive) = (is_sensitive(&output.before), is_sensitive(&output.after));
    let action = match (&before, &after) {
        (Value::Null, _) => Action::Create,
        (_, Value::Null) => Action::Delete,
        _ if before != after || was_sensitive != will_be_sensitive => Action::Update,
        _ => Action::NoOp,
    };
    let sensitive = Json::Bool(was_sensitive || will_be_sensitive);
    Change {
        action,
        before: plain_json(&read_back(&Shape::Any, &before, behaviour)),
        after: plain_json(&read_back(&Shape::Any, &after, behaviour)),
        after_unknown: if after.contains(Value::is_unknown) { unknown_json(&after) } else { Json::Bool(false) },
        before_sensitive: sensitive.clone(),
        after_sensitive: sensitive,
        ..Change::default()
    }
}
