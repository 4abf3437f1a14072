//! The results of a run.

use anyhow::Result;
use itertools::Itertools;
use planproof_accepted::{AcceptedFile, Review};
use planproof_display::{counted, visible};
use serde::Serialize;

use super::groups::label;
use super::sections::{Heading, Summary};
use super::{accepting, markdown, text};
use crate::options::Options;
use crate::verdict::{Entry, Judged, Message, UncalledModule, Verdict};

const FORMAT_VERSION: u32 = 1;
const LIFT_PINS: &str =
    "Add --ignore-required-version to lift required_version in the copy, and see what else changes.";
const MEND_LOCK_FILE: &str = "A lock file has a version that the constraints exclude. To try a constraint that you have \
                              changed, give both --base and --upgrade.";

#[derive(Serialize)]
pub struct Comparison {
    version: u32,
    tools: Vec<String>,
    configurations: Vec<Entry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    uncalled_modules: Vec<UncalledModule>,
    /// What the user can do about the failures, if there is a flag for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<&'static str>,
    #[serde(skip)]
    fails_on_changes: bool,
}

impl Comparison {
    pub(crate) fn new(tools: Vec<String>, judged: Vec<Judged>, options: &Options) -> Comparison {
        let (mut configurations, mut uncalled_modules) = (Vec::new(), Vec::new());
        // With `--each-var-file`, a folder that one of its files can plan is a root with the others too.
        for (_, runs) in &judged.into_iter().chunk_by(|judged| judged.entry.path.clone()) {
            let runs = runs.collect_vec();
            match runs.iter().map(|run| run.error_of_module.clone()).collect::<Option<Vec<_>>>() {
                Some(mut errors) => {
                    uncalled_modules
                        .push(UncalledModule { path: runs[0].entry.path.clone(), reason: errors.remove(0) });
                }
                None => configurations.extend(runs.into_iter().map(|run| run.entry)),
            }
        }
        accepting::mark_broken_tools(&mut configurations, &tools);
        configurations.sort_by_key(Heading::of);
        let advice = if !options.ignores_required_version
            && has_failure(&configurations, |failure| failure.is_about_pin)
        {
            Some(LIFT_PINS)
        } else {
            let has_tried = options.has_base && options.upgrades;
            (!has_tried && has_failure(&configurations, |failure| failure.is_about_lock_file)).then_some(MEND_LOCK_FILE)
        };
        let fails_on_changes = options.fails_on_changes;
        Comparison { version: FORMAT_VERSION, tools, configurations, uncalled_modules, advice, fails_on_changes }
    }

    /// Why the run has no result at all, if that is so.
    pub fn why_nothing_was_compared(&self) -> Option<String> {
        let is_skipped = |entry: &Entry| matches!(entry.verdict, Verdict::Skipped { .. });
        let causes = [
            (self.configurations.len(), "configuration", "had to be skipped"),
            (self.uncalled_modules.len(), "module", "cannot be planned alone"),
        ];
        let mut causes = causes
            .iter()
            .filter(|(count, ..)| *count > 0)
            .map(|(count, noun, cause)| format!("{} {cause}", counted(*count, noun)));
        self.configurations.iter().all(is_skipped).then(|| format!("nothing was compared: {}", causes.join(", and ")))
    }

    /// Why the run has a gap that the user has not said is meant, if it has one.
    pub fn why_incomplete(&self) -> Option<String> {
        let skipped = self.configurations.iter().filter(|entry| Heading::of(entry) == Heading::Skipped).count();
        let remedy = "if that is meant, say so with --exclude, or with --accepted FILE --accept";
        (skipped > 0).then(|| format!("{} had to be skipped; {remedy}", counted(skipped, "configuration")))
    }

    /// A sentence for each tool that has a failure which no accepted file covers.
    pub fn why_not_acceptable(&self) -> Vec<String> {
        let failures = self.configurations.iter().flat_map(|entry| match &entry.verdict {
            Verdict::Fails { failures, .. } => &**failures,
            _ => &[],
        });
        let tools = failures.filter(|failure| failure.is_breakdown).map(|failure| visible(&failure.tool)).unique();
        let cause = "crashed, hung, gave no answer or planned nothing at all, which cannot be accepted";
        tools.map(|tool| format!("{tool} {cause}")).collect()
    }

    /// Marks what the file lists as accepted. With `--accept`, the file is rewritten first.
    pub fn review(&mut self, file: AcceptedFile) -> Result<Review> {
        let review = accepting::review(&mut self.configurations, &self.tools, file)?;
        self.configurations.sort_by_key(Heading::of);
        self.advice = self.advice.filter(|_| {
            has_failure(&self.configurations, |failure| failure.is_about_pin || failure.is_about_lock_file)
        });
        Ok(review)
    }

    /// Whether every side plans the same changes for every configuration that was compared, or the rest is accepted.
    /// With `--fail-on-changes`, the later plans must be empty too.
    pub fn passes(&self) -> bool {
        let is_changing = |entry: &Entry| self.fails_on_changes && entry.has_changes_after(&self.tools[0]);
        self.configurations.iter().all(|entry| Heading::of(entry) > Heading::FailsOnAll && !is_changing(entry))
    }

    /// The errors of our own that left a result less exact than it could be.
    pub fn shortcomings(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        for entry in &self.configurations {
            sentences.extend(entry.error_of_schemas.iter().map(|error| {
                format!("in {}, all values are hidden, since no schema says which are sensitive: {error}", label(entry))
            }));
            if let Verdict::TextOnly { differences } = &entry.verdict {
                let errors = differences.iter().filter_map(|difference| difference.error.as_ref()).unique();
                sentences.extend(
                    errors.map(|error| {
                        format!("cannot look for the name of the difference in {}: {error}", label(entry))
                    }),
                );
            }
        }
        sentences.iter().map(|sentence| visible(sentence).into_owned()).collect()
    }

    pub fn json(&self) -> serde_json::Result<String> {
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }

    pub fn text(&self) -> String {
        text::write(&self.summary())
    }

    pub fn markdown(&self) -> String {
        markdown::write(&self.tools, &self.summary())
    }

    fn summary(&self) -> Summary {
        Summary::new(&self.tools, &self.configurations, &self.uncalled_modules, self.advice)
    }
}

/// Whether there is a failure of some kind that has not been accepted.
fn has_failure(entries: &[Entry], is_of_kind: fn(&Message) -> bool) -> bool {
    entries.iter().any(|entry| match &entry.verdict {
        Verdict::Fails { failures, .. } => failures.iter().any(|failure| !failure.accepted && is_of_kind(failure)),
        _ => false,
    })
}
