//! Every function and operator, with each argument in turn in each state and at each boundary.

use itertools::Itertools;

use super::family::Family;
use crate::catalogue::{OPERATIONS, Operation, State};

const PART_STATES: [State; 3] = [State::Null, State::Unknown, State::Sensitive];

const COMMENT: &str = "Each argument in turn is null, unknown or sensitive, as a whole and in part, and then empty or at \
                       a boundary.\nThe number after `arg` in a name is the position of that argument.";

/// The words of this panic come from the version of Go, so two builds of one release can differ in them.
const DEPENDS_ON_THE_BUILD: &str = "indent(9223372036854775807";

/// One family for each chapter of the language's manual.
pub(super) fn families() -> Vec<Family> {
    let chapters = OPERATIONS.iter().chunk_by(|operation| operation.chapter);
    let family = |(chapter, operations): (&str, _)| {
        let cases = Iterator::flat_map(operations, cases).unique_by(|(_, text)| text.clone());
        let cases = cases.filter(|(_, text)| !text.starts_with(DEPENDS_ON_THE_BUILD));
        Family::new(chapter, COMMENT, cases)
    };
    chapters.into_iter().map(family).collect()
}

fn cases(operation: &Operation) -> Vec<(String, String)> {
    let name = operation.name.replace('.', "-");
    let mut cases = vec![(format!("{name}-usual"), operation.with(&[]))];
    for (position, usual) in operation.usual_arguments().iter().enumerate() {
        let whole = State::ALL.map(|state| (state.name().to_owned(), state.of(usual)));
        let in_part = PART_STATES
            .into_iter()
            .filter_map(|state| Some((format!("partly-{}", state.name()), state.of_parts(usual).into_iter().next()?)));
        let edges = (1..).zip(operation.arguments[position].edges);
        let edges = edges.map(|(number, edge)| (format!("edge-{number}"), (*edge).to_owned()));
        for (label, argument) in whole.into_iter().chain(in_part).chain(edges) {
            cases.push((format!("{name}-arg{}-{label}", position + 1), operation.with(&[(position, &argument)])));
        }
    }
    cases
}
