//! What is wrong with an expression, in a form that stays the same while it is shrunk.

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::printer::Crash;
use planproof_expressions::known::{Change, Known};
use planproof_expressions::{Evaluation, Evaluator, Query, Sign, breaches, evaluate};
use rayon::prelude::*;

use crate::progress::Progress;

/// The most expressions that one thread evaluates at a time, with their variants.
const LARGEST_SHARE: usize = 2000;
/// A share must be worth starting a binary for.
const SMALLEST_SHARE: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Symptom {
    /// The tools at these positions break a law. `signature` is that of the panic, or the summary of the error.
    Breach { sign: Sign, signature: String, tools: Vec<usize> },
    /// The tool at position `first` and the next one differ in this way, and both obey the same laws. With the name of
    /// the known difference, so that shrinking cannot slip to another.
    Disagreement { first: usize, change: Change, known: Option<&'static str> },
}

impl Symptom {
    /// There is one evaluation for each tool.
    pub fn all_in(tools: &[&dyn Evaluator], evaluations: &[Evaluation]) -> Vec<Symptom> {
        let broken = evaluations.iter().map(signs_and_signatures).collect_vec();
        let breaches = broken.iter().flatten().unique().map(|breach| Symptom::Breach {
            sign: breach.0,
            signature: breach.1.clone(),
            tools: broken.iter().positions(|own| own.contains(breach)).collect(),
        });
        let disagreements = evaluations.iter().tuple_windows().enumerate().filter_map(|(first, (one, next))| {
            let change = Change::between(&one.outcome, &next.outcome)?;
            let is_reported = broken[first] != broken[first + 1];
            if is_reported || one.outcome.agrees_with(&next.outcome) || one.query.depends_on_the_run() {
                return None;
            }
            let known = Known::behind_difference([(tools[first].release(), one), (tools[first + 1].release(), next)]);
            Some(Symptom::Disagreement { first, change, known: known.map(|known| known.name.as_str()) })
        });
        breaches.chain(disagreements).collect()
    }

    /// Whether it is worth asking a binary if `query` has this symptom.
    pub fn is_possible_in(&self, query: &Query) -> bool {
        match self {
            Symptom::Breach { sign, .. } => sign.law().applies_to(query),
            Symptom::Disagreement { .. } => true,
        }
    }
}

fn signs_and_signatures(evaluation: &Evaluation) -> Vec<(Sign, String)> {
    let signature = || match evaluation.outcome.crash() {
        // These panics go on to quote types, which differ from one expression to the next.
        Some(panic) => Crash::from_panic(panic.split("cty.").next().unwrap_or(panic)).signature(),
        None => evaluation.outcome.errors().first().map(|error| error.summary.clone()).unwrap_or_default(),
    };
    breaches(evaluation).iter().map(|breach| (breach.sign, signature())).collect()
}

/// Each query with its evaluation on each tool.
pub(super) fn evaluate_on_all(
    tools: &[&dyn Evaluator],
    queries: Vec<Query>,
    progress: &dyn Progress,
) -> Result<Vec<(Query, Vec<Evaluation>)>> {
    let evaluate_share = |share: &[Query]| {
        let mut rows = share.iter().map(|query| (query.clone(), Vec::new())).collect_vec();
        for tool in tools {
            for ((_, row), evaluation) in rows.iter_mut().zip(evaluate(*tool, &share.iter().collect_vec())?) {
                row.push(evaluation);
            }
        }
        progress.advance(share.len());
        Ok(rows)
    };
    let size = queries.len().div_ceil(rayon::current_num_threads()).clamp(SMALLEST_SHARE, LARGEST_SHARE);
    let shares: Vec<Vec<_>> = queries.par_chunks(size).with_max_len(1).map(evaluate_share).collect::<Result<_>>()?;
    Ok(shares.into_iter().flatten().collect())
}
