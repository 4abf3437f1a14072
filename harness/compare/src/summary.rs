//! The verdicts as JSON, and as text that is grouped by cause.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use itertools::Itertools;
use planproof_display::visible;
use serde::Serialize;

use crate::verdict::{Failing, Failure, PlanDifference, TextDifference, Verdict};

const FORMAT_VERSION: u32 = 1;
const MAX_LISTED_CHANGES: usize = 20;

#[derive(Serialize)]
pub struct Comparison {
    version: u32,
    tools: Vec<String>,
    configurations: Vec<Row>,
}

#[derive(Serialize)]
pub(crate) struct Row {
    pub path: String,
    #[serde(flatten)]
    pub verdict: Verdict,
}

/// The most urgent first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    NewlyFails,
    PlanDiffers,
    NoLongerFails,
    FailsOnAll,
    TextOnly,
    Same,
}

impl Comparison {
    pub(crate) fn new(tools: Vec<String>, mut configurations: Vec<Row>) -> Comparison {
        configurations.sort_by_key(Row::section);
        Comparison { version: FORMAT_VERSION, tools, configurations }
    }

    /// Whether every tool plans the same changes for every configuration.
    pub fn all_agree(&self) -> bool {
        self.configurations.iter().all(|row| row.section() >= Section::TextOnly)
    }

    pub fn json(&self) -> serde_json::Result<String> {
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }

    pub fn text(&self) -> String {
        let mut lines = Vec::new();
        for rows in self.configurations.chunk_by(|a, b| a.section() == b.section()) {
            if rows[0].section() == Section::Same {
                lines.push(format!("same ({})", rows.len()));
                lines.extend(rows.iter().map(|row| format!("  {}", row.path)));
            } else {
                lines.push(format!("{} ({})", rows[0].section().title(), rows.len()));
                self.list_causes(rows, &mut lines);
            }
            lines.push(String::new());
        }
        lines.push(self.counts());
        lines.iter().map(|line| visible(line) + "\n").collect()
    }

    /// The commonest cause first.
    fn list_causes(&self, rows: &[Row], lines: &mut Vec<String>) {
        let mut causes: BTreeMap<Vec<String>, Vec<String>> = BTreeMap::new();
        for (cause, entry) in rows.iter().flat_map(|row| self.causes(row)) {
            causes.entry(cause).or_default().push(entry);
        }
        for (cause, entries) in causes.into_iter().sorted_by_key(|(_, entries)| std::cmp::Reverse(entries.len())) {
            lines.extend(cause.iter().map(|line| format!("  {line}")));
            lines.extend(entries.iter().map(|entry| format!("      {entry}")));
        }
    }

    /// Each cause as its lines, with the line that lists `row` under it.
    fn causes(&self, row: &Row) -> Vec<(Vec<String>, String)> {
        match &row.verdict {
            Verdict::Same => Vec::new(),
            Verdict::TextOnly { differences } => {
                let by_name = differences.iter().into_group_map_by(|found| (&found.name, &found.description));
                let cause = |((name, description), found): ((_, _), Vec<&TextDifference>)| {
                    let tools = found.iter().map(|found| &found.tool).join(", ");
                    (vec![format!("{name} ({tools}): {description}")], row.path.clone())
                };
                by_name.into_iter().map(cause).collect()
            }
            Verdict::PlanDiffers { changes } => {
                let mut lines: Vec<_> =
                    changes.iter().take(MAX_LISTED_CHANGES).map(|change| self.change(change)).collect();
                if changes.len() > MAX_LISTED_CHANGES {
                    lines.push(format!("and {} more; `--format json` lists all", changes.len() - MAX_LISTED_CHANGES));
                }
                vec![(lines, row.path.clone())]
            }
            Verdict::Fails { failures, .. } => {
                let cause = |(cause, failures): (String, Vec<&Failure>)| {
                    let tools = failures.iter().map(|failure| &failure.tool).unique().join(", ");
                    let places = failures.iter().filter_map(|failure| place(&row.path, failure)).unique().join(", ");
                    let entry = if places.is_empty() { row.path.clone() } else { format!("{}  at {places}", row.path) };
                    (vec![format!("{tools}: {cause}")], entry)
                };
                failures.iter().into_group_map_by(|failure| failure_cause(failure)).into_iter().map(cause).collect()
            }
        }
    }

    fn change(&self, PlanDifference { tool, address, path, baseline, planned }: &PlanDifference) -> String {
        let subject = std::iter::once(address).chain(path).join(", ");
        format!("{subject}: {baseline} with {}, but {planned} with {tool}", self.tools[0])
    }

    fn counts(&self) -> String {
        let count = |section| self.configurations.iter().filter(|row| row.section() == section).count();
        let failing = [Section::NewlyFails, Section::NoLongerFails, Section::FailsOnAll];
        let kinds = failing.iter().filter(|&&section| count(section) > 0);
        let kinds = kinds.map(|&section| format!("{} {}", count(section), section.title())).join(", ");
        format!(
            "{} configuration{}: {} same, {} text-only, {} plan-differs, {} fails{}",
            self.configurations.len(),
            if self.configurations.len() == 1 { "" } else { "s" },
            count(Section::Same),
            count(Section::TextOnly),
            count(Section::PlanDiffers),
            failing.map(count).iter().sum::<usize>(),
            if kinds.is_empty() { kinds } else { format!(" ({kinds})") },
        )
    }
}

impl Row {
    fn section(&self) -> Section {
        match self.verdict {
            Verdict::Same => Section::Same,
            Verdict::TextOnly { .. } => Section::TextOnly,
            Verdict::PlanDiffers { .. } => Section::PlanDiffers,
            Verdict::Fails { failing: Failing::Newly, .. } => Section::NewlyFails,
            Verdict::Fails { failing: Failing::NoLonger, .. } => Section::NoLongerFails,
            Verdict::Fails { failing: Failing::OnAll, .. } => Section::FailsOnAll,
        }
    }
}

impl Section {
    fn title(self) -> &'static str {
        match self {
            Section::NewlyFails => "newly fails",
            Section::PlanDiffers => "plan-differs",
            Section::NoLongerFails => "no longer fails",
            Section::FailsOnAll => "fails on all",
            Section::TextOnly => "text-only",
            Section::Same => "same",
        }
    }
}

fn failure_cause(failure: &Failure) -> String {
    match &failure.required_version {
        Some(constraint) => format!("excluded by required_version = \"{constraint}\" ({})", failure.summary),
        None if failure.step == "plan" => failure.summary.clone(),
        None => format!("{} (in {})", failure.summary, failure.step),
    }
}

/// A path that the user can open, so that a shared module has one name under every configuration.
fn place(configuration: &str, failure: &Failure) -> Option<String> {
    let mut path = PathBuf::new();
    for component in Path::new(configuration).join(failure.file.as_ref()?).components() {
        match component {
            Component::ParentDir if path.file_name().is_some() => _ = path.pop(),
            Component::CurDir => {}
            _ => path.push(component),
        }
    }
    Some(format!("{}{}", path.display(), failure.line.map(|line| format!(":{line}")).unwrap_or_default()))
}
