//! Plans a configuration case of the corpus with a real binary.

mod demo;
mod messages;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use self::demo::Demo;
use crate::process;
use crate::scripted::{Provider, Shown};
use crate::{Diagnostic, Scratch, Tool};

pub use self::demo::SOURCE as DEMO_PROVIDER;

pub struct Request<'r> {
    /// Each file's path within the configuration, and its text.
    pub files: &'r [(String, String)],
    pub plan_arguments: &'r [String],
    pub wants_sensitive_values: bool,
}

#[derive(Default)]
pub struct Planned {
    /// A plan that failed may still have been saved. For a release before Terraform 1.4, only the coloured text is kept.
    pub shown: Option<Shown>,
    pub errors: Vec<Diagnostic>,
    /// For each resource of the root module, its address and its `sensitive_values` in the state's JSON.
    pub sensitive_values: Vec<(String, String)>,
}

pub fn plan_configuration(tool: &Tool, request: &Request<'_>) -> Result<Planned> {
    let scratch = Scratch::new()?;
    for (name, text) in request.files {
        let path = scratch.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(scratch.path()))?;
        fs::write(path, text)?;
    }
    let remote = request.files.iter().find(|(name, _)| name == demo::REMOTE_FILE).map(|(_, text)| text.as_str());
    let provider = Provider::start(Demo::new(remote)?, scratch.path())?;
    let uses_demo = request.files.iter().any(|(_, text)| text.contains(DEMO_PROVIDER));
    let reattach = uses_demo.then_some(provider.reattach.as_str());
    let mut session = Session { tool, folder: scratch.path(), reattach, errors: Vec::new() };

    // Unlike `init`, `get` installs modules without looking for providers.
    let has_modules = request.files.iter().any(|(name, _)| name.contains('/'));
    if has_modules && session.run(&["get", "-no-color"])?.is_none() {
        return Ok(Planned { errors: session.errors, ..Planned::default() });
    }
    let mut plan = vec!["plan", "-no-color", "-input=false", "-lock=false", "-out=saved"];
    plan.extend(request.plan_arguments.iter().map(String::as_str));
    session.run(&plan)?;
    let shown = if scratch.path().join("saved").exists() { session.show()? } else { None };
    let state = if request.wants_sensitive_values { session.run(&["show", "-json"])? } else { None };
    let sensitive_values = state.as_deref().map(sensitive_values).transpose()?.unwrap_or_default();
    Ok(Planned { shown, errors: session.errors, sensitive_values })
}

struct Session<'s> {
    tool: &'s Tool,
    folder: &'s Path,
    reattach: Option<&'s str>,
    errors: Vec<Diagnostic>,
}

impl Session<'_> {
    fn show(&mut self) -> Result<Option<Shown>> {
        let mut shown = Shown::default();
        let wanted: [(&[&str], _); 4] = [
            (&["show", "saved"], &mut shown.coloured),
            (&["show", "-no-color", "saved"], &mut shown.plain),
            (&["show", "-json", "saved"], &mut shown.plan_json),
            (&["providers", "schema", "-json", "-no-color"], &mut shown.schema_json),
        ];
        for (arguments, slot) in wanted.into_iter().take(if self.tool.release.is_modelled() { 4 } else { 1 }) {
            let Some(printed) = self.run(arguments)? else { return Ok(None) };
            *slot = printed;
        }
        Ok(Some(shown))
    }

    /// What the command printed, if it exited with 0.
    fn run(&mut self, arguments: &[&str]) -> Result<Option<String>> {
        let mut command = self.tool.command(self.folder);
        command.env("GOGC", "800").env("GOMAXPROCS", "1");
        command.args(arguments).envs(self.reattach.map(|value| ("TF_REATTACH_PROVIDERS", value)));
        let output =
            process::run(&mut command).with_context(|| format!("{} did not finish `{}`", self.tool, arguments[0]))?;
        let mut errors = Diagnostic::errors_in(&output);
        if output.status.success() {
            // Scripts go by the exit code, so the outcome must show a release that gets it wrong.
            errors.iter_mut().for_each(|error| error.summary.push_str(", yet the exit code is 0"));
        }
        self.errors.extend(errors);
        Ok(output.status.success().then_some(output.stdout))
    }
}

fn sensitive_values(state_json: &str) -> Result<Vec<(String, String)>> {
    let state: Value = serde_json::from_str(state_json).context("`show -json` did not print a state")?;
    let resources = state["values"]["root_module"]["resources"].as_array().into_iter().flatten();
    let entry = |resource: &Value| {
        (resource["address"].as_str().unwrap_or_default().to_owned(), resource["sensitive_values"].to_string())
    };
    Ok(resources.map(entry).collect())
}
