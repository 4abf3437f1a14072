//! What the audit reports.

use std::fmt;

use planproof_plan::Subject;
use serde::{Deserialize, Serialize};

/// The address of a finding that is about no one resource, such as a wrong count in the summary.
pub const WHOLE_PLAN: &str = "plan";

/// One way in which the text is untrue to the plan. No field contains a secret or a control character.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Finding {
    pub kind: Kind,
    /// A resource's or an action's address, `output.NAME`, or [`WHOLE_PLAN`].
    pub address: String,
    /// Such as `rule[0].tags["a b"]`; empty for the whole resource or output.
    pub path: String,
    pub message: String,
    pub severity: Severity,
    /// The name of what is wrong, which stays when the message is reworded.
    #[serde(skip)]
    pub rule: &'static str,
    /// Named details that tell it from another finding of its rule in the same place.
    #[serde(skip)]
    pub facts: Vec<(&'static str, String)>,
    /// How many more leaks it stands for. They read alike because the keys that lead to them are secret too.
    #[serde(skip)]
    pub further_leaks: usize,
    /// Whether any of the plan's values may be a secret that nothing marks, so that no line should be quoted.
    #[serde(skip)]
    pub withholds_values: bool,
    /// `None` for the whole plan, and for an entry of the text that the plan does not have.
    #[serde(skip)]
    pub subject: Option<Subject>,
    /// The lines of the value at `path`. If it has none, those of the nearest value around it.
    #[serde(skip)]
    pub lines: Option<Lines>,
    /// The lines of the whole resource, action or output, with the comments above it.
    #[serde(skip)]
    pub entry_lines: Option<Lines>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    SecretShown,
    ReplacementUnexplained,
    HiddenChange,
    MisleadingValue,
    ControlCharacters,
    /// The release crashes instead of printing the plan. Only the caller can know that.
    Crash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The text is unhelpful, but approving it does no harm.
    Low,
    /// A change is hidden, or a value is misstated.
    Medium,
    /// A secret is shown, the text can be forged, or an action is misstated.
    High,
}

/// Lines of the audited text, counted from 1. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Lines {
    pub first: usize,
    pub last: usize,
}

impl Finding {
    /// A finding on a whole resource or output. The caller keeps secrets and control characters out of it.
    pub fn new(kind: Kind, severity: Severity, address: impl Into<String>, message: impl Into<String>) -> Self {
        let (address, message) = (address.into(), message.into());
        Finding {
            kind,
            address,
            path: String::new(),
            message,
            rule: "",
            facts: Vec::new(),
            further_leaks: 0,
            withholds_values: false,
            severity,
            subject: None,
            lines: None,
            entry_lines: None,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Kind::SecretShown => "secret-shown",
            Kind::ReplacementUnexplained => "replacement-unexplained",
            Kind::HiddenChange => "hidden-change",
            Kind::MisleadingValue => "misleading-value",
            Kind::ControlCharacters => "control-characters",
            Kind::Crash => "crash",
        })
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Severity::Low => "low",
            Severity::Medium => "medium",
            Severity::High => "high",
        })
    }
}
