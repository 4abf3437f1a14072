//! `junit.xml`: a suite for each release, and a test for each cell.

use anyhow::Result;
use itertools::Itertools;
use planproof_display::{unified_diff, visible, visible_lines};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::counts::Status;
use crate::model::{Cell, Results};
use crate::problems::{Problem, shortened};

const DIFF_LINES_SHOWN: usize = 60;

pub fn write(results: &Results, problems: &[Problem]) -> Result<String> {
    let titled_cells =
        problems.iter().flat_map(|problem| problem.cells.iter().map(|&cell| (cell, problem.title.as_str())));
    let titles = titled_cells.into_group_map();
    let mut report = Report::new(format!("planproof {}", results.command()));
    for (column, release) in results.releases.iter().enumerate() {
        let mut suite = TestSuite::new(xml(&release.name));
        for (index, case) in results.cases.iter().enumerate() {
            let titles = titles.get(&(index, column)).map_or(&[][..], Vec::as_slice);
            let status = status(&case.cells[column], titles, || results.rerun(case, column));
            // Viewers tell tests apart by class and name, whatever their suite.
            let mut test = TestCase::new(xml(&case.name), status);
            test.set_classname(xml(&release.name));
            suite.add_test_case(test);
        }
        // The library counts skipped tests as `disabled`, and readers that go by `skipped` take them for passed.
        let skipped = std::mem::take(&mut suite.disabled);
        suite.extra.insert("skipped".into(), skipped.to_string().into());
        report.add_test_suite(suite);
    }
    // The library has no way to add an attribute to the outermost element.
    let outermost = format!("<testsuites skipped=\"{}\" ", results.counts().skipped);
    Ok(report.to_string()?.replacen("<testsuites ", &outermost, 1))
}

fn status(cell: &Cell, problems: &[&str], rerun: impl Fn() -> String) -> TestCaseStatus {
    match cell.status() {
        Status::Passed => TestCaseStatus::success(),
        Status::Skipped => {
            let mut status = TestCaseStatus::skipped();
            status.set_message(xml(cell.outcome.skip_reason().unwrap_or_default()));
            status
        }
        Status::Failed => {
            let description = format!("{}\nrerun: {}", failure_lines(cell).join("\n"), rerun());
            let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
            status.set_message(xml(&problems.join("; "))).set_description(visible_lines(&description));
            status
        }
    }
}

/// Each comparison that failed with its diff, the trace of a crash, and the new findings.
fn failure_lines(cell: &Cell) -> Vec<String> {
    let mut lines = Vec::new();
    for comparison in cell.distinct_comparisons() {
        lines.push(comparison.message.to_owned());
        if let Some([expected, printed]) = comparison.texts {
            lines.extend(["--- expected".to_owned(), "+++ printed".to_owned()]);
            lines.extend(shortened(unified_diff(expected, printed), DIFF_LINES_SHOWN));
        }
    }
    lines.extend(cell.trace.iter().map(|trace| trace.replace('\t', "    ")));
    lines.extend(cell.new_findings_in_words());
    lines
}

/// XML has no way to write most control characters, even escaped.
fn xml(text: &str) -> String {
    visible(text).into_owned()
}
