//! `junit.xml`: a suite for each release, and a test for each cell.

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::counts::Status;
use crate::model::{Case, Cell, Release, Results};
use planproof_display::{visible, visible_lines};

pub fn write(results: &Results) -> Result<String> {
    let mut report = Report::new("planproof matrix");
    for (column, release) in results.releases.iter().enumerate() {
        let mut suite = TestSuite::new(xml(&release.name));
        suite.add_test_cases(results.cases.iter().map(|case| test(case, release, &case.cells[column])));
        report.add_test_suite(suite);
    }
    Ok(report.to_string()?)
}

fn test(case: &Case, release: &Release, cell: &Cell) -> TestCase {
    let status = match cell.status() {
        Status::Passed => TestCaseStatus::success(),
        Status::Skipped => {
            let mut status = TestCaseStatus::skipped();
            status.set_message(xml(cell.outcome.skip_reason().unwrap_or_default()));
            status
        }
        Status::Failed => {
            let mut lines = cell.failure_lines();
            lines.push(format!("rerun: {}{}", case.rerun, release.tool_flag()));
            let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
            status.set_message(xml(&lines[0])).set_description(visible_lines(&lines.join("\n")));
            status
        }
    };
    // Viewers tell tests apart by class and name, whatever their suite.
    let mut test = TestCase::new(xml(&case.name), status);
    test.set_classname(xml(&release.name));
    test
}

/// XML has no way to write most control characters, even escaped.
fn xml(text: &str) -> String {
    visible(text).into_owned()
}
