//! One bad case fails its whole batch, so a batch that fails is split until that case stands alone.

use std::ops::ControlFlow;

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::Case;

use super::batch::{Outcome, run_batch};
use crate::Tool;

/// Plans `cases` in as few batches as it can, and hands each outcome to `receive` until that breaks.
///
/// A crash or a rejection always comes with a single case.
pub fn plan_cases<'c>(
    tool: &Tool,
    cases: &[&'c Case],
    mut receive: impl FnMut(&[&'c Case], Outcome) -> ControlFlow<()>,
) -> Result<()> {
    // Drift needs a refresh of the whole batch, and in some releases a refresh alone changes a resource's plan.
    let (drifting, others) = cases.iter().partition(|case| case.has_drift());
    let mut pending: Vec<Vec<&Case>> = vec![drifting, others];
    while let Some(batch) = pending.pop() {
        if batch.is_empty() {
            continue;
        }
        let mut suspects = Default::default();
        if batch.iter().map(|case| case.id()).all_unique() {
            let outcome;
            (outcome, suspects) = run_batch(tool, &batch)?;
            if batch.len() == 1 || matches!(outcome, Outcome::Shown(_)) {
                if receive(&batch, outcome).is_break() {
                    break;
                }
                continue;
            }
        }
        let (suspected, others): (Vec<&Case>, Vec<&Case>) =
            batch.iter().partition(|case| suspects.contains(&case.id()));
        if suspected.is_empty() {
            let (first, second) = batch.split_at(batch.len() / 2);
            pending.extend([second.to_vec(), first.to_vec()]);
        } else {
            pending.push(others);
            pending.extend(suspected.into_iter().rev().map(|case| vec![case]));
        }
    }
    Ok(())
}
