//! Lists the causes of each cell that fails, or that would fail if its changes were not accepted.

use std::collections::HashSet;

use indexmap::IndexMap;
use itertools::Itertools;
use planproof_accepted::Occurrence;
use rayon::prelude::*;

use super::splitting::KnownChanges;
use crate::changes::{Change, ELLIPSIS, Edit, Secrets, edits};
use crate::comparisons::Comparison;
use crate::counts::Status;
use crate::mismatch::MismatchKind;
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
    let seen = failures
        .iter()
        .flat_map(|failure| &failure.causes)
        .filter_map(|cause| cause.occurrence.in_version_1.as_deref());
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
        let secrets = Secrets::of_case(case);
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
        let place_of = |path: &str| match self.secrets.quote_message(path) {
            path if path.is_empty() => case.name.clone(),
            path => format!("{}{PATH_MARK}{path}", case.name),
        };
        let mut causes = Vec::new();
        for (index, comparison) in self.comparisons.iter().enumerate().filter(|(_, it)| !it.kind.is_leak()) {
            let place = if comparison.is_surrounding { AROUND_THE_RESOURCES } else { &place_in(case, comparison) };
            let mut edits = match (comparison.site.and_then(|site| site.change.clone()), comparison.texts) {
                (Some(change), _) => vec![whole(Change::InScenario(change))],
                (None, Some([expected, printed])) => edits(expected, printed),
                (None, None) => vec![whole(message_of(comparison, results))],
            };
            if comparison.is_surrounding {
                // What a summary line counts depends on which cases were planned together.
                edits.iter_mut().for_each(|edit| edit.change.forget_counts_of_line());
            }
            causes.extend(edits.into_iter().map(|edit| self.cause(edit, index, place.to_owned())));
        }

        // A plan's text is made from its JSON, so other values there and other words here are one problem.
        let is_plain_text =
            |it: &Comparison<'_>| it.kind == MismatchKind::Text && it.site.is_none() && !it.is_surrounding;
        for cause in causes.iter_mut().filter(|_| self.comparisons.iter().any(is_plain_text)) {
            cause.edit.is_side_effect |= matches!(&cause.edit.change, Change::InScenario(it) if it.is_in_behaviour);
        }

        let (mut leaks, has_texts) = (Vec::new(), self.comparisons.iter().any(|comparison| comparison.texts.is_some()));
        for (index, leak) in self.comparisons.iter().enumerate().filter(|(_, it)| it.kind.is_leak()) {
            leaks.push((
                Change::Leak(leak.kind),
                index,
                leak.site.map_or_else(|| place_of(leak.detail), |_| place_in(case, leak)),
            ));
        }
        for (index, finding) in self.cell.findings.iter().filter(|finding| finding.is_new()).enumerate() {
            let change = Change::Finding { kind: finding.kind.clone(), message: finding.message.clone() };
            let (index, place) = (self.comparisons.len() + index, place_of(&finding.path));
            if finding.holds_in_changed_text() {
                leaks.push((change, index, place));
            } else if !has_texts {
                causes.push(self.cause(whole(change), index, place));
            }
        }
        // A leak in the text is one problem, whichever words it changes. Those words are its example.
        let is_own_text = |cause: &Cause| {
            self.comparisons.get(cause.comparison).is_some_and(|it| it.texts.is_some() && !it.is_surrounding)
        };
        let shown_at = causes.iter().find(|cause| is_own_text(cause)).map(|cause| (cause.comparison, cause.edit.line));
        for (change, index, place) in leaks {
            let shown_at = shown_at.filter(|_| change != Change::Leak(MismatchKind::LeakInOtherOutput));
            for cause in causes.iter_mut().filter(|cause| shown_at.is_some() && is_own_text(cause)) {
                cause.edit.is_side_effect |= !cause.edit.change.is_leak();
            }
            let (index, line) = shown_at.unwrap_or((index, 0));
            causes.push(self.cause(Edit { line, ..whole(change) }, index, place));
        }
        causes
    }

    fn cause(&self, edit: Edit, comparison: usize, place: String) -> Cause {
        let (change, secrets) = (&edit.change, &self.secrets);
        let mut key = change.key(secrets);
        if self.comparisons.get(comparison).is_some_and(|it| it.kind == MismatchKind::Json && it.site.is_none())
            && !change.is_leak()
        {
            key = key.with("in", "json");
        }
        let (what, in_version_1) = (change.exactly(secrets), Some(change.in_version_1(secrets)));
        Cause { occurrence: Occurrence { key, what, place, in_version_1 }, edit, comparison }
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
        let mut times: IndexMap<(usize, Option<String>), usize> = IndexMap::new();
        for cause in self
            .causes
            .iter_mut()
            .filter(|cause| cause.occurrence.place != AROUND_THE_RESOURCES && !cause.edit.change.is_leak())
        {
            let time = times.entry((cause.comparison, cause.occurrence.in_version_1.clone())).or_default();
            *time += 1;
            if *time > 1 {
                cause.occurrence.place += &format!("{REPEAT_MARK}{time}");
            }
        }
    }
}

fn place_in(case: &Case, comparison: &Comparison<'_>) -> String {
    match comparison.site.filter(|site| !site.place.is_empty()) {
        Some(site) => format!("{}{PATH_MARK}{}", case.name, site.place),
        None => case.name.clone(),
    }
}

fn message_of(comparison: &Comparison<'_>, results: &Results) -> Change {
    let [message, detail] = [comparison.message, comparison.detail].map(|text| repeatable(text, results));
    let message = if message.is_empty() { "it fails, with no message".to_owned() } else { message };
    Change::Message { kind: comparison.kind, message, detail }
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
    message.split_whitespace().map(|word| if varies(word) { ELLIPSIS } else { word }).join(" ")
}
