//! Compares the attempts of several tools at one configuration with the first of them.

use anyhow::Result;
use itertools::Itertools;
use planproof_binaries::Diagnostic;
use planproof_display::unified_diff;

use super::entry::{Diff, Entry, Failing, Message, Verdict};
use super::noise::Noise;
use super::redactors::Redactors;
use super::side::Side;
use super::{changes, warnings, wording};
use crate::configuration::Configuration;
use crate::planning::{Attempt, Planner, Refusal, Stop};
use crate::redaction::Redactor;

const DIFF_WITHHELD: &str = "The texts are not shown, because releases before 0.15 do not say which values are secret.";

pub fn compare(
    planner: &Planner<'_>,
    configuration: &Configuration,
    attempts: &mut [Attempt<'_>],
    shows_diff: bool,
) -> Result<Entry> {
    let path = configuration.path.display().to_string();
    for attempt in attempts.iter() {
        if let Err(Stop::Skipped(reason)) = &attempt.outcome {
            return Ok(Entry::new(path, Verdict::Skipped { reason: reason.clone() }));
        }
    }
    if attempts.iter().all(|attempt| attempt.outcome.is_ok()) && !print_the_same(attempts) {
        attempts.iter_mut().try_for_each(Attempt::show_text)?;
    }

    let attempts = &*attempts;
    let sides: Vec<_> = attempts.iter().filter_map(Side::of).try_collect()?;
    let redactors = Redactors::new(attempts, &sides);
    let comparing = Comparing { configuration, attempts, sides: &sides, redactors, shows_diff };
    let (verdict, diffs) =
        if sides.len() < attempts.len() { (comparing.failure(), Vec::new()) } else { comparing.plans(planner)? };
    let warnings = comparing.new_warnings();
    Ok(Entry { diffs, warnings, error_of_schemas: comparing.redactors.error_of_schemas(), ..Entry::new(path, verdict) })
}

struct Comparing<'c> {
    configuration: &'c Configuration,
    attempts: &'c [Attempt<'c>],
    /// The attempts that gave a plan.
    sides: &'c [Side<'c>],
    redactors: Redactors<'c>,
    shows_diff: bool,
}

impl Comparing<'_> {
    /// The verdict when some tool gave no plan.
    fn failure(&self) -> Verdict {
        let failing = match self.attempts[0].outcome {
            Ok(_) => Failing::Newly,
            Err(_) if self.sides.is_empty() => Failing::OnAll,
            Err(_) => Failing::NoLonger,
        };
        let mut failures = Vec::new();
        for attempt in self.attempts {
            if let Err(Stop::Refused(Refusal { step, errors, .. })) = &attempt.outcome {
                failures.extend(errors.iter().map(|error| self.message(attempt, step, error)));
            }
        }
        Verdict::Fails { failing, failures }
    }

    /// The verdict when every tool gave a plan.
    fn plans(&self, planner: &Planner<'_>) -> Result<(Verdict, Vec<Diff>)> {
        let (baseline, others) = (&self.sides[0], &self.sides[1..]);
        let gaps_of = |side| changes::between(baseline, side).into_iter().map(move |gap| (side, gap));
        let mut gaps: Vec<_> = others.iter().flat_map(gaps_of).collect();
        let noise =
            if gaps.is_empty() { Noise::default() } else { Noise::measure(planner, self.configuration, self.sides)? };
        gaps.retain(|(_, gap)| !noise.places.contains(&gap.place));
        let reworded: Vec<_> = others.iter().filter(|side| wording::differs(baseline, side, &noise.lines)).collect();

        let verdict = if !gaps.is_empty() {
            let changes = gaps.into_iter().map(|(side, gap)| gap.describe(side.name(), self.redactors.for_values()));
            Verdict::PlanDiffers { changes: changes.collect() }
        } else if !reworded.is_empty() {
            let redactor = self.redactors.for_summaries();
            let differences = reworded.iter().flat_map(|side| wording::name_differences(baseline, side, redactor));
            Verdict::TextOnly { differences: differences.collect() }
        } else {
            Verdict::Same
        };
        let shown = reworded.iter().filter(|_| self.shows_diff);
        Ok((verdict, shown.map(|side| diff(baseline, side, self.redactors.for_values())).collect()))
    }

    fn new_warnings(&self) -> Vec<Message> {
        let Ok(baseline) = &self.attempts[0].outcome else { return Vec::new() };
        let mut messages = Vec::new();
        for side in &self.sides[1..] {
            let new = warnings::new_in(&side.planned.warnings, &baseline.warnings);
            messages.extend(new.into_iter().map(|(step, warning)| self.message(side.attempt, step, warning)));
        }
        messages
    }

    fn message(&self, attempt: &Attempt<'_>, step: &'static str, diagnostic: &Diagnostic) -> Message {
        Message {
            tool: attempt.candidate.name.clone(),
            step,
            summary: self.redactors.for_summaries().text(&diagnostic.summary),
            file: diagnostic.file.as_ref().map(|file| self.configuration.users_file(file)),
            line: diagnostic.line,
            block: diagnostic.block.clone(),
            required_version: diagnostic.required_version.clone(),
            is_about_pin: diagnostic.is_about_required_version(),
            detail: self.shows_diff.then(|| self.redactors.for_values().detail(diagnostic, attempt.folder())),
            accepted: false,
        }
    }
}

/// Whether `plan` itself printed the same with every tool, so that none has to start its providers again for `show`.
fn print_the_same(attempts: &[Attempt<'_>]) -> bool {
    let printed: Option<Vec<_>> = attempts.iter().map(Attempt::printed_by_plan).collect();
    printed.is_some_and(|printed| printed.iter().map(|text| wording::comparable_lines(text)).all_equal())
}

fn diff(baseline: &Side<'_>, other: &Side<'_>, redactor: &Redactor) -> Diff {
    let sides = [baseline, other];
    let [old, new] = sides.map(|side| redactor.text(side.planned.text.as_deref().unwrap_or_default()));
    let diff = if !sides.iter().any(|side| side.release().plan_json_marks_sensitive_values()) {
        DIFF_WITHHELD.to_owned()
    } else if old == new {
        "The texts differ only in values that are secret.".to_owned()
    } else {
        format!("--- {}\n+++ {}\n{}", baseline.name(), other.name(), unified_diff(&old, &new).join("\n"))
    };
    Diff { tool: other.name().to_owned(), diff }
}
