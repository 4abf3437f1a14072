//! What came of printing one case: a text, a crash or a refusal.

use std::sync::Arc;

use planproof_releases::Difference;
use planproof_surfaces::{Transcript, digest};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Printed(Printed),
    Crashed(Crash),
    Refused(Refusal),
}

/// A case's own lines. Both lists have one text, except that the model lists every text that a release may print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Printed {
    pub plain: Vec<String>,
    pub coloured: Vec<Coloured>,
    /// The whole plan that a real binary printed the case in.
    pub plan: Option<Arc<ShownPlan>>,
    /// All that a binary showed of a scenario. It is what is compared, and the texts are then only a part of it.
    pub transcript: Option<Arc<Transcript>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Coloured {
    Text(String),
    /// A golden keeps only a digest of the coloured text, so that its file reads as plain plan text.
    Digest(u32),
}

/// All that a binary printed for one saved plan.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct ShownPlan {
    pub plan_json: String,
    pub schema_json: String,
    pub plain: String,
    pub coloured: String,
    /// The events of `plan -json`, and what each command wrote to standard error.
    pub other_output: String,
    /// The ids of the cases that share this plan.
    pub case_ids: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The first line of a binary's panic. The model gives the name of the cause instead.
    pub panic: String,
    /// All that a binary wrote as it crashed, with the stack trace.
    pub trace: Option<String>,
    /// The difference by which the model predicts the crash.
    pub cause: Option<Difference>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// We know beforehand that the release cannot plan the case, for this reason.
    CannotBePlanned(String),
    /// A binary was given the case, and failed with this error.
    Rejected(String),
    /// The printer knows nothing of the case: the release has no golden for it, or is not modelled.
    Unknown,
}

impl Answer {
    pub const UNKNOWN: Answer = Answer::Refused(Refusal::Unknown);
    /// How [`Answer::plain`] words the answers that have no text. Golden files use the same words.
    pub const NOTHING: &str = "! prints nothing";
    pub const CRASH_PREFIX: &str = "! crash: ";
    pub const SKIP_PREFIX: &str = "! skipped: ";

    pub fn text(plain: impl Into<String>, coloured: impl Into<String>) -> Answer {
        Answer::Printed(Printed::new(plain.into(), Coloured::Text(coloured.into())))
    }

    pub fn of_transcript(transcript: Transcript) -> Answer {
        let brief = transcript.in_brief();
        Answer::Printed(Printed {
            transcript: Some(Arc::new(transcript)),
            ..Printed::new(brief.clone(), Coloured::Text(brief))
        })
    }

    pub fn transcript(&self) -> Option<&Arc<Transcript>> {
        self.printed()?.transcript.as_ref()
    }

    pub fn predicted_crash(cause: Difference) -> Answer {
        Answer::Crashed(Crash { panic: cause.to_string(), trace: None, cause: Some(cause) })
    }

    pub fn cannot_be_planned(reason: impl Into<String>) -> Answer {
        Answer::Refused(Refusal::CannotBePlanned(reason.into()))
    }

    pub fn printed(&self) -> Option<&Printed> {
        if let Answer::Printed(printed) = self { Some(printed) } else { None }
    }

    pub fn crash(&self) -> Option<&Crash> {
        if let Answer::Crashed(crash) = self { Some(crash) } else { None }
    }

    /// Whether the release may print any of several texts.
    pub fn has_variants(&self) -> bool {
        self.printed().is_some_and(|texts| texts.plain.len() > 1 || texts.coloured.len() > 1)
    }

    pub fn shown_plan(&self) -> Option<&Arc<ShownPlan>> {
        self.printed()?.plan.as_ref()
    }

    /// The text without colour, or a line that says why there is none.
    ///
    /// Of several texts it is the last, which a release that printed only one of them could not print.
    pub fn plain(&self) -> String {
        match self {
            Answer::Printed(printed) => match printed.plain.last() {
                Some(text) if !text.is_empty() => text.clone(),
                _ => format!("{}\n", Answer::NOTHING),
            },
            Answer::Crashed(crash) => format!("{}{}\n", Answer::CRASH_PREFIX, crash.panic),
            Answer::Refused(Refusal::CannotBePlanned(reason) | Refusal::Rejected(reason)) => {
                format!("{}{reason}\n", Answer::SKIP_PREFIX)
            }
            Answer::Refused(Refusal::Unknown) => format!("{}nothing is known of this release\n", Answer::SKIP_PREFIX),
        }
    }

    /// Like [`Answer::plain`], but with the colours where they are known.
    pub fn coloured(&self) -> String {
        match self.printed().and_then(|printed| printed.coloured.last()) {
            Some(Coloured::Text(text)) => text.clone(),
            _ => self.plain(),
        }
    }

    /// As much of this answer as a golden file keeps.
    #[must_use]
    pub fn as_golden(&self) -> Answer {
        match self {
            Answer::Printed(Printed { plain, coloured, .. }) => Answer::Printed(Printed {
                plain: Vec::from_iter(plain.last().cloned()),
                coloured: Vec::from_iter(coloured.last().map(|text| Coloured::Digest(text.digest()))),
                ..Printed::default()
            }),
            Answer::Crashed(crash) => Answer::Crashed(Crash::from_panic(&crash.panic)),
            Answer::Refused(Refusal::Rejected(reason)) => Answer::cannot_be_planned(reason),
            Answer::Refused(_) => self.clone(),
        }
    }
}

impl Printed {
    pub fn new(plain: String, coloured: Coloured) -> Printed {
        Printed { plain: vec![plain], coloured: vec![coloured], ..Printed::default() }
    }
}

impl Coloured {
    pub fn digest(&self) -> u32 {
        match self {
            Coloured::Text(text) => digest(text),
            Coloured::Digest(digest) => *digest,
        }
    }

    pub fn matches(&self, other: &Coloured) -> bool {
        match (self, other) {
            (Coloured::Text(text), Coloured::Text(other)) => text == other,
            _ => self.digest() == other.digest(),
        }
    }
}

impl Crash {
    pub fn from_panic(panic: &str) -> Crash {
        Crash { panic: panic.to_owned(), trace: None, cause: None }
    }

    /// The panic without the values, types and positions in it, so that it is equal for crashes with one cause.
    pub fn signature(&self) -> String {
        let panic = self.panic.strip_prefix("panic: ").unwrap_or(&self.panic);
        let before_values = panic.split('"').next().and_then(|start| start.split("(cty.").next()).unwrap_or(panic);
        before_values.replace(|character: char| character.is_ascii_digit(), "").trim().to_owned()
    }
}
