//! One comparison that failed in a cell.

use serde::{Deserialize, Serialize};

/// A cell can have several, such as one of its text and one of its plan JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mismatch<Text = String> {
    #[serde(default)]
    pub kind: MismatchKind,
    pub message: String,
    /// The binary's own words for a failure, or the attribute whose secret leaks.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub detail: String,
    /// What was expected and what the binary gave, if it is texts that differ.
    pub texts: Option<[Text; 2]>,
    /// Whether the texts are what surrounds the resources, which all the cases that were planned together share.
    pub surrounding: bool,
}

/// The names are stored in `results.json` and in the file of accepted changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MismatchKind {
    Text,
    Json,
    /// The colours differ from a golden, which keeps only their digest.
    Colours,
    /// The resources and outputs come in another order.
    Order,
    Crash,
    Rejection,
    NoText,
    UnusableJson,
    /// The binary prints a case on which it was expected to crash.
    NoCrash,
    /// The binary prints a case that it was expected to refuse.
    NoRefusal,
    LeakInText,
    LeakInOtherOutput,
    NoGolden,
    ObsoleteOpenMark,
    /// Only the message says what it is.
    #[default]
    #[serde(other)]
    Other,
}

impl MismatchKind {
    pub fn is_leak(self) -> bool {
        matches!(self, Self::LeakInText | Self::LeakInOtherOutput)
    }

    /// Whether the binary failed to show the case, so that nothing else about it was compared.
    pub fn is_breakdown(self) -> bool {
        matches!(self, Self::Crash | Self::Rejection | Self::NoText | Self::UnusableJson)
    }

    pub(crate) fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }
}

pub fn leak_in_words(kind: MismatchKind) -> &'static str {
    match kind {
        MismatchKind::LeakInText => "it leaks a secret in the text of the plan",
        _ => "it leaks a secret on standard error or in the events of `plan -json`",
    }
}
