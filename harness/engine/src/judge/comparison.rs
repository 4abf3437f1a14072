//! The one comparison of two answers, on which every verdict of `check`, `matrix`, `fuzz` and `repro` rests.

use planproof_cases::printer::{Answer, Coloured, Printed, Refusal};
use planproof_display::without_colour;
use planproof_report::{MismatchKind, Site};

use crate::judge::transcripts;

/// What an answer is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Standard {
    /// Our rendering of the plan JSON that the binary itself wrote.
    Rendering,
    /// Our rendering of the plan that we predict from the case.
    Prediction,
    /// The plan JSON that we predict from the case.
    PredictedJson,
    Golden,
    /// Another printer.
    Baseline,
    /// The rule that a secret is printed nowhere.
    Secrecy,
}

#[derive(Debug)]
pub enum Comparison {
    Agree,
    /// One side knows nothing of the case, or neither can plan it.
    NothingToCompare,
    /// There is at least one mismatch.
    Differ(Vec<Mismatch>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub standard: Standard,
    /// With `detail`, this is what the file of accepted changes matches, so that `message` can be reworded.
    pub kind: MismatchKind,
    /// The binary's own words for a failure, or the attribute whose secret leaks.
    pub detail: String,
    /// One line, whose subject is the printer under test.
    pub message: String,
    /// What was expected and what was printed, if the mismatch is between two texts.
    pub texts: Option<(String, String)>,
    /// Whether it is in what all the cases of a batch share, such as the text around them.
    pub is_surrounding: bool,
    /// Where it is in a scenario.
    pub site: Option<Site>,
}

pub fn compare(standard: Standard, expected: &Answer, actual: &Answer) -> Comparison {
    let differ =
        |kind, what: &str, detail: &str| Comparison::Differ(vec![Mismatch::quoting(standard, kind, what, detail)]);
    match (expected, actual) {
        (Answer::Refused(Refusal::Unknown), _)
        | (_, Answer::Refused(Refusal::Unknown))
        | (Answer::Refused(_), Answer::Refused(_)) => Comparison::NothingToCompare,
        (Answer::Printed(expected), Answer::Printed(actual)) => compare_texts(standard, expected, actual),
        // The wording of a panic is not predicted, so it counts only between two real binaries.
        (Answer::Crashed(expected), Answer::Crashed(actual))
            if expected.trace.is_none() || actual.trace.is_none() || expected.signature() == actual.signature() =>
        {
            Comparison::Agree
        }
        (_, Answer::Crashed(crash)) => differ(MismatchKind::Crash, "it crashes", &crash.panic),
        (_, Answer::Refused(Refusal::Rejected(reason))) => Comparison::Differ(vec![Mismatch::rejection(reason)]),
        (_, Answer::Refused(Refusal::CannotBePlanned(reason))) => {
            differ(MismatchKind::Rejection, "it cannot plan the case", reason)
        }
        (Answer::Crashed(crash), Answer::Printed(_)) => differ(
            MismatchKind::NoCrash,
            &format!("it prints the case, where {} has a crash", standard.name()),
            &crash.panic,
        ),
        (Answer::Refused(Refusal::CannotBePlanned(reason) | Refusal::Rejected(reason)), Answer::Printed(_)) => {
            // The reason may be in our own words, so it is no detail.
            let message = format!("it prints the case, where {} has no plan: {reason}", standard.name());
            Comparison::Differ(vec![Mismatch::new(standard, message).of_kind(MismatchKind::NoRefusal, "")])
        }
    }
}

/// Where a release may print any of several texts, one of them stands for them all.
pub(crate) fn with_other_variants<'a>(answer: &'a Answer, predicted: &'a Answer) -> &'a Answer {
    if predicted.has_variants() && compare(Standard::Prediction, predicted, answer).agrees() {
        predicted
    } else {
        answer
    }
}

fn compare_texts(standard: Standard, expected: &Printed, actual: &Printed) -> Comparison {
    if let Some((expected, actual)) = expected.transcript.as_ref().zip(actual.transcript.as_ref()) {
        let mismatches = transcripts::mismatches(standard, expected, actual);
        return if mismatches.is_empty() { Comparison::Agree } else { Comparison::Differ(mismatches) };
    }
    let plain_agrees = actual.plain.iter().any(|text| expected.plain.contains(text));
    let colours_agree = actual.coloured.iter().any(|text| expected.coloured.iter().any(|other| other.matches(text)));
    if plain_agrees && colours_agree {
        return Comparison::Agree;
    }
    let mut mismatches = Vec::new();
    if !colours_agree {
        match (expected.coloured.last(), actual.coloured.last()) {
            (Some(Coloured::Text(expected)), Some(Coloured::Text(actual))) => {
                mismatches.push(Mismatch::of_texts(standard, expected, actual));
            }
            _ if plain_agrees => {
                let message = format!("only its colours differ from {}", standard.name());
                mismatches.push(Mismatch::new(standard, message).of_kind(MismatchKind::Colours, ""));
            }
            _ => {}
        }
    }
    if !plain_agrees {
        let [expected, actual] = [expected, actual].map(|printed| printed.plain.last().map_or("", String::as_str));
        Mismatch::of_texts(standard, expected, actual).add_to(&mut mismatches);
    }
    Comparison::Differ(mismatches)
}

impl Standard {
    pub(super) fn name(self) -> &'static str {
        match self {
            Standard::Rendering => "our rendering of its JSON",
            Standard::Prediction => "our prediction",
            Standard::PredictedJson => "the predicted plan",
            Standard::Golden => "the golden",
            Standard::Baseline => "the baseline",
            Standard::Secrecy => "a text that keeps its secrets",
        }
    }
}

