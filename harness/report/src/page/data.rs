//! The results in the shape that the page's script reads; `assets/data.js` has the same types.

use std::borrow::Cow;
use std::collections::BTreeSet;

use indexmap::IndexSet;
use itertools::Itertools;
use planproof_display::{visible, visible_lines};
use serde::Serialize;

use super::colour::Line;
use super::side_by_side::{Row, SideBySide};
use super::steps::{self, Part};
use crate::classes::{Class, Harm, finding_in_words};
use crate::comparisons::Comparison;
use crate::counts::Kind;
use crate::model::{Case, CaseKind, Cell, Difference, Fault, Finding, Outcome, Results};
use crate::problems::{Problem, Problems};

const EXCERPT_LINES: usize = 12;

#[derive(Serialize)]
pub struct Data<'a> {
    releases: Vec<Column<'a>>,
    /// Who printed the cases' reference texts, as the object of a sentence.
    reference: &'static str,
    /// Those that fail, then those that are accepted.
    problems: Vec<ProblemData<'a>>,
    gone: Vec<Cow<'a, str>>,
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
    path: Option<Cow<'a, str>>,
    flags: String,
}

#[derive(Serialize)]
struct ProblemData<'a> {
    title: &'a str,
    accepted: bool,
    /// Whether it is a leak or a crash.
    look: Option<Harm>,
    extent: String,
    findings: &'a BTreeSet<String>,
    /// The smallest case, and a column in which it has the problem.
    example: (Cow<'a, str>, usize),
    /// An index into [`Data::diffs`], if the example has texts that differ. Otherwise `excerpt` shows the problem.
    diff: Option<usize>,
    excerpt: String,
}

#[derive(Serialize)]
struct CaseData<'a> {
    name: Cow<'a, str>,
    kind: Option<CaseKind>,
    family: Cow<'a, str>,
    title: Cow<'a, str>,
    source: String,
    rerun: &'a str,
    /// Indices into [`Data::cells`].
    cells: Vec<usize>,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
