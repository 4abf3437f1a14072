//! `planproof compare`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, bail};
use planproof_compare::{Arguments, Candidate, Options, Search};
use planproof_display::{counted, visible};

use super::Verdict;
use super::accepted_input::AcceptedInput;
use crate::terminal::{self, Progress};

/// From this many plans on, a run says what it is about to do, since its first result may be minutes away.
const LONG_RUN: usize = 10;

/// Plans your configurations with several releases, and says what changes.
///
/// Each configuration is planned in a temporary copy, without a state lock. Nothing is applied.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  planproof compare . --tool terraform@1.5.7 --tool terraform@1.15.5 \
                        --ignore-required-version --each-var-file 'envs/*.tfvars'")]
pub struct Args {
    /// Folders to search for root configurations and Terragrunt units
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,

    /// An installed release, such as terraform@1.15.5, or the path of a binary. Give two or more, the one you use today
    /// first
    #[arg(long = "tool", value_name = "TOOL", required = true)]
    tools: Vec<String>,

    /// Leave out the folders that match, and those below them
    #[arg(long = "exclude", value_name = "GLOB")]
    excluded: Vec<String>,

    /// Plan each root once for each variables file that matches, in the root's folder or else in the current one
    #[arg(long, value_name = "GLOB")]
    each_var_file: Option<String>,

    /// Lift required_version in the copy, so that what lies behind the pins shows
    #[arg(long)]
    ignore_required_version: bool,

    /// Also plan roots with a cloud block or the remote backend, although each plan may start a remote run
    #[arg(long)]
    allow_remote: bool,

    /// Show how the texts differ, and each diagnostic in full, with secrets removed
    #[arg(long)]
    diff: bool,

    /// Find the first installed release between the tools at which each root changes
    #[arg(long)]
    bisect: bool,

    /// How many plans to run at once [default: the number of cores, and at least 4]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// How to print the verdicts
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    #[command(flatten)]
    accepted: AcceptedInput,

    /// Options for every `plan`
    #[arg(last = true, value_name = "PLAN_ARGS")]
    plan_arguments: Vec<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    /// The body of a pull request
    Markdown,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        let arguments = Arguments::new(&self.plan_arguments)?;
        let candidates = Candidate::resolve_all(&self.tools)?;
        Candidate::doubts(&candidates).iter().for_each(|doubt| terminal::warn(visible(doubt)));
        let accepted = self.accepted.open(planproof_accepted::Command::Compare)?;
        let configurations = planproof_compare::find_roots(&Search {
            folders: &self.folders,
            excluded: &self.excluded,
            each_var_file: self.each_var_file.as_deref(),
            arguments: &arguments,
        })?;
        let options = Options {
            jobs: self.jobs,
            ignores_required_version: self.ignore_required_version,
            allows_remote: self.allow_remote,
            shows_diff: self.diff,
            bisects: self.bisect,
        };

        if configurations.len() * candidates.len() >= LONG_RUN {
            let count = counted(configurations.len(), "configuration");
            terminal::note(format_args!("Planning {count} with {} tools.", candidates.len()));
        }
        let progress = Progress::new(configurations.len(), "configurations");
        progress.advance(0);
        let mut comparison =
            planproof_compare::compare(&configurations, &candidates, &options, || progress.advance(1))?;
        drop(progress);

        let nothing_compared = comparison.why_nothing_was_compared();
        if let Some(file) = accepted.filter(|_| nothing_compared.is_none()) {
            comparison.review(file)?.gone_in_words().into_iter().for_each(terminal::warn);
            comparison.why_not_acceptable().into_iter().for_each(terminal::warn);
        }
        comparison.shortcomings().into_iter().for_each(terminal::warn);
        terminal::print(&match self.format {
            Format::Text => comparison.text(),
            Format::Json => comparison.json()?,
            Format::Markdown => comparison.markdown(),
        })?;
        if let Some(reason) = nothing_compared.or(comparison.why_incomplete().filter(|_| comparison.all_agree())) {
            bail!(reason);
        }
        Ok(Verdict::found_if(!comparison.all_agree()))
    }
}
