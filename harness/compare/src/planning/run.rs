//! The commands that one tool runs in one sandbox.

use std::path::PathBuf;
use std::process::Command;

use planproof_binaries::process::{Limits, Output};
use planproof_binaries::{Diagnostic, Tool, panic_line};

use super::provider_cache::{CACHE_VARIABLE, ProviderCache};
use super::stop::{Cause, Refusal, Stop, run_step};
use crate::arguments::{Arguments, Environment};
use crate::configuration::Needs;
use crate::copying::{DataFolder, Sandbox};
use crate::dependencies::Versions;

pub struct Run<'a> {
    pub tool: &'a Tool,
    pub limits: Limits,
    pub cache: &'a ProviderCache,
    pub sandbox: Sandbox<'a>,
    /// The folder in the sandbox in which the tool runs.
    pub folder: PathBuf,
    pub arguments: Arguments,
    pub environment: Environment,
    pub needs: Needs,
    pub upgrades: bool,
    /// The versions of providers that `init` must take, and those that it should take where it may and nothing is locked.
    pub required: Versions,
    pub preferred: Versions,
    /// For a Terragrunt unit, what `output -json` printed for each of its dependencies.
    pub outputs_of_dependencies: String,
}

impl Run<'_> {
    pub fn data_folder(&self) -> DataFolder {
        DataFolder::of(&self.folder)
    }

    pub fn plan(&self) -> Result<Output, Stop> {
        let mut plan =
            self.command(self.tool, &["plan", "-no-color", "-input=false", "-lock=false", "-detailed-exitcode=false"]);
        plan.arg("-out").arg(self.plan_file()).args(self.arguments.for_plan());
        self.run_with_providers("plan", &mut plan)
    }

    pub fn show_json(&self) -> Result<String, Stop> {
        let mut show = self.command_with_variables(self.tool, &["show", "-json", "-no-color"]);
        Ok(from_first_brace(self.run_with_providers("show", show.arg(self.plan_file()))?.stdout))
    }

    pub fn show_text(&self) -> Result<String, Stop> {
        let mut show = self.command_with_variables(self.tool, &["show", "-no-color"]);
        let text = self.run_with_providers("show", show.arg(self.plan_file()))?.stdout;
        if text.trim().is_empty() { Err(Stop::broken("show", "`show` printed nothing")) } else { Ok(text) }
    }

    pub fn schemas(&self) -> Result<String, Stop> {
        let mut schemas = self.command_with_variables(self.tool, &["providers", "schema", "-json", "-no-color"]);
        Ok(from_first_brace(self.run_with_providers("providers schema", &mut schemas)?.stdout))
    }

    /// The version that the tool gives when it is asked in the root's folder.
    pub fn version(&self) -> Result<Option<String>, Stop> {
        let output = run_step("version", &mut self.command(self.tool, &["version"]), self.limits)?;
        let version = |line: &str| {
            ["Terraform v", "OpenTofu v"].iter().find_map(|name| line.strip_prefix(name)).map(str::to_owned)
        };
        Ok(output.stdout.lines().find_map(version))
    }

    pub fn plan_file(&self) -> PathBuf {
        self.sandbox.private_folder().join("plan")
    }

    fn command(&self, tool: &Tool, words: &[&str]) -> Command {
        let mut command = Command::new(&tool.path);
        command.current_dir(&self.folder).env_clear().envs(&self.environment).env("PWD", &self.folder).args(words);
        command.env(CACHE_VARIABLE, self.cache.folder());
        command
    }

    /// For a command that loads the configuration, other than `plan`.
    pub fn command_with_variables(&self, tool: &Tool, words: &[&str]) -> Command {
        let mut command = self.command(tool, words);
        if tool.release.needs_variables_to_load_modules() {
            command.args(self.arguments.variables());
        }
        command
    }

    fn run_with_providers(&self, step: &'static str, command: &mut Command) -> Result<Output, Stop> {
        let _shared = (self.needs == Needs::Providers).then(|| self.cache.lock_for_use());
        self.run(step, command)
    }

    pub fn run(&self, step: &'static str, command: &mut Command) -> Result<Output, Stop> {
        let mut output = run_step(step, command, self.limits)?;
        output.stdout = self.sandbox.restore_paths(&output.stdout);
        output.stderr = self.sandbox.restore_paths(&output.stderr);
        let errors = Diagnostic::errors_in(&output);
        if errors.is_empty() {
            return Ok(output);
        }
        let has_diagnostic = [&output.stderr, &output.stdout].iter().any(|printed| printed.contains("Error:"));
        let has_crashed = panic_line(&output.stderr).is_some();
        let cause = if has_diagnostic && !has_crashed { Cause::Errors } else { Cause::Breakdown };
        Err(Stop::Refused(Refusal { step, errors, cause }))
    }
}

/// A wrapper may print a line of its own before the JSON.
fn from_first_brace(mut printed: String) -> String {
    if let Some(start) = printed.find("\n{").filter(|_| !printed.starts_with('{')) {
        printed.drain(..start);
    }
    printed
}
