//! Which cells leak a secret, crash or have a known fault, whatever their kind of case. The page only filters by this.

use itertools::{Itertools, chain};
use serde::Serialize;

use crate::counts::Kind;
use crate::mismatch::MismatchKind;
use crate::model::{Cell, Finding, Outcome};

/// Stands in the list of faults for what no known fault explains. The page's script has it too.
const NEW_FAULT: &str = "(new)";
/// Every other kind of finding is the name of a law.
const KINDS_OF_THE_AUDIT: [&str; 6] =
    ["secret-shown", "replacement-unexplained", "hidden-change", "misleading-value", "control-characters", "crash"];
const LAW_OF_SECRETS: &str = "no-leak";

/// The most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Harm {
    Leak,
    Crashes,
    /// Any other.
    Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub(crate) enum Class {
    Outcome(Kind),
    Harm(Harm),
}

impl Harm {
    pub fn of_finding(kind: &str) -> Harm {
        match kind {
            "secret-shown" | LAW_OF_SECRETS => Harm::Leak,
            "crash" | "no-panic" | "no-crash" => Harm::Crashes,
            _ => Harm::Fault,
        }
    }

    pub fn of_mismatch(kind: MismatchKind) -> Option<Harm> {
        kind.is_leak().then_some(Harm::Leak).or((kind == MismatchKind::Crash).then_some(Harm::Crashes))
    }
}

pub(crate) fn is_law(kind: &str) -> bool {
    !KINDS_OF_THE_AUDIT.contains(&kind)
}

/// A law's name alone, such as `no-leak`, would read as the opposite of what was found.
pub(crate) fn finding_in_words(kind: &str) -> String {
    if is_law(kind) { format!("breaks the law {kind}") } else { kind.to_owned() }
}

impl Finding {
    pub fn is_leak(&self) -> bool {
        Harm::of_finding(&self.kind) == Harm::Leak
    }

    /// A leak that a law shows is one however the text has changed. The audit may misread a changed text.
    pub(crate) fn holds_in_changed_text(&self) -> bool {
        self.kind == LAW_OF_SECRETS
    }
}

impl Cell {
    /// Each fault with each harm that it does here, the worst first.
    pub(crate) fn faults(&self) -> Vec<(&str, Harm)> {
        let is_changed = self.comparisons().iter().any(|comparison| comparison.texts.is_some());
        let mut faults = Vec::new();
        for finding in &self.findings {
            let harm = Harm::of_finding(&finding.kind);
            faults.extend(finding.faults.iter().map(|name| (name.as_str(), harm)));
            let follows_from_change = is_changed && harm != Harm::Crashes && !finding.holds_in_changed_text();
            faults.extend((finding.is_new() && !follows_from_change).then_some((NEW_FAULT, harm)));
        }
        if let Outcome::Crashes { difference, .. } = &self.outcome {
            faults.push((difference, Harm::Crashes));
        }
        faults
            .extend(self.mismatches.iter().filter_map(|mismatch| Some((NEW_FAULT, Harm::of_mismatch(mismatch.kind)?))));
        faults.into_iter().sorted_by_key(|(_, harm)| *harm).unique().collect()
    }

    /// All the filters that the cell passes.
    pub(crate) fn classes(&self) -> Vec<Class> {
        let faults = self.faults();
        let worst = faults.iter().map(|(_, harm)| *harm).filter(|harm| *harm != Harm::Fault);
        let is_known = faults.iter().any(|(name, _)| *name != NEW_FAULT);
        let harms = chain!(worst, self.trace.is_some().then_some(Harm::Crashes), is_known.then_some(Harm::Fault));
        // The outcome `crashes` has the name of the harm.
        let outcome = Some(self.kind()).filter(|kind| *kind != Kind::Crashes).map(Class::Outcome);
        harms.sorted().dedup().map(Class::Harm).chain(outcome).collect()
    }

    /// How the cell is drawn: by its outcome, unless it passes with something worse.
    pub(crate) fn look(&self) -> Class {
        match (self.kind(), self.classes()[0]) {
            (kind @ Kind::Failed, _) | (kind @ Kind::Accepted, Class::Harm(Harm::Fault)) => Class::Outcome(kind),
            (_, worst) => worst,
        }
    }
}
