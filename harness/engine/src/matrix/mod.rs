//! The version matrix: every selected case on every binary, with a verdict for each cell.

mod cell;
mod legend;
mod varying;
mod withholding;

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_cases::printer::Printer;
use planproof_display::shell_word;
use planproof_releases::{OfRelease, Release};
use planproof_report::{self as report, Results, Shard, Status};
use rayon::prelude::*;

use self::withholding::Withholding;
use crate::judge::{Judged, Observation, narrow_blame, observe, observe_against_baseline};
use crate::kinds::{CorpusCase, Recording, Suite};
use crate::progress::{Progress, Silent};

/// As many as the summary names.
const MOST_EXAMPLES_TRIED: usize = 20;

/// What a run is asked to do. `T` is a real binary, except in tests.
pub struct Run<'r, T> {
    pub tools: &'r [T],
    /// With a baseline, the goldens and the table of differences decide nothing.
    pub baseline: Option<&'r T>,
    pub shard: Option<Shard>,
    pub record: Record,
    /// What reruns a case when its filter is appended.
    pub command: String,
    pub progress: &'r dyn Progress,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Record {
    Nothing,
    /// A recorded golden is replaced only by an answer that we predict.
    Safely,
    ByForce,
}

/// A run in progress, to which each kind of case is added in turn.
pub struct Matrix<'r, T> {
    run: Run<'r, T>,
    results: Results,
    /// How many cases have been dealt out to the shards.
    dealt: usize,
    refused_recordings: usize,
    withholding: Withholding,
}

impl<'r, T: Sync> Matrix<'r, T> {
    /// `results` names the columns and the filters, and has no cases yet.
    pub fn new(run: Run<'r, T>, mut results: Results) -> Self {
        results.shard = run.shard;
        if run.baseline.is_none() {
            (results.differences, results.faults) = (legend::differences(), legend::faults());
        }
        Matrix { run, results, dealt: 0, refused_recordings: 0, withholding: Withholding::default() }
    }

    /// Runs and judges this shard's part of `suite`.
    pub fn add<S: Suite>(&mut self, suite: &mut S) -> Result<()>
    where
        T: Printer<S::Input>,
    {
        let positions = self.deal(suite.cases().len());
        let columns = self.observe(&at(suite.cases(), &positions).iter().map(CorpusCase::input).collect_vec())?;
        if self.run.record != Record::Nothing {
            let names = at(suite.cases(), &positions).iter().map(|case| case.heading().name).collect_vec();
            self.refused_recordings += suite.record(&self.recordings::<S::Input>(&names, &columns))?;
        }
        let cases = at(suite.cases(), &positions);
        let row = |index: usize| {
            let observations = columns.iter().map(|column| &column[index]).collect_vec();
            let mut row = self.row(self.run.tools, &cases[index], &observations)?;
            for (cell, Observation { companions, .. }) in row.cells.iter_mut().zip(&observations) {
                let filters = [&index].into_iter().chain(companions).unique().map(|&it| cases[it].heading().filter);
                cell.rerun = (!companions.is_empty()).then(|| self.command(filters));
            }
            withholding::own_secrets(&cases[index], &observations, &mut row);
            Ok(row)
        };
        let rows = (0..cases.len()).into_par_iter().map(row).collect::<Result<_>>()?;
        let rows = self.with_examples_tried(rows, &cases)?;
        self.results.cases.extend(rows);
        self.withholding.add_leaks(columns.iter().flatten());
        for case in cases.iter().filter(|_| self.run.baseline.is_none()) {
            self.results.differences.extend(case.own_differences()?);
        }
        Ok(())
    }

    /// How many recorded goldens `--record` left as they were, because only `--force` replaces them.
    pub fn refused_recordings(&self) -> usize {
        self.refused_recordings
    }

    pub fn finish(mut self) -> Result<Results> {
        if let Some(shard) = self.run.shard {
            let selected = if self.dealt == 1 { "1 case is".to_owned() } else { format!("{} cases are", self.dealt) };
            ensure!(!self.results.cases.is_empty(), "shard {shard} has no cases, since only {selected} selected");
        }
        self.withholding.apply(&mut self.results.cases);
        Ok(self.results)
    }

    /// Cases are dealt out in turn, so that the shards take equally long.
    fn deal(&mut self, count: usize) -> Vec<usize> {
        let (first, Shard { index, count: shards }) =
            (self.dealt, self.run.shard.unwrap_or(Shard { index: 1, count: 1 }));
        self.dealt += count;
        (0..count).filter(|position| (first + position) % shards == index - 1).collect()
    }

