//! Comments that say what the lines of a value cannot.

use planproof_plan::secrets::SecretsAt;
use planproof_plan::{Action, Change, first_invisible_character, is_control_character};
use planproof_releases::Difference;

use crate::context::Context;
use crate::diff::tree::Edit;
use crate::layout::tree::Value;

const VALUES_ALIKE: &str = "(no value differs, unless in its type, its sensitivity, or between \"\" and null)";

/// The comment above a resource that is replaced for the sake of an attribute that has no marker.
pub(crate) fn forces_replacement(context: &Context, attribute: &str) -> String {
    format!("(a change in {} forces replacement)", context.quoted(attribute))
}

/// The comment above a resource that is updated although none of its lines changes.
pub(crate) fn empty_update(context: &Context, change: &Change<'_>, body: &mut Value<'_>) -> Option<&'static str> {
    let applies = change.action == Action::Update && !context.has(Difference::EMPTY_UPDATE) && shows_no_edit(body);
    applies.then_some(VALUES_ALIKE)
}

/// An import shows unchanged blocks too, and a block inside one of them can still gain a sensitive mark.
fn shows_no_edit(value: &mut Value<'_>) -> bool {
    value.children().into_iter().all(|(_, child)| child.edit == Edit::Keep && shows_no_edit(child))
}

/// The comment above an output that is updated although the diff, whose edit is `edit`, finds no change in it.
pub(crate) fn hidden_output(context: &Context, change: &Change<'_>, edit: Edit) -> Option<&'static str> {
    let is_hidden = change.action == Action::Update && edit == Edit::Keep;
    (is_hidden && !context.has(Difference::OUTPUT_UPDATE_HIDDEN)).then_some(VALUES_ALIKE)
}

/// An import's ID as it stands in a comment.
pub(crate) fn import_id(context: &Context, secrets: Option<SecretsAt<'_>>, id: &str) -> String {
    if secrets.is_some_and(|secrets| secrets.copy_within(id).is_some()) {
        "a sensitive ID".to_owned()
    } else if !context.has(Difference::RAW_CONTROL_CHARACTERS) && id.contains(is_control_character)
        || !context.has(Difference::RAW_INVISIBLE_CHARACTERS) && first_invisible_character(id).is_some()
    {
        context.quoted(id)
    } else {
        format!("\"{id}\"")
    }
}
