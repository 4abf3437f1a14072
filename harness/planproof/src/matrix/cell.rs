//! Judges one cell: what a binary did with a case, against the table and the golden.

use std::sync::LazyLock;

use itertools::Itertools;
use planproof_binaries::Tool;
use planproof_cases::Case;
use planproof_corpus::{Entry, Expected, Golden, Prediction, Source, predict};
use planproof_releases::{Behaviour, Product, Release, explain};
use planproof_report::{Cell, Finding, Outcome};

use super::comparison::{Comparison, Mismatch};
use super::faults::{NamedFinding, OPEN};
use super::observe::{Observation, Seen};

static NEWEST: LazyLock<Behaviour> = LazyLock::new(|| Behaviour::of(&Release::newest(Product::Terraform)));

/// What the newest Terraform prints, in colour.
pub(super) fn reference_text(case: &Case) -> String {
    match predict(case, *NEWEST) {
        Prediction::Prints(mut texts) => texts.coloured.swap_remove(0),
        other => Expected::of(&other).describe(),
    }
}

pub(super) fn judge(entry: &Entry<'_>, tool: &Tool, observation: &Observation) -> Cell {
    let findings = observation.findings.iter().map(|finding| reported(finding, entry.case)).collect();
    let golden = golden_for(entry, &tool.release);
    let against_golden = golden.and_then(|golden| compare_golden(golden, observation));
    let is_pinned = golden.is_some_and(|golden| golden.source == Source::Binary) && against_golden.is_none();
    let mismatches: Vec<_> = observation.mismatches.iter().chain(&against_golden).collect();
    let text = match &observation.seen {
        Seen::Printed { coloured, .. } => Some(coloured.clone()),
        _ => None,
    };
    let outcome = match &entry.case.open {
        _ if mismatches.is_empty() => explained(entry.case, tool, observation),
        Some(why) if is_pinned => Outcome::Skipped { reason: format!("still open: {why}") },
        _ => {
            let message = mismatches.iter().map(|mismatch| &mismatch.message).join("; ");
            let (expected, printed) = mismatches.iter().find_map(|mismatch| mismatch.texts.clone()).unzip();
            return Cell { text: printed.or(text), findings, ..Cell::new(Outcome::Unexplained { message, expected }) };
        }
    };
    Cell { text, findings, ..Cell::new(outcome) }
}

/// What `--record` stores for a cell, if anything.
pub(super) fn to_record(entry: &Entry<'_>, tool: &Tool, observation: &Observation) -> Option<Expected> {
    observation.prediction.as_ref()?;
    // Where text varies at random, the recording that is there already is as good as a new one.
    let is_current = |golden: &Golden| golden.source == Source::Binary && compare_golden(golden, observation).is_none();
    let is_kept = entry.goldens().any(|(release, golden)| *release == tool.release && is_current(golden));
    as_golden(&observation.seen).filter(|_| !is_kept)
}

fn explained(case: &Case, tool: &Tool, observation: &Observation) -> Outcome {
    match (&observation.seen, &observation.prediction) {
        (Seen::NotRun(reason), _) => Outcome::Skipped { reason: reason.clone() },
        (Seen::Rejected(reason), _) => Outcome::Skipped { reason: format!("the binary rejects it: {reason}") },
        (Seen::Crashed(panic), Some(Prediction::Crashes(cause))) => {
            Outcome::Crashes { difference: cause.to_string(), panic: panic.clone() }
        }
        (Seen::Crashed(panic), _) => Outcome::Skipped { reason: format!("too old to judge, and it crashes: {panic}") },
        (Seen::Printed { .. }, None) => Outcome::Shown,
        (Seen::Printed { .. }, Some(_)) => {
            match explain(Behaviour::of(&tool.release), *NEWEST, |behaviour| predict(case, behaviour)) {
                rows if rows.is_empty() => Outcome::Same,
                rows => Outcome::Differs { differences: rows.iter().map(ToString::to_string).collect() },
            }
        }
    }
}

/// A release without a golden of its own answers to that of one that the table says is alike.
fn golden_for<'f>(entry: &Entry<'f>, release: &Release) -> Option<&'f Golden> {
    let own = entry.goldens().find(|(other, _)| *other == release);
    let behaviour = release.is_modelled().then(|| Behaviour::of(release))?;
    let alike = || entry.goldens().filter(|(other, _)| Behaviour::of(other) == behaviour).last();
    own.or_else(alike).map(|(_, golden)| golden)
}

fn compare_golden(golden: &Golden, observation: &Observation) -> Option<Mismatch> {
    let seen = as_golden(&observation.seen)?;
    let both_fit = observation.prediction.iter().any(|it| golden.expected.fits(it) && seen.fits(it));
    let is_same = match (&golden.expected, &seen) {
        (Expected::Crash(_), Expected::Crash(_)) | (Expected::Skipped(_), Expected::Skipped(_)) => true,
        (expected, seen) => expected == seen || both_fit,
    };
    let (expected, seen) = (golden.expected.describe(), seen.describe());
    if expected == seen && !is_same {
        return Some(Mismatch::new(Comparison::Golden, "its colours differ from the golden's".to_owned()));
    }
    (!is_same).then(|| Mismatch::of_texts(Comparison::Golden, &expected, &seen))
}

fn as_golden(seen: &Seen) -> Option<Expected> {
    match seen {
        Seen::Printed { plain, coloured } => Some(Expected::text(plain, coloured)),
        Seen::Crashed(panic) => Some(Expected::Crash(panic.clone())),
        Seen::Rejected(reason) => Some(Expected::Skipped(reason.clone())),
        Seen::NotRun(_) => None,
    }
}

fn reported(named: &NamedFinding, case: &Case) -> Finding {
    let mut faults: Vec<_> = named.causes.iter().map(ToString::to_string).collect();
    if faults.is_empty() && case.open.is_some() {
        faults.push(OPEN.to_owned());
    }
    let finding = &named.finding;
    Finding { kind: finding.kind.to_string(), path: finding.path.clone(), message: finding.message.clone(), faults }
}
