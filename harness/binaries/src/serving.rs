//! Serves one of our providers to a command of the user's own.
//!
//! Unlike our own runs, the command keeps its terminal and its environment and has no time limit: it may be a debugger.

use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::Arc;

use anyhow::{Context, Result};
use planproof_cases::Case;
use planproof_files::{MAX_FILE_BYTES, read_text, write_atomically};
use planproof_scenarios::Scenario;

use crate::provider::demo::{Demo, Objects};
use crate::provider::{Answers, Provider};
use crate::scripted::Script;

pub fn serve_case(case: &Case, command: &mut Command) -> Result<ExitStatus> {
    serve(Script::of(&[case]), command)
}

/// `objects_file` keeps the provider's objects from one command to the next, with the last step that was begun.
pub fn serve_step(scenario: &Scenario, step: usize, objects_file: &Path, command: &mut Command) -> Result<ExitStatus> {
    let (mut begun, provider) = (0, Arc::new(Demo::default()));
    if objects_file.exists() {
        let stored = serde_json::from_str::<(usize, Objects)>(&read_text(objects_file, MAX_FILE_BYTES)?).ok();
        (begun, *provider.objects()) = stored.with_context(|| {
            format!("{} is not as planproof wrote it, so it is not replaced", objects_file.display())
        })?;
    }
    scenario.steps.iter().take(step).skip(begun).for_each(|step| provider.objects().begin(step));
    let status = serve(provider.clone(), command)?;
    write_atomically(objects_file, serde_json::to_string(&(step.max(begun), &*provider.objects()))?)?;
    Ok(status)
}

fn serve(answers: Arc<impl Answers>, command: &mut Command) -> Result<ExitStatus> {
    let provider = Provider::start(answers)?;
    let status = command.env("TF_REATTACH_PROVIDERS", &provider.reattach).status();
    status.with_context(|| format!("cannot run {}", command.get_program().display()))
}
