//! `planproof check`.

use anyhow::Result;
use planproof_engine::bless;
use planproof_engine::check::check;
use rayon::prelude::*;

use super::corpus_input::CorpusInput;
use super::{Format, Verdict};
use crate::terminal;

/// Renders the corpus as every release and compares it with the goldens; needs no binary
#[derive(clap::Args)]
#[command(after_help = "Counts are of case-and-release pairs.\n\nExample:\n  planproof check null-string")]
pub struct Args {
    #[command(flatten)]
    input: CorpusInput,
    /// Write goldens from the renderer, except where a real binary recorded one
    #[arg(long)]
    bless: bool,
    /// How the result is printed
    #[arg(long, default_value = "text")]
    format: Format,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        let (mut selection, _built_in) = self.input.select(self.bless)?;
        if self.bless {
            selection.files.par_iter_mut().try_for_each(bless)?;
        }
        let checked = check(&selection, &self.input.command("check"))?;
        let counts = checked.counts;
        if self.bless && counts.failed > 0 {
            terminal::warn("--bless refuses to overwrite a golden that a real binary printed; use `matrix --record`");
        }
        terminal::print(&match self.format {
            Format::Text => format!("{checked}{counts}\n"),
            Format::Json => {
                let mut document = serde_json::to_value(&checked)?;
                document["version"] = 1.into();
                format!("{document:#}\n")
            }
        })?;
        Verdict::of_counts(counts)
    }
}
