//! One tool's plan, ready to be compared.

use std::cell::OnceCell;

use anyhow::Result;
use planproof_plan::{Plan, Schemas};
use planproof_releases::Release;

use super::changes::Changes;
use crate::planning::{Attempt, Planned};

pub struct Side<'a> {
    pub attempt: &'a Attempt<'a>,
    pub planned: &'a Planned,
    pub plan: Plan<'a>,
    schemas: OnceCell<Result<Schemas, String>>,
}

impl<'a> Side<'a> {
    /// `None` if the attempt gave no plan.
    pub fn of(attempt: &'a Attempt<'a>) -> Option<Result<Self>> {
        let planned = attempt.outcome.as_ref().ok()?;
        Some(
            Plan::read(&planned.json)
                .map(|plan| Side { attempt, planned, plan, schemas: OnceCell::new() })
                .map_err(Into::into),
        )
    }

    /// Asks the tool the first time, which for a large provider takes as long as a plan.
    pub fn schemas(&self) -> Result<&Schemas, &str> {
        let read = || Ok(Schemas::read(&self.attempt.schemas()?, &self.plan)?);
        let schemas = self.schemas.get_or_init(|| read().map_err(|error: anyhow::Error| format!("{error:#}")));
        schemas.as_ref().map_err(String::as_str)
    }

    pub fn changes(&self) -> Changes<'_> {
        Changes::of(&self.plan, self.release())
    }

    /// Whether the plan has anything but what is built into the tool.
    pub fn has_providers(&self) -> bool {
        self.plan.provider_addresses().any(|address| address != "terraform" && !address.ends_with("/builtin/terraform"))
    }

    /// Whether the two planned the same files with the same providers and modules.
    pub fn has_inputs_of(&self, other: &Side<'_>) -> bool {
        let [ours, theirs] = [self.attempt, other.attempt];
        ours.configuration.folder == theirs.configuration.folder && ours.dependencies == theirs.dependencies
    }

    pub fn name(&self) -> &str {
        &self.attempt.candidate.name
    }

    pub fn release(&self) -> &Release {
        &self.attempt.candidate.tool.release
    }
}
