//! A binary as a printer of cases.

use std::collections::HashSet;

use anyhow::{Result, bail};
use itertools::Itertools;
use planproof_cases::printer::{Answer, Printer, Receive, Refusal};
use planproof_cases::{Case, parse_cases};

use super::batch::{KILLED, run_batch};
use crate::Tool;
use planproof_cases::printer::splitting::{Attempt, Batched, settle};

/// Starting a binary costs about as much as planning forty cases, and planning slows down beyond a few hundred.
const BATCH_SIZE: usize = 200;

/// An older renderer crashes unpredictably, and each crash means planning the rest of its batch again.
const UNMODELLED_BATCH_SIZE: usize = 60;

const SIMPLEST_CASE: &str = "title = \"\"\nschema = { name = string }\nafter = { name = \"a\" }\n";

impl Printer<Case> for Tool {
    fn batch_size(&self) -> usize {
        if self.release.is_modelled() { BATCH_SIZE } else { UNMODELLED_BATCH_SIZE }
    }

    /// A crash or a rejection is pinned on a single case, unless the binary cannot plan any case at all.
    fn print(&self, cases: &[&Case], receive: &mut Receive<'_>) -> Result<()> {
        let mut ids = HashSet::new();
        let (first, twins) = (0..cases.len()).partition::<Vec<_>, _>(|&position| ids.insert(cases[position].id()));
        // Drift needs a refresh of the whole batch, and in some releases a refresh alone changes a resource's plan.
        let (drifting, others) = first.into_iter().partition(|&position| cases[position].has_drift());
        let batches = twins.into_iter().map(|position| vec![position]).chain([drifting, others]).collect();
        let mut changes = Changes { tool: self, cases, untraced_kill: None };
        // A case is run alone when it is expected to crash, which says nothing against the binary.
        let is_trusted = cases.len() == 1 && self.release.is_modelled();
        match (settle(&mut changes, batches, is_trusted, receive)?.is_continue(), changes.untraced_kill) {
            (true, Some(reason)) => bail!("{self} failed on a batch of cases, though on none of them alone: {reason}"),
            _ => Ok(()),
        }
    }
}

struct Changes<'c> {
    tool: &'c Tool,
    cases: &'c [&'c Case],
    /// How a signal ended a batch, until a case is found on which the same happens alone.
    untraced_kill: Option<String>,
}

impl Batched for Changes<'_> {
    type Result = Answer;
    const SUSPECTS_TOGETHER: usize = 1;

    fn attempt(&mut self, batch: &[usize], _: bool) -> Result<Attempt<Answer>> {
        let attempt = run_batch(self.tool, &batch.iter().map(|&position| self.cases[position]).collect_vec())?;
        if let Some(Answer::Refused(Refusal::Rejected(reason))) = &attempt.failure
            && reason.starts_with(KILLED)
        {
            self.untraced_kill = (batch.len() > 1).then(|| reason.clone());
        }
        Ok(attempt)
    }

    fn fails_on_everything(&mut self) -> Result<Option<Answer>> {
        let simplest = parse_cases(SIMPLEST_CASE, "", "simplest")?.remove(0).case;
        let reason = match run_batch(self.tool, &[&simplest])?.failure {
            Some(Answer::Crashed(crash)) => format!("it crashes even on the simplest case: {}", crash.panic),
            Some(Answer::Refused(Refusal::Rejected(reason))) => reason,
            _ => return Ok(None),
        };
        // The failures of a release that is too old to judge are skipped, so this one must stop the run.
        if !self.tool.release.is_modelled() {
            bail!("{} cannot plan even the simplest case: {reason}", self.tool);
        }
        self.untraced_kill = None;
        Ok(Some(Answer::Refused(Refusal::Rejected(reason))))
    }
}
