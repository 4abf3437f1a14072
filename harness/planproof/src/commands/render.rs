//! `planproof render`, which prints a plan or a state as any release would.

use std::io::{IsTerminal, stdout};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, ensure};
use planproof_plan::State;
use planproof_renderer::{Mode, Options, StateText};

use super::Verdict;
use super::plan_input::PlanInput;
use crate::terminal;

/// Prints a plan or a state as `terraform show` does, from its JSON
#[derive(clap::Args)]
#[command(after_help = "Example:\n  terraform show -json plan.out > plan.json\n  \
                        terraform providers schema -json > schema.json\n  \
                        planproof render plan.json --schema schema.json --as terraform@1.9.2\n\n\
                        In place of PLAN, give the JSON of a state to print that:\n  \
                        terraform show -json > state.json\n  \
                        planproof render state.json --schema schema.json")]
pub struct Args {
    #[command(flatten)]
    input: PlanInput,
    /// Prints the outputs of a state, as `terraform output` does
    #[arg(long)]
    outputs: bool,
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
        let mut shown = self.input.load()?;
        let render_state = |json: &str, text| {
            ensure!(
                mode.is_none() && self.errored.is_none(),
                "--mode and --errored are for a plan, and not for a state"
            );
            self.input.render_state(json, text, Options { color, width, ..Options::default() })
        };
        let text = if self.outputs {
            render_state(&shown.json, StateText::Output)?
        } else {
            let as_plan = self.input.read_lazily(&mut shown, |input| {
                let (mode, errored) = (mode.unwrap_or(input.options.mode), self.errored.or(input.options.errored));
                self.input
                    .render(&input, &Options { mode, color, width, in_automation, errored, ..input.options.clone() })
            });
            // Asking first whether it is a state would cost every plan another pass over its JSON.
            match as_plan {
                Err(_) if State::is_in(&shown.json) => render_state(&shown.json, StateText::Show)?,
                as_plan => as_plan?,
            }
        };
        terminal::print_exactly(&text)?;
        Ok(Verdict::Clean)
    }
}

fn terminal_width() -> Option<u16> {
    let (width, _) = terminal_size::terminal_size_of(stdout()).filter(|_| stdout().is_terminal())?;
    Some(width.0)
}
