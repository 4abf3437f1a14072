//! `planproof serve`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{self, Command};

use anyhow::{Context, Result, bail, ensure};
use planproof_binaries::{serve_case, serve_step};
use planproof_cases::{Case, MAX_CASE_FILE_BYTES, parse_cases};
use planproof_corpus::read_scenario;
use planproof_export::bug_report::SERVED_NAME;
use planproof_files::read_text;

use super::Verdict;

/// Runs a command while serving the provider of one case or scenario; the script of a bug report calls this
#[derive(clap::Args)]
#[command(after_help = "It exits as the command does.\n\n\
                        Example, in a folder that `export --standalone` wrote:\n  \
                        planproof serve case.hcl -- terraform plan")]
pub struct Args {
    /// A file with one case, or the folder of a scenario
    #[arg(value_name = "CASE")]
    case: PathBuf,
    /// The step of the scenario that the command belongs to
    #[arg(long, value_name = "N", default_value_t = 1, requires = "objects")]
    step: usize,
    /// For a scenario, the file that keeps the provider's objects from one command to the next
    #[arg(long, value_name = "FILE")]
    objects: Option<PathBuf>,
    /// Terraform, OpenTofu, or a debugger that starts one of them
    #[arg(value_name = "COMMAND", last = true, required = true)]
    command: Vec<OsString>,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        let (program, arguments) = self.command.split_first().context("no command was given")?;
        let mut command = Command::new(program);
        command.args(arguments);
        let status = if self.case.is_dir() {
            let scenario = read_scenario(SERVED_NAME, &self.case)?;
            let objects = self.objects.as_ref().context("the provider of a scenario needs --objects")?;
            ensure!((1..=scenario.steps.len()).contains(&self.step), "the scenario has no step {}", self.step);
            serve_step(&scenario, self.step, objects, &mut command)?
        } else {
            let source = read_text(&self.case, MAX_CASE_FILE_BYTES)?;
            let cases = parse_cases(&source, &self.case.to_string_lossy(), SERVED_NAME)?;
            let [parsed] = &cases[..] else { bail!("{} must contain exactly one case", self.case.display()) };
            serve_case(&Case { name: SERVED_NAME.to_owned(), ..parsed.case.clone() }, &mut command)?
        };
        match status.code() {
            Some(code) => process::exit(code),
            None => bail!("{} was killed by {status}", program.display()),
        }
    }
}
