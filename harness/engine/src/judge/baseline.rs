//! Runs cases on several printers, and compares each one's answers with those of a baseline.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use anyhow::Result;
use itertools::{Itertools, izip};
use planproof_cases::Sections;
use planproof_cases::printer::{Answer, Printer, ShownPlan};
use planproof_report::MismatchKind;
use planproof_surfaces::{Transcript, View};
use rayon::prelude::*;

use crate::judge::comparison::{Mismatch, Standard, with_other_variants};
use crate::judge::groups::{in_order, is_skip, pick, print_in_groups};
use crate::judge::leaks::find_leaks;
use crate::judge::observation::{Judged, Observation, batches};
use crate::judge::surroundings::Surroundings;
use crate::judge::whole_json::JsonGaps;
use crate::progress::Progress;

/// For each of `printers`, one observation for each case, in order.
pub fn observe_against_baseline<C: Judged>(
    baseline: &dyn Printer<C>,
    printers: &[&dyn Printer<C>],
    cases: &[&C],
    progress: &dyn Progress,
) -> Result<Vec<Vec<Observation>>> {
    let observe_batch = |batch: Vec<usize>| {
        let cases = pick(cases, &batch);
        let printed = print_on_all([baseline].iter().chain(printers).copied().collect(), &cases)?;
        progress.advance(batch.len() * printers.len());
        let columns = printed[1..].iter().map(|tested| compare_batch(&cases, &printed[0], tested));
        columns.map_ok(|column| batch.iter().copied().zip(column).collect_vec()).collect()
    };
    let batches = batches(cases, baseline.batch_size()).into_par_iter().with_max_len(1);
    let mut observed: Vec<Vec<Vec<_>>> = batches.map(observe_batch).collect::<Result<_>>()?;
    let column = |(index, printer): (usize, &&dyn Printer<C>)| {
        in_order(observed.iter_mut().flat_map(|batch| std::mem::take(&mut batch[index])), cases.len(), *printer)
    };
    printers.iter().enumerate().map(column).collect()
}

/// What one printer did with one batch.
struct PrintedBatch<'p, C> {
    printer: &'p dyn Printer<C>,
    predictions: Vec<Answer>,
    answers: Vec<Answer>,
}

