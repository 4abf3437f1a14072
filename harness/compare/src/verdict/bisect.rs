//! Finds the first installed release at which a configuration changes.

use anyhow::Result;

use super::comparing::compare;
use super::entry::{Entry, Failing, Verdict};
use crate::configuration::Configuration;
use crate::planning::{Attempt, Candidate, Planner};

/// How much a tool's result differs from the baseline's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Warnings,
    Text,
    Plan,
    /// One of the two fails.
    Outcome,
}

/// `entry` is the result of `attempts`. Returns the name of the first release that changes as much as the tools did, so
/// that a new wording on the way does not hide the release that broke the root.
///
/// The releases are tried in turn rather than by halves. A fault can come and go, so halving could miss the first
/// change, and with the few releases that anyone installs it would save little.
pub fn first_differing<'a>(
    planner: &'a Planner<'a>,
    configuration: &Configuration,
    entry: &Entry,
    mut attempts: Vec<Attempt<'a>>,
    installed: &'a [Candidate],
) -> Result<Option<String>> {
    let Some(change) = change_in(entry) else { return Ok(None) };
    let Some(target) = attempts[1..].iter().find(|attempt| shows(entry, &attempts[0], attempt)) else {
        return Ok(None);
    };
    let target = target.candidate;
    for candidate in attempts[0].candidate.on_the_way_to(target, installed) {
        attempts.truncate(1);
        attempts.push(planner.plan(configuration, candidate)?);
        // Where the question is which of them fail, there is no need to compare two plans.
        let may_differ = change < Change::Outcome || attempts.iter().any(|attempt| attempt.outcome.is_err());
        if may_differ && change_in(&compare(planner, configuration, &mut attempts, false)?) >= Some(change) {
            return Ok(Some(candidate.name.clone()));
        }
    }
    Ok(Some(target.name.clone()))
}

fn change_in(entry: &Entry) -> Option<Change> {
    match entry.verdict {
        Verdict::Fails { failing: Failing::OnAll, .. } | Verdict::Skipped { .. } => None,
        Verdict::Fails { .. } => Some(Change::Outcome),
        Verdict::PlanDiffers { .. } => Some(Change::Plan),
        Verdict::TextOnly { .. } => Some(Change::Text),
        Verdict::Same => (!entry.warnings.is_empty()).then_some(Change::Warnings),
    }
}

/// Whether `attempt` is one of those that the entry's verdict is about.
fn shows(entry: &Entry, baseline: &Attempt<'_>, attempt: &Attempt<'_>) -> bool {
    let tool = &attempt.candidate.name;
    match &entry.verdict {
        Verdict::Fails { .. } | Verdict::Skipped { .. } => attempt.outcome.is_ok() != baseline.outcome.is_ok(),
        Verdict::PlanDiffers { changes } => changes.iter().any(|change| change.tool == *tool),
        Verdict::TextOnly { differences } => differences.iter().any(|difference| difference.tool == *tool),
        Verdict::Same => entry.warnings.iter().any(|warning| warning.tool == *tool),
    }
}
