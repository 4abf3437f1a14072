//! Lists the causes of each cell that fails, or that would fail if its changes were not accepted.

use std::collections::HashSet;

use indexmap::IndexMap;
use itertools::Itertools;
use planproof_accepted::{Key, Occurrence};
use rayon::prelude::*;

use super::splitting::KnownChanges;
use crate::changes::{Change, ELLIPSIS, Edit, Secrets, edits};
use crate::comparisons::Comparison;
use crate::counts::Status;
use crate::model::{Case, Cell, Results};

/// The place, in the file of accepted changes, of a change that belongs to no one case.
pub const AROUND_THE_RESOURCES: &str = "the text around the resources";
/// Comes between a case's name and the number of a change that happens in it again.
const REPEAT_MARK: &str = ", occurrence ";
/// Comes between a case's name and the attribute of a finding.
const PATH_MARK: &str = ", at ";

/// The cells of one case that fail alike.
pub struct Failure<'r> {
    pub case: usize,
    pub columns: Vec<usize>,
    pub cell: &'r Cell,
    pub comparisons: Vec<Comparison<'r>>,
    pub causes: Vec<Cause>,
    secrets: Secrets,
}

pub struct Cause {
    pub edit: Edit,
    /// An index into [`Failure::comparisons`], which for a finding is past their end.
    pub comparison: usize,
    /// How the file of accepted changes lists this cause.
    pub occurrence: Occurrence,
}

/// `listed` has the changes that are accepted somewhere, in the file's words.
pub fn failures<'r>(results: &'r Results, listed: &HashSet<&str>) -> Vec<Failure<'r>> {
    let of_case = |(index, case)| failures_of_case(results, index, case);
    let mut failures: Vec<Failure> = results.cases.par_iter().enumerate().flat_map_iter(of_case).collect();
    let seen = failures.iter().flat_map(|failure| &failure.causes).map(|cause| cause.occurrence.what.as_str());
    let known = KnownChanges { listed, seen: seen.unique().map(str::to_owned).collect() };
    failures.par_iter_mut().for_each(|failure| {
        failure.split_causes(&known);
        failure.number_repeats();
    });
    failures
}

/// The name of the case that a cause's place is in.
pub fn case_of_place(place: &str) -> &str {
    [PATH_MARK, REPEAT_MARK].iter().find_map(|mark| place.split_once(mark)).map_or(place, |(case, _)| case)
}

fn failures_of_case<'r>(results: &Results, index: usize, case: &'r Case) -> Vec<Failure<'r>> {
    let mut alike: IndexMap<&Cell, Vec<usize>> = IndexMap::new();
    for (column, cell) in case.cells.iter().enumerate() {
        if cell.accepted || cell.status() == Status::Failed {
            alike.entry(cell).or_default().push(column);
        }
    }
    let failure = |(cell, columns): (&'r Cell, Vec<usize>)| {
        let secrets = Secrets::of_case(&case.source, &case.reference);
        let mut failure =
            Failure { case: index, columns, cell, comparisons: cell.comparisons(), causes: Vec::new(), secrets };
        failure.causes = failure.find_causes(results, case);
        failure
    };
    alike.into_iter().map(failure).collect()
}

impl Failure<'_> {
    fn find_causes(&self, results: &Results, case: &Case) -> Vec<Cause> {
        let whole = |change| Edit { change, phrase: 0, line: 0, is_side_effect: false };
        let mut causes = Vec::new();
        for (index, comparison) in self.comparisons.iter().enumerate() {
            let place = if comparison.is_surrounding { AROUND_THE_RESOURCES } else { &case.name };
            let mut edits = match comparison.texts {
                Some([expected, printed]) => edits(expected, printed),
                None => vec![whole(Change::Message(repeatable(comparison.message, results)))],
            };
            if comparison.is_surrounding {
                // What a summary line counts depends on which cases were planned together.
                edits.iter_mut().for_each(|edit| edit.change.forget_counts_of_line());
            }
            causes.extend(edits.into_iter().map(|edit| self.cause(edit, index, place.to_owned())));
        }
        // The audit reads the printed text, so what it finds in a changed text follows from the change.
        if self.comparisons.iter().all(|comparison| comparison.texts.is_none()) {
            for (index, finding) in self.cell.findings.iter().filter(|finding| finding.is_new()).enumerate() {
                let change = Change::Finding { kind: finding.kind.clone(), message: finding.message.clone() };
                let path = Change::Message(finding.path.clone()).exactly(&self.secrets);
                let place = if path.is_empty() { case.name.clone() } else { format!("{}{PATH_MARK}{path}", case.name) };
                causes.push(self.cause(whole(change), self.comparisons.len() + index, place));
            }
        }
        causes
    }

    fn cause(&self, edit: Edit, comparison: usize, place: String) -> Cause {
        let what = edit.change.exactly(&self.secrets);
        let key = Key::new("change").with("change", &what);
        Cause { occurrence: Occurrence { key, in_version_1: Some(what.clone()), what, place }, edit, comparison }
    }

    fn split_causes(&mut self, known: &KnownChanges) {
        for cause in std::mem::take(&mut self.causes) {
            let Some(parts) = known.split(&cause.edit.change, &self.secrets) else {
                self.causes.push(cause);
                continue;
            };
            for change in parts {
                let part = self.cause(Edit { change, ..cause.edit }, cause.comparison, cause.occurrence.place.clone());
                self.causes.push(part);
            }
        }
    }

    /// A change that is accepted once in a case is not accepted a second time.
    fn number_repeats(&mut self) {
        let mut times: IndexMap<(usize, String), usize> = IndexMap::new();
        for cause in self.causes.iter_mut().filter(|cause| cause.occurrence.place != AROUND_THE_RESOURCES) {
            let time = times.entry((cause.comparison, cause.occurrence.what.clone())).or_default();
            *time += 1;
            if *time > 1 {
                cause.occurrence.place += &format!("{REPEAT_MARK}{time}");
            }
        }
    }
}

/// `message` without what differs from run to run: the paths of binaries and of temporary files, and pointers.
fn repeatable(message: &str, results: &Results) -> String {
    let is_a_binary = |word: &str| {
        let mut binaries = results.releases.iter().chain(&results.baseline);
        binaries.any(|binary| binary.tool.contains(['/', '\\']) && word.contains(&binary.tool))
    };
    let varies = |word: &str| {
        let bare = word.trim_start_matches(['"', '\'', '(', '[']);
        (bare.starts_with('/') && bare.len() > 1) || word.contains("0x") || is_a_binary(word)
    };
    let steady = message.split_whitespace().map(|word| if varies(word) { ELLIPSIS } else { word }).join(" ");
    if steady.is_empty() { "it fails, with no message".to_owned() } else { steady }
}
