//! Runs cases on one binary, and makes the comparisons that need the whole batch's output.

use std::collections::HashMap;
use std::ops::ControlFlow;

use anyhow::Result;
use planproof_binaries::Tool;
use planproof_binaries::scripted::{Outcome, obstacle, plan_cases};
use planproof_cases::Case;
use planproof_corpus::{Prediction, predict};
use planproof_releases::Behaviour;
use rayon::prelude::*;

use super::comparison::{Comparison, Mismatch, compare_batch};
use super::faults::NamedFinding;

/// Starting a binary costs about as much as planning forty cases, and planning slows down beyond a few hundred.
const BATCH_SIZE: usize = 200;

/// An older renderer crashes unpredictably, and each crash means planning the rest of its batch again.
const UNMODELLED_BATCH_SIZE: usize = 60;

pub struct Observation {
    /// `None` for a release too old to model.
    pub prediction: Option<Prediction>,
    pub seen: Seen,
    /// Empty if all is as predicted.
    pub mismatches: Vec<Mismatch>,
    pub findings: Vec<NamedFinding>,
}

pub enum Seen {
    Printed {
        plain: String,
        coloured: String,
    },
    Crashed(String),
    Rejected(String),
    /// The case is known not to be expressible, for this reason.
    NotRun(String),
}

/// One observation for each case, in order. `advance` is told how many more are done.
pub fn observe(tool: &Tool, cases: &[&Case], advance: &(dyn Fn(usize) + Sync)) -> Result<Vec<Observation>> {
    let observe_batch = |batch: Vec<&Case>| {
        let mut observed = Vec::new();
        observe_until(tool, &batch, |case, observation| {
            advance(1);
            observed.push((case.name.clone(), observation));
            ControlFlow::Continue(())
        })?;
        Ok(observed)
    };
    let observed: Vec<Vec<_>> =
        batches(tool, cases).into_par_iter().with_max_len(1).map(observe_batch).collect::<Result<_>>()?;
    let order: HashMap<_, _> = cases.iter().enumerate().map(|(index, case)| (&case.name, index)).collect();
    let mut observed: Vec<_> = observed.into_iter().flatten().collect();
    observed.sort_by_cached_key(|(name, _)| order[name]);
    Ok(observed.into_iter().map(|(_, observation)| observation).collect())
}

/// Observes one batch of cases, until `receive` breaks.
pub fn observe_until<'c>(
    tool: &Tool,
    cases: &[&'c Case],
    mut receive: impl FnMut(&'c Case, Observation) -> ControlFlow<()>,
) -> Result<()> {
    let behaviour = tool.release.is_modelled().then(|| Behaviour::of(&tool.release));
    // A case that is expected to crash goes alone, and spares its batch the splitting.
    let mut groups = vec![Vec::new()];
    for &case in cases {
        let too_old = || obstacle(&tool.release).map(|reason| Prediction::Inexpressible(reason.to_owned()));
        match behaviour.map(|behaviour| predict(case, behaviour)).or_else(too_old) {
            Some(Prediction::Crashes(_)) => groups.push(vec![case]),
            Some(Prediction::Inexpressible(reason)) => {
                let observation = Observation::of(case, tool, Seen::NotRun(reason));
                if receive(case, observation).is_break() {
                    return Ok(());
                }
            }
            _ => groups[0].push(case),
        }
    }
    let mut flow = ControlFlow::Continue(());
    for group in groups {
        plan_cases(tool, &group, |batch, outcome| {
            let observations = match outcome {
                Outcome::Shown(shown) => compare_batch(tool, batch, &shown),
                Outcome::Crashed(panic) => vec![Observation::of(batch[0], tool, Seen::Crashed(panic))],
                Outcome::Rejected(reason) => vec![Observation::of(batch[0], tool, Seen::Rejected(reason))],
            };
            flow = batch.iter().zip(observations).try_for_each(|(case, observation)| receive(case, observation));
            flow
        })?;
        if flow.is_break() {
            break;
        }
    }
    Ok(())
}

impl Observation {
    /// Starts with the comparison of what was seen against what was predicted from the case alone.
    pub(super) fn of(case: &Case, tool: &Tool, seen: Seen) -> Observation {
        let prediction = tool.release.is_modelled().then(|| predict(case, Behaviour::of(&tool.release)));
        let mismatch = match (&prediction, &seen) {
            (Some(Prediction::Prints(texts)), Seen::Printed { plain, coloured }) => {
                let differing = [(&texts.plain, plain), (&texts.coloured, coloured)];
                let differing = differing.into_iter().find(|(possible, printed)| !possible.contains(printed));
                differing.map(|(possible, printed)| Mismatch::of_texts(Comparison::Prediction, &possible[0], printed))
            }
            (Some(Prediction::Prints(_)), Seen::Crashed(panic)) => {
                Some(Mismatch::new(Comparison::Crash, format!("crash that the table does not predict: {panic}")))
            }
            (Some(Prediction::Crashes(cause)), Seen::Printed { .. }) => {
                Some(Mismatch::new(Comparison::NoCrash, format!("{cause} predicts a crash, and there was none")))
            }
            _ => None,
        };
        Observation { prediction, seen, mismatches: mismatch.into_iter().collect(), findings: Vec::new() }
    }
}

/// Cases with drift are planned apart from the others, so they are kept together.
fn batches<'c>(tool: &Tool, cases: &[&'c Case]) -> Vec<Vec<&'c Case>> {
    let mut sorted = cases.to_vec();
    sorted.sort_by_key(|case| case.has_drift());
    let size = if tool.release.is_modelled() { BATCH_SIZE } else { UNMODELLED_BATCH_SIZE };
    sorted.chunks(size).map(<[_]>::to_vec).collect()
}
