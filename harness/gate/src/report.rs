//! The result of an audit, as every format reads it.

use itertools::Itertools;
use planproof_audit::{Finding, Kind, Severity};
use planproof_display::counted;
use planproof_sources::Location;

use crate::cause::Cause;
use crate::excerpt::Excerpt;

const UNKNOWN_CAUSE: &str = "No fault that planproof knows explains this.";
const UNKNOWN_REMEDY: &str = "Check that the text is whole, and that it belongs to this plan. If so, read the change \
                              in the text of `planproof render --as faithful`, and report it with `planproof repro`.";

#[derive(Debug)]
pub struct Report {
    /// What the reader should know about the plan, its schema and its release.
    pub warnings: Vec<String>,
    /// A sentence for each accepted entry that no longer happens.
    pub no_longer_found: Vec<String>,
    /// How many other plans the log has.
    pub(crate) other_plans: usize,
    /// Such as `terraform@1.9.2`, or `faithful`.
    pub(crate) release: String,
    /// Whether a real binary printed the text, as opposed to planproof.
    pub(crate) is_real_text: bool,
    /// Where to point for a finding whose resource is in no file.
    pub(crate) plan_file: String,
    pub(crate) fail_on: Option<Severity>,
    /// In the order of the text, the accepted ones too.
    pub(crate) findings: Vec<Reported>,
    /// The findings that are not accepted, by cause. The worst problem is first.
    pub(crate) problems: Vec<Problem>,
}

#[derive(Debug)]
pub struct Reported {
    pub finding: Finding,
    pub cause: Option<Cause>,
    pub location: Option<Location>,
    pub is_accepted: bool,
}

/// The findings that have one cause. Findings with no known cause are one problem if they read alike.
#[derive(Debug)]
pub struct Problem {
    /// That of the worst finding.
    pub severity: Severity,
    /// The names of the faults, or else the kind of the findings.
    pub title: String,
    pub cause: Option<Cause>,
    /// Indexes into the report's findings, the worst first.
    pub findings: Vec<usize>,
    /// Of the first finding.
    pub excerpt: Option<Excerpt>,
}

impl Report {
    pub fn fails(&self) -> bool {
        self.fail_on.is_some_and(|least| self.problems.iter().any(|problem| problem.severity >= least))
    }

    pub(crate) fn findings_of(&self, problem: &Problem) -> Vec<&Reported> {
        problem.findings.iter().map(|index| &self.findings[*index]).collect()
    }

    pub(crate) fn accepted_count(&self) -> usize {
        self.findings.iter().filter(|reported| reported.is_accepted).count()
    }

    /// Such as `3 findings (1 high, 2 low) in 2 problems, and 1 accepted.`
    pub(crate) fn counts_in_words(&self) -> String {
        let open = self.findings.iter().filter(|reported| !reported.is_accepted);
        let counts = open.counts_by(|reported| reported.finding.severity);
        let (total, accepted) = (counts.values().sum(), self.accepted_count());
        let severities = counts.iter().sorted().rev().map(|(severity, count)| format!("{count} {severity}")).join(", ");
        let found =
            format!("{} ({severities}) in {}", counted(total, "finding"), counted(self.problems.len(), "problem"));
        let is_accepted_leak = |it: &&Reported| it.is_accepted && it.finding.kind == Kind::SecretShown;
        let leaks = match self.findings.iter().filter(is_accepted_leak).count() {
            0 => String::new(),
            count => format!(" ({})", counted(count, "leak")),
        };
        match (total, accepted) {
            (0, 0) => "No findings.".to_owned(),
            (0, _) => format!("No new findings, and {accepted} accepted{leaks}."),
            (_, 0) => format!("{found}."),
            _ => format!("{found}, and {accepted} accepted{leaks}."),
        }
    }

    /// The counts, and why the audit passes if it does so with findings.
    pub(crate) fn conclusion(&self) -> String {
        let why = match self.fail_on {
            _ if self.problems.is_empty() || self.fails() => "",
            Some(Severity::High) => " None is high, so the audit passes.",
            Some(_) => " None is medium or high, so the audit passes.",
            None => " The audit is set never to fail.",
        };
        self.counts_in_words() + why
    }
}

impl Problem {
    /// In this and the next two, backticks enclose code. The words are planproof's own, and never a user's.
    pub fn description(&self) -> String {
        self.cause.as_ref().map_or(UNKNOWN_CAUSE.to_owned(), Cause::description)
    }

    /// Which release fixes it. Nothing can be said of an unknown cause.
    pub fn fix(&self) -> Option<String> {
        Some(match &self.cause.as_ref()?.fixed_in {
            Some(release) => format!("It is fixed in `{release}`."),
            None => "No later release is known to fix it.".to_owned(),
        })
    }

    pub fn remedy(&self) -> Option<String> {
        self.cause.as_ref().map_or(Some(UNKNOWN_REMEDY.to_owned()), Cause::remedy)
    }
}
