//! Makes sure that the text says why a resource is replaced.

use itertools::Itertools;
use planproof_plan::{Action, ResourceChange, Step as PathStep};

use super::tree::{Child, Step, hands_marker_down};
use crate::diff::{Diff, Edit, Node};
use crate::text::Printer;
use planproof_releases::Difference;

/// The reasons that the resource's first comment already gives.
const STATED_REASONS: [&str; 3] = ["replace_because_tainted", "replace_by_request", "replace_by_triggers"];

const ROWS: [Difference; 4] = [
    Difference::MARKER_LOST_IN_DYNAMIC,
    Difference::MARKER_LOST_BESIDE_JSON,
    Difference::MARKER_LOST_WITHOUT_ELEMENTS,
    Difference::MARKER_LOST_WITHOUT_LINE,
];

struct Wanted<'r> {
    path: &'r [PathStep],
    outcome: Outcome,
    /// Whether to mark the line at the path's end.
    marks: bool,
}

/// What the text has for a replace path, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    NoLine,
    /// A line, without a marker because of this fault.
    Lost(Difference),
    Marked,
}

/// Marks the lines that can be marked, and returns the attributes that a comment has to name instead.
pub(super) fn add_missing<'r>(
    printer: &Printer<'_>,
    body: &mut Diff<'_>,
    resource: &'r ResourceChange<'_>,
) -> Vec<&'r str> {
    let action = resource.change.action;
    let is_stated = resource.action_reason.as_deref().is_some_and(|reason| STATED_REASONS.contains(&reason));
    let needs_markers = action.is_replace() && !is_stated || action == Action::CreateThenForget;
    if !needs_markers || ROWS.iter().all(|row| printer.context.has(*row)) {
        return Vec::new();
    }
    let mut body = Child::root(body, resource.change.importing.is_some());
    let has_any_marker = shows_marker(printer, &mut body);
    let paths = resource.change.replace_paths.iter().sorted().dedup();
    let mut wanted: Vec<_> = paths.map(|path| Wanted { path, outcome: Outcome::NoLine, marks: false }).collect();
    follow(printer, &mut body, &mut wanted, 0, &[]);
    wanted.retain_mut(|wanted| {
        let fault = match wanted.outcome {
            Outcome::Lost(fault) => fault,
            Outcome::NoLine if !has_any_marker => Difference::MARKER_LOST_WITHOUT_LINE,
            Outcome::NoLine | Outcome::Marked => return false,
        };
        wanted.marks = fault == Difference::MARKER_LOST_IN_DYNAMIC;
        !printer.context.has(fault)
    });
    follow(printer, &mut body, &mut wanted, 0, &[]);
    let unmarked = wanted.iter().filter(|wanted| wanted.outcome != Outcome::Marked);
    let attribute =
        |path: &'r [PathStep]| if let [PathStep::Key(name), ..] = path { Some(name.as_str()) } else { None };
    unmarked.filter_map(|wanted| attribute(wanted.path)).dedup().collect()
}

/// Looks for a marker on the way to each of the sorted paths, or beyond its end.
///
/// Their first `depth` steps are followed already, and `steps` lead from there to `line`.
fn follow(printer: &Printer<'_>, line: &mut Child<'_, '_>, paths: &mut [Wanted<'_>], depth: usize, steps: &[Step<'_>]) {
    let (ended, longer) = paths.split_at_mut(paths.partition_point(|wanted| wanted.path.len() == depth));
    for wanted in ended {
        let fault = fault_at(printer, line.diff);
        if wanted.marks {
            mark(line.diff);
        }
        let outcome = if shows_marker(printer, line) { Outcome::Marked } else { Outcome::Lost(fault) };
        wanted.outcome = wanted.outcome.max(outcome);
    }
    if longer.is_empty() {
        return;
    }
    if let Some((step, rest)) = steps.split_first() {
        let step = match step {
            Step::Key(key) => PathStep::Key((*key).to_owned()),
            Step::Index(index) => PathStep::Index(*index),
        };
        let start = longer.partition_point(|wanted| wanted.path[depth] < step);
        let end = longer.partition_point(|wanted| wanted.path[depth] <= step);
        follow(printer, line, &mut longer[start..end], depth + 1, rest);
    } else if is_marked(printer, line) {
        longer.iter_mut().for_each(|wanted| wanted.outcome = Outcome::Marked);
    } else {
        for mut child in line.children() {
            let steps: Vec<_> = child.steps.into_iter().flatten().collect();
            follow(printer, &mut child, longer, depth, &steps);
        }
    }
}

/// Why a line at the end of a replace path has no marker, supposing that it has none.
fn fault_at(printer: &Printer<'_>, diff: &Diff<'_>) -> Difference {
    if matches!(diff.node, Node::WriteOnly { .. }) {
        Difference::MARKER_LOST_WITHOUT_LINE
    } else if !diff.replaces {
        Difference::MARKER_LOST_IN_DYNAMIC
    } else if turns_json(printer, diff) {
        Difference::MARKER_LOST_BESIDE_JSON
    } else {
        Difference::MARKER_LOST_WITHOUT_ELEMENTS
    }
}

fn mark(diff: &mut Diff<'_>) {
    match &mut diff.node {
        Node::TypeChange { new, .. } => new.replaces = true,
        _ => diff.replaces = true,
    }
}

fn shows_marker(printer: &Printer<'_>, line: &mut Child<'_, '_>) -> bool {
    is_marked(printer, line) || line.children().iter_mut().any(|child| shows_marker(printer, child))
}

fn is_marked(printer: &Printer<'_>, line: &Child<'_, '_>) -> bool {
    let diff = &*line.diff;
    let loses_it = hands_marker_down(diff) || turns_json(printer, diff) || matches!(diff.node, Node::TypeChange { .. });
    line.has_parents_marker || diff.replaces && !loses_it
}

/// Whether this is a string that is JSON on one side only.
fn turns_json(printer: &Printer<'_>, diff: &Diff<'_>) -> bool {
    let Node::Primitive { before, after, .. } = diff.node else { return false };
    diff.edit == Edit::Update && printer.json_in(before).is_some() != printer.json_in(after).is_some()
}