impl Comparison {
    pub fn agrees(&self) -> bool {
        matches!(self, Comparison::Agree)
    }

    pub fn differs(&self) -> bool {
        matches!(self, Comparison::Differ(_))
    }

    pub fn into_mismatches(self) -> Vec<Mismatch> {
        if let Comparison::Differ(mismatches) = self { mismatches } else { Vec::new() }
    }

    /// Adds the mismatches that `list` does not already show.
    pub fn add_to(self, list: &mut Vec<Mismatch>) {
        self.into_mismatches().into_iter().for_each(|mismatch| mismatch.add_to(list));
    }
}

impl Mismatch {
    pub fn new(standard: Standard, message: impl Into<String>) -> Mismatch {
        let (kind, detail) = (MismatchKind::Other, String::new());
        Mismatch { standard, kind, detail, message: message.into(), texts: None, is_surrounding: false, site: None }
    }

    #[must_use]
    pub fn of_kind(self, kind: MismatchKind, detail: &str) -> Mismatch {
        Mismatch { kind, detail: detail.to_owned(), ..self }
    }

    fn quoting(standard: Standard, kind: MismatchKind, what: &str, detail: &str) -> Mismatch {
        Mismatch::new(standard, format!("{what}: {detail}")).of_kind(kind, detail)
    }

    pub(crate) fn rejection(reason: &str) -> Mismatch {
        Mismatch::quoting(Standard::Prediction, MismatchKind::Rejection, "it rejects the case", reason)
    }

    pub(crate) fn unusable_json(error: &anyhow::Error) -> Mismatch {
        Mismatch::new(Standard::Rendering, format!("its JSON cannot be used: {error}"))
            .of_kind(MismatchKind::UnusableJson, "")
    }

    pub fn of_texts(standard: Standard, expected: &str, printed: &str) -> Mismatch {
        let (subject, kind) = match standard {
            Standard::PredictedJson => ("its plan JSON", MismatchKind::Json),
            _ if printed.trim().is_empty() => ("its text", MismatchKind::NoText),
            _ => ("its text", MismatchKind::Text),
        };
        let mismatch = Mismatch::new(standard, format!("{subject} differs from {}", standard.name()));
        Mismatch { kind, texts: Some((expected.to_owned(), printed.to_owned())), ..mismatch }
    }

    /// One change usually fails several comparisons, with colours and without. It is listed once.
    pub fn add_to(self, list: &mut Vec<Mismatch>) {
        if !list.iter().any(|listed| listed.shows(&self)) {
            list.push(self);
        }
    }

    fn shows(&self, other: &Mismatch) -> bool {
        match (&self.texts, &other.texts) {
            _ if self.site != other.site => false,
            (Some(own), Some(others)) => own == others || (without_colour(&own.0), without_colour(&own.1)) == *others,
            (None, None) => self.message == other.message,
            _ => false,
        }
    }
}
