//! Makes sure that the text says why a resource is replaced.

use itertools::Itertools;
use planproof_plan::{ResourceChange, Step};
use planproof_releases::Difference;

use crate::context::Context;
use crate::layout::tree::{Form, Place, Style, Value};

/// The reasons that the resource's first comment already gives.
const STATED_REASONS: [&str; 3] = ["replace_because_tainted", "replace_by_request", "replace_by_triggers"];

const FAULTS: [Difference; 4] = [
    Difference::MARKER_LOST_IN_DYNAMIC,
    Difference::MARKER_LOST_BESIDE_JSON,
    Difference::MARKER_LOST_WITHOUT_ELEMENTS,
    Difference::MARKER_LOST_WITHOUT_LINE,
];

struct ReplacePath<'r> {
    steps: &'r [Step],
    outcome: Outcome,
    /// Whether to add a marker to the value at the path's end.
    adds_marker: bool,
}

/// What the text has for a replace path, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    NoLine,
    /// There is a line, but this fault keeps the marker off it.
    Lost(Difference),
    Marked,
}

/// Adds the markers that are missing. Returns the attributes that have no line to mark, for a comment to name.
pub(crate) fn add_missing<'r>(
    context: &Context,
    body: &mut Value<'_>,
    resource: &'r ResourceChange<'_>,
) -> Vec<&'r str> {
    let action = resource.change.action;
    let is_stated = resource.action_reason.as_deref().is_some_and(|reason| STATED_REASONS.contains(&reason));
    let needs_markers = action.is_replace() && !is_stated || action.replaces_and_forgets();
    if !needs_markers || FAULTS.iter().all(|fault| context.has(*fault)) {
        return Vec::new();
    }
    let has_any_marker = contains_marker(body);
    let sorted = resource.change.replace_paths.iter().sorted().dedup();
    let mut paths =
        sorted.map(|steps| ReplacePath { steps, outcome: Outcome::NoLine, adds_marker: false }).collect_vec();

    // The first walk finds the paths that have no marker, and the second marks those that can have one.
    follow(body, &mut paths, 0, &[]);
    paths.retain_mut(|path| {
        let fault = match path.outcome {
            Outcome::Lost(fault) => fault,
            Outcome::NoLine if !has_any_marker => Difference::MARKER_LOST_WITHOUT_LINE,
            Outcome::NoLine | Outcome::Marked => return false,
        };
        path.adds_marker = fault == Difference::MARKER_LOST_IN_DYNAMIC;
        !context.has(fault)
    });
    follow(body, &mut paths, 0, &[]);

    let attribute = |path: &ReplacePath<'r>| match path.steps {
        [Step::Key(name), ..] if path.outcome != Outcome::Marked => Some(name.as_str()),
        _ => None,
    };
    paths.iter().filter_map(attribute).dedup().collect()
}

/// Looks for a marker on the way to the end of each of the sorted `paths`, or inside the value there.
///
/// Their first `depth` steps have been followed already, and `steps` lead from there to `value`.
fn follow(value: &mut Value<'_>, paths: &mut [ReplacePath<'_>], depth: usize, steps: &[Step]) {
    let (ended, longer) = paths.split_at_mut(paths.partition_point(|path| path.steps.len() == depth));
    for path in ended {
        if path.adds_marker {
            add_marker(value);
        }
        let outcome = if contains_marker(value) { Outcome::Marked } else { Outcome::Lost(why_unmarked(value)) };
        path.outcome = path.outcome.max(outcome);
    }
    if longer.is_empty() {
        return;
    }
    if let Some((step, rest)) = steps.split_first() {
        let start = longer.partition_point(|path| path.steps[depth] < *step);
        let end = longer.partition_point(|path| path.steps[depth] <= *step);
        follow(value, &mut longer[start..end], depth + 1, rest);
    } else if is_marked(value) {
        longer.iter_mut().for_each(|path| path.outcome = Outcome::Marked);
    } else {
        for (place, child) in value.children() {
            follow(child, longer, depth, &place.map(steps_to).unwrap_or_default());
        }
    }
}

fn steps_to(place: Place<'_>) -> Vec<Step> {
    place.keys().map(|key| Step::Key(key.to_owned())).chain(place.index().map(Step::Index)).collect()
}

/// The fault by which a value at the end of a replace path has no marker.
fn why_unmarked(value: &Value<'_>) -> Difference {
    match value.form {
        Form::WriteOnly { .. } => Difference::MARKER_LOST_WITHOUT_LINE,
        _ if !value.forces_replacement => Difference::MARKER_LOST_IN_DYNAMIC,
        Form::Primitive { style: Style::JsonOnOneSide { .. }, .. } => Difference::MARKER_LOST_BESIDE_JSON,
        _ => Difference::MARKER_LOST_WITHOUT_ELEMENTS,
    }
}

fn add_marker(value: &mut Value<'_>) {
    match &mut value.form {
        Form::TypeChange { new, .. } => new.has_marker = true,
        // This gets a comment, as it does outside a dynamic value.
        Form::Primitive { style: Style::JsonOnOneSide { .. }, .. } => value.forces_replacement = true,
        _ => value.has_marker = true,
    }
}

pub(super) fn contains_marker(value: &mut Value<'_>) -> bool {
    is_marked(value) || value.children().into_iter().any(|(_, child)| contains_marker(child))
}

/// Before Terraform 1.4.6 no unknown value has a marker. That is `unknown-replace-marker`, and none of these faults.
fn is_marked(value: &Value<'_>) -> bool {
    value.has_marker || value.forces_replacement && matches!(value.form, Form::Unknown { .. })
}
