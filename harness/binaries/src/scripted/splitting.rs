//! A binary as a printer of cases.
//!
//! One bad case fails its whole batch, so a batch that fails is split until that case stands alone.

use std::sync::Arc;

use anyhow::{Result, bail};
use itertools::Itertools;
use planproof_cases::printer::{Answer, Coloured, Printed, Printer, Receive, Refusal, ShownPlan};
use planproof_cases::{Case, Sections, parse_cases};
use planproof_releases::Release;

use super::batch::{Failure, run_batch};
use crate::Tool;

/// Starting a binary costs about as much as planning forty cases, and planning slows down beyond a few hundred.
const BATCH_SIZE: usize = 200;

/// An older renderer crashes unpredictably, and each crash means planning the rest of its batch again.
const UNMODELLED_BATCH_SIZE: usize = 60;

const SIMPLEST_CASE: &str = "title = \"\"\nschema = { name = string }\nafter = { name = \"a\" }\n";

impl Printer<Case> for Tool {
    fn release(&self) -> &Release {
        &self.release
    }

    fn name(&self) -> String {
        self.to_string()
    }

    fn batch_size(&self) -> usize {
        if self.release.is_modelled() { BATCH_SIZE } else { UNMODELLED_BATCH_SIZE }
    }

    /// A crash or a rejection is pinned on a single case, unless the binary cannot plan any case at all.
    fn print(&self, cases: &[&Case], receive: &mut Receive<'_>) -> Result<()> {
        // Drift needs a refresh of the whole batch, and in some releases a refresh alone changes a resource's plan.
        let (drifting, others) = (0..cases.len()).partition(|&position| cases[position].has_drift());
        let mut pending: Vec<Vec<usize>> = vec![drifting, others];
        let (mut is_known_to_work, mut untraced_kill) = (false, None);
        while let Some(positions) = pending.pop() {
            let batch = positions.iter().map(|&position| cases[position]).collect_vec();
            if batch.is_empty() {
                continue;
            }
            if !batch.iter().map(|case| case.id()).all_unique() {
                pending.extend(halves(&positions));
                continue;
            }
            let answers = match run_batch(self, &batch)? {
                Ok(shown) => {
                    is_known_to_work = true;
                    each_own_lines(shown)
                }
                Err(failure) => {
                    let is_alone = batch.len() == 1;
                    let may_be_broken = !is_known_to_work && (!is_alone || !self.release.is_modelled());
                    if may_be_broken && let Some(answer) = self.fails_on_everything()? {
                        vec![answer; batch.len()]
                    } else if is_alone {
                        untraced_kill.take_if(|_| failure.was_killed);
                        vec![failure.answer]
                    } else {
                        is_known_to_work = true;
                        pending.extend(split(&positions, cases, &failure));
                        untraced_kill = failure.was_killed.then_some(failure.answer).or(untraced_kill);
                        continue;
                    }
                }
            };
            if receive(positions.into_iter().zip(answers).collect())?.is_break() {
                return Ok(());
            }
        }
        if let Some(Answer::Refused(Refusal::Rejected(reason))) = untraced_kill {
            bail!("{self} failed on a batch of cases, though on none of them alone: {reason}");
        }
        Ok(())
    }
}

impl Tool {
    /// The answer to every case, if the binary fails even on the simplest. That spares splitting thousands of batches.
    fn fails_on_everything(&self) -> Result<Option<Answer>> {
        let simplest = parse_cases(SIMPLEST_CASE, "", "simplest")?.remove(0).case;
        let reason = match run_batch(self, &[&simplest])?.map_err(|failure| failure.answer) {
            Err(Answer::Crashed(crash)) => format!("it crashes even on the simplest case: {}", crash.panic),
            Err(Answer::Refused(Refusal::Rejected(reason))) => reason,
            _ => return Ok(None),
        };
        // The failures of a release that is too old to judge are skipped, so this one must stop the run.
        if !self.release.is_modelled() {
            bail!("{self} cannot plan even the simplest case: {reason}");
        }
        Ok(Some(Answer::Refused(Refusal::Rejected(reason))))
    }
}

fn each_own_lines(shown: ShownPlan) -> Vec<Answer> {
    let (plain, coloured, shown) = (Sections::of(&shown.plain), Sections::of(&shown.coloured), Arc::new(shown));
    let answer = |id: &String| {
        let own = Printed::new(plain.get(id).to_owned(), Coloured::Text(coloured.get(id).to_owned()));
        Answer::Printed(Printed { plan: Some(Arc::clone(&shown)), ..own })
    };
    shown.case_ids.iter().map(answer).collect()
}

/// The smaller batches to try, the last one first. Each case that the failure points at goes alone.
fn split(positions: &[usize], cases: &[&Case], failure: &Failure) -> Vec<Vec<usize>> {
    let (suspected, others): (Vec<usize>, Vec<usize>) =
        positions.iter().partition(|&&position| failure.suspects.contains(&cases[position].id()));
    if suspected.is_empty() {
        return halves(positions).into();
    }
    [others].into_iter().chain(suspected.into_iter().rev().map(|position| vec![position])).collect()
}

fn halves(positions: &[usize]) -> [Vec<usize>; 2] {
    let (first, second) = positions.split_at(positions.len() / 2);
    [second.to_vec(), first.to_vec()]
}
