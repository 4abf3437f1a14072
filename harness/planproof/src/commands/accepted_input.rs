//! The flags with which `matrix`, `audit`, `compare` and `viewer` accept what is known.

use std::path::PathBuf;

use anyhow::Result;
use planproof_accepted::{AcceptedFile, Command};

#[derive(clap::Args)]
pub struct AcceptedInput {
    /// A file of known differences and findings, which no longer fail the run
    #[arg(long, value_name = "FILE")]
    accepted: Option<PathBuf>,
    /// Add this run's differences and findings to the --accepted file
    #[arg(long, requires = "accepted")]
    accept: bool,
}

impl AcceptedInput {
    pub fn open(&self, command: Command) -> Result<Option<AcceptedFile>> {
        self.accepted.as_deref().map(|path| AcceptedFile::open(path, command, self.accept)).transpose()
    }
}
