//! `planproof generate`.

use std::path::PathBuf;

use anyhow::Result;
use planproof_corpus::{Corpus, write_families};

use super::Verdict;
use crate::terminal;

/// Rewrites the generated families in corpus/
#[derive(clap::Args)]
#[command(after_help = "Example:\n  planproof generate && planproof matrix --record generated/")]
pub struct Args {
    /// The folder that holds corpus/ [default: this one]
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        let changed = write_families(&Corpus::at(self.root.unwrap_or_default()))?;
        let paths: String = changed.iter().map(|path| format!("{}\n", path.display())).collect();
        terminal::print(&format!("{paths}{} files changed\n", changed.len()))?;
        Ok(Verdict::Clean)
    }
}
