//! Hunts with generated expressions, for broken laws and for tools that disagree.
//!
//! `symptom` says what is wrong with one expression, `shrinking` reduces many suspects to a few small ones, and
//! `finding` plans each of those again alone and names its cause.

mod finding;
mod shrinking;
mod symptom;

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_expressions::{Evaluator, Operation, generated_queries};
use rayon::prelude::*;

pub use self::finding::{Cause, Finding};
use self::shrinking::{Suspect, shrink_suspects};
use self::symptom::{Symptom, evaluate_on_all};
use crate::progress::Progress;

/// Expressions are made this many at a time, so that memory does not grow with their number.
const ROUND: usize = 16_000;

#[derive(Default)]
pub struct Hunt {
    /// Expressions for which every tool gave a result.
    pub evaluated: usize,
    /// Expressions at which some tool was stopped, at a limit of time or memory.
    pub skipped: Vec<String>,
    /// Shrunk expressions that did not show their symptom when they were planned or applied alone.
    pub unconfirmed: Vec<String>,
    /// Those with one cause are next to each other, and new causes come first.
    pub findings: Vec<Finding>,
}

/// `unlisted` are functions that a tool has and the catalogue lacks.
pub fn fuzz(
    tools: &[&dyn Evaluator],
    unlisted: &[Operation],
    seed: u64,
    count: usize,
    progress: &dyn Progress,
) -> Result<Hunt> {
    let mut hunt = Hunt::default();
    let mut suspects: BTreeMap<_, Suspect> = BTreeMap::new();
    progress.start(count, "expressions");
    for round in &generated_queries(seed, unlisted).take(count).chunks(ROUND) {
        for (query, evaluations) in evaluate_on_all(tools, round.collect(), progress)? {
            if evaluations.iter().any(|evaluation| evaluation.skip_reason().is_some()) {
                hunt.skipped.push(query.to_string());
            } else {
                hunt.evaluated += 1;
            }
            for symptom in Symptom::all_in(tools, &evaluations) {
                Suspect::new(symptom, query.clone(), 1).add_to(&mut suspects);
            }
        }
    }
    ensure!(hunt.evaluated > 0, "nothing was compared, since a tool was stopped at every expression");

    let shrunk = shrink_suspects(tools, suspects.into_values().collect(), progress)?;
    progress.start(shrunk.len(), "findings planned alone");
    let confirm = |suspect: &Suspect| Finding::confirm(tools, suspect).inspect(|_| progress.advance(1));
    let confirmed: Vec<_> = shrunk.par_iter().with_max_len(1).map(confirm).collect::<Result<_>>()?;
    for (suspect, finding) in shrunk.iter().zip(confirmed) {
        match finding {
            Some(finding) => hunt.findings.push(finding),
            None => hunt.unconfirmed.push(suspect.query.to_string()),
        }
    }
    hunt.findings.sort_by_cached_key(|finding| (finding.cause.clone(), finding.query.to_string()));
    Ok(hunt)
}
