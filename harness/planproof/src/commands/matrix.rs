//! `planproof matrix`.

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_binaries::Tool;
use planproof_report::{Results, Shard, merge};

use super::Verdict;
use super::corpus_input::CorpusInput;
use crate::matrix::{self, Run};
use crate::terminal;

/// Runs the corpus through real binaries, and names every difference between them
#[derive(clap::Args)]
#[command(after_help = "Counts are of cells: one case on one release.\n\nExamples:\n  \
                        planproof matrix unknown-blocks --tool terraform@1.9.2 --tool terraform@1.9.6\n  \
                        planproof matrix --tool ./terraform --out report")]
pub struct Args {
    #[command(flatten)]
    input: CorpusInput,
    /// An installed release such as terraform@1.9.2, or the path of a binary [default: all that are found]
    #[arg(long = "tool", value_name = "TOOL")]
    tools: Vec<String>,
    /// Write goldens from what the binaries print
    #[arg(long)]
    record: bool,
    /// Run only part I of N
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// How many binaries run at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<u16>>,
    /// Write index.html, results.json and junit.xml here
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Run nothing, and join the --out folders of shards
    #[arg(long, value_name = "DIR", num_args = 1.., conflicts_with_all = ["filters", "tools", "record", "shard"])]
    merge: Vec<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        let results = if self.merge.is_empty() { self.run_binaries()? } else { merge(&self.merge)? };
        terminal::print(&results.summary())?;
        if let Some(folder) = &self.out {
            results.write(folder)?;
        }
        Ok(Verdict::found_if(results.counts().failed > 0))
    }

    fn run_binaries(&self) -> Result<Results> {
        let mut selection = self.input.select(self.record)?;
        let tools = self.tools()?;
        let jobs = self.jobs.map_or(0, |jobs| jobs.get().into());
        let run = Run { tools: &tools, shard: self.shard, record: self.record, command: self.input.command("matrix") };
        rayon::ThreadPoolBuilder::new()
            .num_threads(jobs)
            .build()?
            .install(|| matrix::run(&run, &mut selection.files, selection.configurations))
    }

    /// Each with the text that asks for it again.
    fn tools(&self) -> Result<Vec<(Tool, String)>> {
        let named = |tool: Tool| (tool.clone(), tool.to_string());
        let mut tools: Vec<_> = if self.tools.is_empty() {
            Tool::find_all().into_iter().map(named).collect()
        } else {
            self.tools.iter().unique().map(|spec| Ok((Tool::resolve(spec)?, spec.clone()))).collect::<Result<_>>()?
        };
        ensure!(
            !tools.is_empty(),
            "no Terraform or OpenTofu was found. Install one with `scripts/install-releases terraform@1.15.5`, \
             put one on PATH, or give its path with --tool"
        );
        tools.sort_by(|left, right| left.0.release.cmp(&right.0.release));
        Ok(tools)
    }
}
