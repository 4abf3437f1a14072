//! `planproof serve`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{self, Command};

use anyhow::{Context, Result, bail};
use planproof_binaries::scripted::serve;
use planproof_cases::{Case, MAX_CASE_FILE_BYTES, parse_cases};
use planproof_export::bug_report::SERVED_NAME;
use planproof_files::read_text;

use super::Verdict;

/// Runs a command while serving the provider of one case; the script of a bug report calls this
#[derive(clap::Args)]
#[command(after_help = "It exits as the command does.\n\n\
                        Example, in a folder that `export --standalone` wrote:\n  \
                        planproof serve case.hcl -- terraform plan")]
pub struct Args {
    /// A file with one case
    #[arg(value_name = "CASE.hcl")]
    case: PathBuf,
    /// Terraform, OpenTofu, or a debugger that starts one of them
    #[arg(value_name = "COMMAND", last = true, required = true)]
    command: Vec<OsString>,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        let source = read_text(&self.case, MAX_CASE_FILE_BYTES)?;
        let cases = parse_cases(&source, &self.case.to_string_lossy(), SERVED_NAME)?;
        let [parsed] = &cases[..] else { bail!("{} must contain exactly one case", self.case.display()) };
        let case = Case { name: SERVED_NAME.to_owned(), ..parsed.case.clone() };

        let (program, arguments) = self.command.split_first().context("no command was given")?;
        let status = serve(&case, Command::new(program).args(arguments))?;
        match status.code() {
            Some(code) => process::exit(code),
            None => bail!("{} was killed by {status}", program.display()),
        }
    }
}
