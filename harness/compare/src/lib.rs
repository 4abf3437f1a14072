//! Internal to planproof: planning configurations with several releases.
//!
//! `configuration` finds and reads the root configurations, `planning` plans each in a sandbox with one tool, and
//! `verdict` compares each tool's plan with the first tool's.

mod configuration;
mod planning;
mod secrets;
mod summary;
mod verdict;

use anyhow::Result;
use rayon::prelude::*;

pub use configuration::{Configuration, find_roots};
pub use planning::{Candidate, PlanArguments};
pub use summary::Comparison;

use crate::planning::Planner;
use crate::summary::Row;

/// A plan mostly waits for the network, so even a small machine runs this many at once.
const MIN_JOBS: usize = 4;

/// Plans every configuration with every candidate, calling `finished` after each configuration.
pub fn compare(
    configurations: &[Configuration],
    candidates: &[Candidate],
    arguments: &PlanArguments,
    finished: impl Fn() + Sync,
) -> Result<Comparison> {
    let planner = Planner::new(arguments)?;
    let jobs = std::thread::available_parallelism().map_or(MIN_JOBS, |cores| cores.get().max(MIN_JOBS));
    let row = |configuration: &Configuration| {
        let verdict = verdict::judge(&planner, configuration, candidates)?;
        finished();
        Ok(Row { path: configuration.path.display().to_string(), verdict })
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build()?;
    let rows = pool.install(|| configurations.par_iter().map(row).collect::<Result<_>>())?;
    Ok(Comparison::new(candidates.iter().map(|candidate| candidate.name.clone()).collect(), rows))
}
