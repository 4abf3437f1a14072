//! Makes a real binary evaluate expressions, hundreds in each plan.
//!
//! An error names its line, so the expressions that fail are taken out and the rest are planned again. A batch that
//! fails without naming a line is split until the expression to blame stands alone.

mod batch;
mod configuration;
mod errors;
mod module;
mod plan_file;
mod single;

use std::ops::ControlFlow;

use anyhow::{Context, Result, bail};
use batch::attempt;
pub use module::{InModule, Module};
use planproof_cases::printer::{Answer, Printer, Receive, Refusal};
use planproof_expressions::known::Known;
use planproof_expressions::{Evaluation, Evaluator, Outcome, Query, evaluate};
pub use single::unlisted_functions;

use crate::Tool;
use planproof_cases::printer::splitting::{Attempt, Batched, settle};

/// Starting a binary costs as much as evaluating some 400 expressions.
const BATCH_SIZE: usize = 2000;

/// A larger block makes each error dearer, and a smaller one makes the graph larger.
const PER_BLOCK: usize = 25;

impl Evaluator for Tool {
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
        let batches = together.chunks(BATCH_SIZE).chain(alone.chunks(1)).map(<[_]>::to_vec).collect();
        _ = settle(&mut Expressions { tool: self, queries }, batches, false, |settled| {
            settled.into_iter().for_each(|(index, outcome)| outcomes[index] = Some(outcome));
            Ok(ControlFlow::Continue(()))
        })?;
        outcomes.into_iter().collect::<Option<_>>().context("an expression was left without a result")
    }
}

impl Printer<Query> for Tool {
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

struct Expressions<'e> {
    tool: &'e Tool,
    queries: &'e [&'e Query],
}

impl Batched for Expressions<'_> {
    type Result = Outcome;
    const SUSPECTS_TOGETHER: usize = BATCH_SIZE;

    fn attempt(&mut self, batch: &[usize], is_suspected: bool) -> Result<Attempt<Outcome>> {
        let members: Vec<&Query> = batch.iter().map(|&index| self.queries[index]).collect();
        attempt(self.tool, &members, if is_suspected { 1 } else { PER_BLOCK })
    }

    /// A binary that cannot plan anything must not pass for one that rejects every expression.
    fn fails_on_everything(&mut self) -> Result<Option<Outcome>> {
        let Attempt { mut settled, failure, .. } = attempt(self.tool, &[&"1".parse()?], 1)?;
        let outcome = failure.or(settled.pop().map(|(_, outcome)| outcome)).context("a plan gave no result")?;
        if outcome.value().is_none() {
            bail!("{} cannot plan even the expression `1`: {}", self.tool, outcome.to_string().replace('\n', "; "));
        }
        Ok(None)
    }

    /// Each step towards an expression that hangs costs the whole time limit, so those steps are few and wide.
    fn width(failure: &Outcome) -> usize {
        if failure.is_skipped() { 50 } else { 2 }
    }
}
