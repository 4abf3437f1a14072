//! The offline check: compares the renderer with the goldens, and the goldens with the corpus.

use anyhow::{Context, Result};
use itertools::Itertools;
use planproof_cases::printer::{Answer, Printer};
use planproof_corpus::{Configuration, Entry, Golden, Provenance, Selection};
use planproof_display::{counted, shell_word, unified_diff, visible, visible_lines};
use planproof_expressions::Evaluation;
use planproof_releases::{Behaviour, Product, Release};
use planproof_report::Counts;
use rayon::prelude::*;

use crate::judge::{Comparison, Standard, compare};
use crate::kinds::{CorpusCase, ExpressionEntry, Heading, OBSOLETE_OPEN_MARK, Suite, has_obsolete_open_mark};
use crate::printers::{Model, render_recording};

/// With more failures than this, the rest are only named.
const FAILURES_IN_FULL: usize = 20;

/// The result for one case or for many, counted in pairs of a case and a release.
#[derive(Debug, Default)]
pub struct Checked {
    pub counts: Counts,
    /// What went wrong, safe for a terminal.
    pub report: String,
    /// What does not fail yet, safe for a terminal.
    pub warnings: Vec<String>,
}

/// Checks every selected case. `command` is what reruns a case when its filter is appended.
pub fn check(selection: &Selection, command: &str) -> Result<Checked> {
    let entries = selection.files.cases();
    let changes = entries.par_iter().map(|entry| check_change(*entry, command));
    let configurations = selection.configurations.par_iter().map(|case| check_configuration(case, command));
    let expressions = selection.expressions.cases();
    let cases =
        changes.chain(configurations).chain(expressions.par_iter().map(|entry| Ok(check_expression(*entry, command))));
    let (checks, problems) = rayon::join(|| cases.collect::<Result<Vec<_>>>(), || selection.inconsistencies());

    let outside = entries.iter().filter(|entry| entry.file.golden_path.is_none());
    let mut all = Checked { report: outside.map(preview).try_collect()?, ..Checked::default() };
    let mut failures = 0;
    for Checked { counts, report, warnings } in checks? {
        all.warnings.extend(warnings);
        all.counts.passed += counts.passed;
        all.counts.failed += counts.failed;
        all.counts.skipped += counts.skipped;
        if let Some(first_line) = report.lines().next() {
            failures += 1;
            all.report += if failures <= FAILURES_IN_FULL { &report } else { first_line };
            all.report += "\n";
        }
    }
    for problem in problems? {
        all.counts.failed += 1;
        all.report += &format!("FAILED {}\n", visible(&problem));
    }
    if !expressions.is_empty() {
        all.report += &format!(
            "Only a binary can evaluate an expression, so {} went uncompared; `planproof matrix` compares them.\n",
            counted(expressions.len(), "expression case")
        );
    }
    Ok(all)
}

pub fn check_change(entry: Entry<'_>, command: &str) -> Result<Checked> {
    let mut tally = Tally::default();
    for (release, golden) in entry.goldens() {
        let predicted = Model(release).answer(entry.case)?;
        // An open case keeps what a binary did, which the renderer need not explain yet.
        if entry.is_open_on(release) && compare(Standard::Golden, &golden.answer, &predicted).differs() {
            tally.counts.skipped += 1;
        } else if is_withdrawn_crash(entry, golden, &predicted) {
            tally.counts.skipped += 1;
            tally.warnings.push(format!(
                "{} is skipped as {release}, because its golden is a crash that planproof no longer predicts; \
                 --bless renews it",
                visible(&entry.case.name)
            ));
        } else {
            tally.compare(release, golden.provenance, &golden.answer, &predicted);
        }
    }
    let filter = shell_word(entry.filter());
    let remedy = format!("`planproof matrix --record {filter}`,\nor without a binary: {command} {filter} --bless");
    let missing = entry.missing_releases();
    match (entry.goldens().next(), &entry.file.golden_path) {
        (None, None) => tally.counts.skipped += 1,
        (None, Some(_)) => tally.fail(format!("It has no golden. Record one with {remedy}")),
        _ if !missing.is_empty() => {
            tally.fail(format!(
                "Its golden lacks {}. Restore that, or record it with {remedy}",
                missing.iter().join(", ")
            ));
        }
        _ => {}
    }
    if entry.fails_for_obsolete_open_mark()? {
        tally.fail(format!("It fails because {OBSOLETE_OPEN_MARK}."));
    } else if has_obsolete_open_mark(&entry)? {
        let name = visible(&entry.case.name);
        tally.warnings.push(format!("{name} will fail once its goldens are next written: {OBSOLETE_OPEN_MARK}"));
    }
    Ok(tally.finish(&entry.heading(), command))
}

/// The first planproof wrongly predicted some crashes of Terraform 1.4.5, and the goldens that it stored must still open.
fn is_withdrawn_crash(entry: Entry<'_>, golden: &Golden, predicted: &Answer) -> bool {
    let is_first_prediction = entry.has_first_edition_goldens() && !golden.is_recorded();
    is_first_prediction && golden.answer.crash().is_some() && predicted.printed().is_some()
}

