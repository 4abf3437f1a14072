//! Makes sure that the text says why a resource is replaced.

use planproof_plan::{Action, ResourceChange, Step as PathStep};

use super::tree::{Child, Step, hands_marker_down};
use crate::diff::{Diff, Edit, Node};
use crate::release::Difference;
use crate::text::Printer;

/// The reasons that the resource's first comment already gives.
const STATED_REASONS: [&str; 3] = ["replace_because_tainted", "replace_by_request", "replace_by_triggers"];

const ROWS: [Difference; 4] = [
    Difference::MARKER_LOST_IN_DYNAMIC,
    Difference::MARKER_LOST_BESIDE_JSON,
    Difference::MARKER_LOST_WITHOUT_ELEMENTS,
    Difference::MARKER_LOST_WITHOUT_LINE,
];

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
    let paths = &resource.change.replace_paths;
    let outcomes: Vec<_> = paths.iter().map(|path| follow(printer, &mut body, path, false)).collect();
    let mut unmarked = Vec::new();
    for (path, outcome) in paths.iter().zip(outcomes) {
        let fault = match outcome {
            Outcome::Lost(fault) => fault,
            Outcome::NoLine if !has_any_marker => Difference::MARKER_LOST_WITHOUT_LINE,
            Outcome::NoLine | Outcome::Marked => continue,
        };
        if !printer.context.has(fault)
            && follow(printer, &mut body, path, fault == Difference::MARKER_LOST_IN_DYNAMIC) != Outcome::Marked
            && let Some(PathStep::Key(name)) = path.first()
        {
            unmarked.push(name.as_str());
        }
    }
    unmarked.sort_unstable();
    unmarked.dedup();
    unmarked
}

/// Looks for a marker on the way to `path` or beyond it. With `marks`, first marks the line at its end.
fn follow(printer: &Printer<'_>, line: &mut Child<'_, '_>, path: &[PathStep], marks: bool) -> Outcome {
    if path.is_empty() {
        let fault = fault_at(printer, line.diff);
        if marks {
            mark(line.diff);
        }
        return if shows_marker(printer, line) { Outcome::Marked } else { Outcome::Lost(fault) };
    }
    if is_marked(printer, line) {
        return Outcome::Marked;
    }
    let follow_child = |mut child: Child<'_, '_>| {
        let mut steps = child.steps.iter().flatten();
        let rest = path.get(steps.clone().count()..).unwrap_or_default();
        let is_on_the_way = path.iter().zip(&mut steps).all(|(wanted, step)| is_step(wanted, *step));
        is_on_the_way.then(|| follow(printer, &mut child, rest, marks))
    };
    line.children().into_iter().filter_map(follow_child).max().unwrap_or(Outcome::NoLine)
}

fn is_step(wanted: &PathStep, step: Step<'_>) -> bool {
    match (wanted, step) {
        (PathStep::Key(wanted), Step::Key(key)) => wanted == key,
        (PathStep::Index(wanted), Step::Index(index)) => *wanted == index,
        _ => false,
    }
}

/// Why a line at the end of a replace path has no marker, supposing that it has none.
fn fault_at(printer: &Printer<'_>, diff: &Diff<'_>) -> Difference {
    if !diff.replaces {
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
