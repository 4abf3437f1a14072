//! The comments above a resource: its addresses, its reason and its import ID must be the plan's, and must be safe to show.

use planproof_display::without_colour;
use planproof_plan::secrets::SecretsAt;
use planproof_plan::{Action, ResourceChange};

use super::controls;
use crate::finding::Kind;
use crate::flaw::Flaw;
use crate::message::message;
use crate::text::{Entry, IMPORT_ID, unquote};

/// How the comment under a heading ends, and the ends of the `action_reason` that it may then stand for.
const REASONS: [(&str, &[&str]); 11] = [
    (", which is not in configuration)", &["no_move_target"]),
    (" is not in configuration)", &["no_resource_config", "no_module"]),
    (" uses count or for_each)", &["wrong_repetition"]),
    (" does not use for_each)", &["wrong_repetition"]),
    (" does not use count)", &["wrong_repetition"]),
    (" is out of range for count)", &["count_index"]),
    (" is not in for_each map)", &["each_key"]),
    (" enabled is false)", &["enabled_false"]),
    (" values not yet known)", &["config_unknown"]),
    (" with changes pending)", &["dependency_pending"]),
    (" verify a check block)", &["check_nested"]),
];

pub fn check(entry: &Entry<'_>, resource: &ResourceChange<'_>, secrets: SecretsAt<'_>) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    let address = &resource.address;
    if entry.address != address && entry.address != secrets.address_without_copies(address) {
        let shown = entry.address;
        flaws.push(Flaw::misstated_action(message!("other-address", "the text gives the address as {shown}", shown)));
    }
    let mut addresses = [Some(&**address), resource.moved_from()].into_iter().flatten();
    if addresses.any(|address| secrets.address_without_copies(address) != address && entry.comments.contains(address)) {
        flaws.push(Flaw::new(
            Kind::SecretShown,
            message!("copy-in-instance-key", "its instance key contains a value that is marked sensitive"),
        ));
    }
    flaws.extend(check_reason(entry, resource));
    flaws.extend(check_move(entry, resource, secrets));
    let control_in_id = check_import(entry, resource, secrets, &mut flaws);
    flaws.extend(control_in_id.or_else(|| entry.comments.split('\n').find_map(controls::find)));
    flaws
}

/// Why a resource is destroyed, or is read only during the apply.
fn check_reason(entry: &Entry<'_>, resource: &ResourceChange<'_>) -> Option<Flaw> {
    let comment = entry.comments.lines().nth(1)?.trim_end();
    let (_, stated) = REASONS.iter().find(|(words, _)| comment.ends_with(words))?;
    let planned = resource.action_reason.as_deref().unwrap_or_default();
    let message =
        || message!("false-cause", "the comment under the heading gives a reason that the plan does not have");
    (!stated.iter().any(|reason| planned.ends_with(reason))).then(|| Flaw::new(Kind::MisleadingValue, message()))
}

fn check_move(entry: &Entry<'_>, resource: &ResourceChange<'_>, secrets: SecretsAt<'_>) -> Option<Flaw> {
    let Some(previous) = resource.moved_from() else {
        let says_moved = entry.comments.contains("\n  # (moved from ") && resource.change.importing.is_none();
        return says_moved.then(|| {
            Flaw::misstated_action(message!(
                "false-move",
                "the text says that it has moved, but the plan does not move it"
            ))
        });
    };
    let is_named = |address: &str| {
        let mut followers = entry.comments.match_indices(address).map(|(at, _)| &entry.comments[at + address.len()..]);
        followers.any(|rest| rest.starts_with([' ', ')', ',', '\n']))
    };
    if is_named(previous) || is_named(&secrets.address_without_copies(previous)) {
        None
    } else if entry.comments.contains("moved ") {
        Some(Flaw::misstated_action(message!(
            "other-previous-address",
            "the text gives another previous address than the plan has"
        )))
    } else {
        Some(Flaw::new(
            Kind::HiddenChange,
            message!("hidden-move", "the plan moves it from another address, but the text does not say so"),
        ))
    }
}

/// Returns the flaw of a control character in the ID, which says more than one that is found in the text.
fn check_import(
    entry: &Entry<'_>,
    resource: &ResourceChange<'_>,
    secrets: SecretsAt<'_>,
    flaws: &mut Vec<Flaw>,
) -> Option<Flaw> {
    let shown = entry.comments.split_once(IMPORT_ID).map(|(_, shown)| shown);
    let Some(importing) = &resource.change.importing else {
        let message = message!("false-import", "the text says that it is imported, but the plan does not import it");
        flaws.extend(entry.comments.contains(&format!("# {IMPORT_ID}")).then(|| Flaw::misstated_action(message)));
        return None;
    };
    // No release says so of a resource that is only moved.
    if resource.change.action != Action::NoOp && !entry.comments.contains("import") {
        flaws.push(Flaw::hidden_action(message!("hidden-import", "the plan imports it, but the text does not say so")));
    }
    // Only OpenTofu 1.12 prints an identity, over several comments.
    if importing.identity.is_some()
        && let Some((_, identity)) = entry.comments.split_once("identity:")
        && secrets.copy_within(identity).is_some()
    {
        flaws.push(Flaw::new(
            Kind::SecretShown,
            message!("copy-in-identity", "the import's identity contains a value that is marked sensitive"),
        ));
    }
    let (id, shown) = importing.id.as_deref().zip(shown)?;
    // The colour codes of the text are gone, and with them any that the ID has.
    let is_raw = shown.strip_prefix(&without_colour(id)).is_some_and(|rest| rest.starts_with("\")"));
    if !is_raw && unquote(&format!("\"{shown}")).is_none_or(|(shown, _)| shown != id) {
        flaws.push(Flaw::misstated_action(message!(
            "other-import-id",
            "the text gives another import ID than the plan has"
        )));
    }
    if secrets.copy_within(id).is_some() {
        flaws.push(Flaw::new(
            Kind::SecretShown,
            message!("copy-in-import-id", "the import ID contains a value that is marked sensitive"),
        ));
    }
    controls::find(id).or_else(|| controls::find_invisible(id)).filter(|_| is_raw)
}
