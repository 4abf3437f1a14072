//! Audits the changes that were made outside Terraform. An ordinary plan shows only those that it depends on.

use std::collections::HashMap;

use planproof_plan::{Action, Path, ResourceChange, Step, Subject};

use super::pairing::pair_up;
use super::resources::{Section, check_entry};
use crate::auditor::Auditor;
use crate::compare::Comparison;
use crate::finding::Kind;
use crate::flaw::Flaw;
use crate::message::message;
use crate::text::{Document, Entry, Line};
use crate::value::{self, Layout, Pair};

pub fn audit(auditor: &mut Auditor<'_>, document: &Document<'_>) {
    let plan = auditor.plan;
    let mut relevant: HashMap<&str, Vec<&Path>> = HashMap::new();
    for attribute in &plan.relevant_attributes {
        relevant.entry(&attribute.resource).or_default().push(&attribute.attribute);
    }
    // Drift is only due where it may explain a change.
    let shows_a_change = |entry: &Entry<'_>| entry.body.as_ref().is_some_and(Line::encloses_a_change);
    let is_due = !document.outputs.is_empty()
        || document.changes.iter().any(shows_a_change)
        || plan.resource_changes.iter().any(|resource| resource.moved_from().is_some());

    for (index, resource, entry) in pair_up(auditor, plan.resource_drift.iter().enumerate(), &document.drift) {
        // A path without a resource applies to all of them.
        let paths = [resource.address.as_str(), ""].into_iter().filter_map(|address| relevant.get(address));
        let layout = Layout::of(resource.schema_key(), auditor.schemas);
        let paths: Vec<_> = paths.flatten().map(|path| layout.up_to_shifting_elements(path)).collect();
        let flaws = match (entry, document.is_refresh_only) {
            (Some(entry), shows_all) => {
                check_entry(auditor, resource, entry, Section::Drift((!shows_all).then_some(&paths)))
            }
            (None, true) if resource.change.action != Action::NoOp || resource.moved_from().is_some() => {
                vec![Flaw::new(
                    Kind::HiddenChange,
                    message!("unlisted-drift", "the plan records its drift, but the text does not list it"),
                )]
            }
            (None, false) if is_due && !paths.is_empty() => check_left_out(auditor, resource, layout, &paths),
            (None, _) => continue,
        };
        auditor.report(Some(Subject::Drift(index)), &resource.address, entry.map(|entry| entry.span), flaws);
    }
}

fn check_left_out(
    auditor: &Auditor<'_>,
    resource: &ResourceChange<'_>,
    layout: Layout<'_>,
    relevant: &[&[Step]],
) -> Vec<Flaw> {
    let (old, new) = value::sides(&resource.change, layout);
    let comparison = Comparison::new(auditor, &resource.address);
    comparison.filtered_by(Some(relevant)).without_entry(Pair { old: Some(&old), new: Some(&new) }).flaws
}
