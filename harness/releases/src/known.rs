//! What the entries in the tables of expressions and of scenarios can be.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// It breaks a promise of the language.
    Fault,
    /// It breaks a law that upstream does not promise to keep.
    Hazard,
    /// Releases differ, and no law says which is right.
    Difference,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Kind::Fault => "fault",
            Kind::Hazard => "hazard",
            Kind::Difference => "difference",
        }
    }
}
