//! Gives a configuration its verdict, by comparing each tool's plan with the first tool's.

mod changes;
mod wording;

use std::collections::BTreeSet;

use anyhow::Result;
use planproof_plan::Plan;
use rayon::prelude::*;
use serde::Serialize;

use crate::configuration::Configuration;
use crate::planning::{Candidate, Planned, Planner, Refusal};
use crate::secrets::Secrets;

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "verdict", rename_all = "kebab-case")]
pub enum Verdict {
    Same,
    TextOnly { differences: Vec<TextDifference> },
    PlanDiffers { changes: Vec<PlanDifference> },
    Fails { failing: Failing, failures: Vec<Failure> },
}

#[derive(Debug, PartialEq, Serialize)]
pub struct TextDifference {
    pub tool: String,
    pub name: &'static str,
    pub description: &'static str,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct PlanDifference {
    pub tool: String,
    pub address: String,
    /// The place within the value; none when the actions differ.
    pub path: Option<String>,
    /// What the first tool plans.
    pub baseline: String,
    pub planned: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Failing {
    /// The first tool plans it.
    Newly,
    /// The first tool fails, and another plans it.
    NoLonger,
    OnAll,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Failure {
    pub tool: String,
    pub step: &'static str,
    pub summary: String,
    pub file: Option<String>,
    pub line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub required_version: Option<String>,
}

/// One tool's plan.
struct Side<'a> {
    candidate: &'a Candidate,
    planned: &'a Planned<'a>,
    plan: Plan<'a>,
}

impl<'a> Side<'a> {
    fn new(candidate: &'a Candidate, planned: &'a Planned<'a>) -> Result<Self> {
        Ok(Side { candidate, planned, plan: Plan::read(&planned.json)? })
    }
}

pub fn judge(planner: &Planner<'_>, configuration: &Configuration, candidates: &[Candidate]) -> Result<Verdict> {
    let attempts: Vec<_> =
        candidates.par_iter().map(|candidate| planner.plan(configuration, &candidate.tool)).collect::<Result<_>>()?;
    let mut secrets = Secrets::of(configuration, planner.arguments);
    let (mut sides, mut refusals) = (Vec::new(), Vec::new());
    for (candidate, attempt) in candidates.iter().zip(&attempts) {
        match attempt {
            Ok(planned) => sides.push(Side::new(candidate, planned)?),
            Err(refusal) => refusals.push((candidate, refusal)),
        }
    }
    sides.iter().for_each(|side| secrets.add_marked_in(&side.plan));

    if !refusals.is_empty() {
        let failing = match attempts[0] {
            Ok(_) => Failing::Newly,
            Err(_) if sides.is_empty() => Failing::OnAll,
            Err(_) => Failing::NoLonger,
        };
        let failures = refusals.into_iter().flat_map(|(candidate, refusal)| failures(candidate, refusal, &secrets));
        return Ok(Verdict::Fails { failing, failures: failures.collect() });
    }

    let mut noise = Noise::default();
    if sides[1..].iter().any(|side| !changes::between(&sides[0], side).is_empty()) {
        sides.iter().try_for_each(|side| noise.measure(planner, configuration, side))?;
    }
    let (baseline, others) = (&sides[0], &sides[1..]);
    let mut changes = Vec::new();
    for side in others {
        let real = changes::between(baseline, side).into_iter().filter(|gap| !noise.places.contains(&gap.place));
        changes.extend(real.map(|gap| gap.describe(&side.candidate.name, &secrets)));
    }
    if !changes.is_empty() {
        return Ok(Verdict::PlanDiffers { changes });
    }
    let mode = planner.arguments.mode();
    let differences: Vec<_> =
        others.iter().flat_map(|side| wording::between(baseline, side, mode, &noise.lines)).collect();
    Ok(if differences.is_empty() { Verdict::Same } else { Verdict::TextOnly { differences } })
}

fn failures(candidate: &Candidate, refusal: &Refusal, secrets: &Secrets) -> impl Iterator<Item = Failure> {
    refusal.diagnostics.iter().map(|diagnostic| Failure {
        tool: candidate.name.clone(),
        step: refusal.step,
        summary: secrets.scrub(&diagnostic.summary),
        file: diagnostic.file.clone(),
        line: diagnostic.line,
        required_version: diagnostic.required_version.clone(),
    })
}

/// What differs between two plans by one tool, such as `plantimestamp()`, and so says nothing about releases.
#[derive(Default)]
struct Noise {
    places: BTreeSet<changes::Place>,
    lines: BTreeSet<String>,
}

impl Noise {
    fn measure(&mut self, planner: &Planner<'_>, configuration: &Configuration, first: &Side<'_>) -> Result<()> {
        if let Ok(planned) = planner.plan(configuration, &first.candidate.tool)? {
            let second = Side::new(first.candidate, &planned)?;
            self.places.extend(changes::between(first, &second).into_iter().map(|gap| gap.place));
            let repeated: BTreeSet<&str> = planned.text.lines().collect();
            self.lines.extend(first.planned.text.lines().filter(|line| !repeated.contains(line)).map(str::to_owned));
        }
        Ok(())
    }
}
