//! Finds the first installed release at which a configuration changes.

use anyhow::Result;

use super::comparing::compare;
use super::entry::{Entry, Failing, Verdict};
use crate::planning::{Adjustments, Attempt, Candidate, Planner};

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
    entry: &Entry,
    mut attempts: Vec<Attempt<'a>>,
    installed: &'a [Candidate],
) -> Result<Option<String>> {
    let Some(change) = change_in(entry) else { return Ok(None) };
    let Some(target) = attempts[1..].iter().find(|attempt| shows(entry, &attempts[0], attempt)) else {
        return Ok(None);
    };
    let (first, configuration, target) = (attempts[0].candidate, target.configuration, target.candidate);
    let mut changes_with = |candidate| {
        attempts.truncate(1);
        let attempt = planner.plan(configuration, candidate, Adjustments::default())?;
        attempts.push(planner.adjusted(attempt, &attempts[0])?);
        // Where the question is which of them fail, there is no need to compare two plans.
        let may_differ = change < Change::Outcome || attempts.iter().any(|attempt| attempt.outcome.is_err());
        anyhow::Ok(may_differ && change_in(&compare(planner, &mut attempts, false)?) >= Some(change))
    };
    // No release is to blame for what the other revision or the other versions change with today's binary too.
    let [todays_binary, installed @ ..] = installed else { return Ok(None) };
    if !target.has_dependencies_of(first) && (target.tool == first.tool || changes_with(todays_binary)?) {
        return Ok(None);
    }
    for candidate in first.on_the_way_to(target, installed) {
        if changes_with(candidate)? {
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
