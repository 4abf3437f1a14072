//! Names the ways in which two texts of the same changes differ. It never quotes them: old releases print secrets.

use std::collections::BTreeSet;
use std::time::Duration;

use itertools::Itertools;
use planproof_plan::{Json, Plan, ResourceChange, Schemas};
use planproof_releases::{Behaviour, Difference, explain};
use planproof_renderer::{Mode, Settings, print};
use similar::{DiffTag, TextDiff};

use super::changes::has_mark;
use super::{Side, TextDifference};

const DIFF_TIMEOUT: Duration = Duration::from_secs(5);

type Named = (&'static str, &'static str);

const OLDER_RENDERER: Named = ("older-renderer", "Releases before Terraform 1.4 print plans with another renderer.");
const SENSITIVE_MARKS: Named = ("sensitive-marks", "The releases mark different values as sensitive.");
const REASONS: Named = ("change-reasons", "The releases give different reasons for a change.");
const DRIFT: Named = ("drift", "The releases report different changes made outside of them.");
const UNEXPLAINED: Named = ("unexplained", "The texts differ in a way that planproof has no name for.");

pub fn between(
    baseline: &Side<'_>,
    other: &Side<'_>,
    mode: Mode,
    noisy_lines: &BTreeSet<String>,
) -> Vec<TextDifference> {
    if !texts_differ([&baseline.planned.text, &other.planned.text], noisy_lines) {
        return Vec::new();
    }
    let mut names = Vec::new();
    if [baseline, other].iter().all(|side| side.candidate.tool.release.is_modelled()) {
        let rows = in_renderers(baseline, other, mode).unwrap_or_default();
        names.extend(rows.into_iter().map(|difference| (difference.row().name, difference.row().sentence)));
        names.extend(in_plans([&baseline.plan, &other.plan]));
    } else {
        names.push(OLDER_RENDERER);
    }
    if names.is_empty() {
        names.push(UNEXPLAINED);
    }
    let tool = &other.candidate.name;
    names.into_iter().map(|(name, description)| TextDifference { tool: tool.clone(), name, description }).collect()
}

fn texts_differ(texts: [&str; 2], noisy_lines: &BTreeSet<String>) -> bool {
    let [old, new] = texts.map(comparable_lines);
    if old == new || noisy_lines.is_empty() {
        return old != new;
    }
    let noisy_lines: BTreeSet<String> = noisy_lines.iter().map(|line| unbranded(line)).collect();
    let is_noisy = |line: &&str| noisy_lines.contains(*line);
    let [old, new] = [&old, &new].map(|lines| lines.iter().map(String::as_str).collect::<Vec<_>>());
    let diff = TextDiff::configure().timeout(DIFF_TIMEOUT).diff_slices(&old, &new);
    diff.ops().iter().filter(|op| op.tag() != DiffTag::Equal).any(|op| {
        let (old, new) = (&old[op.old_range()], &new[op.new_range()]);
        if old.len() == new.len() {
            old.iter().zip(new).any(|(old, new)| !is_noisy(old) && !is_noisy(new))
        } else {
            !old.iter().chain(new).all(is_noisy)
        }
    })
}

/// Paragraphs are unwrapped, since the length of the product's name moves their line breaks.
fn comparable_lines(text: &str) -> Vec<String> {
    let is_prose = |line: &str| line.starts_with(|c: char| c.is_alphabetic() || c == '"');
    let join = |paragraph: String, line: String| {
        if is_prose(&paragraph) && is_prose(&line) { Ok(format!("{paragraph} {line}")) } else { Err((paragraph, line)) }
    };
    text.lines().map(str::to_owned).coalesce(join).map(|line| unbranded(&line)).collect()
}

fn unbranded(line: &str) -> String {
    line.replace("OpenTofu", "Terraform").replace("tofu apply", "terraform apply")
}

