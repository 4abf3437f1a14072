//! Paths into a value, as `replace_paths` and `relevant_attributes` give them.

use serde::de::{Deserialize, Deserializer};

use crate::json::Json;

pub type Path = Vec<Step>;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Step {
    /// An attribute name or a map key.
    Key(String),
    Index(usize),
    /// A step that selects nothing, such as a negative index or a whole set member.
    Other,
}

impl Step {
    /// The step into a list that `text` spells, if it is a number. Releases drop any fraction.
    pub fn of_number(text: &str) -> Option<Step> {
        let number: f64 = text.parse().ok()?;
        Some(if number > -1.0 { Step::Index(number as usize) } else { Step::Other })
    }
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match Json::deserialize(deserializer)? {
            Json::String(key) => Step::Key(key.into_owned()),
            Json::Number(index) => Step::of_number(&index).unwrap_or(Step::Other),
            _ => Step::Other,
        })
    }
}
