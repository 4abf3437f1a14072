//! Compares the attempts of several tools at one configuration with the first of them.

use std::cell::OnceCell;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use planproof_binaries::Diagnostic;
use planproof_display::unified_diff;
use planproof_plan::Schemas;

use super::describing::describe;
use super::entry::{Diff, Entry, Failing, Message, UpgradeStep, Verdict};
use super::noise::{self, Twice};
use super::side::Side;
use super::{summary, warnings, wording};
use crate::planning::{Attempt, Planner, Stop};
use crate::redaction::{Known, Redactor};

const DIFF_WITHHELD: &str = "The texts are not shown, because the plans do not say which values are secret.";
/// After this long, `plantimestamp()` gives another time.
const CLOCK_TICK: Duration = Duration::from_secs(1);

pub fn compare(planner: &Planner<'_>, attempts: &mut [Attempt<'_>], shows_diff: bool) -> Result<Entry> {
    let path = attempts[0].configuration.path.display().to_string();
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
    let comparing = Comparing { attempts, sides: &sides, redactor: OnceCell::new(), shows_diff };
    let mut entry = Entry::new(path, Verdict::Same);
    if sides.len() < attempts.len() {
        entry.verdict = comparing.failure();
    } else {
        comparing.plans(planner, &mut entry)?;
    }
    entry.warnings = comparing.new_warnings();
    let redact =
        |address: &str| if address.contains('[') { comparing.redactor().address(address) } else { address.into() };
    entry.plans = sides.iter().map(|side| summary::summarise(side, redact)).collect();
    entry.versions = attempts[1..].iter().flat_map(|later| summary::differing_versions(&attempts[0], later)).collect();
    let reconfigured = attempts.iter().filter(|attempt| attempt.adjustments.reconfigures);
    let step =
        |attempt: &Attempt<'_>| UpgradeStep { tool: attempt.candidate.name.clone(), command: "init -reconfigure" };
    entry.steps = reconfigured.map(step).collect();
    let error_of_schemas = comparing.redactor.get().and_then(|_| comparing.error_of_schemas());
    Ok(Entry { error_of_schemas: error_of_schemas.map(|error| comparing.redactor().text(error)), ..entry })
}

