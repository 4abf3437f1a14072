//! Takes one configuration from its plans to its entry in the results.

use anyhow::Result;
use rayon::prelude::*;

use super::bisect::first_differing;
use super::comparing::compare;
use super::entry::{Entry, Failing, Verdict};
use crate::configuration::Configuration;
use crate::options::Options;
use crate::planning::{Candidate, Planner};

/// The errors by which a module asks for something that its caller would give it.
const NEEDS_A_CALLER: [&str; 5] = [
    "No value for required variable",
    "Unassigned variable",
    "Provider configuration not present",
    "Invalid provider configuration",
    "missing provider",
];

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

impl Judge<'_> {
    pub fn judge(&self, configuration: &Configuration) -> Result<Judged> {
        let Judge { planner, options, .. } = *self;
        let (mut entry, attempts) = if let Some(reason) = planner.reason_to_skip(configuration) {
            let verdict = Verdict::Skipped { reason: reason.to_owned() };
            (Entry::new(configuration.path.display().to_string(), verdict), Vec::new())
        } else {
            let attempts = self.candidates.par_iter().map(|candidate| planner.plan(configuration, candidate));
            let mut attempts: Vec<_> = attempts.collect::<Result<_>>()?;
            (compare(planner, configuration, &mut attempts, options.shows_diff)?, attempts)
        };

        entry.var_file =
            self.has_var_files.then(|| configuration.var_file.as_ref().map(|file| file.display().to_string()));
        (entry.inputs, entry.is_partial) = (configuration.inputs.clone(), configuration.arguments.is_partial());
        if options.bisects {
            entry.first_differing = Some(first_differing(planner, configuration, &entry, attempts, self.installed)?);
        }
        Ok(Judged { error_of_module: error_of_module(configuration, &entry.verdict), entry })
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
