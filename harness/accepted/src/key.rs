//! What an entry is matched on.

use std::collections::BTreeMap;

use serde::Deserialize;

const KIND: &str = "kind";

/// Named parts that tell one change from every other, such as `{ kind = "words", old = "element", new = "item" }`.
///
/// Keys are stored in users' files and must be equal to match. So the parts of a released kind never change, and none
/// is a sentence of planproof's own. None may contain a sensitive value or a hash of one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub struct Key(BTreeMap<String, String>);

impl Key {
    pub fn new(kind: impl Into<String>) -> Key {
        Key(BTreeMap::new()).with(KIND, kind)
    }

    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<String>) -> Key {
        self.0.insert(name.to_owned(), value.into());
        self
    }

    pub fn part(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub(crate) fn to_toml(&self) -> toml::Value {
        self.0.clone().into()
    }
}