struct Comparing<'c> {
    attempts: &'c [Attempt<'c>],
    /// The attempts that gave a plan.
    sides: &'c [Side<'c>],
    /// Made only once something of the configuration is to be shown. Most roots are the same.
    redactor: OnceCell<Redactor>,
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
            if let Err(Stop::Refused(refusal)) = &attempt.outcome {
                let messages = refusal.errors.iter().map(|error| self.message(attempt, refusal.step, error));
                failures.extend(messages.map(|message| Message { is_breakdown: refusal.is_breakdown(), ..message }));
            }
        }
        Verdict::Fails { failing, failures }
    }

    /// Fills in `entry` when every tool gave a plan.
    fn plans(&self, planner: &Planner<'_>, entry: &mut Entry) -> Result<()> {
        let firsts = self.sides.iter().map(Side::changes).collect_vec();
        let differ = firsts[1..].iter().any(|changes| !firsts[0].differing_from(changes).is_empty());
        let again = if differ { self.plan_again(planner)? } else { Vec::new() };
        let again = sides_of(&again)?;
        let second = |index: usize| again.get(index).and_then(Option::as_ref).unwrap_or(&self.sides[index]);
        let seconds = again.iter().map(|side| side.as_ref().map(Side::changes)).collect_vec();
        let twice =
            |index: usize| [&firsts[index], seconds.get(index).and_then(Option::as_ref).unwrap_or(&firsts[index])];

        let (baseline, mut changes, mut reworded) = (&self.sides[0], Vec::new(), Vec::new());
        for (index, side) in self.sides.iter().enumerate().skip(1) {
            let tools = [twice(0), twice(index)];
            if differ {
                let sorted = noise::sort(tools);
                changes.extend(describe(&sorted.real, tools, side.name(), self.redactor()));
                let varying = describe(&sorted.noise, tools, side.name(), self.redactor());
                entry.varying.extend(varying.iter().map(|difference| difference.subject()));
            }
            reworded.extend(wording::differs([[baseline, second(0)], [side, second(index)]]).then_some(side));
        }
        entry.varying = entry.varying.drain(..).unique().collect();

        if !changes.is_empty() {
            entry.verdict = Verdict::PlanDiffers { changes };
        } else if !reworded.is_empty() {
            let redact = |text: &str| self.redactor().text(text);
            let differences = reworded.iter().flat_map(|side| wording::name_differences(baseline, side, redact));
            entry.verdict = Verdict::TextOnly { differences: differences.collect() };
        }
        let shown = reworded.iter().filter(|_| self.shows_diff);
        entry.diffs = shown.map(|side| diff(baseline, side, self.redactor())).collect();
        Ok(())
    }

    /// Plans once more with each tool, to see what varies by itself.
    fn plan_again<'p>(&'p self, planner: &'p Planner<'p>) -> Result<Vec<Attempt<'p>>> {
        let plan = |side: &Side<'p>| planner.repeat(side.attempt);
        let mut again: Vec<_> = self.sides.iter().map(plan).try_collect()?;
        let mut variation = variation(self.sides, &again)?;
        if variation == Variation::OneSided {
            std::thread::sleep(CLOCK_TICK);
            again = self.sides.iter().map(plan).try_collect()?;
            variation = Variation::Some;
        }
        if variation == Variation::Some {
            again.iter_mut().try_for_each(Attempt::show_text)?;
        }
        Ok(again)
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
        let redactor = self.redactor();
        Message {
            tool: attempt.candidate.name.clone(),
            step,
            summary: redactor.summary(diagnostic),
            file: diagnostic.file.as_ref().map(|file| attempt.configuration.users_file(file)),
            line: diagnostic.line,
            block: diagnostic.block.clone(),
            distinction: redactor.distinction(diagnostic, attempt.folder()),
            is_breakdown: false,
            required_version: diagnostic.required_version.clone(),
            is_about_pin: diagnostic.is_about_required_version(),
            is_about_lock_file: step == "init" && diagnostic.detail.contains("-upgrade"),
            detail: self.shows_diff.then(|| redactor.detail(diagnostic, attempt.folder())),
            accepted: false,
        }
    }

    fn redactor(&self) -> &Redactor {
        self.redactor.get_or_init(|| {
            let mut known = Known::default();
            // Some releases leave the marks of a schema out of the plan's JSON.
            for side in self.sides {
                known.add_plan(&side.plan, self.schemas_for(side).and_then(Result::ok));
            }
            for attempt in self.attempts {
                let side = self.sides.iter().find(|side| std::ptr::eq(side.attempt, attempt));
                known.add_inputs(&attempt.inputs(), side.map(|side| &side.plan));
            }
            let has_marks = self.sides.iter().any(|side| side.release().plan_json_marks_sensitive_values());
            known.lacks_marks = !has_marks || self.error_of_schemas().is_some();
            Redactor::new(known)
        })
    }

    /// To ask for them takes as long as a plan, so sides that have the same ones share them.
    fn schemas_for(&self, side: &Side<'_>) -> Option<Result<&Schemas, &str>> {
        let source = self.sides.iter().rfind(|other| other.has_inputs_of(side))?;
        source.has_providers().then(|| source.schemas())
    }

    fn error_of_schemas(&self) -> Option<&str> {
        self.sides.iter().find_map(|side| self.schemas_for(side)?.err())
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Variation {
    None,
    Some,
    /// A difference is left at a place that varies with only one of the tools.
    OneSided,
}

/// How the second plans differ from the first ones.
fn variation(sides: &[Side<'_>], again: &[Attempt<'_>]) -> Result<Variation> {
    let again = sides_of(again)?;
    let plans = sides.iter().zip(&again).map(|(first, second)| [first, second.as_ref().unwrap_or(first)]);
    let plans = plans.map(|sides| sides.map(Side::changes)).collect_vec();
    let tools: Vec<Twice<'_>> = plans.iter().map(<[_; 2]>::each_ref).collect();
    let is_one_sided = |other: &Twice<'_>| {
        noise::sort([tools[0], *other]).real.iter().any(|place| noise::is_one_sided([tools[0], *other], place))
    };
    Ok(if tools.iter().all(|[first, second]| first.differing_from(second).is_empty()) {
        Variation::None
    } else if tools[1..].iter().any(is_one_sided) {
        Variation::OneSided
    } else {
        Variation::Some
    })
}

/// Where a second plan has failed, no noise is known, and every difference is reported.
fn sides_of<'a>(again: &'a [Attempt<'a>]) -> Result<Vec<Option<Side<'a>>>> {
    again.iter().map(|attempt| Side::of(attempt).transpose()).collect()
}

/// Whether `plan` itself printed the same with every tool, so that none has to start its providers again for `show`.
fn print_the_same(attempts: &[Attempt<'_>]) -> bool {
    let printed: Option<Vec<_>> = attempts.iter().map(Attempt::printed_by_plan).collect();
    printed.is_some_and(|printed| printed.iter().map(|text| wording::comparable(text)).all_equal())
}

fn diff(baseline: &Side<'_>, other: &Side<'_>, redactor: &Redactor) -> Diff {
    let [old, new] = [baseline, other].map(|side| redactor.text(side.planned.text.as_deref().unwrap_or_default()));
    let diff = if redactor.hides_all_values() {
        DIFF_WITHHELD.to_owned()
    } else if old == new {
        "The texts differ only in values that are secret.".to_owned()
    } else {
        format!("--- {}\n+++ {}\n{}", baseline.name(), other.name(), unified_diff(&old, &new).join("\n"))
    };
    Diff { tool: other.name().to_owned(), diff }
}
