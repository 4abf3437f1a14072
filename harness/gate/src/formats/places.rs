//! Says where a problem is, in the few lines that a person will read.

use std::borrow::Cow;

use itertools::Itertools;
use planproof_audit::{Finding, Kind, Severity};
use planproof_plan::without_instance_keys;
use planproof_sources::Location;

use crate::report::{Problem, Report, Reported};

const MAX_PATHS: usize = 10;
const MAX_CHARACTERS: usize = 300;
/// How many instances of one block an annotation names.
const MAX_INSTANCES: usize = 5;

/// The findings of one problem on one resource instance or output.
pub struct Place<'r> {
    pub address: Cow<'r, str>,
    pub location: Option<&'r Location>,
    findings: &'r [&'r Reported],
}

/// What is wrong at one or more paths.
pub struct Statement<'r> {
    pub kind: Kind,
    pub paths: Vec<Cow<'r, str>>,
    pub more_paths: usize,
    pub message: Cow<'r, str>,
}

/// A problem at one block of the configuration, which is what an annotation or an alert points at.
pub struct Annotation<'r> {
    pub severity: Severity,
    /// The address without its instance keys.
    pub block: String,
    pub location: Option<&'r Location>,
    /// Several lines of plain text.
    pub message: String,
}

pub fn places<'r>(findings: &'r [&'r Reported]) -> Vec<Place<'r>> {
    let place = |findings: &'r [&'r Reported]| Place {
        address: clipped(&findings[0].finding.address),
        location: findings[0].location.as_ref(),
        findings,
    };
    findings.chunk_by(|one, next| one.finding.address == next.finding.address).map(place).collect()
}

impl<'r> Place<'r> {
    pub fn statements(&self) -> impl Iterator<Item = Statement<'r>> + use<'r> {
        let says = |reported: &'r Reported| (reported.finding.kind, &reported.finding.message);
        self.findings.chunk_by(move |one, next| says(one) == says(next)).map(|alike| {
            let Finding { kind, message, .. } = &alike[0].finding;
            let mut paths = alike.iter().map(|reported| &reported.finding.path).filter(|path| !path.is_empty());
            let first_paths = paths.by_ref().take(MAX_PATHS).map(|path| clipped(path)).collect();
            Statement { kind: *kind, paths: first_paths, more_paths: paths.count(), message: clipped(message) }
        })
    }
}

impl Statement<'_> {
    /// Such as `hidden-change at a, b: the plan …`. `code` and `words` write a path and the message.
    pub fn written(&self, code: impl Fn(&str) -> String, words: impl Fn(&str) -> String) -> String {
        let at = if self.paths.is_empty() { "" } else { " at " };
        let paths = self.paths.iter().map(|path| code(path)).join(", ");
        let more = if self.more_paths > 0 { format!(" and {} more", self.more_paths) } else { String::new() };
        format!("{}{at}{paths}{more}: {}", self.kind, words(&self.message))
    }

    pub fn plain(&self) -> String {
        self.written(str::to_owned, str::to_owned)
    }
}

/// One annotation of each problem, then the second of each, and so on. A list that is cut still has every problem.
pub fn annotations_in_turns(report: &Report) -> Vec<(&Problem, Annotation<'_>)> {
    let numbered = |problem| annotations(report, problem).into_iter().map(move |one| (problem, one)).enumerate();
    report.problems.iter().flat_map(numbered).sorted_by_key(|(turn, _)| *turn).map(|(_, one)| one).collect()
}

fn annotations<'r>(report: &'r Report, problem: &Problem) -> Vec<Annotation<'r>> {
    let advice = [Some(problem.description()), problem.fix(), problem.remedy()].into_iter().flatten().join(" ");
    let links = problem.cause.iter().flat_map(|cause| cause.links());
    let advice = [advice].into_iter().chain(links.map(|link| format!("{}: {}", link.label, link.url))).join("\n");

    let findings = report.findings_of(problem);
    let by_block =
        findings.iter().enumerate().into_group_map_by(|(_, one)| without_instance_keys(&one.finding.address));
    let annotation = |numbered: Vec<(usize, &&'r Reported)>| {
        let findings = numbered.into_iter().map(|(_, reported)| *reported).collect_vec();
        let places = places(&findings);
        let lines = places.iter().flat_map(|place| place.statements().map(move |statement| (place, statement)));
        let mut lines = lines.map(|(place, statement)| format!("{}: {}\n", place.address, statement.plain()));
        let mut message: String = lines.by_ref().take(MAX_INSTANCES).collect();
        message.extend(Some(lines.count()).filter(|more| *more > 0).map(|more| format!("… and {more} more\n")));
        let Reported { finding, location, .. } = findings[0];
        let block = without_instance_keys(&finding.address).to_string();
        Annotation { severity: finding.severity, block, location: location.as_ref(), message: message + &advice }
    };
    by_block.into_values().sorted_by_key(|numbered| numbered[0].0).map(annotation).collect()
}

/// A key or a value may be of any length, and one must not use up a whole comment.
pub fn clipped(text: &str) -> Cow<'_, str> {
    text.char_indices().nth(MAX_CHARACTERS).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]).into())
}
