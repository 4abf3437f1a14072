//! What came of planning one configuration with one tool.

use std::path::Path;

use anyhow::{Result, bail};
use itertools::Itertools;
use planproof_binaries::Diagnostic;

use super::adjustments::Adjustments;
use super::candidate::Candidate;
use super::run::Run;
use super::stop::Stop;
use crate::configuration::Configuration;
use crate::dependencies::Dependencies;
use crate::redaction::Inputs;

/// Every plan's text has one of these.
const SIGNS_OF_A_PLAN: [&str; 3] = ["\nPlan: ", "\nNo changes.", "\nChanges to Outputs:"];

/// Its sandbox and its plan file go when it does.
pub struct Attempt<'a> {
    pub configuration: &'a Configuration,
    pub candidate: &'a Candidate,
    pub adjustments: Adjustments,
    /// What `init` has installed.
    pub dependencies: Dependencies,
    /// Never [`Stop::Fatal`], which ends the run before there is an attempt to look at.
    pub outcome: Result<Planned, Stop>,
    pub(super) run: Run<'a>,
}

pub struct Planned {
    pub json: String,
    /// What `show` prints, once [`Attempt::show_text`] has asked for it.
    pub text: Option<String>,
    /// Each with the command that printed it.
    pub warnings: Vec<(&'static str, Diagnostic)>,
    pub(super) printed_by_plan: String,
}

impl Planned {
    pub fn says_no_changes(&self) -> bool {
        self.printed_by_plan.contains("\nNo changes.")
    }
}

impl Attempt<'_> {
    /// The text of the plan as `plan` itself printed it, among its progress and warnings.
    pub fn printed_by_plan(&self) -> Option<String> {
        let printed = &self.outcome.as_ref().ok()?.printed_by_plan;
        let plan_file = self.run.plan_file();
        let mut lines = printed.lines().filter(|line| !line.contains(&*plan_file.to_string_lossy()));
        SIGNS_OF_A_PLAN.iter().any(|sign| printed.contains(sign)).then(|| lines.join("\n"))
    }

    /// Runs `show` for the plan's text, unless that has been done. If it fails, so does the attempt.
    pub fn show_text(&mut self) -> Result<()> {
        if let Ok(Planned { text: text @ None, .. }) = &mut self.outcome {
            match self.run.show_text() {
                Ok(shown) => *text = Some(shown),
                Err(Stop::Fatal(error)) => return Err(error),
                Err(stop) => self.outcome = Err(stop),
            }
        }
        Ok(())
    }

    pub fn schemas(&self) -> Result<String> {
        match self.run.schemas() {
            Ok(schemas) => Ok(schemas),
            Err(Stop::Fatal(error)) => Err(error),
            Err(Stop::Skipped(reason)) => bail!("{reason}"),
            Err(Stop::Refused(refusal)) => {
                bail!("`providers schema` failed: {}", refusal.errors.iter().map(|error| &error.summary).join("; "))
            }
        }
    }

    /// The folder that the files in the tool's diagnostics are relative to.
    pub fn folder(&self) -> &Path {
        &self.run.folder
    }

    /// What the tool was given, including what `init` and Terragrunt have downloaded and generated.
    pub fn inputs(&self) -> Inputs<'_> {
        let Run { folder, arguments, environment, outputs_of_dependencies, .. } = &self.run;
        let installed = self.run.data_folder().installed_modules();
        Inputs { root: folder, installed, arguments, environment, outputs_of_dependencies }
    }

    pub fn mode(&self) -> planproof_renderer::Mode {
        self.run.arguments.mode()
    }
}
