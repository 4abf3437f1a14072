//! Walks the edge cases in order. Each rule is applied to every argument of every operation.

use itertools::{Itertools, iproduct};

use crate::catalogue::{Operation, Sort, State};

/// Gives the expressions for the argument at one position.
type Rule = fn(&Operation, usize) -> Vec<String>;

/// The rules that a short hunt reaches come first.
const RULES: [Rule; 7] = [
    usual_value_in_each_state,
    each_value_plain_and_sensitive,
    each_pair_of_values,
    each_part_in_each_state,
    each_value_unknown,
    each_value_through_a_for,
    each_result_questioned,
];

pub(super) fn walk(operations: &[Operation]) -> impl Iterator<Item = String> {
    let arguments = |operation| (0..Operation::arity(operation)).map(move |position| (operation, position));
    let arguments = operations.iter().flat_map(arguments).collect_vec();
    iproduct!(RULES, arguments).flat_map(|(rule, (operation, position))| rule(operation, position))
}

fn with_each(operation: &Operation, position: usize, arguments: impl IntoIterator<Item = String>) -> Vec<String> {
    arguments.into_iter().map(|argument| operation.with(&[(position, &argument)])).collect()
}

/// The usual value of this argument, and then the edges of its sort.
fn values(operation: &Operation, position: usize) -> Vec<String> {
    let edges = operation.arguments[position].edges.iter().map(|edge| (*edge).to_owned());
    [operation.usual_arguments().swap_remove(position)].into_iter().chain(edges).collect()
}

fn usual_value_in_each_state(operation: &Operation, position: usize) -> Vec<String> {
    let usual = &operation.usual_arguments()[position];
    with_each(operation, position, State::ALL.map(|state| state.of(usual)))
}

fn each_value_plain_and_sensitive(operation: &Operation, position: usize) -> Vec<String> {
    let values = values(operation, position).into_iter();
    with_each(operation, position, values.flat_map(|value| [State::Sensitive.of(&value), value]))
}

fn each_pair_of_values(operation: &Operation, position: usize) -> Vec<String> {
    let later = (position + 1..operation.arity()).flat_map(|other| {
        let Sort { edges, .. } = operation.arguments[other];
        edges.iter().map(move |edge| (other, *edge))
    });
    let pairs = iproduct!(operation.arguments[position].edges, later.collect_vec());
    pairs.map(|(edge, other)| operation.with(&[(position, edge), other])).collect()
}

fn each_part_in_each_state(operation: &Operation, position: usize) -> Vec<String> {
    let states = iproduct!(values(operation, position), State::ALL);
    with_each(operation, position, states.filter_map(|(value, state)| state.of_parts(&value).into_iter().next()))
}

fn each_value_unknown(operation: &Operation, position: usize) -> Vec<String> {
    let states = iproduct!(values(operation, position), [State::Unknown, State::SensitiveAndUnknown]);
    with_each(operation, position, states.map(|(value, state)| state.of(&value)))
}

/// A `for` takes the elements out of a sensitive collection, which is another way for a secret to reach an argument.
fn each_value_through_a_for(operation: &Operation, position: usize) -> Vec<String> {
    let body = operation.with(&[(position, "s")]);
    values(operation, position).iter().map(|value| format!("[for s in sensitive([{value}]) : {body}]")).collect()
}

/// A plan can know something about an unknown result, such as that it is not null. Only a question brings that out.
fn each_result_questioned(operation: &Operation, position: usize) -> Vec<String> {
    let question = match operation.result.name {
        "number" | "small" => "(‹›) > 0",
        "bool" | "any" => "(‹›) == null",
        _ => "length(‹›)",
    };
    let usual = &operation.usual_arguments()[position];
    let arguments = [State::Unknown.of(usual)].into_iter().chain(State::Unknown.of_parts(usual));
    with_each(operation, position, arguments).iter().map(|result| question.replace("‹›", result)).collect()
}
