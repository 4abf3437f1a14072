//! What a later side is given so that it differs from the first one only as the user means it to.

use std::fs;

use anyhow::Result;
use serde_json::Value;

use super::attempt::Attempt;
use super::run::Run;
use super::stop::Stop;
use crate::dependencies::Versions;

/// How `init` starts to say that the settings which an earlier `init` saved no longer fit.
const SAVED_BACKEND_DOES_NOT_FIT: [&str; 4] = [
    "Backend configuration changed",
    "Backend configuration block has changed",
    "Backend initialization required",
    "Failed to decode current backend config",
];

#[derive(Clone, Default, PartialEq)]
pub struct Adjustments {
    /// The versions to take, whatever is locked.
    pub providers: Versions,
    /// Whether `init` gets `-reconfigure`.
    pub reconfigures: bool,
}

impl Adjustments {
    /// Those of `later`, and whatever else its outcome shows that it needs.
    pub fn needed_by(later: &Attempt<'_>, first: &Attempt<'_>) -> Adjustments {
        let mut adjustments = later.adjustments.clone();
        // If the first tool says so too, the backend has really changed, and its state may not have been moved yet.
        adjustments.reconfigures |= refuses_saved_backend(later) && !refuses_saved_backend(first);
        let (wanted, used) = (&first.dependencies.providers, &later.dependencies.providers);
        let is_other = wanted.iter().any(|(name, version)| used.get(name) != Some(version));
        if is_other && later.candidate.has_dependencies_of(first.candidate) {
            adjustments.providers = wanted.clone();
        }
        adjustments
    }
}

fn refuses_saved_backend(attempt: &Attempt<'_>) -> bool {
    let Err(Stop::Refused(refusal)) = &attempt.outcome else { return false };
    let mut summaries = refusal.errors.iter().map(|error| &error.summary);
    summaries.any(|summary| SAVED_BACKEND_DOES_NOT_FIT.iter().any(|start| summary.starts_with(start)))
}

/// `-reconfigure` forgets the settings that the user once gave with `-backend-config`, so they are given again.
pub fn reconfigure(run: &mut Run<'_>) -> Result<()> {
    let file = run.sandbox.private_folder().join("backend.json");
    let mut settings = run.data_folder().take_saved_backend()?;
    remove_nulls(&mut settings);
    fs::write(&file, settings.to_string())?;
    run.arguments.reconfigure_with(&file);
    Ok(())
}

/// The later release may no longer know a setting that was never set.
fn remove_nulls(settings: &mut Value) {
    if let Value::Object(members) = settings {
        members.retain(|_, member| !member.is_null());
        members.values_mut().for_each(remove_nulls);
    }
}