    /// For each tool, what it did with each case.
    fn observe<C: Judged>(&self, cases: &[&C]) -> Result<Vec<Vec<Observation>>>
    where
        T: Printer<C>,
    {
        let Run { tools, progress, .. } = self.run;
        progress.start(cases.len() * tools.len(), "cells");
        let mut columns = self.observe_on(tools, cases, progress)?;
        for (tool, column) in tools.chunks(1).zip(&mut columns) {
            narrow_blame(cases, column, &|some| Ok(self.observe_on(tool, some, &Silent)?.concat()))?;
        }
        Ok(columns)
    }

    fn observe_on<C: Judged>(&self, tools: &[T], cases: &[&C], progress: &dyn Progress) -> Result<Vec<Vec<Observation>>>
    where
        T: Printer<C>,
    {
        match self.run.baseline {
            None => tools.par_iter().map(|tool| observe(tool, cases, progress)).collect(),
            Some(baseline) => {
                let printers = tools.iter().map(|tool| tool as &dyn Printer<C>).collect_vec();
                observe_against_baseline(baseline, &printers, cases, progress)
            }
        }
    }

    /// Runs the example of each problem alone, so that the command which is printed with it does fail.
    fn with_examples_tried<C: CorpusCase>(&self, rows: Vec<report::Case>, cases: &[C]) -> Result<Vec<report::Case>>
    where
        T: Printer<C::Input>,
    {
        let (releases, baseline) = (self.results.releases.clone(), self.results.baseline.clone());
        let mut results = Results { releases, baseline, cases: rows, ..Results::default() };
        let mut examples = results.examples();
        examples.retain(|&(_, column)| cases.len() > 1 && self.run.tools[column].batch_size() > 1);
        let cell_alone = |index: usize, column: usize| {
            let tool = &self.run.tools[column..=column];
            let observations = self.observe_on(tool, &[cases[index].input()], &Silent)?.concat();
            Ok(self.row(tool, &cases[index], &[&observations[0]])?.cells.remove(0))
        };
        let fails_alone = |&(index, column): &(usize, usize)| Ok(cell_alone(index, column)?.status() == Status::Failed);
        let tried: Vec<bool> = examples.par_iter().take(MOST_EXAMPLES_TRIED).map(fails_alone).collect::<Result<_>>()?;
        let shard = self.run.shard.map(|shard| format!(" --shard {shard}")).unwrap_or_default();
        let whole_run = self.command(self.results.filters.iter().cloned()) + &shard;
        for ((index, column), fails_alone) in examples.into_iter().zip(tried) {
            let rerun = &mut results.cases[index].cells[column].rerun;
            *rerun = (!fails_alone).then(|| rerun.take().unwrap_or_else(|| whole_run.clone()));
        }
        if C::KIND == report::CaseKind::Scenario && self.run.record == Record::Nothing {
            varying::mark_varying(&mut results, cell_alone)?;
        }
        Ok(results.cases)
    }

    fn command(&self, filters: impl IntoIterator<Item = String>) -> String {
        filters
            .into_iter()
            .fold(self.run.command.clone(), |command, filter| format!("{command} {}", shell_word(&filter)))
    }

    fn recordings<'a, C>(&self, names: &'a [String], columns: &'a [Vec<Observation>]) -> Vec<Recording<'a>>
    where
        T: Printer<C>,
        'r: 'a,
    {
        let releases = self.run.tools.iter().map(OfRelease::release);
        let is_forced = self.run.record == Record::ByForce;
        let of_tool = |(release, column): (_, &'a Vec<Observation>)| {
            let recording = move |(name, observation): (&'a String, _)| Recording {
                case_name: name,
                release,
                observation,
                is_forced,
            };
            names.iter().zip(column).map(recording)
        };
        releases.zip(columns).flat_map(of_tool).collect()
    }

    fn row<C: CorpusCase>(&self, tools: &[T], case: &C, observations: &[&Observation]) -> Result<report::Case>
    where
        T: Printer<C::Input>,
    {
        let releases = tools.iter().map(OfRelease::release).collect_vec();
        let (reference, cells) = match self.run.baseline {
            None => (case.reference()?, cell::against_goldens(case, &releases, observations)?),
            Some(baseline) => {
                let reference = observations.first().map(|observation| observation.expected.coloured());
                let cell = |(release, observation): (&&Release, &&Observation)| {
                    cell::against_baseline(case, [release, baseline.release()], observation)
                };
                (reference.unwrap_or_default(), releases.iter().zip(observations).map(cell).try_collect()?)
            }
        };
        let heading = case.heading();
        Ok(report::Case {
            family: heading.family().to_owned(),
            rerun: self.command([heading.filter]),
            kind: Some(C::KIND),
            name: heading.name,
            title: heading.title,
            source: heading.source,
            reference,
            cells,
        })
    }
}

/// The items at `positions`, which ascend.
fn at<C>(items: Vec<C>, positions: &[usize]) -> Vec<C> {
    let chosen = items.into_iter().enumerate().filter(|(position, _)| positions.binary_search(position).is_ok());
    chosen.map(|(_, item)| item).collect()
}
