//! Looks for given symptoms among candidate cases, and shrinks a case while it keeps them.

use std::ops::ControlFlow;

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::printer::Printer;
use planproof_cases::{Case, PredictedPlan, predict_plan};
use planproof_releases::Behaviour;
use planproof_renderer::Settings;

use crate::hunt::shrink::{Simplify, shrink};
use crate::hunt::symptom::{Sign, Symptom};
use crate::judge::{Observation, audit_rendering, is_same_finding, observe_against_baseline, observe_until};
use crate::printers::{Model, predict};
use crate::progress::Silent;

/// The most promising candidates come first, so a small batch usually contains the one that is wanted.
const MOST_CANDIDATES_AT_ONCE: usize = 60;

#[derive(Clone, Copy)]
pub struct Search<'s> {
    /// A case must show all of these.
    pub symptoms: &'s [Symptom],
    pub printer: &'s dyn Printer<Case>,
    /// What `printer` is compared with, in place of our predictions.
    pub baseline: Option<&'s dyn Printer<Case>>,
}

impl Search<'_> {
    /// What the model reproduces is shrunk without the real printers, which then only confirm the result.
    pub fn shrink(&self, case: Case, steps: &impl Simplify<Case>) -> Result<Case> {
        if self.symptoms.iter().all(Symptom::is_modelled) {
            let (model, baseline) = (Model(self.printer.release()), self.baseline.map(|other| Model(other.release())));
            let baseline = baseline.as_ref().map(|model| model as &dyn Printer<Case>);
            let offline = Search { symptoms: self.symptoms, printer: &model, baseline };
            let small = shrink(case.clone(), steps, |candidates| offline.first_showing(candidates))?;
            if let Some(confirmed) = self.first_showing([small])? {
                return Ok(confirmed);
            }
        }
        shrink(case, steps, |candidates| self.first_showing(candidates))
    }

    /// An early one of `candidates` that shows the symptoms.
    pub fn first_showing(&self, candidates: impl IntoIterator<Item = Case>) -> Result<Option<Case>> {
        let worth_running =
            candidates.into_iter().filter_map(|case| self.may_show(&case).map(|may| may.then_some(case)).transpose());
        for batch in &worth_running.chunks(self.printer.batch_size().min(MOST_CANDIDATES_AT_ONCE)) {
            let mut batch: Vec<Case> = batch.try_collect()?;
            if let Some(position) = self.position_showing(&batch)? {
                return Ok(Some(batch.swap_remove(position)));
            }
        }
        Ok(None)
    }

    fn position_showing(&self, batch: &[Case]) -> Result<Option<usize>> {
        // Cases in one plan need names of their own.
        let numbered = batch.iter().enumerate().map(|(index, case)| Case { name: index.to_string(), ..case.clone() });
        let numbered = numbered.collect_vec();
        let cases = numbered.iter().collect_vec();
        let shows = |observation: &Observation| self.symptoms.iter().all(|symptom| symptom.is_shown_by(observation));
        if let Some(baseline) = self.baseline {
            let columns = observe_against_baseline(baseline, &[self.printer], &cases, &Silent)?;
            return Ok(columns.iter().flatten().position(shows));
        }
        let mut showing = None;
        observe_until(self.printer, &cases, &mut |position, observation| {
            showing = shows(&observation).then_some(position);
            if showing.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(showing)
    }

    /// Whether the model allows for the symptoms in `case`, and loses each when its causes are taken away.
    fn may_show(&self, case: &Case) -> Result<bool> {
        let release = self.printer.release();
        for symptom in self.symptoms.iter().filter(|_| release.is_modelled()) {
            if !model_allows(symptom, case, Behaviour::of(release))? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn model_allows(symptom: &Symptom, case: &Case, behaviour: Behaviour) -> Result<bool> {
    let without_causes = symptom.causes.iter().fold(behaviour, |rest, &cause| rest.with(cause, !behaviour.has(cause)));
    match &symptom.sign {
        Sign::Finding(kind) => {
            let Ok(PredictedPlan { plan, schemas }) = predict_plan(case, behaviour) else { return Ok(false) };
            let mut found = audit_rendering(&plan, &schemas, Settings::new(behaviour))?;
            found.retain(|finding| finding.kind == *kind);
            if found.is_empty() {
                return Ok(false);
            }
            // A known finding goes with its causes. A new one stays, even when every known fault is corrected.
            let corrected = if symptom.is_known() { without_causes } else { Behaviour::faithful() };
            let left = audit_rendering(&plan, &schemas, Settings::new(corrected))?;
            Ok(found
                .iter()
                .any(|finding| left.iter().any(|other| is_same_finding(finding, other)) != symptom.is_known()))
        }
        _ if symptom.is_known() => Ok(predict(case, behaviour)? != predict(case, without_causes)?),
        sign => Ok(predict(case, behaviour)?.crash().is_some() == (*sign == Sign::NoCrash)),
    }
}