/// The rows of the renderer's table that alter this plan's text.
fn in_renderers(baseline: &Side<'_>, other: &Side<'_>, mode: Mode) -> Option<Vec<Difference>> {
    let schemas = Schemas::read(&other.planned.schemas()?, &other.plan).ok()?;
    let [from, to] = [baseline, other].map(|side| Behaviour::of(&side.candidate.tool.release));
    let from = from.with(Difference::PRODUCT_NAME, to.has(Difference::PRODUCT_NAME));
    let text = |behaviour| print(&other.plan, &schemas, &Settings { mode, ..Settings::new(behaviour) }).ok();
    Some(explain(from, to, |behaviour| text(behaviour).map(|printed| printed.text)))
}

/// What a plan holds beside actions and values, and prints.
fn in_plans(plans: [&Plan<'_>; 2]) -> impl Iterator<Item = Named> {
    let [old, new] =
        plans.map(|plan| plan.resource_changes.iter().sorted_by_key(|resource| (&resource.address, &resource.deposed)));
    let by_address = |old: &&ResourceChange<'_>, new: &&ResourceChange<'_>| {
        (&old.address, &old.deposed).cmp(&(&new.address, &new.deposed))
    };
    let resources: Vec<_> = old.merge_join_by(new, by_address).filter_map(|pair| pair.both()).collect();
    let outputs =
        plans[0].output_changes.iter().filter_map(|(name, old)| Some((old, plans[1].output_changes.get(name)?)));
    let mut changes = resources.iter().map(|(old, new)| (&old.change, &new.change)).chain(outputs);

    let marks_differ = changes.any(|(old, new)| {
        !same_marks(&old.before_sensitive, &new.before_sensitive)
            || !same_marks(&old.after_sensitive, &new.after_sensitive)
    });
    let reasons_differ = resources.iter().any(|(old, new)| {
        old.action_reason != new.action_reason || old.change.replace_paths != new.change.replace_paths
    });
    let [old_drift, new_drift] = plans.map(|plan| {
        let drifted = plan.resource_drift.iter().filter(|resource| resource.change.before != resource.change.after);
        let drifted: Vec<_> = drifted.map(|resource| (&resource.address, &resource.change.after)).collect();
        (!drifted.is_empty()).then(|| (drifted, plan.relevant_attributes.iter().collect::<BTreeSet<_>>()))
    });
    let found = [(marks_differ, SENSITIVE_MARKS), (reasons_differ, REASONS), (old_drift != new_drift, DRIFT)];
    found.into_iter().filter_map(|(differs, name)| differs.then_some(name))
}

/// Releases spell "nothing is marked" in several ways.
fn same_marks(old: &Json<'_>, new: &Json<'_>) -> bool {
    let covers = |a: &Json<'_>, b: &Json<'_>| {
        let members = a.members().map(|(key, mark)| (mark, b.get(key)));
        let elements = a.elements().iter().enumerate().map(|(index, mark)| (mark, b.elements().get(index)));
        members.chain(elements).all(|(mark, other)| other.is_some() || !has_mark(mark))
    };
    let members = old.members().filter_map(|(key, mark)| Some((mark, new.get(key)?)));
    let mut shared = members.chain(old.elements().iter().zip(new.elements()));
    old.is_true() == new.is_true()
        && covers(old, new)
        && covers(new, old)
        && shared.all(|(old, new)| same_marks(old, new))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_products_name_and_the_wrapping_that_it_moves_do_not_count() {
        let texts = [
            "Terraform has compared your\nreal infrastructure.\n  + a",
            "OpenTofu has compared your real\ninfrastructure.\n  + a",
        ];
        assert!(!texts_differ(texts, &BTreeSet::new()));
        assert!(texts_differ(["  + a\n  + b", "  + a   + b"], &BTreeSet::new()));
    }

    #[test]
    fn a_line_that_varies_from_run_to_run_hides_only_itself() {
        let noisy = BTreeSet::from(["  + now = 1".to_owned()]);
        assert!(!texts_differ(["  + now = 1\n  + a", "  + now = 2\n  + a"], &noisy));
        assert!(texts_differ(["  + now = 1\n  + a", "  + now = 2\n  ~ a"], &noisy));
    }
}
