//! Plans a configuration case of the corpus with a real binary.

mod demo;
mod messages;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use planproof_cases::printer::{Answer, Coloured, Printed, Printer, Receive, ShownPlan, print_singly};
use planproof_corpus::{Configuration, Recording};
use planproof_display::without_colour;
use planproof_releases::Release;
use serde_json::Value;

use self::demo::Demo;
use crate::process;
use crate::scripted::Provider;
use crate::{Diagnostic, Scratch, Tool};

/// The answer is the plan's text, if one was saved, and then how the plan ended. A plan that fails is no refusal,
/// because its errors are what such a case is about.
impl Printer<Configuration> for Tool {
    fn release(&self) -> &Release {
        &self.release
    }

    fn name(&self) -> String {
        self.to_string()
    }

    fn print(&self, configurations: &[&Configuration], receive: &mut Receive<'_>) -> Result<()> {
        print_singly(configurations, receive, |configuration| Ok(plan(self, configuration)?.into_answer()))
    }
}

#[derive(Default)]
struct Planned {
    /// A plan that failed may still have been saved. For a release before Terraform 1.4, there is no JSON.
    shown: Option<ShownPlan>,
    errors: Vec<Diagnostic>,
    /// For each resource of the root module, its address and its `sensitive_values` in the state's JSON.
    sensitive_values: Vec<(String, String)>,
}

impl Planned {
    fn into_answer(self) -> Answer {
        let error_line = |error: &Diagnostic| {
            let place = error.file.as_ref().zip(error.line).map(|(file, line)| format!(" ({file}:{line})"));
            format!("Error: {}{}", error.summary, place.unwrap_or_default())
        };
        let marks =
            self.sensitive_values.iter().map(|(address, marks)| format!("sensitive_values of {address}: {marks}"));
        let outcome = Recording::outcome_of(self.errors.iter().map(error_line).collect(), marks.collect());
        let Some(shown) = self.shown else { return Answer::text(&outcome, &outcome) };
        let text =
            Printed::new(format!("{}{outcome}", shown.plain), Coloured::Text(format!("{}{outcome}", shown.coloured)));
        Answer::Printed(Printed { plan: Some(Arc::new(shown)), ..text })
    }
}

fn plan(tool: &Tool, configuration: &Configuration) -> Result<Planned> {
    let scratch = Scratch::new()?;
    for (name, text) in &configuration.files {
        let path = scratch.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(scratch.path()))?;
        fs::write(path, text)?;
    }
    let remote = configuration.files.iter().find(|(name, _)| name == demo::REMOTE_FILE).map(|(_, text)| text.as_str());
    let provider = Provider::start(Demo::new(remote)?, scratch.path())?;
    let reattach = configuration.uses_demo_provider().then_some(provider.reattach.as_str());
    let mut session = Session { tool, folder: scratch.path(), reattach, errors: Vec::new() };

    // Unlike `init`, `get` installs modules without looking for providers.
    let has_modules = configuration.files.iter().any(|(name, _)| name.contains('/'));
    if has_modules && session.run(&["get", "-no-color"])?.is_none() {
        return Ok(Planned { errors: session.errors, ..Planned::default() });
    }
    let mut plan = vec!["plan", "-no-color", "-input=false", "-lock=false", "-out=saved"];
    plan.extend(configuration.plan_arguments.iter().map(String::as_str));
    session.run(&plan)?;
    let shown = if scratch.path().join("saved").exists() { session.show()? } else { None };
    let state = if configuration.shows_sensitive_values { session.run(&["show", "-json"])? } else { None };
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
    fn show(&mut self) -> Result<Option<ShownPlan>> {
        let mut shown = ShownPlan::default();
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
        if !self.tool.release.is_modelled() {
            shown.plain = without_colour(&shown.coloured);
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
