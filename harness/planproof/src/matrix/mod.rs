//! The version matrix: every selected case on every binary, each cell judged.

mod cell;
mod comparison;
mod configuration;
mod faults;
mod observe;

use anyhow::Result;
use planproof_binaries::Tool;
use planproof_cases::Case;
use planproof_corpus::{CaseFile, Configuration, Entry, Expected, record};
use planproof_releases::{Difference, Kind};
use planproof_report::{self as report, Results, Shard};
use rayon::prelude::*;

pub use self::comparison::{Comparison, Mismatch};
pub use self::faults::{name_findings, predicted_findings};
pub use self::observe::{Observation, Seen, observe, observe_until};
use crate::terminal;

pub struct Run<'r> {
    /// Each with the text that `--tool` takes for it.
    pub tools: &'r [(Tool, String)],
    pub shard: Option<Shard>,
    pub record: bool,
    /// What reruns a case when its filter is appended.
    pub command: String,
}

pub fn run(run: &Run<'_>, files: &mut [CaseFile], mut configurations: Vec<Configuration>) -> Result<Results> {
    if let Some(shard) = run.shard {
        keep_shard(files, &mut configurations, shard);
    }
    let observations = observe_all(run, files)?;
    if run.record {
        record_all(run, files, &observations)?;
    }
    let (configuration_rows, in_planning) = configuration::rows(run, &mut configurations)?;
    let entries: Vec<_> = files.iter().flat_map(CaseFile::entries).collect();
    let row = |(index, entry): (usize, &Entry<'_>)| report::Case {
        name: entry.case.name.clone(),
        family: family_of(entry),
        title: entry.case.title.clone(),
        source: entry.source.to_owned(),
        rerun: format!("{} {}", run.command, entry.filter()),
        reference: cell::reference_text(entry.case),
        cells: run
            .tools
            .iter()
            .zip(&observations)
            .map(|((tool, _), column)| cell::judge(entry, tool, &column[index]))
            .collect(),
    };
    Ok(Results {
        releases: run
            .tools
            .iter()
            .map(|(tool, spec)| report::Release { name: tool.to_string(), tool: spec.clone(), path: None })
            .collect(),
        shard: run.shard,
        differences: Difference::all().map(described_difference).chain(in_planning).collect(),
        faults: faults::described_faults(),
        cases: entries.par_iter().enumerate().map(row).chain(configuration_rows).collect(),
        ..Results::default()
    })
}

/// Cases are dealt out in turn, so that the shards take equally long.
fn keep_shard(files: &mut [CaseFile], configurations: &mut Vec<Configuration>, shard: Shard) {
    let mut turns = (1..=shard.count).cycle();
    for file in files {
        file.selected.retain(|_| turns.next() == Some(shard.index));
    }
    configurations.retain(|_| turns.next() == Some(shard.index));
}

/// For each tool, what it did with each case.
fn observe_all(run: &Run<'_>, files: &[CaseFile]) -> Result<Vec<Vec<Observation>>> {
    let cases: Vec<&Case> = files.iter().flat_map(CaseFile::entries).map(|entry| entry.case).collect();
    let progress = terminal::Progress::new(cases.len() * run.tools.len(), "cells");
    let column = |(tool, _): &(Tool, String)| {
        terminal::warn_if_newer(&tool.release);
        observe(tool, &cases, &|count| progress.advance(count))
    };
    run.tools.par_iter().map(column).collect()
}

fn record_all(run: &Run<'_>, files: &mut [CaseFile], observations: &[Vec<Observation>]) -> Result<()> {
    let mut index = 0;
    for file in files.iter_mut().filter(|file| !file.selected.is_empty()) {
        let mut seen: Vec<(String, _, Expected)> = Vec::new();
        for entry in file.entries() {
            for ((tool, _), column) in run.tools.iter().zip(observations) {
                let recorded = cell::to_record(&entry, tool, &column[index]);
                seen.extend(recorded.map(|expected| (entry.case.name.clone(), tool.release.clone(), expected)));
            }
            index += 1;
        }
        record(file, seen)?;
    }
    Ok(())
}

/// A file of several cases is a family. A file of one belongs to its folder's.
fn family_of(entry: &Entry<'_>) -> String {
    entry.case.name.rsplit_once('/').map_or(entry.case.name.as_str(), |(family, _)| family).to_owned()
}

fn described_difference(difference: Difference) -> report::Difference {
    let row = difference.row();
    let releases = row.releases_in_words();
    let others = row.other_releases_in_words();
    let phrase = match row.kind {
        Kind::Fault => format!("a fault of {releases}"),
        _ if others.is_empty() => "in every release".to_owned(),
        _ => format!("{others} differ from {releases}"),
    };
    report::Difference { name: row.name.to_owned(), sentence: row.sentence.to_owned(), phrase, sides: Vec::new() }
}
