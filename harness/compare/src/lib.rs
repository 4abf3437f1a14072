//! Internal to planproof: planning a user's configurations with several releases, and saying what changes.
//!
//! The stages, in order:
//!
//! - `configuration` finds the roots and reads them, with the help of `language`;
//! - `copying` gives each plan files of its own;
//! - `planning` plans one root with one tool;
//! - `verdict` compares each tool's plan with the first tool's, and has `redaction` remove the secrets;
//! - `report` groups the verdicts by cause, and writes them out.

mod arguments;
mod configuration;
mod copying;
mod language;
mod options;
mod planning;
mod redaction;
mod report;
mod verdict;

use std::num::NonZeroUsize;

use anyhow::Result;
use rayon::prelude::*;

pub use arguments::Arguments;
pub use configuration::{Configuration, Search, find_roots};
pub use options::Options;
pub use planning::Candidate;
pub use report::Comparison;

use crate::planning::Planner;
use crate::verdict::Judge;

/// A plan mostly waits for the network, so by default even a small machine runs this many at once.
const MIN_DEFAULT_JOBS: usize = 4;
/// The parser and the evaluator recurse, each within a limit of its own.
const STACK_BYTES: usize = 16 << 20;

/// Plans every configuration with every candidate, and calls `finished` after each configuration.
pub fn compare(
    configurations: &[Configuration],
    candidates: &[Candidate],
    options: &Options,
    finished: impl Fn() + Sync,
) -> Result<Comparison> {
    let planner = Planner::new(configurations, &candidates[0], options)?;
    let installed = if options.bisects { Candidate::installed() } else { Vec::new() };
    let has_var_files = configurations.iter().any(|configuration| configuration.var_file.is_some());
    let judge = Judge { planner: &planner, candidates, installed: &installed, options, has_var_files };

    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let jobs = options.jobs.map_or(cores.max(MIN_DEFAULT_JOBS), NonZeroUsize::get);
    let threads = jobs.min(configurations.len() * candidates.len());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build()?;
    let judged = configurations.par_iter().map(|configuration| judge.judge(configuration).inspect(|_| finished()));
    let judged = pool.install(|| judged.collect::<Result<_>>())?;
    Ok(Comparison::new(candidates.iter().map(|candidate| candidate.name.clone()).collect(), judged, options))
}
