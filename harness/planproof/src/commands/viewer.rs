//! `planproof viewer`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use itertools::{Itertools, chain};
use planproof_accepted::Command;
use planproof_export::fixtures::Source;
use planproof_releases::{Product, Release};
use planproof_report::{MismatchKind, Results, check_folder};
use planproof_viewer::{Run, Viewer};
use serde_json::json;

use super::accepted_input::AcceptedInput;
use super::corpus_input::CorpusInput;
use super::export::check_modelled;
use super::tool_input::JobsInput;
use super::{Format, Verdict};
use crate::terminal::{self, Progress};

/// Runs your plan viewer on every fixture, and finds where it crashes, shows a secret or hides a change
#[derive(clap::Args)]
#[command(
    after_help = "In the command, {plan}, {schema} and {text} stand for the files of a fixture. Without any, the \
                        plan JSON goes to standard input.\n\nExamples:\n  \
                        planproof viewer -- my-viewer --input {plan}\n  \
                        planproof viewer scenarios/ --no-values --accepted accepted.toml -- my-summary"
)]
pub struct Args {
    #[command(flatten)]
    input: CorpusInput,
    /// The release whose plans the viewer gets; no binary is needed [default: the newest Terraform]
    #[arg(long = "as", value_name = "RELEASE")]
    release: Option<Release>,
    /// The viewer only summarises, so two values may print alike
    #[arg(long)]
    no_values: bool,
    /// An exit code with which the viewer reports something about the plan, and which is no crash
    #[arg(long = "allow-exit-code", value_name = "CODE")]
    allowed_exit_codes: Vec<i32>,
    #[command(flatten)]
    accepted: AcceptedInput,
    #[command(flatten)]
    jobs: JobsInput,
    /// Write index.html, results.json, junit.xml and summary.md here
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// List every skip, and every fixture of each problem
    #[arg(long, short)]
    verbose: bool,
    /// How the results are printed
    #[arg(long, default_value = "text")]
    format: Format,
    /// The viewer, and its arguments
    #[arg(value_name = "COMMAND", last = true, required = true)]
    command: Vec<String>,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        self.jobs.apply()?;
        let accepted = self.accepted.open(Command::Viewer)?;
        self.out.as_deref().map(check_folder).transpose()?;
        let mut results = self.run_viewer()?;
        let acceptance = accepted.map(|file| results.accept(file));
        terminal::print(&match self.format {
            Format::Json => to_json(&results),
            Format::Text if self.verbose => results.verbose_summary(),
            Format::Text => results.summary(),
        })?;
        self.out.as_deref().map(|folder| results.write(folder)).transpose()?;
        acceptance.transpose()?;
        Verdict::of_counts(results.counts())
    }

    fn run_viewer(&self) -> Result<Results> {
        let release = self.release.clone().unwrap_or_else(|| Release::newest(Product::Terraform));
        check_modelled(&release)?;
        let (selection, _built_in) = self.input.select(false)?;
        let sources = Source::all_in(&selection)?;
        ensure!(!sources.is_empty(), "an expression has no plan to view");
        let command = chain!(
            [self.input.command("viewer")],
            self.release.iter().map(|release| format!("--as {release}")),
            self.no_values.then(|| "--no-values".to_owned()),
            self.allowed_exit_codes.iter().map(|code| format!("--allow-exit-code={code}")),
        )
        .join(" ");
        let viewer = Viewer { command: self.command.clone(), allowed_exit_codes: self.allowed_exit_codes.clone() };
        let run = Run { viewer, release, shows_values: !self.no_values, command, progress: &Progress::new(0, "") };
        run.results(&sources, &self.input.filters)
    }
}

fn to_json(results: &Results) -> String {
    let problem = |(title, kind, cases): (String, MismatchKind, Vec<&str>)| {
        let kind = if kind.is_leak() { json!("secret-shown") } else { json!(kind) };
        json!({"kind": kind, "title": title, "cases": cases})
    };
    let problems = results.problems_in_brief().into_iter().map(problem).collect_vec();
    format!("{:#}\n", json!({"version": 1, "counts": results.counts(), "problems": problems}))
}
