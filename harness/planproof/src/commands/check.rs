//! `planproof check`.

use anyhow::Result;
use planproof_engine::bless;
use planproof_engine::check::{Checked, check};
use rayon::prelude::*;

use super::Verdict;
use super::corpus_input::CorpusInput;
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
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        let (mut selection, _built_in) = self.input.select(self.bless)?;
        if self.bless {
            selection.files.par_iter_mut().try_for_each(bless)?;
        }
        let Checked { counts, report, warnings } = check(&selection, &self.input.command("check"))?;
        warnings.iter().for_each(terminal::warn);
        if self.bless && counts.failed > 0 {
            terminal::warn("--bless refuses to overwrite a golden that a real binary printed; use `matrix --record`");
        }
        terminal::print(&format!("{report}{counts}\n"))?;
        Verdict::of_counts(counts)
    }
}
