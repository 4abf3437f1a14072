//! `planproof fuzz`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use planproof_binaries::Tool;
use planproof_cases::write_case;
use planproof_corpus::visible;
use planproof_files::write_atomically;
use rand::TryRngCore;

use super::Verdict;
use crate::fuzz::hunt;
use crate::terminal;

/// Runs random cases through real binaries, and shrinks each distinct finding to a case file
#[derive(clap::Args)]
#[command(after_help = "Only a finding that the table of differences does not name gives exit 1.\n\n\
                        Example:\n  planproof fuzz --tool terraform@1.9.2 --cases 2000 --out findings")]
pub struct Args {
    /// An installed release such as terraform@1.9.2, or the path of a binary
    #[arg(long = "tool", value_name = "TOOL", required = true)]
    tools: Vec<String>,
    /// The same seed gives the same cases on every platform [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many cases each tool gets
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1 << 32))]
    cases: u64,
    /// Where the case files go
    #[arg(long, value_name = "DIR", default_value = "findings")]
    out: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        let tools = self.tools.iter().map(|spec| Tool::resolve(spec)).collect::<Result<Vec<_>>>()?;
        for tool in &tools {
            ensure!(tool.release.is_modelled(), "{tool} has an older renderer, which planproof does not model");
            terminal::warn_if_newer(&tool.release);
        }
        let seed = self.seed.map_or_else(|| rand::rngs::OsRng.try_next_u32().map(u64::from), Ok)?;
        terminal::print(&format!("seed {seed}\n"))?;

        let (mut new, mut known) = (0, 0);
        for tool in &tools {
            let hunt = hunt(tool, seed, self.cases)?;
            ensure!(hunt.compared > 0 || hunt.rejected == 0, "{tool} rejected every case; see `planproof matrix`");
            let mut report = format!(
                "\n{tool}: {} cases compared, {} with a mismatch; {} skipped, {} of them rejected by the binary\n",
                hunt.compared,
                hunt.mismatched,
                self.cases - hunt.compared,
                hunt.rejected
            );
            for found in hunt.found {
                *(if found.is_known { &mut known } else { &mut new }) += 1;
                let path = self.out.join(format!("{}.hcl", found.case.name));
                write_atomically(&path, write_case(&found.case))?;
                report +=
                    &visible(&format!("  {} ({} times)\n    {}\n", found.case.title, found.count, path.display()));
            }
            terminal::print(&report)?;
        }
        terminal::print(&format!("\n{new} new, {known} known\n"))?;
        Ok(Verdict::found_if(new > 0))
    }
}
