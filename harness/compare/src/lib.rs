//! Internal to planproof: planning a user's configurations with several releases, revisions or sets of
//! dependencies, and saying what changes.
//!
//! The stages, in order:
//!
//! - `revision` lays out the repository as it was at `--base`;
//! - `configuration` finds the roots and reads them, with the help of `language`;
//! - `copying` gives each plan files of its own;
//! - `planning` plans one root as one side, with the help of `dependencies`;
//! - `verdict` compares each tool's plan with the first tool's, and has `redaction` remove the secrets;
//! - `report` groups the verdicts by cause, and writes them out.

mod arguments;
mod configuration;
mod copying;
mod dependencies;
mod language;
mod options;
mod planning;
mod redaction;
mod report;
mod revision;
mod verdict;

use std::num::NonZeroUsize;

use anyhow::Result;
use rayon::prelude::*;

pub use arguments::Arguments;
pub use configuration::{Roots, Search, find_roots};
pub use options::Options;
pub use planning::Candidate;
pub use report::Comparison;

use crate::configuration::Root;
use crate::planning::Planner;
use crate::verdict::Judge;

/// A plan mostly waits for the network, so by default even a small machine runs this many at once.
const MIN_DEFAULT_JOBS: usize = 4;
/// The parser and the evaluator recurse, each within a limit of its own.
const STACK_BYTES: usize = 16 << 20;

/// Plans every configuration with every candidate, and calls `finished` after each configuration.
pub fn compare(
    roots: &Roots,
    candidates: &[Candidate],
    options: &Options,
    finished: impl Fn() + Sync,
) -> Result<Comparison> {
    let configurations = roots.all.iter().flat_map(Root::configurations).collect::<Vec<_>>();
    let planner = Planner::new(&configurations, &candidates[0], options)?;
    let installed = if options.bisects { Candidate::for_bisecting(&candidates[0], options) } else { Vec::new() };
    let has_var_files = configurations.iter().any(|configuration| configuration.var_file.is_some());
    let judge = Judge { planner: &planner, candidates, installed: &installed, options, has_var_files };

    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let jobs = options.jobs.map_or(cores.max(MIN_DEFAULT_JOBS), NonZeroUsize::get);
    let threads = jobs.min(roots.count() * candidates.len());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build()?;
    let judged = roots.all.par_iter().map(|root| judge.judge(root).inspect(|_| finished()));
    let judged = pool.install(|| judged.collect::<Result<_>>())?;
    Ok(Comparison::new(candidates.iter().map(|candidate| candidate.name.clone()).collect(), judged, options))
}
