//! The results in the shape that the page's script reads; `assets/data.js` has the same types.

use std::borrow::Cow;

use indexmap::IndexSet;
use itertools::Itertools;
use serde::Serialize;

use super::colour::Line;
use super::side_by_side::{Row, SideBySide};
use crate::counts::Status;
use crate::model::{Case, Cell, Difference, Fault, Finding, Outcome, Results};
use planproof_display::{visible, visible_lines};

#[derive(Serialize)]
pub struct Data<'a> {
    releases: Vec<Column<'a>>,
    differences: &'a [Difference],
    faults: &'a [Fault],
    cases: Vec<CaseData<'a>>,
    cells: Vec<CellData<'a>>,
    diffs: Vec<Vec<Row>>,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Column<'a> {
    name: Cow<'a, str>,
    flag: String,
}

#[derive(Serialize)]
struct CaseData<'a> {
    name: Cow<'a, str>,
    family: Cow<'a, str>,
    title: Cow<'a, str>,
    source: String,
    rerun: &'a str,
    /// Indices into [`Data::cells`].
    cells: Vec<usize>,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
struct CellData<'a> {
    /// The outcome, or `failed`.
    kind: &'static str,
    /// The panic, the reason for skipping, or what went wrong.
    note: String,
    differences: &'a [String],
    findings: Vec<Finding>,
    /// An index into [`Data::diffs`].
    diff: usize,
    /// Whether the left side is the text expected of this release, and not the reference.
    expected: bool,
    printed: bool,
}

impl<'a> Data<'a> {
    pub fn new(results: &'a Results) -> Data<'a> {
        let mut pairs = SideBySide::default();
        let mut cells = IndexSet::new();
        let case_data = |case: &'a Case| CaseData {
            name: visible(&case.name),
            family: visible(&case.family),
            title: visible(&case.title),
            source: case.source.lines().map(|line| line.split('\t').map(visible).join("\t")).join("\n"),
            rerun: &case.rerun,
            cells: case.cells.iter().map(|cell| cells.insert_full(CellData::new(case, cell, &mut pairs)).0).collect(),
        };
        let cases = results.cases.iter().map(case_data).collect();
        let columns = results.releases.iter();
        Data {
            releases: columns
                .enumerate()
                .map(|(column, release)| Column { name: visible(&release.name), flag: results.rerun_flags(column) })
                .collect(),
            differences: &results.differences,
            faults: &results.faults,
            cases,
            cells: Vec::from_iter(cells),
            diffs: pairs.diffs,
            lines: Vec::from_iter(pairs.lines),
        }
    }
}

impl<'a> CellData<'a> {
    fn new(case: &'a Case, cell: &'a Cell, pairs: &mut SideBySide<'a>) -> CellData<'a> {
        let (kind, note, expected) = match &cell.outcome {
            Outcome::Same => ("same", "", None),
            Outcome::Differs { .. } => ("differs", "", None),
            Outcome::Crashes { panic, .. } => ("crashes", panic.as_str(), None),
            Outcome::Skipped { reason } => ("skipped", reason.as_str(), None),
            Outcome::Shown => ("shown", "", None),
            Outcome::Unexplained { message, expected } => ("failed", message.as_str(), expected.as_deref()),
        };
        let left = expected.unwrap_or(&case.reference);
        let drawn = |finding: &Finding| Finding {
            path: visible(&finding.path).into_owned(),
            message: visible_lines(&finding.message),
            ..finding.clone()
        };
        CellData {
            kind: if cell.status() == Status::Failed { "failed" } else { kind },
            note: visible_lines(note),
            differences: cell.outcome.differences(),
            findings: cell.findings.iter().map(drawn).collect(),
            diff: pairs.add([left, cell.text.as_deref().unwrap_or(left)]),
            expected: expected.is_some(),
            printed: cell.text.is_some(),
        }
    }
}
