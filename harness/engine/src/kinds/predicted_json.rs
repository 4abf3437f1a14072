//! Compares the plan JSON that a binary wrote for a case with the plan that we predict, field by chosen field.

use planproof_cases::PredictedPlan;
use planproof_plan::{Change, Plan, ResourceChange, Schemas};

use crate::judge::{Mismatch, Standard};

pub(super) fn compare_json(
    id: &str,
    predicted: &PredictedPlan,
    plan: &Plan<'_>,
    schemas: &Schemas,
) -> Option<Mismatch> {
    let (ours, theirs) = (facts(id, &predicted.plan, &predicted.schemas), facts(id, plan, schemas));
    (ours != theirs).then(|| Mismatch::of_texts(Standard::PredictedJson, &ours, &theirs))
}

/// All that a plan says about one case, a fact to a line, in an order of our own where the binary's is arbitrary.
fn facts(id: &str, plan: &Plan<'_>, schemas: &Schemas) -> String {
    let mut text = String::new();
    let is_own = |resource: &&ResourceChange<'_>| resource.type_name == id;
    // Binaries list drift for a resource whose marks alone were refreshed, and print nothing for it.
    let drift = plan.resource_drift.iter().filter(is_own).filter(|drift| drift.change.before != drift.change.after);
    let changes = plan.resource_changes.iter().filter(is_own);
    for (section, resource) in drift.map(|entry| ("drift", entry)).chain(changes.map(|entry| ("change", entry))) {
        let ResourceChange { address, index, action_reason, change, .. } = resource;
        text += &format!("{section} of {address}, index {index:?}, reason {action_reason:?}\n{}", change_facts(change));
        text += &format!("  schema: {:?}\n", schemas.get(resource.schema_key()));
    }
    let mut relevant: Vec<_> = plan.relevant_attributes.iter().filter(|path| path.resource.starts_with(id)).collect();
    relevant.sort();
    relevant.dedup();
    text.extend(relevant.iter().map(|path| format!("relevant: {} {:?}\n", path.resource, path.attribute)));
    text.extend(plan.output_changes.get(id).map(|change| format!("output\n{}", change_facts(change))));
    text
}

fn change_facts(change: &Change<'_>) -> String {
    let Change { action, before, after, after_unknown, before_sensitive, after_sensitive, importing, .. } = change;
    let mut replace_paths = change.replace_paths.clone();
    replace_paths.sort();
    format!(
        "  action: {action:?}\n  before: {before}\n  after: {after}\n  after_unknown: {after_unknown}\n  \
         before_sensitive: {before_sensitive}\n  after_sensitive: {after_sensitive}\n  replace_paths: {replace_paths:?}\n  \
         importing: {importing:?}\n"
    )
}
