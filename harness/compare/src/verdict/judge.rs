//! Takes one configuration from its plans to its entry in the results.

use anyhow::Result;
use itertools::Itertools;
use rayon::prelude::*;

use super::bisect::first_differing;
use super::comparing::compare;
use super::entry::{Entry, Failing, PlanDifference, Verdict};
use crate::configuration::{Configuration, Root};
use crate::options::Options;
use crate::planning::{Adjustments, Attempt, Candidate, Planner};

/// The errors by which a module asks for something that its caller would give it.
const NEEDS_A_CALLER: [&str; 5] = [
    "No value for required variable",
    "Unassigned variable",
    "Provider configuration not present",
    "Invalid provider configuration",
    "missing provider",
];
const UNCALLED_ON_ONE_SIDE: &str = "The other side calls it, or does not have it";

pub struct Judge<'a> {
    pub planner: &'a Planner<'a>,
    pub candidates: &'a [Candidate],
    /// The releases that `--bisect` may try.
    pub installed: &'a [Candidate],
    pub options: &'a Options,
    /// Whether `--each-var-file` was given.
    pub has_var_files: bool,
}

pub struct Judged {
    pub entry: Entry,
    /// If the folder seems to be a module that only a caller can plan, the error that it fails with.
    pub error_of_module: Option<String>,
}

impl<'a> Judge<'a> {
    pub fn judge(&self, root: &'a Root) -> Result<Judged> {
        let Judge { planner, options, .. } = *self;
        let sides = self.candidates.iter().filter_map(|candidate| Some((root.at(candidate.reads_base)?, candidate)));
        let mut sides = sides.collect_vec();
        let is_one_sided = sides.len() < self.candidates.len();
        sides.truncate(if is_one_sided { 1 } else { sides.len() });
        let configuration = root.latest();
        let bare = |verdict| Entry::new(configuration.path.display().to_string(), verdict);
        if is_one_sided && configuration.may_be_a_module() {
            return Ok(Judged { entry: bare(Verdict::Same), error_of_module: Some(UNCALLED_ON_ONE_SIDE.to_owned()) });
        }

        let reason = sides.iter().rev().find_map(|(configuration, _)| planner.reason_to_skip(configuration));
        let mut attempts = if reason.is_some() { Vec::new() } else { self.plan(&sides)? };
        let mut entry = match reason {
            Some(reason) => bare(Verdict::Skipped { reason: reason.to_owned() }),
            None => compare(planner, &mut attempts, options.shows_diff)?,
        };
        if is_one_sided {
            let side = sides[0].1;
            entry.only_in = Some(if side.reads_base { "base" } else { "working-tree" });
            if entry.verdict == Verdict::Same {
                let change = PlanDifference::of_presence(&self.candidates[1].name, side.reads_base);
                entry.verdict = Verdict::PlanDiffers { changes: vec![change] };
            }
        }

        entry.var_file =
            self.has_var_files.then(|| configuration.var_file.as_ref().map(|file| file.display().to_string()));
        let modes = [(options.has_base, "--base"), (options.upgrades, "--upgrade")].into_iter();
        let modes = modes.filter_map(|(is_on, flag)| is_on.then_some(flag));
        entry.inputs = modes.chain(configuration.inputs.iter().map(String::as_str)).join(", ");
        entry.is_partial = configuration.arguments.is_partial();
        if options.bisects {
            entry.first_differing = Some(first_differing(planner, &entry, attempts, self.installed)?);
        }
        Ok(Judged { error_of_module: error_of_module(configuration, &entry.verdict), entry })
    }

    /// The sides plan at the same time, and seldom does a later one have to plan again.
    fn plan(&self, sides: &[(&'a Configuration, &'a Candidate)]) -> Result<Vec<Attempt<'a>>> {
        let plan =
            |&(configuration, candidate): &_| self.planner.plan(configuration, candidate, Adjustments::default());
        let mut attempts = sides.par_iter().map(plan).collect::<Result<Vec<_>>>()?;
        let later = attempts.split_off(1);
        let later: Vec<_> =
            later.into_iter().map(|attempt| self.planner.adjusted(attempt, &attempts[0])).try_collect()?;
        attempts.extend(later);
        Ok(attempts)
    }
}

fn error_of_module(configuration: &Configuration, verdict: &Verdict) -> Option<String> {
    let Verdict::Fails { failing: Failing::OnAll, failures } = verdict else { return None };
    let mut summaries = failures.iter().map(|failure| failure.summary.as_str());
    let asks = summaries.find(|summary| NEEDS_A_CALLER.iter().any(|start| summary.starts_with(start)));
    // Another error, such as a pin, may have stopped the tools before they missed the variable.
    let summary = asks.or(configuration.lacks_a_variable.then_some(NEEDS_A_CALLER[0]))?;
    configuration.may_be_a_module().then(|| summary.to_owned())
}
