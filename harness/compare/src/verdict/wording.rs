//! Names the ways in which two texts of the same changes differ.

use std::collections::BTreeSet;

use anyhow::{Result, anyhow};
use itertools::Itertools;
use planproof_plan::{Json, Plan, ResourceChange};
use planproof_releases::{Behaviour, Difference, explain};
use planproof_renderer::{Settings, print};

use super::entry::TextDifference;
use super::node::has_mark;
use super::noise;
use super::side::Side;

/// The name of a difference, and the sentence that describes it.
type Named = (&'static str, &'static str);

const OLDER_RENDERER: Named = ("older-renderer", "Releases before Terraform 1.4 print plans with another renderer.");
const SENSITIVE_MARKS: Named = ("sensitive-marks", "The plans mark different values as sensitive.");
const REASONS: Named = ("change-reasons", "The plans give different reasons for a change.");
const DRIFT: Named = ("drift", "The plans report different changes that were made outside of the tools.");
const OTHER_INPUTS: Named = ("other-inputs", "The sides have other files, providers or modules.");
const UNEXPLAINED: Named = ("unexplained", "The texts differ in a way that planproof has no name for.");

/// For each of two tools, its first plan and its second. A side has no text if `plan` printed the same with every tool.
pub fn differs(tools: [[&Side<'_>; 2]; 2]) -> bool {
    let texts = tools.map(|[first, second]| {
        let [first, second] = [first, second].map(|side| side.planned.text.as_deref());
        [first, second.or(first)].map(|text| comparable(text.unwrap_or_default()))
    });
    let is_steady = texts.iter().all(|[first, second]| first == second);
    let have_agreed = texts[0].iter().any(|text| texts[1].contains(text));
    !have_agreed && (is_steady || !noise::are_alike(texts.each_ref().map(|texts| texts.each_ref().map(String::as_str))))
}

/// Each sentence says what the release of `other` does.
pub fn name_differences(baseline: &Side<'_>, other: &Side<'_>, redact: impl Fn(&str) -> String) -> Vec<TextDifference> {
    let (mut names, mut error) = (Vec::new(), None);
    if baseline.release() == other.release() {
        names.extend(in_plans([&baseline.plan, &other.plan]));
    } else if [baseline, other].iter().all(|side| side.release().is_modelled()) {
        match in_renderers(baseline, other) {
            Ok(found) => names = found,
            // The verdict stands without the names, so the error goes with it and the other roots go on.
            Err(failure) => error = Some(redact(&format!("{failure:#}"))),
        }
        names.extend(in_plans([&baseline.plan, &other.plan]));
    } else {
        names.push(OLDER_RENDERER);
    }
    if names.is_empty() {
        names.push(if baseline.has_inputs_of(other) { UNEXPLAINED } else { OTHER_INPUTS });
    }
    let difference = |(name, description)| TextDifference {
        tool: other.name().to_owned(),
        name,
        description,
        error: error.clone(),
        accepted: false,
    };
    names.into_iter().map(difference).collect()
}

/// Paragraphs are unwrapped, since the length of the product's name moves their line breaks.
pub fn comparable(text: &str) -> String {
    let is_prose = |line: &str| line.starts_with(|c: char| c.is_alphabetic() || c == '"');
    let join = |paragraph: String, line: String| {
        if is_prose(&paragraph) && is_prose(&line) { Ok(format!("{paragraph} {line}")) } else { Err((paragraph, line)) }
    };
    text.lines().map(str::to_owned).coalesce(join).map(|line| unbranded(&line)).join("\n")
}

pub fn unbranded(line: &str) -> String {
    line.replace("OpenTofu", "Terraform").replace("tofu apply", "terraform apply")
}

/// The known differences between releases that alter this plan's text.
fn in_renderers(baseline: &Side<'_>, other: &Side<'_>) -> Result<Vec<Named>> {
    let schemas = other.schemas().map_err(|error| anyhow!("{error}"))?;
    let [from, to] = [baseline, other].map(|side| Behaviour::of(side.release()));
    let from = from.with(Difference::PRODUCT_NAME, to.has(Difference::PRODUCT_NAME));
    let text = |behaviour| {
        let settings = Settings { mode: other.attempt.mode(), ..Settings::new(behaviour) };
        print(&other.plan, schemas, &settings).map(|printed| printed.text)
    };
    text(to)?;
    // With one difference switched, the renderer may imitate a crash. That is an outcome like any other text.
    let found = explain(from, to, |behaviour| text(behaviour).map_err(|error| error.to_string()));
    Ok(found.into_iter().map(|difference| (difference.name(), to.side(difference).sentence())).collect())
}

/// The differences in what the plans contain besides actions and values, and also print.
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
        assert_eq!(comparable(texts[0]), comparable(texts[1]));
        assert_ne!(comparable("  + a\n  + b"), comparable("  + a   + b"));
    }
}
