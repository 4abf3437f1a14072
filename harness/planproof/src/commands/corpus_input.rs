//! The arguments that the commands which read the corpus have in common.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use planproof_binaries::Scratch;
use planproof_corpus::{Corpus, Selection};
use planproof_display::shell_word;

use crate::bundled;

#[derive(clap::Args)]
pub struct CorpusInput {
    /// Part of a case's name, or the path of a case file [default: every case]
    #[arg(value_name = "FILTER")]
    pub filters: Vec<String>,
    /// The folder that contains corpus/ and golden/ [default: this one or one above it, or else the built-in corpus]
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
}

impl CorpusInput {
    /// The built-in corpus, if that is the one in use, lasts as long as the folder that is returned with it.
    pub fn select(&self, will_write: bool) -> Result<(Selection, Option<Scratch>)> {
        let mut built_in = None;
        let corpus = match &self.root {
            Some(root) => Some(Corpus::at(root)),
            None => match Corpus::around_current_folder()? {
                None if !will_write => Some(Corpus::at(built_in.insert(bundled::unpack(&self.filters)?).path())),
                found => found,
            },
        };
        let corpus = corpus.context("there is no folder corpus with cases in it, here or above; see --root")?;
        ensure!(corpus.cases_folder().is_dir(), "there is no folder {}; see --root", corpus.cases_folder().display());
        Ok((Selection::new(corpus, &self.filters)?, built_in))
    }

    /// The start of a shell command that runs `subcommand` on the same corpus.
    pub fn command(&self, subcommand: &str) -> String {
        let root = self.root.as_ref().map(|root| format!(" --root {}", shell_word(&root.to_string_lossy())));
        format!("planproof {subcommand}{}", root.unwrap_or_default())
    }
}
