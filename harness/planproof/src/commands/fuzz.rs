//! `planproof fuzz`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;
use planproof_binaries::Tool;
use planproof_cases::write_case;
use planproof_display::visible_lines;
use planproof_engine::hunt::{Found, Hunt, fuzz};
use planproof_files::{ensure_replaceable, is_signed, signed, write_atomically};
use rand::TryRngCore;

use super::tool_input::ensure_not_only_itself;
use super::{Verdict, fuzz_expressions};
use crate::terminal::{self, Progress};

/// Runs random cases through real binaries, and shrinks each distinct finding to a case file
#[derive(clap::Args)]
#[command(after_help = "Only a finding that the table of differences does not name gives exit 1.\n\n\
                        Examples:\n  planproof fuzz --tool terraform@1.9.2 --cases 2000 --out findings\n  \
                        planproof fuzz --expressions --tool terraform@1.15.5 --cases 30000")]
pub struct Args {
    /// An installed release such as terraform@1.9.2, or the path of a binary
    #[arg(long = "tool", value_name = "TOOL", required = true)]
    tools: Vec<String>,
    /// Hunt with expressions, for broken laws and for tools that disagree, in place of plan text
    #[arg(long)]
    expressions: bool,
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
        let tools: Vec<Tool> = self.tools.iter().unique().map(|spec| Tool::resolve(spec)).try_collect()?;
        tools.iter().for_each(|tool| terminal::warn_if_newer(&tool.release));
        if self.expressions {
            ensure_not_only_itself(&self.tools, &tools)?;
        }
        let seed = self.seed.map_or_else(|| rand::rngs::OsRng.try_next_u32().map(u64::from), Ok)?;
        terminal::print(&format!("seed {seed}\n"))?;
        if self.expressions {
            return fuzz_expressions::run(&tools, seed, self.cases.try_into()?, &self.out);
        }

        let (mut new, mut known, mut paths) = (0, 0, HashSet::new());
        for tool in &tools {
            let Hunt { compared, skipped, rejected, mismatched, found } =
                fuzz(tool, seed, self.cases, &Progress::new(0, ""))?;
            let mut report = format!(
                "\n{tool}: {compared} cases compared, {mismatched} with a mismatch; {rejected} rejected by the binary; \
                 {skipped} skipped, as the release cannot plan them\n"
            );
            for found in found {
                *(if found.is_known { &mut known } else { &mut new }) += 1;
                let path = write_finding(&self.out, &file_stem(&found, tool), &write_case(&found.case), &mut paths)?;
                report += &format!("  {} ({} times)\n    {}\n", found.case.title, found.count, path.display());
            }
            terminal::print(&visible_lines(&report))?;
        }
        terminal::print(&format!("\n{new} new, {known} known\n"))?;
        Ok(Verdict::found_if(new > 0))
    }
}

fn file_stem(found: &Found, tool: &Tool) -> String {
    let build = if tool.build.is_some() { "-build" } else { "" };
    format!("{}-{}{build}", found.case.name, tool.release.to_string().replace('@', "-"))
}

/// Passes over the names that this run has used, and those of files that the user wrote or edited.
pub(super) fn write_finding(out: &Path, stem: &str, text: &str, used: &mut HashSet<PathBuf>) -> Result<PathBuf> {
    let mut path = out.join(format!("{stem}.hcl"));
    for number in 2.. {
        if (!path.exists() || ensure_replaceable(&path, is_signed).is_ok()) && used.insert(path.clone()) {
            break;
        }
        path = out.join(format!("{stem}-{number}.hcl"));
    }
    write_atomically(&path, signed(text)).map(|()| path)
}
