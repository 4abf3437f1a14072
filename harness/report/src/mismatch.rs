//! One comparison that failed in a cell.

use std::collections::BTreeMap;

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
    /// What a viewer printed, as far as it shows the mismatch.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub shown: String,
    /// What was expected and what the binary gave, if it is texts that differ.
    pub texts: Option<[Text; 2]>,
    /// Whether the texts are what surrounds the resources, which all the cases that were planned together share.
    pub surrounding: bool,
    /// Where it is in a scenario.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub site: Option<Site>,
}

/// One cause in a scenario, with all the surfaces that it shows on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Site {
    pub step: usize,
    /// The root's module that it is in.
    pub module: Option<String>,
    /// The first is the one that the mismatch's texts are from.
    pub surfaces: Vec<String>,
    /// The law that it makes the binary break.
    pub law: Option<String>,
    /// Whether it did not happen again when the scenario was played once more.
    pub varying: bool,
    /// What follows the case's name in the file of accepted changes.
    pub place: String,
    /// What changed, unless that is only words of a text, which the report finds itself.
    pub change: Option<SiteChange>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SiteChange {
    /// It has no address, so it is the same wherever one thing changed.
    pub title: String,
    /// The parts of its key in the file of accepted changes.
    pub key: BTreeMap<String, String>,
    /// Two changes that share one of these have one cause.
    pub likeness: Vec<String>,
    /// Whether the binary did something else, and did not only show the same thing otherwise.
    pub is_in_behaviour: bool,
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
    LeakInScenario,
    /// The binary breaks a law of scenarios that the golden or the baseline keeps.
    Law,
    /// A plan viewer does not mention a resource that changes.
    ChangeHidden,
    /// A plan viewer prints the same for another plan, which differs in a way that matters.
    PlansAlike,
    NoGolden,
    ObsoleteOpenMark,
    /// Only the message says what it is.
    #[default]
    #[serde(other)]
    Other,
}

impl MismatchKind {
    pub fn is_leak(self) -> bool {
        matches!(self, Self::LeakInText | Self::LeakInOtherOutput | Self::LeakInScenario)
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
        MismatchKind::LeakInScenario => "it leaks a secret in a step of a scenario",
        _ => "it leaks a secret on standard error or in the events of `plan -json`",
    }
}
