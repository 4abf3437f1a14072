//! One module for each command: its arguments, and how its result is printed.

mod audit;
mod compare;
mod plan_input;
mod render;
mod repro;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Render(render::Args),
    Audit(audit::Args),
    Repro(repro::Args),
    Compare(compare::Args),
}

/// How a command that did its job ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Clean,
    Found,
}

impl Verdict {
    fn found_if(found: bool) -> Verdict {
        if found { Verdict::Found } else { Verdict::Clean }
    }
}

impl Command {
    pub fn run(self) -> Result<Verdict> {
        match self {
            Command::Render(args) => args.run(),
            Command::Audit(args) => args.run(),
            Command::Repro(args) => args.run(),
            Command::Compare(args) => args.run(),
        }
    }
}
