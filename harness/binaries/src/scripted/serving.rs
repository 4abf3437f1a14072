//! Serves the provider of one case to a command of the user's own.

use std::process::{Command, ExitStatus};

use anyhow::{Context, Result};
use planproof_cases::Case;

use super::script::Script;
use crate::provider::Provider;

/// Unlike our own runs, the command keeps its terminal and its environment and has no time limit: it may be a debugger.
pub fn serve(case: &Case, command: &mut Command) -> Result<ExitStatus> {
    let provider = Provider::start(Script::of(&[case]))?;
    let status = command.env("TF_REATTACH_PROVIDERS", &provider.reattach).status();
    status.with_context(|| format!("cannot run {}", command.get_program().display()))
}
