//! `planproof show`.

use anyhow::Result;
use itertools::Itertools;
use planproof_engine::Suite;
use planproof_engine::show::show;
use planproof_releases::Release;

use super::Verdict;
use super::corpus_input::CorpusInput;
use crate::terminal;

/// Prints cases, and each distinct text that releases print for them; needs no binary
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  planproof show null-string/attribute-null-to-word --as terraform@1.4.5 --as terraform@1.15.5",
    mut_arg("filters", |filters| filters.required(true).help("Part of a case's name, or the path of a case file"))
)]
pub struct Args {
    #[command(flatten)]
    input: CorpusInput,
    /// A release such as terraform@1.9.2 or opentofu@1.11.5 [default: every release of the version matrix]
    #[arg(long = "as", value_name = "RELEASE")]
    releases: Vec<Release>,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        let (selection, _built_in) = self.input.select(false)?;
        self.releases.iter().for_each(terminal::warn_if_newer);
        let shown = [
            self.show_all(&selection.files)?,
            self.show_all(&selection.scenarios)?,
            self.show_all(&selection.expressions)?,
        ];
        terminal::print(&shown.concat().join("\n"))?;
        Ok(Verdict::Clean)
    }

    fn show_all(&self, suite: &impl Suite) -> Result<Vec<String>> {
        suite.cases().iter().map(|case| show(case, &self.releases)).try_collect()
    }
}
