//! Runs cases on a printer, and compares each answer with what we predict.

use std::ops::ControlFlow;

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::printer::{Answer, Printer, Refusal};
use planproof_plan::{Plan, Schemas};
use planproof_releases::Release;
use rayon::prelude::*;

use crate::judge::causes::NamedFinding;
use crate::judge::comparison::{Mismatch, Standard, compare};
use crate::judge::groups::{in_order, pick, print_in_groups};
use crate::judge::leaks::find_leaks;
use crate::judge::secrets::Secret;
use crate::progress::Progress;

/// What the judge needs to know about a kind of case, with or without a corpus around it.
pub trait Judged: Sync + Sized {
    /// What `release` should do with this case, as far as that is known without running it.
    ///
    /// A case that cannot be planned is not run, and one that should crash is run alone.
    fn predicted(&self, release: &Release) -> Result<Answer>;

    /// What a baseline printed, without what a known race makes vary on both `releases`.
    fn without_races(&self, _releases: [&Release; 2], printed: Answer) -> Answer {
        printed
    }

    /// Whether a binary plans this case apart from the others, so that it is best batched with its like.
    fn is_planned_apart(&self) -> bool {
        false
    }

    /// Whether agreement counts as a pass on `release`. Otherwise its text is only shown, and it may reject a case.
    fn is_judged_on(release: &Release) -> bool {
        release.is_modelled()
    }

    /// What stands for the case in the addresses of a plan that it shares with others.
    fn id_in_batch(&self) -> Option<String> {
        None
    }

    /// Cases with equal outlines give their plans the same sentences, such as the legend and the summary.
    fn outline(&self) -> String {
        String::new()
    }

    /// What must be printed nowhere. Unless the case itself says, that is what the binary's JSON marks.
    fn secrets(&self, release: &Release, answer: &Answer) -> Result<Vec<Secret>> {
        let Some(shown) = answer.shown_plan() else { return Ok(Vec::new()) };
        // JSON that cannot be read is a mismatch of its own.
        let Ok(plan) = Plan::read(&shown.plan_json) else { return Ok(Vec::new()) };
        Schemas::read(&shown.schema_json, &plan)
            .map_or(Ok(Vec::new()), |schemas| Secret::all_in(&plan, &schemas, release))
    }

    /// Adds further mismatches, and findings, to the observations of cases that were planned together.
    fn inspect(_release: &Release, _together: &mut [(&Self, Observation)]) -> Result<()> {
        Ok(())
    }
}

/// What one printer did with one case.
#[derive(Clone, Debug)]
pub struct Observation {
    pub answer: Answer,
    /// What the answer was compared with: our prediction, or the baseline's answer.
    pub expected: Answer,
    /// There are none if all is as expected.
    pub mismatches: Vec<Mismatch>,
    pub findings: Vec<NamedFinding>,
    pub secrets: Vec<Secret>,
    /// The positions of the cases that must be planned with this one for its mismatches to happen again.
    pub companions: Vec<usize>,
}

type Observed<'o> = dyn FnMut(usize, Observation) -> ControlFlow<()> + 'o;

/// Compares `printer` with our predictions. There is one observation for each case, in order.
pub fn observe<C: Judged>(printer: &dyn Printer<C>, cases: &[&C], progress: &dyn Progress) -> Result<Vec<Observation>> {
    let observe_batch = |batch: Vec<usize>| {
        let mut observed = Vec::new();
        observe_until(printer, &pick(cases, &batch), &mut |position, observation| {
            progress.advance(1);
            observed.push((batch[position], observation));
            ControlFlow::Continue(())
        })?;
        Ok(observed)
    };
    let batches = batches(cases, printer.batch_size()).into_par_iter().with_max_len(1);
    let observed: Vec<Vec<_>> = batches.map(observe_batch).collect::<Result<_>>()?;
    in_order(observed.into_iter().flatten(), cases.len(), printer)
}

/// Like [`observe`] for one batch, but hands over each observation with its case's position, until `receive` breaks.
pub fn observe_until<C: Judged>(printer: &dyn Printer<C>, cases: &[&C], receive: &mut Observed<'_>) -> Result<()> {
    let release = printer.release();
    let predictions: Vec<Answer> = cases.iter().map(|case| case.predicted(release)).try_collect()?;
    let is_alone = |position: usize| predictions[position].crash().is_some();
    print_in_groups(printer, cases, &predictions, &is_alone, &mut |answers| {
        let positions = answers.iter().map(|(position, _)| *position).collect_vec();
        let observation = |(position, answer): (usize, Answer)| {
            (
                cases[position],
                Observation::new::<C>(release, Standard::Prediction, predictions[position].clone(), answer),
            )
        };
        let mut together = answers.into_iter().map(observation).collect_vec();
        C::inspect(release, &mut together)?;
        find_leaks(release, None, &mut together)?;
        let mut observed = positions.into_iter().zip(together);
        Ok(observed.try_for_each(|(position, (_, observation))| receive(position, observation.without_batch())))
    })
}

/// The positions of `cases`, cut into batches.
pub(super) fn batches<C: Judged>(cases: &[&C], size: usize) -> Vec<Vec<usize>> {
    let positions = (0..cases.len()).sorted_by_key(|&position| cases[position].is_planned_apart()).collect_vec();
    positions.chunks(size).map(<[_]>::to_vec).collect()
}

impl Observation {
    pub(super) fn new<C: Judged>(
        release: &Release,
        standard: Standard,
        expected: Answer,
        answer: Answer,
    ) -> Observation {
        let mut mismatches = compare(standard, &expected, &answer).into_mismatches();
        // Every case that a judged release cannot plan is known beforehand, so no rejection is expected.
        if let (Answer::Refused(Refusal::Rejected(reason)), true) = (&answer, C::is_judged_on(release)) {
            Mismatch::rejection(reason).add_to(&mut mismatches);
        }
        Observation { answer, expected, mismatches, findings: Vec::new(), secrets: Vec::new(), companions: Vec::new() }
    }

    /// Lets go of a plan that is shared with other cases, so that memory does not grow with each batch's JSON.
    pub(super) fn without_batch(mut self) -> Observation {
        for answer in [&mut self.answer, &mut self.expected] {
            if let Answer::Printed(printed) = answer {
                printed.plan.take_if(|plan| !plan.case_ids.is_empty());
            }
        }
        self
    }
}
