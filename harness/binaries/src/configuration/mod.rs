//! Plans a configuration case of the corpus with a real binary.

use std::sync::Arc;

use anyhow::{Context, Result};
use planproof_cases::printer::{Answer, Coloured, Printed, Printer, Receive, ShownPlan, print_singly};
use planproof_corpus::{Configuration, Recording};
use planproof_releases::Release;
use serde_json::Value;

use crate::process::Output;
use crate::provider::demo::{Demo, REMOTE_FILE};
use crate::workspace::{PLAN_FILE, Workspace};
use crate::{Diagnostic, Tool};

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
    /// Keeps a command's errors, and returns what it printed if it exited with 0.
    fn note(&mut self, output: Output) -> Option<String> {
        let mut errors = Diagnostic::errors_in(&output);
        if output.status.success() {
            // Scripts go by the exit code, so the outcome must show a release that gets it wrong.
            errors.iter_mut().for_each(|error| error.summary.push_str(", yet the exit code is 0"));
        }
        self.errors.extend(errors);
        output.status.success().then_some(output.stdout)
    }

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
    let mut workspace = Workspace::new(tool)?;
    configuration.files.iter().try_for_each(|(name, text)| workspace.write(name, text))?;
    if configuration.uses_demo_provider() {
        let remote = configuration.files.iter().find(|(name, _)| name == REMOTE_FILE).map(|(_, text)| text.as_str());
        workspace.serve(Arc::new(Demo::new(remote)?))?;
    }
    let mut planned = Planned::default();
    // Unlike `init`, `get` installs modules without looking for providers.
    let has_modules = configuration.files.iter().any(|(name, _)| name.contains('/'));
    if has_modules && planned.note(workspace.run(&["get", "-no-color"])?).is_none() {
        return Ok(planned);
    }
    let mut plan = vec!["plan", "-no-color", "-input=false", "-lock=false", "-out", PLAN_FILE];
    plan.extend(configuration.plan_arguments.iter().map(String::as_str));
    planned.note(workspace.run(&plan)?);
    if workspace.path().join(PLAN_FILE).exists() {
        planned.shown = workspace.show_plan()?.map_err(|output| planned.note(output)).ok();
    }
    if configuration.shows_sensitive_values
        && let Some(state) = planned.note(workspace.run(&["show", "-json"])?)
    {
        planned.sensitive_values = sensitive_values(&state)?;
    }
    Ok(planned)
}

fn sensitive_values(state_json: &str) -> Result<Vec<(String, String)>> {
    let state: Value = serde_json::from_str(state_json).context("`show -json` did not print a state")?;
    let resources = state["values"]["root_module"]["resources"].as_array().into_iter().flatten();
    let entry = |resource: &Value| {
        (resource["address"].as_str().unwrap_or_default().to_owned(), resource["sensitive_values"].to_string())
    };
    Ok(resources.map(entry).collect())
}
