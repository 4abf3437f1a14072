//! `planproof repro`.

use super::Verdict;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> anyhow::Result<Verdict> {
        anyhow::bail!("not built yet")
    }
}
