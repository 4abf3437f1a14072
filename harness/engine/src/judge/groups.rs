//! Hands a batch of cases to a printer in the groups that are likely to plan, and puts its answers back in order.

use std::collections::HashMap;

use anyhow::{Context, Result};
use planproof_cases::printer::{Answer, Printer, Receive, Refusal};

/// Answers the cases that cannot be planned without running them. One that `is_alone` spares its batch a failed plan.
pub(super) fn print_in_groups<C>(
    printer: &dyn Printer<C>,
    cases: &[&C],
    predictions: &[Answer],
    is_alone: &dyn Fn(usize) -> bool,
    receive: &mut Receive<'_>,
) -> Result<()> {
    let (skipped, planned): (Vec<_>, Vec<_>) = (0..cases.len()).partition(|&position| is_skip(&predictions[position]));
    let (alone, together): (Vec<_>, Vec<_>) = planned.into_iter().partition(|&position| is_alone(position));
    let mut flow = receive(skipped.into_iter().map(|position| (position, predictions[position].clone())).collect())?;
    for group in [together].into_iter().chain(alone.into_iter().map(|position| vec![position])) {
        if flow.is_continue() && !group.is_empty() {
            printer.print(&pick(cases, &group), &mut |answers| {
                flow = receive(answers.into_iter().map(|(index, answer)| (group[index], answer)).collect())?;
                Ok(flow)
            })?;
        }
    }
    Ok(())
}

pub(super) fn is_skip(answer: &Answer) -> bool {
    matches!(answer, Answer::Refused(Refusal::CannotBePlanned(_)))
}

pub(super) fn pick<'c, C>(cases: &[&'c C], positions: &[usize]) -> Vec<&'c C> {
    positions.iter().map(|&position| cases[position]).collect()
}

/// A case that was left without an answer is an error, so that it cannot pass for one that agreed.
pub(super) fn in_order<C, T>(
    found: impl IntoIterator<Item = (usize, T)>,
    count: usize,
    printer: &dyn Printer<C>,
) -> Result<Vec<T>> {
    let mut by_position: HashMap<usize, T> = found.into_iter().collect();
    let ordered: Option<Vec<T>> = (0..count).map(|position| by_position.remove(&position)).collect();
    ordered.with_context(|| format!("{} gave no answer for a case", printer.name()))
}
