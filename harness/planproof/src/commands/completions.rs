//! `planproof completions`.

use anyhow::Result;
use clap::CommandFactory;

use super::Verdict;
use crate::{Cli, terminal};

/// Prints a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(planproof completions bash)")]
pub struct Args {
    shell: clap_complete::Shell,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "planproof", &mut script);
        terminal::print(&String::from_utf8(script)?)?;
        Ok(Verdict::Clean)
    }
}
