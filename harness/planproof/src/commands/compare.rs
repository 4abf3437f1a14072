//! `planproof compare`.

use std::path::PathBuf;

use anyhow::Result;
use planproof_compare::{Candidate, PlanArguments};

use super::{Format, Verdict};
use crate::terminal;

/// Plans your configurations with several releases, and says what changes.
///
/// Each configuration is planned in a temporary copy, without a state lock. Nothing is applied.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  planproof compare envs --tool terraform@1.5.7 --tool terraform@1.15.5 \
                        -- -var-file=prod.tfvars")]
pub struct Args {
    /// Folders to search for root configurations
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,

    /// An installed release, such as terraform@1.15.5, or the path of a binary. Give two or more, the one you use today
    /// first
    #[arg(long = "tool", value_name = "TOOL", required = true)]
    tools: Vec<String>,

    /// How to print the verdicts
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    /// Options for every `plan`
    #[arg(last = true, value_name = "PLAN_ARGS")]
    plan_arguments: Vec<String>,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        let arguments = PlanArguments::new(&self.plan_arguments)?;
        let candidates = Candidate::resolve_all(&self.tools)?;
        let configurations = planproof_compare::find_roots(&self.folders)?;

        let progress = terminal::progress(configurations.len(), "configurations");
        progress.tick();
        let comparison = planproof_compare::compare(&configurations, &candidates, &arguments, || progress.inc(1));
        progress.finish_and_clear();

        let comparison = comparison?;
        terminal::print(&match self.format {
            Format::Text => comparison.text(),
            Format::Json => comparison.json()?,
        })?;
        Ok(Verdict::found_if(!comparison.all_agree()))
    }
}
