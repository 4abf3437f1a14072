//! `planproof check`.

use anyhow::Result;
use planproof_corpus::{CaseCheck, CaseFile, Entry, Expected, bless, check_case, corpus_problems, predict, visible};
use planproof_releases::{Behaviour, Product, Release};
use planproof_report::Counts;
use rayon::prelude::*;

use super::Verdict;
use super::corpus_input::CorpusInput;
use crate::terminal;

/// With more failures than this, the rest are only named.
const FAILURES_IN_FULL: usize = 20;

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
        let mut selection = self.input.select(self.bless)?;
        if self.bless {
            selection.files.par_iter_mut().try_for_each(bless)?;
        }
        let entries: Vec<_> = selection.files.iter().flat_map(CaseFile::entries).collect();
        let command = self.input.command("check");
        let (mut checks, problems): (Vec<CaseCheck>, _) = rayon::join(
            || entries.par_iter().map(|entry| check_case(*entry, &command)).collect(),
            || corpus_problems(&selection.corpus, &selection.files, self.input.filters.is_empty()),
        );
        checks.par_extend(selection.configurations.par_iter().map(|configuration| configuration.check(&command)));

        let mut report: String = entries.iter().filter(|entry| entry.file.golden_path.is_none()).map(preview).collect();
        for (index, failure) in checks.iter().filter_map(|check| check.failure.as_deref()).enumerate() {
            report += if index < FAILURES_IN_FULL { failure } else { failure.lines().next().unwrap_or_default() };
            report += "\n";
        }
        let problems = problems?;
        report.extend(problems.iter().map(|problem| format!("FAILED {problem}\n")));

        let total = |count: fn(&CaseCheck) -> usize| checks.iter().map(count).sum::<usize>();
        let counts = Counts {
            passed: total(|check| check.passed),
            failed: total(|check| check.failed) + problems.len(),
            skipped: total(|check| check.skipped),
        };
        if self.bless && counts.failed > 0 {
            terminal::warn("--bless refuses to overwrite a golden that a real binary printed; use `matrix --record`");
        }
        terminal::print(&format!("{report}{counts}\n"))?;
        Ok(Verdict::found_if(counts.failed > 0))
    }
}

/// A case outside the corpus has nothing to be compared with, so its text is shown.
fn preview(entry: &Entry<'_>) -> String {
    let newest = Release::newest(Product::Terraform);
    let text = Expected::of(&predict(entry.case, Behaviour::of(&newest))).describe();
    visible(&format!("{} has no golden. As {newest}:\n{text}\n", entry.case.name))
}
