//! Comments that say what the lines of a value cannot.

use planproof_plan::{Action, Block, Change, is_control_character};

use super::secrets::Secrets;
use super::tree::Child;
use crate::diff::{Diff, Edit};
use crate::text::Printer;
use planproof_releases::Difference;

const VALUES_ALIKE: &str = "(no value differs, unless in its type, its sensitivity, or between \"\" and null)";

pub(super) fn forces_replacement(printer: &Printer<'_>, attribute: &str) -> String {
    format!("(a change in {} forces replacement)", printer.quoted(attribute))
}

/// The comment above a resource that is updated although none of its lines changes.
pub(super) fn empty_update(printer: &Printer<'_>, change: &Change<'_>, body: &mut Diff<'_>) -> Option<&'static str> {
    let applies = change.action == Action::Update
        && !printer.context.has(Difference::EMPTY_UPDATE)
        && Child::root(body, false).children().iter().all(|line| line.diff.edit == Edit::Keep);
    applies.then_some(VALUES_ALIKE)
}

/// The comment above an output that is updated although its diff is empty.
pub(super) fn hidden_output(printer: &Printer<'_>, change: &Change<'_>, diff: &Diff<'_>) -> Option<&'static str> {
    let is_hidden = change.action == Action::Update && diff.edit == Edit::Keep;
    (is_hidden && !printer.context.has(Difference::OUTPUT_UPDATE_HIDDEN)).then_some(VALUES_ALIKE)
}

/// An import's ID as it stands in a comment.
pub(crate) fn import_id(printer: &Printer<'_>, id: &str, change: &Change<'_>, schema: Option<&Block>) -> String {
    if Secrets::of(printer, change, schema).is_some_and(|secrets| secrets.is_within(id)) {
        "a sensitive ID".to_owned()
    } else if id.contains(is_control_character) && !printer.context.has(Difference::RAW_CONTROL_CHARACTERS) {
        printer.quoted(id)
    } else {
        format!("\"{id}\"")
    }
}
