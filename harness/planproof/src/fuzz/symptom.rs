//! What went wrong with a case, in a form that is equal for cases with the same cause.

use itertools::Itertools;
use planproof_audit::Kind;
use planproof_binaries::Tool;
use planproof_corpus::Prediction;
use planproof_releases::Difference;

use crate::matrix::{Comparison, Mismatch, Observation, Seen};

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Symptom {
    Crash {
        panic: String,
        cause: Option<Difference>,
    },
    /// `outline` is the first line that differs, without its names and values.
    Mismatch {
        comparison: Comparison,
        message: String,
        outline: String,
    },
    Finding {
        kind: Kind,
        cause: Option<Difference>,
    },
}

pub fn symptoms(observation: &Observation) -> Vec<Symptom> {
    match (&observation.seen, &observation.prediction, observation.mismatches.first()) {
        (Seen::Crashed(panic), prediction, _) => {
            let cause = if let Some(Prediction::Crashes(cause)) = prediction { Some(*cause) } else { None };
            vec![Symptom::Crash { panic: without_details(panic), cause }]
        }
        (_, _, Some(mismatch)) => {
            let Mismatch { comparison, message, .. } = mismatch;
            vec![Symptom::Mismatch { comparison: *comparison, message: message.clone(), outline: outline(mismatch) }]
        }
        _ => {
            let findings = observation.findings.iter();
            findings
                .map(|named| Symptom::Finding { kind: named.finding.kind, cause: named.causes.first().copied() })
                .unique()
                .collect()
        }
    }
}

impl Symptom {
    pub fn is_known(&self) -> bool {
        self.cause().is_some()
    }

    pub fn is_mismatch(&self) -> bool {
        matches!(self, Symptom::Mismatch { .. })
    }

    /// Whether a smaller case that shows `other` still shows this. Shrinking may change which line differs first.
    pub fn is_kept_by(&self, other: &Symptom) -> bool {
        match (self, other) {
            (Symptom::Mismatch { comparison, .. }, Symptom::Mismatch { comparison: other, .. }) => comparison == other,
            _ => self == other,
        }
    }

    pub fn title(&self, tool: &Tool) -> String {
        let known = self.cause().map_or("new".to_owned(), |cause| format!("known: {cause}"));
        match self {
            Symptom::Crash { panic, .. } => format!("crash in {tool} ({known}): {panic}"),
            Symptom::Mismatch { message, .. } => format!("mismatch with {tool} ({known}): {message}"),
            Symptom::Finding { kind, .. } => format!("{kind} in {tool} ({known})"),
        }
    }

    pub fn file_stem(&self) -> String {
        let what = match self {
            Symptom::Crash { .. } => "crash".to_owned(),
            Symptom::Mismatch { .. } => "mismatch".to_owned(),
            Symptom::Finding { kind, .. } => kind.to_string(),
        };
        self.cause().map_or(format!("new-{what}"), |cause| format!("known-{what}-{cause}"))
    }

    fn cause(&self) -> Option<Difference> {
        match self {
            Symptom::Crash { cause, .. } | Symptom::Finding { cause, .. } => *cause,
            Symptom::Mismatch { .. } => None,
        }
    }
}

/// A panic that spells out the case's types would differ for every case.
fn without_details(panic: &str) -> String {
    panic.split_once("(cty.").map_or_else(|| panic.to_owned(), |(start, _)| format!("{start}…"))
}

fn outline(mismatch: &Mismatch) -> String {
    let Some((expected, printed)) = &mismatch.texts else { return String::new() };
    let Some((ours, theirs)) = expected.lines().zip(printed.lines()).find(|(ours, theirs)| ours != theirs) else {
        return String::new();
    };
    if mismatch.comparison == Comparison::Lowering {
        return ours.split_whitespace().next().unwrap_or_default().to_owned();
    }
    let punctuation =
        |line: &str| line.chars().filter(|symbol| "+-~#>({[".contains(*symbol)).take(4).collect::<String>();
    format!("{} {}", punctuation(ours), punctuation(theirs))
}
