//! The viewer mentions each resource that changes.

use std::collections::HashSet;

use itertools::{Itertools, chain};
use planproof_plan::{Plan, ResourceChange, ResourceMode, without_instance_keys};
use planproof_report::{Mismatch, MismatchKind};

use super::{action_in_words, mismatch};

/// An address counts as mentioned if all its words are, since a viewer may draw it as a tree or escape its signs.
pub fn unmentioned(plan: &Plan<'_>, printed: &str) -> Vec<Mismatch> {
    let said: HashSet<&str> = words(printed).collect();
    let is_mentioned = |resource: &&ResourceChange<'_>| {
        let address = without_instance_keys(&resource.address);
        // Other keys are spelled in too many ways.
        let key = resource.index.as_deref().map(|key| key.trim_matches('"'));
        let plain_key = key.filter(|key| key.chars().all(|it| it.is_ascii_alphanumeric()));
        let mut own = chain!(words(&address), plain_key).filter(|word| !["", "module"].contains(word));
        own.all(|word| said.contains(word))
    };
    let hidden = plan.resource_changes.iter().filter(|it| it.mode == ResourceMode::Managed && !is_mentioned(it));
    let by_kind = hidden.filter_map(|resource| Some((change_in_words(resource)?, resource))).unique_by(|it| it.0);
    let of_kind = |(change, resource): (&str, &ResourceChange<'_>)| {
        let shown = format!("It does not mention {}, and prints:\n{printed}", resource.address);
        mismatch(MismatchKind::ChangeHidden, format!("it leaves out the address of {change}"), shown)
    };
    by_kind.map(of_kind).collect()
}

fn change_in_words(resource: &ResourceChange<'_>) -> Option<&'static str> {
    match action_in_words(resource.change.action) {
        Some(_) if resource.deposed.is_some() => Some("a deposed object"),
        None if resource.change.importing.is_some() => Some("an import"),
        None => resource.moved_from().map(|_| "a move"),
        action => action,
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_ascii_alphanumeric())
}