struct CellData<'a> {
    kind: Kind,
    look: Class,
    classes: Vec<Class>,
    faults: Vec<(&'a str, Harm)>,
    /// The panic, the reason for skipping, or what went wrong apart from `mismatches`.
    note: String,
    trace: String,
    rerun: Option<&'a str>,
    differences: &'a [String],
    findings: Vec<FindingData<'a>>,
    /// Indices into [`Data::problems`].
    problems: Vec<usize>,
    mismatches: Vec<MismatchData>,
    /// What each step of a scenario shows.
    parts: Vec<PartData<'a>>,
    /// Without mismatches or parts, the diff of the reference and the printed text.
    diff: Option<usize>,
    /// The first column in which the case has the same text. There is none if nothing was printed.
    text: Option<usize>,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
struct FindingData<'a> {
    label: String,
    path: Cow<'a, str>,
    message: String,
    faults: &'a [String],
    leak: bool,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
struct MismatchData {
    message: String,
    /// An index into [`Data::diffs`] of what was expected and what was printed.
    diff: usize,
    step: Option<usize>,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
struct PartData<'a> {
    step: usize,
    title: Cow<'a, str>,
    diff: usize,
}

impl<'a> Data<'a> {
    pub fn new(results: &'a Results, problems: &'a Problems<'a>) -> Data<'a> {
        let mut pairs = SideBySide::default();
        let all_problems = || problems.failing.iter().chain(&problems.accepted).enumerate();
        let cells_in = |(index, problem): (usize, &'a Problem)| problem.cells.iter().map(move |&cell| (cell, index));
        let mut problems_of_cells = all_problems().flat_map(cells_in).into_group_map();

        let mut cells = IndexSet::new();
        let case_data = |(index, case): (usize, &'a Case)| {
            let cell_index = |(column, cell)| {
                let problems = problems_of_cells.remove(&(index, column)).unwrap_or_default();
                cells.insert_full(CellData::new(case, cell, problems, &mut pairs)).0
            };
            CaseData {
                name: visible(&case.name),
                kind: case.kind,
                family: visible(&case.family),
                title: visible(&case.title),
                source: with_tabs(&case.source),
                rerun: &case.rerun,
                cells: case.cells.iter().enumerate().map(cell_index).collect(),
            }
        };
        let cases = results.cases.iter().enumerate().map(case_data).collect();
        let problem_data = |(index, problem): (usize, &'a Problem<'a>)| ProblemData {
            title: &problem.title,
            accepted: index >= problems.failing.len(),
            look: problem.is_leak.then_some(Harm::Leak).or(problem.is_crash.then_some(Harm::Crashes)),
            extent: visible(&results.extent_in_words(&problem.extent)).into_owned(),
            findings: &problem.findings,
            example: (visible(&problem.example.case.name), problem.example.column),
            diff: problem.example.texts().map(|texts| pairs.add(texts)),
            excerpt: problem.example.excerpt(EXCERPT_LINES).join("\n"),
        };
        let problems = all_problems().map(problem_data).collect();
        let columns = results.releases.iter().enumerate().map(|(column, release)| Column {
            name: visible(&release.name),
            path: release.path.as_deref().map(visible),
            flags: results.rerun_flags(column),
        });
        Data {
            releases: columns.collect(),
            reference: if results.baseline.is_some() { "the baseline" } else { "the newest Terraform" },
            problems,
            gone: results.no_longer_happening.iter().map(|sentence| visible(sentence)).collect(),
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
    fn new(case: &'a Case, cell: &'a Cell, problems: Vec<usize>, pairs: &mut SideBySide<'a>) -> CellData<'a> {
        let comparisons = cell.distinct_comparisons();
        let note = match &cell.outcome {
            Outcome::Crashes { panic, .. } => panic.clone(),
            Outcome::Skipped { reason } => reason.clone(),
            _ => comparisons.iter().filter(|it| it.texts.is_none()).map(|it| it.message).join("\n"),
        };
        let is_scenario = case.kind == Some(CaseKind::Scenario);
        let mismatch = |it: &Comparison<'a>| {
            let step = it.site.filter(|_| is_scenario).map(|site| site.step);
            Some(MismatchData { message: visible_lines(it.message), diff: pairs.add(it.texts?), step })
        };
        let mismatches = comparisons.iter().filter_map(mismatch).collect_vec();

        // Beside what is wrong, a scenario's texts are only its background, and are compared with nothing.
        let printed = cell.text.as_ref().unwrap_or(&case.reference);
        let texts = [if mismatches.is_empty() { &case.reference } else { printed }, printed].map(String::as_str);
        let part = |Part { step, title, texts }| PartData { step, title: visible(title), diff: pairs.add(texts) };
        let parts = steps::parts(texts).into_iter().filter(|_| is_scenario).map(part).collect_vec();
        let drawn = |finding: &'a Finding| FindingData {
            label: finding_in_words(&finding.kind),
            path: visible(&finding.path),
            message: visible_lines(&finding.message),
            faults: &finding.faults,
            leak: finding.is_leak(),
        };
        CellData {
            kind: cell.kind(),
            look: cell.look(),
            classes: cell.classes(),
            faults: cell.faults(),
            note: visible_lines(&note),
            trace: with_tabs(cell.trace.as_deref().unwrap_or_default().trim()),
            rerun: cell.rerun.as_deref(),
            differences: cell.outcome.differences(),
            findings: cell.findings.iter().map(drawn).collect(),
            problems,
            diff: (mismatches.is_empty() && parts.is_empty()).then(|| pairs.add(texts)),
            mismatches,
            parts,
            text: case.cells.iter().position(|other| other.text.is_some() && other.text == cell.text),
        }
    }
}

/// `text` with its control characters drawn, but for the tabs and line feeds that lay it out.
fn with_tabs(text: &str) -> String {
    text.lines().map(|line| line.split('\t').map(visible).join("\t")).join("\n")
}
