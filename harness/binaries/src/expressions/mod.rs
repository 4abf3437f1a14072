//! Makes a real binary evaluate expressions, hundreds in each plan.
//!
//! An error names its line, so the expressions that fail are taken out and the rest are planned again. A batch that
//! fails without naming a line is split until the expression to blame stands alone.

mod batch;
mod configuration;
mod errors;
mod plan_file;
mod single;
mod workspace;

use anyhow::{Context, Result, bail};
use batch::{Attempt, attempt};
use planproof_cases::printer::{Answer, Printer, Receive, Refusal};
use planproof_expressions::known::Known;
use planproof_expressions::{Evaluation, Evaluator, Outcome, Query, evaluate};
use planproof_releases::Release;
pub use single::unlisted_functions;

use crate::Tool;

/// Starting a binary costs as much as evaluating some 400 expressions.
const BATCH_SIZE: usize = 2000;

/// A larger block makes each error dearer, and a smaller one makes the graph larger.
const PER_BLOCK: usize = 25;

impl Evaluator for Tool {
    fn release(&self) -> &Release {
        &self.release
    }

    fn name(&self) -> String {
        self.to_string()
    }

    fn syntax_error(&self, text: &str) -> Result<Option<Outcome>> {
        single::syntax_error(self, text)
    }

    fn apply_error(&self, query: &Query) -> Result<Option<String>> {
        single::apply_error(self, query)
    }

    fn outcomes(&self, queries: &[&Query]) -> Result<Vec<Outcome>> {
        let mut outcomes: Vec<Option<Outcome>> = vec![None; queries.len()];
        let (alone, together): (Vec<usize>, Vec<usize>) =
            (0..queries.len()).partition(|&index| Known::may_kill(&self.release, queries[index]));
        let batches = together.chunks(BATCH_SIZE).chain(alone.chunks(1));
        let mut pending: Vec<(Vec<usize>, usize)> = batches.map(|batch| (batch.to_vec(), PER_BLOCK)).collect();
        let mut is_known_to_work = false;
        while let Some((batch, per_block)) = pending.pop() {
            let members: Vec<&Query> = batch.iter().map(|&index| queries[index]).collect();
            match attempt(self, &members, per_block)? {
                Attempt::Settled { outcomes: settled, suspects } => {
                    for (position, outcome) in settled {
                        outcomes[batch[position]] = Some(outcome);
                    }
                    let open = (0..batch.len()).filter(|&position| outcomes[batch[position]].is_none());
                    let (suspected, others): (Vec<_>, Vec<_>) = open.partition(|position| suspects.contains(position));
                    for (positions, per_block) in [(others, per_block), (suspected, 1)] {
                        let indexes: Vec<usize> = positions.into_iter().map(|position| batch[position]).collect();
                        pending.extend((!indexes.is_empty()).then_some((indexes, per_block)));
                    }
                }
                Attempt::Failed(outcome) => {
                    if !std::mem::replace(&mut is_known_to_work, true) {
                        ensure_that_it_works(self)?;
                    }
                    match batch[..] {
                        [index] => outcomes[index] = Some(outcome),
                        _ => pending.extend(split(&batch, &outcome).map(|part| (part.to_vec(), per_block))),
                    }
                }
            }
        }
        outcomes.into_iter().collect::<Option<_>>().context("an expression was left without a result")
    }
}

impl Printer<Query> for Tool {
    fn release(&self) -> &Release {
        &self.release
    }

    fn name(&self) -> String {
        self.to_string()
    }

    fn batch_size(&self) -> usize {
        BATCH_SIZE
    }

    fn print(&self, queries: &[&Query], receive: &mut Receive<'_>) -> Result<()> {
        let answer = |evaluation: Evaluation| match &evaluation.outcome {
            Outcome::Skipped(reason) => Answer::Refused(Refusal::Rejected(reason.clone())),
            _ => Answer::text(evaluation.to_string(), evaluation.to_string()),
        };
        receive(evaluate(self, queries)?.into_iter().map(answer).enumerate().collect()).map(drop)
    }
}

/// Each step towards an expression that hangs costs the whole time limit, so those steps are few and wide.
fn split<'b>(batch: &'b [usize], failure: &Outcome) -> impl Iterator<Item = &'b [usize]> + use<'b> {
    let parts = if failure.is_skipped() { 50 } else { 2 };
    batch.chunks(batch.len().div_ceil(parts))
}

/// A binary that cannot plan anything must not pass for one that rejects every expression.
fn ensure_that_it_works(tool: &Tool) -> Result<()> {
    let outcome = match attempt(tool, &[&"1".parse()?], 1)? {
        Attempt::Settled { mut outcomes, .. } => outcomes.pop().context("a plan gave no result")?.1,
        Attempt::Failed(outcome) => outcome,
    };
    if outcome.value().is_none() {
        bail!("{tool} cannot plan even the expression `1`: {}", outcome.to_string().replace('\n', "; "));
    }
    Ok(())
}
