//! Plays scenarios on several binaries, compares each with the first, and checks the laws. It needs no golden.

mod symptom;
mod text;

use std::sync::Arc;

use anyhow::{Context, Result};
use itertools::Itertools;
use planproof_cases::printer::Printer;
use planproof_scenarios::Scenario;
use planproof_scenarios::known::Known;
use planproof_scenarios::laws::{Law, broken_in};
use planproof_surfaces::{Gap, Transcript, causes, gaps};
use rayon::prelude::*;
use serde::Serialize;

pub use self::symptom::{Sign, Symptom};
use crate::progress::Progress;

/// What some binaries made of one scenario. It displays as text that is safe for a terminal.
#[derive(Serialize)]
pub struct Play {
    pub name: String,
    pub title: String,
    pub differences: Vec<Difference>,
    pub results: Vec<ToolResult>,
}

/// How a tool differs from the first, at one step and on one surface.
#[derive(Serialize)]
pub struct Difference {
    pub tool: String,
    pub step: usize,
    pub surface: &'static str,
    pub title: String,
    pub module: Option<String>,
    /// Differences with one cause have the same number, and the first of them is that cause.
    pub cause: usize,
    /// Whether it did not happen again when the scenario was played once more.
    pub varying: bool,
}

#[derive(Serialize)]
pub struct ToolResult {
    pub tool: String,
    pub broken: Vec<Broken>,
    /// Why the tool cannot play the scenario.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skipped: Option<String>,
    #[serde(skip)]
    pub transcript: Option<Arc<Transcript>>,
}

#[derive(Clone, Serialize)]
pub struct Broken {
    pub law: Law,
    pub step: usize,
    /// The name of the known fault.
    pub fault: Option<&'static str>,
    pub message: String,
    pub place: String,
}

pub fn play(tools: &[&dyn Printer<Scenario>], scenarios: &[Scenario], progress: &dyn Progress) -> Result<Vec<Play>> {
    progress.start(scenarios.len() * tools.len(), "plays");
    scenarios.par_iter().with_max_len(1).map(|scenario| play_one(tools, scenario, progress)).collect()
}

pub(crate) fn play_one(tools: &[&dyn Printer<Scenario>], scenario: &Scenario, progress: &dyn Progress) -> Result<Play> {
    let results = tools.par_iter().map(|tool| result_of(*tool, scenario).inspect(|_| progress.advance(1)));
    let results: Vec<ToolResult> = results.collect::<Result<_>>()?;
    let played = tools
        .iter()
        .zip(&results)
        .filter_map(|(tool, result)| Some((*tool, result.transcript.as_ref()?)))
        .collect_vec();

    let (mut differences, mut first_again, mut count) = (Vec::new(), None, 0);
    for (tool, transcript) in played.iter().skip(1) {
        let found = causes(gaps(played[0].1, transcript));
        if found.is_empty() {
            continue;
        }
        let first = first_again.take().map_or_else(|| transcript_of(played[0].0, scenario), Ok)?;
        let again = gaps(&first, &*transcript_of(*tool, scenario)?);
        first_again = Some(first);
        for cause in found {
            let varying = !again.contains(&cause.gap);
            count += 1;
            let difference = |gap: &Gap| Difference {
                tool: tool.name(),
                step: gap.step,
                surface: gap.view.surface().name(),
                title: gap.title(),
                module: gap.module.clone(),
                cause: count,
                varying,
            };
            differences.extend(cause.gaps().unique_by(|gap| (gap.step, gap.view.surface())).map(difference));
        }
    }
    Ok(Play { name: scenario.name.clone(), title: scenario.title.clone(), differences, results })
}

fn result_of(tool: &dyn Printer<Scenario>, scenario: &Scenario) -> Result<ToolResult> {
    let release = tool.release();
    let skipped = scenario.beyond(release);
    let transcript = skipped.is_none().then(|| transcript_of(tool, scenario)).transpose()?;
    let breaches = transcript.as_deref().map(broken_in).transpose()?.unwrap_or_default();
    let broken = breaches.into_iter().map(|breach| Broken {
        fault: Known::behind_breach(release, scenario, &breach).map(|known| known.name.as_str()),
        law: breach.law,
        step: breach.step,
        message: breach.message,
        place: breach.place,
    });
    Ok(ToolResult { tool: tool.name(), broken: broken.collect(), skipped, transcript })
}

pub(crate) fn transcript_of(tool: &dyn Printer<Scenario>, scenario: &Scenario) -> Result<Arc<Transcript>> {
    tool.answer(scenario)?
        .transcript()
        .cloned()
        .with_context(|| format!("{} did not play {}", tool.name(), scenario.name))
}

impl Play {
    pub fn has_findings(&self) -> bool {
        !self.differences.is_empty() || self.results.iter().any(|result| !result.broken.is_empty())
    }
}
