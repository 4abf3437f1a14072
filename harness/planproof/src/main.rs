//! The `planproof` command line.

mod bundled;
mod commands;
mod terminal;

use std::process::ExitCode;

use clap::Parser;
use planproof_display::without_log_commands;

use crate::commands::{Command, Verdict};

/// Finds where the text of a Terraform or OpenTofu plan is wrong, or differs between releases.
#[derive(Parser)]
#[command(name = "planproof", version, after_help = EXIT_CODES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const EXIT_CODES: &str = "Exit codes: 0 all agree or nothing found; 1 a difference or a finding; \
                          2 the job could not be done.";

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        // The message repeats an argument, which may come from a pull request.
        Err(error) if without_log_commands(&error.to_string()) != error.to_string() => {
            terminal::note(error);
            return ExitCode::from(2);
        }
        Err(error) => error.exit(),
    };
    match cli.command.run() {
        Ok(Verdict::Clean) => ExitCode::SUCCESS,
        Ok(Verdict::Found) => ExitCode::from(1),
        Err(error) => {
            terminal::error(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}
