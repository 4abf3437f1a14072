//! Audits the resources that the plan acts on.

use planproof_plan::{Action, Change, ResourceChange, ResourceMode, Step, Subject};

use super::pairing::pair_up;
use crate::auditor::Auditor;
use crate::compare::Comparison;
use crate::finding::Kind;
use crate::flaw::Flaw;
use crate::message::message;
use crate::rules::{comments, heading, replacement};
use crate::text::{Document, Entry, VALUES_ALIKE};
use crate::value::{self, Layout, Pair};

#[derive(Clone, Copy)]
pub enum Section<'p> {
    Changes,
    /// With the attributes that the plan depends on, unless all drift is shown.
    Drift(Option<&'p [&'p [Step]]>),
}

pub fn audit(auditor: &mut Auditor<'_>, document: &Document<'_>) {
    let listed = auditor.plan.resource_changes.iter().enumerate().filter(|(_, resource)| is_listed(resource));
    for (index, resource, entry) in pair_up(auditor, listed, &document.changes) {
        let flaws = match entry {
            Some(entry) => check_entry(auditor, resource, entry, Section::Changes),
            None => {
                let action = heading::action_name(resource);
                vec![Flaw::hidden_action(message!(
                    "unlisted",
                    "the plan acts on it, but the text does not list it",
                    action
                ))]
            }
        };
        auditor.report(Some(Subject::Change(index)), &resource.address, entry.map(|entry| entry.span), flaws);
    }
}

/// Whether a reviewer needs to hear of it. Dropping a data source from the state changes nothing real.
pub fn is_listed(resource: &ResourceChange<'_>) -> bool {
    match (resource.mode, resource.change.action) {
        (ResourceMode::Ephemeral, _) | (ResourceMode::Data, Action::Delete) => false,
        (_, Action::NoOp) => resource.moved_from().is_some() || resource.change.importing.is_some(),
        _ => true,
    }
}

pub fn check_entry(
    auditor: &Auditor<'_>,
    resource: &ResourceChange<'_>,
    entry: &Entry<'_>,
    section: Section<'_>,
) -> Vec<Flaw> {
    let secrets = auditor.secrets.at(&resource.address);
    let mut flaws = heading::check(entry, resource, matches!(section, Section::Drift(_)));
    flaws.extend(comments::check(entry, resource, secrets));
    flaws.iter_mut().for_each(|flaw| flaw.span = Some(entry.head));

    let change = &resource.change;
    let (old, new) = value::sides(change, Layout::of(resource.schema_key(), auditor.schemas));
    // A forgotten object stays as it is.
    let pair = Pair { old: Some(&old), new: Some(if change.action == Action::Forget { &old } else { &new }) };
    let comparison = Comparison::new(auditor, &resource.address).allowing_markers(!change.replace_paths.is_empty());
    let Some(body) = &entry.body else {
        flaws.extend(comparison.unreadable(pair).flaws);
        return flaws;
    };
    if let Section::Drift(relevant) = section {
        flaws.extend(comparison.filtered_by(relevant).body(body, pair).flaws);
        return flaws;
    }
    let needs_markers = !change.replace_paths.is_empty() && replacement::needs_markers(change, entry.heading);
    let mut notes = comparison.keeping_lines(needs_markers).body(body, pair);
    if let Some(lines) = &notes.lines {
        notes.flaws.extend(replacement::check(&change.replace_paths, lines, entry.comments));
    }
    let is_shown = body.encloses_a_change() || entry.comments.contains(VALUES_ALIKE);
    flaws.extend(expect_update_shown(change, is_shown, notes.flaws));
    flaws
}

/// Adds that an update shows nothing, unless a flaw already says what it hides.
pub fn expect_update_shown(change: &Change<'_>, is_shown: bool, mut flaws: Vec<Flaw>) -> Vec<Flaw> {
    let is_explained = is_shown || flaws.iter().any(|flaw| flaw.kind == Kind::HiddenChange);
    if change.action == Action::Update && !is_explained {
        flaws.push(Flaw::new(
            Kind::HiddenChange,
            message!("empty-update", "the plan updates it, but the text shows no change"),
        ));
    }
    flaws
}
