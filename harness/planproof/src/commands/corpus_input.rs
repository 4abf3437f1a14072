//! The arguments that the commands which read the corpus have in common.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use planproof_binaries::Scratch;
use planproof_corpus::{CaseFile, Configuration, Corpus};

use crate::bundled;

#[derive(clap::Args)]
pub struct CorpusInput {
    /// Part of a case's name, or the path of a case file [default: every case]
    #[arg(value_name = "FILTER")]
    pub filters: Vec<String>,
    /// The folder that holds corpus/ and golden/ [default: this one, or else the built-in corpus]
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
}

/// A corpus, and the selected cases in it.
pub struct Selection {
    pub corpus: Corpus,
    pub files: Vec<CaseFile>,
    pub configurations: Vec<Configuration>,
    /// Holds the built-in corpus, if that is the one in use.
    _unpacked: Option<Scratch>,
}

impl CorpusInput {
    /// `will_write` rules out the built-in corpus.
    pub fn select(&self, will_write: bool) -> Result<Selection> {
        let mut corpus = Corpus::at(self.root.clone().unwrap_or_default());
        let mut unpacked = None;
        if !corpus.cases_folder().is_dir() {
            let missing = corpus.cases_folder();
            ensure!(self.root.is_none() && !will_write, "there is no folder {}; see --root", missing.display());
            corpus = Corpus::at(unpacked.insert(bundled::unpack()?).path());
        }
        let files = corpus.select(&self.filters)?;
        let configurations = corpus.configurations(&self.filters)?;
        let is_empty = files.is_empty() && configurations.is_empty();
        ensure!(!is_empty || self.filters.is_empty(), "no case matches {:?}", self.filters.join(" "));
        ensure!(!is_empty, "{} holds no cases", corpus.cases_folder().display());
        Ok(Selection { corpus, files, configurations, _unpacked: unpacked })
    }

    /// The start of a shell command that runs `subcommand` on the same corpus.
    pub fn command(&self, subcommand: &str) -> String {
        let root = self.root.iter().map(|root| root.to_string_lossy());
        let root = root.map(|root| format!(" --root {}", shlex::try_quote(&root).unwrap_or_default()));
        format!("planproof {subcommand}{}", root.collect::<String>())
    }
}
