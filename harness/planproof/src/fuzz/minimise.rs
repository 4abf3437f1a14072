//! Shrinks a case while it keeps its symptom.

use std::convert::Infallible;
use std::ops::ControlFlow;

use anyhow::Result;
use planproof_binaries::Tool;
use planproof_cases::{Case, shrink};
use planproof_corpus::{Prediction, predict};
use planproof_releases::Behaviour;

use super::symptom::{Symptom, symptoms};
use crate::matrix::{name_findings, observe_until, predicted_findings};

/// Candidates come smallest first, so the first batch usually holds the one that is wanted.
const CANDIDATES_PER_BATCH: usize = 80;

pub fn minimise(tool: &Tool, symptom: &Symptom, case: Case) -> Result<Case> {
    // What the renderer reproduces shrinks without the binary, which then only confirms the result.
    let behaviour = Behaviour::of(&tool.release);
    let is_predicted = |case: &Case| is_predicted(symptom, case, behaviour);
    if is_predicted(&case) {
        let Ok(small) =
            shrink(case.clone(), |candidates| Ok::<_, Infallible>(candidates.iter().position(is_predicted)));
        if first_showing(tool, symptom, std::slice::from_ref(&small))?.is_some() {
            return Ok(small);
        }
    }
    shrink(case, |candidates| first_showing(tool, symptom, candidates))
}

fn is_predicted(symptom: &Symptom, case: &Case, behaviour: Behaviour) -> bool {
    match (symptom, predict(case, behaviour)) {
        (Symptom::Crash { cause, .. }, Prediction::Crashes(predicted)) => *cause == Some(predicted),
        (Symptom::Finding { kind, cause }, Prediction::Prints(_)) => {
            let findings = predicted_findings(case, behaviour).into_iter().filter(|finding| finding.kind == *kind);
            name_findings(case, behaviour, findings.collect())
                .iter()
                .any(|named| named.causes.first() == cause.as_ref())
        }
        _ => false,
    }
}

/// The position of an early candidate for which the binary shows the symptom.
fn first_showing(tool: &Tool, symptom: &Symptom, candidates: &[Case]) -> Result<Option<usize>> {
    let behaviour = Behaviour::of(&tool.release);
    let expects_crash = matches!(symptom, Symptom::Crash { cause: Some(_), .. })
        || matches!(symptom, Symptom::Mismatch { comparison: crate::matrix::Comparison::NoCrash, .. });
    let is_worth_running = |case: &Case| matches!(predict(case, behaviour), Prediction::Crashes(_)) == expects_crash;
    let numbered = candidates.iter().enumerate().map(|(index, case)| Case { name: index.to_string(), ..case.clone() });
    let numbered: Vec<_> = numbered.filter(is_worth_running).collect();
    for batch in numbered.chunks(CANDIDATES_PER_BATCH) {
        let mut showing = None;
        observe_until(tool, &batch.iter().collect::<Vec<_>>(), |case, observation| {
            if !symptoms(&observation).iter().any(|other| symptom.is_kept_by(other)) {
                return ControlFlow::Continue(());
            }
            showing = case.name.parse().ok();
            ControlFlow::Break(())
        })?;
        if showing.is_some() {
            return Ok(showing);
        }
    }
    Ok(None)
}
