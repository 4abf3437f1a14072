//! `planproof audit`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use planproof_accepted::Command;
use planproof_files::{MAX_FILE_BYTES, display_name, read_text};
use planproof_gate::{self as gate, Request, Severity, Text};
use planproof_renderer::Target;
use planproof_sources::source_files;

use super::Verdict;
use super::accepted_input::AcceptedInput;
use super::plan_input::{Input, PlanInput};
use super::saved_plan_input::RealText;
use crate::terminal;

/// Says what the text of a plan hides, misstates or leaks, and what to do about it
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  terraform plan -out plan.out\n  \
                        planproof audit plan.out --fail-on high\n\n  \
                        planproof audit plan.json --schema schema.json --text plan.log --format markdown")]
pub struct Args {
    #[command(flatten)]
    input: PlanInput,
    /// The text that `plan` or `show` printed, or a log that contains it
    /// [default: the binary's text for a saved plan file, and planproof's rendering for JSON]
    #[arg(long, value_name = "FILE")]
    text: Option<PathBuf>,
    /// The folder of the configuration, in which to find the file and line of each finding
    /// [default: the plan's folder, or the current one]
    #[arg(long, value_name = "DIR")]
    configuration: Option<PathBuf>,
    /// The least severity that makes the exit code 1
    #[arg(long, value_enum, value_name = "SEVERITY", default_value = "low")]
    fail_on: FailOn,
    #[command(flatten)]
    accepted: AcceptedInput,
    /// How to print the findings
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FailOn {
    /// A secret is shown, the text can be forged, or an action is misstated
    High,
    /// Also when a change is hidden or a value is misstated
    Medium,
    /// Any finding
    Low,
    /// Only report
    Never,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For a terminal or a log
    Text,
    /// For programs
    Json,
    /// For a comment on a pull request, or a job's summary
    Markdown,
    /// For code scanning
    Sarif,
    /// For annotations in GitHub Actions
    Github,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        let stdin = Path::new("-");
        ensure!(
            self.input.plan != stdin || self.text.as_deref() != Some(stdin),
            "only one of plan and text can be standard input"
        );
        if let Some(folder) = &self.configuration {
            ensure!(!source_files(folder).is_empty(), "there are no configuration files in {}", folder.display());
        }
        let accepted = self.accepted.open(Command::Audit)?;
        let log = self.text.as_deref().map(|path| read_text(path, MAX_FILE_BYTES)).transpose()?;
        let log_name = self.text.as_deref().map(display_name).unwrap_or_default();
        let report = self.input.read(log.is_none(), |input| {
            let request = Request {
                plan: input.plan,
                schemas: input.schemas,
                text: log.as_deref().map_or_else(|| own_text(&input), |log| Text::Log { log, name: &log_name }),
                plan_file: &self.input.plan,
                configuration: self.configuration.as_deref().or(input.folder).unwrap_or_else(|| self.likely_folder()),
                fail_on: self.fail_on.least_severity(),
                options: input.options,
                accepted,
            };
            gate::run(request).with_context(|| display_name(&self.input.plan))
        })?;
        report.warnings.iter().for_each(terminal::warn);
        report.no_longer_found.iter().for_each(terminal::warn);
        match self.format {
            Format::Text => terminal::print(&gate::text(&report)),
            Format::Json => terminal::print(&gate::json(&report)),
            Format::Markdown => terminal::print(&gate::markdown(&report)),
            Format::Sarif => terminal::print(&gate::sarif(&report)),
            Format::Github => terminal::print_workflow_commands(&gate::github(&report)),
        }?;
        Ok(Verdict::found_if(report.fails()))
    }

    /// Where neither has a configuration, a folder below the current one is still taken to stand for a root.
    fn likely_folder(&self) -> &Path {
        let here = Path::new(".");
        let is_below = |beside: &Path| {
            here.canonicalize().is_ok_and(|here| beside.canonicalize().is_ok_and(|beside| beside.starts_with(here)))
        };
        let is_root =
            |beside: &&Path| !source_files(beside).is_empty() || source_files(here).is_empty() && is_below(beside);
        self.input.plan.parent().filter(|beside| beside.is_dir()).filter(is_root).unwrap_or(here)
    }
}

/// With `--as`, the question is what another release would print, so the real text does not answer it.
fn own_text<'a>(input: &Input<'a>) -> Text<'a> {
    match (input.real_text, &input.options.target) {
        (Some(RealText::Printed(text)), Target::FromPlan) => Text::Printed(text),
        (Some(RealText::Crashed), Target::FromPlan) => Text::Crashed,
        _ => Text::Rendered,
    }
}

impl FailOn {
    fn least_severity(self) -> Option<Severity> {
        match self {
            FailOn::High => Some(Severity::High),
            FailOn::Medium => Some(Severity::Medium),
            FailOn::Low => Some(Severity::Low),
            FailOn::Never => None,
        }
    }
}
