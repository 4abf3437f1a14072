//! One module for each command: its arguments, and how its result is printed.

mod accepted_input;
mod audit;
mod check;
#[cfg(unix)]
mod compare;
mod completions;
mod corpus_input;
mod eval;
mod export;
mod fuzz;
mod generate;
#[cfg(unix)]
mod install;
mod matrix;
#[cfg(not(unix))]
mod needs_unix;
mod plan_input;
mod play;
mod provisioners_input;
mod render;
mod repro;
mod saved_plan_input;
mod serve;
mod show;
mod tool_input;
mod viewer;

use anyhow::{Result, ensure};
use planproof_report::Counts;

#[cfg(not(unix))]
use self::{needs_unix as compare, needs_unix as install};

#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Args),
    Matrix(matrix::Args),
    Play(play::Args),
    Show(show::Args),
    Generate(generate::Args),
    Fuzz(fuzz::Args),
    Render(render::Args),
    Audit(audit::Args),
    Repro(repro::Args),
    Export(export::Args),
    Viewer(viewer::Args),
    Serve(serve::Args),
    Compare(compare::Args),
    Eval(eval::Args),
    Install(install::Args),
    Completions(completions::Args),
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

/// How a command that did its job ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Clean,
    Found,
}

impl Verdict {
    /// A run that compared nothing has not done its job.
    fn of_counts(counts: Counts) -> Result<Verdict> {
        ensure!(counts.passed + counts.failed > 0, "nothing was compared, because every case was skipped");
        Ok(Verdict::found_if(counts.failed > 0))
    }

    fn found_if(found: bool) -> Verdict {
        if found { Verdict::Found } else { Verdict::Clean }
    }
}

impl Command {
    pub fn run(self) -> Result<Verdict> {
        match self {
            Command::Check(args) => args.run(),
            Command::Matrix(args) => args.run(),
            Command::Play(args) => args.run(),
            Command::Show(args) => args.run(),
            Command::Generate(args) => args.run(),
            Command::Fuzz(args) => args.run(),
            Command::Render(args) => args.run(),
            Command::Audit(args) => args.run(),
            Command::Repro(args) => args.run(),
            Command::Export(args) => args.run(),
            Command::Viewer(args) => args.run(),
            Command::Serve(args) => args.run(),
            Command::Compare(args) => args.run(),
            Command::Eval(args) => args.run(),
            Command::Install(args) => args.run(),
            Command::Completions(args) => args.run(),
        }
    }
}
