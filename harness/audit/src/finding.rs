//! What the audit reports.

use std::fmt;

use planproof_plan::{Path, Step};
use serde::{Deserialize, Serialize};

use crate::rules::controls;

/// One way in which the text is untrue to the plan. No field holds a secret or a control character.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Finding {
    pub kind: Kind,
    /// A resource's or an action's address, or `output.NAME`.
    pub address: String,
    /// Such as `rule[0].tags["a b"]`; empty for the whole resource or output.
    pub path: String,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    SecretShown,
    ReplacementUnexplained,
    HiddenChange,
    MisleadingValue,
    ControlCharacters,
}

/// A finding that has no address yet.
pub(crate) struct Problem {
    pub kind: Kind,
    pub path: Path,
    pub message: String,
}

impl Problem {
    /// A problem of a whole resource or output.
    pub fn whole(kind: Kind, message: impl Into<String>) -> Self {
        Problem { kind, path: Path::new(), message: message.into() }
    }

    pub fn at(self, address: &str) -> Finding {
        Finding {
            kind: self.kind,
            address: controls::escape(address),
            path: controls::escape(&path_text(&self.path)),
            message: controls::escape(&self.message),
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
        })
    }
}

fn path_text(path: &[Step]) -> String {
    let is_name = |key: &str| {
        key.starts_with(|first: char| first.is_alphabetic() || first == '_')
            && key.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '_' | '-'))
    };
    let steps = path.iter().enumerate().map(|(depth, step)| match step {
        Step::Key(key) if is_name(key) && depth == 0 => key.clone(),
        Step::Key(key) if is_name(key) => format!(".{key}"),
        Step::Key(key) => format!("[{key:?}]"),
        Step::Index(index) => format!("[{index}]"),
        Step::Other => "[*]".to_owned(),
    });
    steps.collect()
}
