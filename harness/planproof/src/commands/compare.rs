//! `planproof compare`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use planproof_compare::{Arguments, Candidate, Options, Search};
use planproof_display::{counted, visible};

use super::Verdict;
use super::accepted_input::AcceptedInput;
use super::tool_input::JobsInput;
use crate::terminal::{self, Progress};

/// From this many plans on, a run says what it is about to do, since its first result may be minutes away.
const LONG_RUN: usize = 10;

/// Plans your configurations with several releases, revisions or versions of providers, and says what changes.
///
/// Each configuration is planned in a temporary copy, without a state lock. Nothing is applied.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  planproof compare . --tool terraform@1.15.5 --base origin/main\n  \
                        planproof compare . --tool terraform@1.5.7 --tool terraform@1.15.5 \
                        --ignore-required-version --each-var-file 'envs/*.tfvars'")]
pub struct Args {
    /// Folders to search for root configurations and Terragrunt units
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,

    /// An installed release, such as terraform@1.15.5, or the path of a binary. Give the one you use today first. With
    /// --base or --upgrade, one is enough
    #[arg(long = "tool", value_name = "TOOL", required = true)]
    tools: Vec<String>,

    /// Make the first side the repository as it was at this Git revision. Both sides plan against today's state
    #[arg(long, value_name = "REVISION")]
    base: Option<String>,

    /// Give the later side the newest providers and modules that its constraints allow
    #[arg(long)]
    upgrade: bool,

    /// Also exit 1 if a later side's plan is not empty
    #[arg(long)]
    fail_on_changes: bool,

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

    #[command(flatten)]
    jobs: JobsInput,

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
        let options = Options {
            jobs: self.jobs.jobs.map(Into::into),
            ignores_required_version: self.ignore_required_version,
            allows_remote: self.allow_remote,
            shows_diff: self.diff,
            bisects: self.bisect,
            has_base: self.base.is_some(),
            upgrades: self.upgrade,
            fails_on_changes: self.fail_on_changes,
        };
        let candidates = Candidate::resolve_all(&self.tools, &options)?;
        Candidate::doubts(&candidates).iter().for_each(|doubt| terminal::warn(visible(doubt)));
        let accepted = self.accepted.open(planproof_accepted::Command::Compare)?;
        let roots = planproof_compare::find_roots(&Search {
            folders: &self.folders,
            excluded: &self.excluded,
            each_var_file: self.each_var_file.as_deref(),
            arguments: &arguments,
            base: self.base.as_deref(),
        })?;

        if roots.count() * candidates.len() >= LONG_RUN {
            let count = counted(roots.count(), "configuration");
            terminal::note(format_args!("Planning {count} on {} sides.", candidates.len()));
        }
        let progress = Progress::new(roots.count(), "configurations");
        progress.advance(0);
        let mut comparison = planproof_compare::compare(&roots, &candidates, &options, || progress.advance(1))?;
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
        if let Some(reason) = nothing_compared.or(comparison.why_incomplete().filter(|_| comparison.passes())) {
            bail!(reason);
        }
        Ok(Verdict::found_if(!comparison.passes()))
    }
}