/// Every printer gets the cases in the same groups, so that the text around the cases can be compared too.
fn print_on_all<'p, C: Judged>(printers: Vec<&'p dyn Printer<C>>, cases: &[&C]) -> Result<Vec<PrintedBatch<'p, C>>> {
    let predict = |printer: &&dyn Printer<C>| cases.iter().map(|case| case.predicted(printer.release())).collect();
    let predictions: Vec<Vec<Answer>> = printers.iter().map(predict).collect::<Result<_>>()?;
    let is_troublesome = |answer: &Answer| answer.crash().is_some() || is_skip(answer);
    let alone = (0..cases.len()).map(|index| predictions.iter().any(|own| is_troublesome(&own[index]))).collect_vec();
    let print = |(printer, predictions): (&'p dyn Printer<C>, Vec<Answer>)| {
        let mut answers = Vec::new();
        print_in_groups(printer, cases, &predictions, &|position| alone[position], &mut |group| {
            answers.extend(group);
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(PrintedBatch { printer, predictions, answers: in_order(answers, cases.len(), printer)? })
    };
    printers.into_par_iter().zip(predictions).map(print).collect()
}

fn compare_batch<C: Judged>(
    cases: &[&C],
    baseline: &PrintedBatch<'_, C>,
    tested: &PrintedBatch<'_, C>,
) -> Result<Vec<Observation>> {
    let mut around = HashMap::new();
    let mut observations = Vec::new();
    for (case, expected, predicted, answer, own_prediction) in
        izip!(cases, &baseline.answers, &baseline.predictions, &tested.answers, &tested.predictions)
    {
        // A case that either release cannot plan is skipped.
        let (expected, answer) = match [answer, expected].into_iter().find(|answer| is_skip(answer)) {
            Some(skipped) => (skipped, skipped),
            None => (expected, answer),
        };
        // A release that prints at random would otherwise differ from itself.
        let releases = [baseline.printer.release(), tested.printer.release()];
        let allowed = case.without_races(releases, with_other_variants(expected, predicted).clone());
        let mut observation =
            Observation::new::<C>(tested.printer.release(), Standard::Baseline, allowed, answer.clone());
        if observation.mismatches.is_empty() && prints_nothing(answer, &[predicted, own_prediction]) {
            let mismatch =
                Mismatch::new(Standard::Baseline, "it prints nothing for the case, and nor does the baseline");
            observation.mismatches.push(mismatch.of_kind(MismatchKind::NoText, ""));
        }
        if let Some((theirs, ours)) = expected.shown_plan().zip(answer.shown_plan()) {
            let plans = (Arc::as_ptr(theirs), Arc::as_ptr(ours));
            let mismatches = around.entry(plans).or_insert_with(|| surrounding_mismatches(theirs, ours));
            observation.mismatches.extend_from_slice(mismatches);
        }
        observations.push(observation);
    }
    let mut together = cases.iter().copied().zip(observations).collect_vec();
    find_leaks(tested.printer.release(), Some(baseline.printer.release()), &mut together)?;
    // An older release is not asked for its JSON.
    if [baseline, tested].iter().all(|side| side.printer.release().is_modelled()) {
        add_json_mismatches(&baseline.answers, &mut together);
    }
    Ok(together.into_iter().map(|(_, observation)| observation.without_batch()).collect())
}

fn add_json_mismatches<C: Judged>(of_baseline: &[Answer], together: &mut [(&C, Observation)]) {
    let mut gaps = HashMap::new();
    for (expected, (case, observation)) in of_baseline.iter().zip(together) {
        let plans = expected.shown_plan().zip(observation.answer.shown_plan());
        let Some(((theirs, ours), id)) = plans.zip(case.id_in_batch()) else { continue };
        match gaps.entry((Arc::as_ptr(theirs), Arc::as_ptr(ours))).or_insert_with(|| JsonGaps::between(theirs, ours)) {
            Ok(gaps) => observation.mismatches.extend(gaps.mismatches(&id, !observation.secrets.is_empty())),
            Err(error) => observation.mismatches.push(Mismatch::unusable_json(error)),
        }
    }
}

/// Two builds that show nothing are alike, but nothing was compared. Some cases rightly have no lines of their own.
fn prints_nothing(answer: &Answer, predictions: &[&Answer]) -> bool {
    let is_blank = |text: &String| text.trim().is_empty();
    let has_lines = |answer: &Answer| answer.printed().map(|printed| !printed.plain.iter().any(is_blank));
    let shows_no_plan = |it: &Arc<Transcript>| {
        [View::PlanJson, View::PlanDiagnostics, View::Outcome]
            .iter()
            .all(|view| it.steps().all(|step| it.get(step, *view).is_none()))
    };
    answer.transcript().is_some_and(shows_no_plan)
        || answer.shown_plan().is_some_and(|plan| is_blank(&plan.plain) || is_blank(&plan.coloured))
        || has_lines(answer) == Some(false) && predictions.iter().all(|predicted| has_lines(predicted) == Some(true))
}

fn surrounding_mismatches(expected: &ShownPlan, printed: &ShownPlan) -> Vec<Mismatch> {
    // A crash that only one printer has splits its batch, and plans of other cases have other summaries.
    if expected.case_ids.is_empty() || expected.case_ids != printed.case_ids {
        return Vec::new();
    }
    let [expected, printed] =
        [expected, printed].map(|plan| Surroundings::of(&Sections::of(&plan.plain), &Sections::of(&plan.coloured)));
    expected.mismatches(Standard::Baseline, &printed)
}
