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
    /// The folder that contains corpus/ [default: this one or one above it]
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        let corpus = match self.root {
            Some(root) => Corpus::at(root),
            None => Corpus::around_current_folder()?.unwrap_or(Corpus::at("")),
        };
        let changed = write_families(&corpus)?;
        let paths: String = changed.iter().map(|path| format!("{}\n", path.display())).collect();
        terminal::print(&format!("{paths}{} files changed\n", changed.len()))?;
        Ok(Verdict::Clean)
    }
}
