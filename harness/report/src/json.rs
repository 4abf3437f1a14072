//! `results.json`: the results, with each distinct text stored once. `docs/reports.md` describes the format.

use std::convert::Infallible;
use std::num::NonZero;

use anyhow::{Context, Result, ensure};
use indexmap::IndexSet;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::counts::Counts;
use crate::mismatch::Mismatch;
use crate::model::{Case, Cell, Outcome, Results};
use crate::problems::Problem;

const VERSION: u64 = 1;

#[derive(Serialize)]
struct Written<'a> {
    version: u64,
    counts: WrittenCounts,
    problems: Vec<WrittenProblem<'a>>,
    #[serde(flatten)]
    results: Results<usize>,
    texts: Vec<&'a str>,
}

#[derive(Serialize)]
struct WrittenCounts {
    #[serde(flatten)]
    counts: Counts,
    /// Among those that passed. It is left out if there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    accepted: Option<NonZero<usize>>,
}

/// Written for other programs. planproof works the problems out again from the cells.
#[derive(Serialize)]
struct WrittenProblem<'a> {
    title: &'a str,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    leak: bool,
    surfaces: &'a [&'a str],
    #[serde(skip_serializing_if = "Option::is_none")]
    law: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    varying: bool,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    modules: &'a [&'a str],
    cases: Vec<&'a str>,
    releases: Vec<&'a str>,
    example: &'a str,
    rerun: String,
}

/// Read apart from the results, so that another version is refused before its shape is judged.
#[derive(Deserialize)]
struct Envelope {
    version: u64,
    #[serde(default)]
    texts: Vec<String>,
}

pub fn write<'a>(results: &'a Results, problems: &'a [Problem]) -> Result<String> {
    let mut texts = IndexSet::new();
    let Ok(indexed) = results.map_texts(&mut |text| Ok::<_, Infallible>(texts.insert_full(text.as_str()).0));
    let written = |problem: &'a Problem| WrittenProblem {
        title: &problem.title,
        leak: problem.is_leak,
        surfaces: &problem.surfaces,
        law: problem.law,
        varying: problem.is_varying,
        modules: &problem.modules,
        cases: problem.extent.cases.iter().map(|&case| results.cases[case].name.as_str()).collect(),
        releases: problem.extent.releases.iter().map(|&column| results.releases[column].name.as_str()).collect(),
        example: &problem.example.case.name,
        rerun: results.rerun(problem.example.case, problem.example.column),
    };
    let counts = WrittenCounts { counts: results.counts(), accepted: NonZero::new(results.accepted_cells()) };
    let problems = problems.iter().map(written).collect();
    let file = Written { version: VERSION, counts, problems, results: indexed, texts: Vec::from_iter(texts) };
    Ok(serde_json::to_string(&file)? + "\n")
}

impl Results {
    pub fn to_json(&self) -> Result<String> {
        write(self, &self.problems().failing)
    }
}

pub fn read(json: &str) -> Result<Results> {
    let Envelope { version, texts } = serde_json::from_str(json)?;
    ensure!(version == VERSION, "it has version {version}, and this planproof reads version {VERSION}");
    let indexed: Results<usize> = serde_json::from_str(json)?;
    indexed.map_texts(&mut |&index| texts.get(index).cloned().with_context(|| format!("it has no text {index}")))
}

impl<A> Results<A> {
    fn map_texts<'a, B, E>(&'a self, map: &mut impl FnMut(&'a A) -> Result<B, E>) -> Result<Results<B>, E> {
        Ok(Results {
            releases: self.releases.clone(),
            shard: self.shard,
            filters: self.filters.clone(),
            baseline: self.baseline.clone(),
            viewer: self.viewer.clone(),
            differences: self.differences.clone(),
            faults: self.faults.clone(),
            no_longer_happening: self.no_longer_happening.clone(),
            cases: self.cases.iter().map(|case| case.map_texts(map)).try_collect()?,
        })
    }
}

impl<A> Case<A> {
    fn map_texts<'a, B, E>(&'a self, map: &mut impl FnMut(&'a A) -> Result<B, E>) -> Result<Case<B>, E> {
        Ok(Case {
            name: self.name.clone(),
            kind: self.kind,
            family: self.family.clone(),
            title: self.title.clone(),
            source: map(&self.source)?,
            rerun: self.rerun.clone(),
            reference: map(&self.reference)?,
            cells: self.cells.iter().map(|cell| cell.map_texts(map)).try_collect()?,
        })
    }
}

impl<A> Cell<A> {
    fn map_texts<'a, B, E>(&'a self, map: &mut impl FnMut(&'a A) -> Result<B, E>) -> Result<Cell<B>, E> {
        let outcome = match &self.outcome {
            Outcome::Same => Outcome::Same,
            Outcome::Differs { differences } => Outcome::Differs { differences: differences.clone() },
            Outcome::Crashes { difference, panic } => {
                Outcome::Crashes { difference: difference.clone(), panic: panic.clone() }
            }
            Outcome::Skipped { reason } => Outcome::Skipped { reason: reason.clone() },
            Outcome::Shown => Outcome::Shown,
            Outcome::Unexplained { message, expected } => Outcome::Unexplained {
                message: message.clone(),
                expected: expected.as_ref().map(&mut *map).transpose()?,
            },
        };
        Ok(Cell {
            outcome,
            text: self.text.as_ref().map(&mut *map).transpose()?,
            findings: self.findings.clone(),
            trace: self.trace.as_ref().map(&mut *map).transpose()?,
            mismatches: self.mismatches.iter().map(|mismatch| mismatch.map_texts(map)).try_collect()?,
            rerun: self.rerun.clone(),
            accepted: self.accepted,
            accepted_changes: self.accepted_changes.clone(),
        })
    }
}

impl<A> Mismatch<A> {
    fn map_texts<'a, B, E>(&'a self, map: &mut impl FnMut(&'a A) -> Result<B, E>) -> Result<Mismatch<B>, E> {
        let texts = match &self.texts {
            Some([expected, printed]) => Some([map(expected)?, map(printed)?]),
            None => None,
        };
        Ok(Mismatch {
            kind: self.kind,
            message: self.message.clone(),
            detail: self.detail.clone(),
            shown: self.shown.clone(),
            texts,
            surrounding: self.surrounding,
            site: self.site.clone(),
        })
    }
}
