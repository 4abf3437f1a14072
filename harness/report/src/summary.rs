//! The terminal summary: what was seen, grouped by behaviour rather than by cell.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use itertools::Itertools;

use crate::counts::Status;
use crate::model::{Case, Cell, Outcome, Results};
use planproof_display::{counted, unified_diff, visible};

const FAILURES_SHOWN: usize = 20;
const DIFF_LINES_SHOWN: usize = 60;

/// Where a behaviour was seen, as indices of cases and releases.
#[derive(Default)]
struct Extent {
    cases: BTreeSet<usize>,
    releases: BTreeSet<usize>,
}

impl Results {
    /// Plain text that is safe for a terminal. Its last line is the [`Counts`](crate::Counts).
    pub fn summary(&self) -> String {
        let sections = [
            ("Named differences", self.difference_lines()),
            ("Crashes, as predicted", self.crash_lines()),
            ("Known faults", self.fault_lines()),
            ("Skipped", self.skip_lines()),
            ("Failed", self.failure_lines()),
        ];
        let mut summary = String::new();
        for (heading, lines) in sections.iter().filter(|(_, lines)| !lines.is_empty()) {
            let body =
                lines.iter().map(|line| format!("  {}", visible(line)).trim_end_matches(' ').to_owned()).join("\n");
            summary += &format!("{heading}:\n{body}\n\n");
        }
        format!("{summary}{}\n", self.counts())
    }

    fn difference_lines(&self) -> Vec<String> {
        let line = |(name, extent): (&str, Extent)| {
            let difference = self.differences.iter().find(|difference| difference.name == name);
            let phrase = difference.map_or_else(|| self.names(&extent.releases), |known| known.phrase.clone());
            format!("{name}: {phrase}, {}", counted(extent.cases.len(), "case"))
        };
        self.group(|cell| cell.outcome.differences().iter().map(String::as_str).collect()).map(line).collect()
    }

    fn crash_lines(&self) -> Vec<String> {
        let crashes = self.group(|cell| match &cell.outcome {
            Outcome::Crashes { difference, panic } => vec![(difference, panic)],
            _ => vec![],
        });
        crashes.map(|((name, panic), extent)| format!("{name}: {panic} ({})", self.describe(&extent))).collect()
    }

    fn fault_lines(&self) -> Vec<String> {
        let faults = self.group(|cell| {
            let findings = cell.findings.iter();
            findings.flat_map(|finding| finding.faults.iter().map(|name| (name, &finding.kind))).collect()
        });
        faults.map(|((name, kind), extent)| format!("{name}: {kind} in {}", self.describe(&extent))).collect()
    }

    fn skip_lines(&self) -> Vec<String> {
        let skips = self.group(|cell| cell.outcome.skip_reason().into_iter().collect());
        skips.map(|(reason, extent)| format!("{reason} ({})", self.describe(&extent))).collect()
    }

    fn failure_lines(&self) -> Vec<String> {
        let failing = |case: &&Case| case.cells.iter().any(|cell| cell.status() == Status::Failed);
        let mut cases = self.cases.iter().filter(failing);
        let mut lines = cases.by_ref().take(FAILURES_SHOWN).flat_map(|case| self.case_failures(case)).collect_vec();
        match cases.count() {
            0 => drop(lines.pop()),
            more => lines.push(format!("and {} more; `--out DIR` reports them all", counted(more, "case"))),
        }
        lines
    }

    /// Each way in which `case` failed, once for all the releases that failed alike, and a blank line after it.
    fn case_failures(&self, case: &Case) -> Vec<String> {
        let mut alike: IndexMap<Vec<String>, BTreeSet<usize>> = IndexMap::new();
        for (release, cell) in case.cells.iter().enumerate().filter(|(_, cell)| cell.status() == Status::Failed) {
            alike.entry(cell.failure_lines()).or_default().insert(release);
        }
        let mut lines = Vec::new();
        for (failure, releases) in alike {
            lines.push(format!("{} on {}: {}", case.name, self.names(&releases), case.title));
            lines.extend(failure.iter().map(|line| format!("  {line}")));
            let tools = releases.iter().filter_map(|&index| self.releases.get(index));
            lines.push(format!("  rerun: {}{}", case.rerun, tools.map(|release| release.tool_flag()).join("")));
            lines.push(String::new());
        }
        lines
    }

    /// The behaviours that `keys` finds in cells, the most widespread first.
    fn group<'a, Key: Ord + std::hash::Hash>(
        &'a self,
        keys: impl Fn(&'a Cell) -> Vec<Key>,
    ) -> impl Iterator<Item = (Key, Extent)> {
        let mut groups: IndexMap<Key, Extent> = IndexMap::new();
        for (case_index, case) in self.cases.iter().enumerate() {
            for (release_index, cell) in case.cells.iter().enumerate() {
                for key in keys(cell) {
                    let extent = groups.entry(key).or_default();
                    extent.cases.insert(case_index);
                    extent.releases.insert(release_index);
                }
            }
        }
        groups.sorted_by(|a, a_extent, b, b_extent| (b_extent.cases.len(), a).cmp(&(a_extent.cases.len(), b)))
    }

    fn describe(&self, extent: &Extent) -> String {
        format!("{} on {}", counted(extent.cases.len(), "case"), self.names(&extent.releases))
    }

    /// Such as `terraform@1.5.7 to 1.9.2, opentofu@1.9.1`: neighbouring releases of one tool read as a range.
    fn names(&self, releases: &BTreeSet<usize>) -> String {
        let columns =
            self.releases.iter().enumerate().map(|(index, release)| (releases.contains(&index), &release.name));
        let runs = columns.chunk_by(|&(seen, name)| (seen, name.split('@').next()));
        let describe_run = |names: Vec<&String>| match names[..] {
            [first, _, .., last] => {
                format!("{first} to {}", last.split_once('@').map_or(&**last, |(_, version)| version))
            }
            _ => names.iter().join(", "),
        };
        let seen = runs.into_iter().filter(|((seen, _), _)| *seen);
        seen.map(|(_, run)| describe_run(run.map(|(_, name)| name).collect())).join(", ")
    }
}

impl Outcome {
    pub(crate) fn skip_reason(&self) -> Option<&str> {
        match self {
            Outcome::Skipped { reason } => Some(reason),
            Outcome::Shown => Some("the release is too old to judge, so its text is only shown"),
            _ => None,
        }
    }
}

impl Cell {
    /// Why this cell fails: the message, a diff if there is one, and the new findings.
    pub(crate) fn failure_lines(&self) -> Vec<String> {
        let mut failure = Vec::new();
        if let Outcome::Unexplained { message, expected } = &self.outcome {
            failure.extend(message.lines().map(str::to_owned));
            if let (Some(expected), Some(printed)) = (expected, &self.text)
                && expected != printed
            {
                let mut diff = unified_diff(expected, printed).into_iter();
                failure.extend(["--- expected".to_owned(), "+++ printed".to_owned()]);
                failure.extend(diff.by_ref().take(DIFF_LINES_SHOWN));
                failure.extend((diff.len() > 0).then(|| format!("and {} more", counted(diff.len(), "line"))));
            }
        }
        for finding in self.findings.iter().filter(|finding| finding.is_new()) {
            let place = if finding.path.is_empty() { String::new() } else { format!(" at {}", finding.path) };
            failure.push(format!("new fault, {}{place}: {}", finding.kind, finding.message));
        }
        failure
    }
}
