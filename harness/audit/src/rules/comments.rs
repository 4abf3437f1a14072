//! The comments above a resource: its addresses and its import ID must be the plan's.

use planproof_plan::ResourceChange;

use super::controls;
use super::secrets::Secrets;
use crate::Kind;
use crate::finding::Problem;
use crate::text::Entry;

pub fn check(entry: &Entry<'_>, resource: &ResourceChange<'_>, secrets: &Secrets<'_>) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut report = |kind, message: &str| problems.push(Problem::whole(kind, message));
    if entry.address != resource.address {
        report(Kind::MisleadingValue, &format!("the text gives the address as {}", entry.address));
    }
    let says_moved = entry.comments.contains("moved from ") || entry.comments.contains("moved to ");
    if says_moved && resource.moved_from().is_some_and(|previous| !entry.comments.contains(previous)) {
        report(Kind::MisleadingValue, "the text gives another previous address than the plan holds");
    }
    let mut control = entry.comments.split('\n').find_map(controls::find);
    let id = resource.change.importing.as_ref().and_then(|importing| importing.id.as_deref());
    if let Some((id, (_, shown))) = id.zip(entry.comments.split_once("(imported from \"")) {
        let is_raw = shown.strip_prefix(id).is_some_and(|rest| rest.starts_with("\")"));
        let is_escaped = crate::text::unquote(&format!("\"{shown}")).is_some_and(|(shown, _)| shown == id);
        if !is_raw && !is_escaped {
            report(Kind::MisleadingValue, "the text gives another import ID than the plan holds");
        }
        if is_raw && id.contains('\n') {
            control = Some(controls::message('\n'));
        }
        if secrets.is_within(id) {
            report(Kind::SecretShown, "the import ID holds a value that is marked sensitive");
        }
    }
    if let Some(message) = control {
        report(Kind::ControlCharacters, &message);
    }
    problems
}