/// Renders each recorded plan. A release that saved no plan has no text to compare, and is skipped.
pub fn check_configuration(configuration: &Configuration, command: &str) -> Result<Checked> {
    let mut tally = Tally::default();
    for (release, recording) in &configuration.recordings.by_release {
        let rendered = render_recording(configuration, recording, Behaviour::of(release))
            .with_context(|| format!("the plan that {release} made of {} cannot be rendered", configuration.name))?;
        if recording.inputs.is_none() && compare(Standard::Golden, &recording.answer, &rendered).agrees() {
            tally.counts.skipped += 1;
        } else {
            tally.compare(release, Provenance::Binary, &recording.answer, &rendered);
        }
    }
    let record = format!("`planproof matrix --record {}`", shell_word(&configuration.name));
    let missing = configuration.recordings.missing_releases();
    if configuration.recordings.by_release.is_empty() {
        tally.fail(format!("It has no golden. Only a real binary can plan a configuration: record one with {record}."));
    } else if configuration.was_edited_since_recording() {
        tally.fail(format!("It has changed since its golden was recorded. Record it again with {record}."));
    } else if !missing.is_empty() {
        tally
            .fail(format!("Its golden lacks {}. Restore that, or record it with {record}.", missing.iter().join(", ")));
    }
    let heading = configuration.heading();
    Ok(tally.finish(&Heading { source: heading.title.clone(), ..heading }, command))
}

/// Checks only that the goldens are there and current. That is no comparison, so it never counts as a pass.
pub fn check_expression(entry: ExpressionEntry<'_>, command: &str) -> Checked {
    let (mut tally, own) = (Tally::default(), entry.goldens());
    let record = || format!("`planproof matrix --record {}`", shell_word(&entry.case.name));
    let is_current = |golden: &&Golden| Evaluation::is_text_of(&golden.answer.plain(), &entry.case.query);
    if own.is_empty() && entry.file.golden_path.is_some() {
        tally.fail(format!("It has no golden. Only a real binary can evaluate it: record one with {}.", record()));
    } else if own.values().dedup().any(|golden| !is_current(&golden)) {
        tally.fail(format!("It has changed since a golden was recorded. Record it again with {}.", record()));
    }
    tally.finish(&entry.heading(), command)
}

/// A case outside the corpus has nothing to be compared with, so its text is shown.
fn preview(entry: &Entry<'_>) -> Result<String> {
    let newest = Release::newest(Product::Terraform);
    let text = Model(&newest).answer(entry.case)?.plain();
    Ok(visible_lines(&format!("{} has no golden. As {newest}:\n{text}\n", entry.case.name)))
}

/// The comparisons of one case.
#[derive(Default)]
struct Tally<'r> {
    counts: Counts,
    mismatches: Vec<(&'r Release, String)>,
    problems: Vec<String>,
    warnings: Vec<String>,
}

impl<'r> Tally<'r> {
    fn compare(&mut self, release: &'r Release, provenance: Provenance, golden: &Answer, rendered: &Answer) {
        match compare(Standard::Golden, golden, rendered) {
            Comparison::Agree => self.counts.passed += 1,
            Comparison::NothingToCompare => self.counts.skipped += 1,
            Comparison::Differ(_) => {
                self.counts.failed += 1;
                self.mismatches.push((release, difference(provenance, golden, rendered)));
            }
        }
    }

    fn fail(&mut self, problem: String) {
        self.counts.failed += 1;
        self.problems.push(visible_lines(&problem));
    }

    /// The report has each distinct mismatch once, under the releases that have it.
    fn finish(self, heading: &Heading, command: &str) -> Checked {
        if self.counts.failed == 0 {
            return Checked { counts: self.counts, report: String::new(), warnings: self.warnings };
        }
        let section = |text: &String| {
            let releases = self.mismatches.iter().filter(|(_, other)| other == text).map(|(release, _)| release);
            format!("As {}:\n{text}", releases.format(", "))
        };
        let sections = self.mismatches.iter().map(|(_, text)| text).unique().map(section);
        let body = self.problems.iter().cloned().chain(sections).join("\n\n");
        let (name, source) = (visible(&heading.name), visible_lines(heading.source.trim_end()));
        let rerun = visible(&format!("{command} {}", shell_word(&heading.filter))).into_owned();
        let report = format!("FAILED {name}\n{source}\n\n{body}\n\nRerun: {rerun}\n");
        Checked { counts: self.counts, report, warnings: self.warnings }
    }
}

fn difference(provenance: Provenance, golden: &Answer, rendered: &Answer) -> String {
    let label = match provenance {
        Provenance::Binary => "golden, recorded from the real binary",
        Provenance::Renderer => "golden, from the renderer only",
    };
    if golden.plain() == rendered.plain() {
        let colours = visible_lines(rendered.coloured().trim_end());
        return format!("Only the colours differ from the {label}. The renderer's are:\n{colours}");
    }
    format!("--- {label}\n+++ renderer\n{}", unified_diff(&golden.plain(), &rendered.plain()).join("\n"))
}
