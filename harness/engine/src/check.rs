//! The offline check: compares the renderer with the goldens, and the goldens with the corpus.

use std::fmt;

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::printer::Answer;
use planproof_corpus::{GoldenState, Provenance, Selection};
use planproof_display::{shell_word, unified_diff, visible, visible_lines};
use planproof_releases::{Product, Release};
use planproof_report::Counts;
use rayon::prelude::*;
use serde::Serialize;

use crate::judge::{Comparison, Judged, Standard, compare};
use crate::kinds::{CorpusCase, OBSOLETE_OPEN_MARK, Replay, Suite};

/// With more failures than this, the rest are only named.
const FAILURES_IN_FULL: usize = 20;

/// The result for one case or for many. It displays, without its counts, as text that is safe for a terminal.
#[derive(Debug, Default, Serialize)]
pub struct Checked {
    /// Of pairs of a case and a release.
    pub counts: Counts,
    failures: Vec<Failure>,
    /// What is wrong with the corpus as a whole.
    inconsistencies: Vec<String>,
    /// What was not compared, and why.
    notes: Vec<String>,
}

#[derive(Debug, Serialize)]
struct Failure {
    case: String,
    #[serde(skip)]
    source: String,
    problems: Vec<String>,
    mismatches: Vec<Mismatch>,
    rerun: String,
}

/// One distinct mismatch, with the releases that have it.
#[derive(Debug, Serialize)]
struct Mismatch {
    releases: Vec<String>,
    diff: String,
}

/// Checks every selected case. `command` is what reruns a case when its filter is appended.
pub fn check(selection: &Selection, command: &str) -> Result<Checked> {
    let mut all = Checked::default();
    let cases = || {
        all.add_suite(&selection.files, command)?;
        all.add_suite(&selection.scenarios, command)?;
        all.add_suite(&selection.expressions, command)
    };
    let (added, inconsistencies) = rayon::join(cases, || selection.inconsistencies());
    all.inconsistencies = added.and(inconsistencies)?;
    all.counts.failed += all.inconsistencies.len();
    Ok(all)
}

pub fn check_case(case: &impl CorpusCase, command: &str) -> Result<Checked> {
    let (mut checked, mut mismatches) = (Checked::default(), Vec::<Mismatch>::new());
    for replay in case.replays()? {
        match compare(Standard::Golden, &replay.golden, &replay.rendered) {
            Comparison::Agree => checked.counts.passed += 1,
            Comparison::Differ(_) if !case.is_open_on(replay.release) => {
                checked.counts.failed += 1;
                let (release, diff) = (replay.release.to_string(), difference(&replay));
                match mismatches.iter_mut().find(|mismatch| mismatch.diff == diff) {
                    Some(mismatch) => mismatch.releases.push(release),
                    None => mismatches.push(Mismatch { releases: vec![release], diff }),
                }
            }
            // An open case keeps what a binary did, which the renderer need not explain yet.
            Comparison::Differ(_) | Comparison::NothingToCompare => checked.counts.skipped += 1,
        }
    }
    let (state, is_mark_obsolete) = (case.golden_state(), case.has_obsolete_open_mark()?);
    if state == GoldenState::Current && !is_mark_obsolete && mismatches.is_empty() {
        return Ok(checked);
    }

    let (heading, newest) = (case.heading(), Release::newest(Product::Terraform));
    let predicted = Some(case.input().predicted(&newest)?).filter(|answer| *answer != Answer::UNKNOWN);
    let filter = shell_word(&heading.filter);
    let rerun = format!("{command} {filter}");
    let offline = predicted.as_ref().map_or(".".to_owned(), |_| format!(",\nor without a binary: {rerun} --bless"));
    let remedy = format!("`planproof matrix --record {filter}`{offline}");
    let mut problems = Vec::new();
    match state {
        GoldenState::Current => {}
        GoldenState::OutsideCorpus => {
            checked.counts.skipped += predicted.iter().len();
            let preview = |answer: Answer| format!("{} has no golden. As {newest}:\n{}", heading.name, answer.plain());
            checked.notes.extend(predicted.map(preview));
        }
        GoldenState::Absent => problems.push(format!("It has no golden. Record one with {remedy}")),
        GoldenState::CaseEdited => {
            problems.push(format!("It has changed since its golden was recorded. Record it again with {remedy}"));
        }
        GoldenState::Lacks(missing) => {
            let missing = missing.iter().join(", ");
            problems.push(format!("Its golden lacks {missing}. Restore that, or record it with {remedy}"));
        }
    }
    problems.extend(is_mark_obsolete.then(|| format!("It fails because {OBSOLETE_OPEN_MARK}.")));
    checked.counts.failed += problems.len();
    if checked.counts.failed > 0 {
        checked.failures.push(Failure { case: heading.name, source: heading.source, problems, mismatches, rerun });
    }
    Ok(checked)
}

fn difference(Replay { provenance, golden, rendered, .. }: &Replay<'_>) -> String {
    let label = match provenance {
        Provenance::Binary => "golden, recorded from the real binary",
        Provenance::Renderer => "golden, from the renderer only (--bless renews it)",
    };
    if golden.plain() == rendered.plain() {
        let colours = visible_lines(rendered.coloured().trim_end());
        return format!("Only the colours differ from the {label}. The renderer's are:\n{colours}");
    }
    format!("--- {label}\n+++ renderer\n{}", unified_diff(&golden.plain(), &rendered.plain()).join("\n"))
}

impl Checked {
    fn add_suite(&mut self, suite: &impl Suite, command: &str) -> Result<()> {
        let cases: Vec<_> = suite.cases().par_iter().map(|case| check_case(case, command)).collect::<Result<_>>()?;
        for Checked { counts, failures, notes, .. } in cases {
            self.counts.passed += counts.passed;
            self.counts.failed += counts.failed;
            self.counts.skipped += counts.skipped;
            self.failures.extend(failures);
            self.notes.extend(notes);
        }
        self.notes.extend(suite.left_unchecked());
        Ok(())
    }
}

impl fmt::Display for Checked {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, Failure { case, source, problems, mismatches, rerun }) in self.failures.iter().enumerate() {
            writeln!(out, "FAILED {}", visible(case))?;
            if position < FAILURES_IN_FULL {
                let problems = problems.iter().map(|problem| visible_lines(problem));
                let diffs = mismatches.iter().map(|it| format!("As {}:\n{}", it.releases.join(", "), it.diff));
                let (source, body) = (visible_lines(source.trim_end()), problems.chain(diffs).join("\n\n"));
                writeln!(out, "{source}\n\n{body}\n\nRerun: {}\n", visible(rerun))?;
            }
        }
        self.inconsistencies.iter().try_for_each(|problem| writeln!(out, "FAILED {}", visible(problem)))?;
        self.notes.iter().try_for_each(|note| writeln!(out, "{}", visible_lines(note)))
    }
}
