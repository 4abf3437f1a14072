//! `planproof render`, which prints a plan as any release would.

use std::io::{IsTerminal, stdout};

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use planproof_renderer::{Mode, Options};

use super::Verdict;
use super::plan_input::PlanInput;
use crate::terminal;

/// Prints a plan as `terraform show` does, from its JSON
#[derive(clap::Args)]
#[command(after_help = "Example:\n  terraform show -json plan.out > plan.json\n  \
                        terraform providers schema -json > schema.json\n  \
                        planproof render plan.json --schema schema.json --as terraform@1.9.2")]
pub struct Args {
    #[command(flatten)]
    input: PlanInput,
    /// The kind of plan, which its JSON does not record [default: normal, or that of a saved plan file]
    #[arg(long, value_enum)]
    mode: Option<ModeArg>,
    /// Whether planning failed, which Terraform 1.5 and older do not record [default: judged from the plan]
    #[arg(long, value_name = "BOOL")]
    errored: Option<bool>,
    /// When to print colour; `auto` respects NO_COLOR
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: clap::ColorChoice,
    /// The width that prose is wrapped for [default: the terminal's, or 78]
    #[arg(long, value_name = "N")]
    width: Option<u16>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ModeArg {
    Normal,
    Destroy,
    RefreshOnly,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        let mode = self.mode.map(|mode| match mode {
            ModeArg::Normal => Mode::Normal,
            ModeArg::Destroy => Mode::Destroy,
            ModeArg::RefreshOnly => Mode::RefreshOnly,
        });
        let color = match self.color {
            clap::ColorChoice::Auto => AutoStream::choice(&stdout()) != ColorChoice::Never,
            choice => choice == clap::ColorChoice::Always,
        };
        let in_automation = std::env::var_os("TF_IN_AUTOMATION").is_some_and(|value| !value.is_empty());
        let width = self.width.or_else(terminal_width).map(usize::from);
        self.input.read_lazily(|input| {
            let (mode, errored) = (mode.unwrap_or(input.options.mode), self.errored.or(input.options.errored));
            let options = Options { mode, color, width, in_automation, errored, ..input.options.clone() };
            terminal::print(&self.input.render(&input, &options)?)
        })?;
        Ok(Verdict::Clean)
    }
}

fn terminal_width() -> Option<u16> {
    let (width, _) = terminal_size::terminal_size_of(stdout()).filter(|_| stdout().is_terminal())?;
    Some(width.0)
}
