//! What a run finds, and what the file lists.

use crate::key::Key;

/// One difference or finding, at one place.
///
/// The key, `what` and the place go into the file, so none may contain a sensitive value or a hash of one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Occurrence {
    /// Occurrences with the same key are one entry of the file, with one reason.
    pub key: Key,
    /// What happens, for a reviewer. It can be reworded at any time.
    pub what: String,
    /// Where it happens: a case, a resource's attribute, or a root configuration. It is matched exactly.
    pub place: String,
    /// The `what` that version 1 of the file has for it, if that could list it. It is only compared, and never written.
    ///
    /// Such entries have no key. Build this in code of its own, which shares no wording with today's messages.
    pub in_version_1: Option<String>,
}

/// One place of one entry of the file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Listed {
    /// An entry from version 1 has none, and is matched on `what`.
    pub key: Option<Key>,
    pub what: String,
    pub place: String,
}

/// What tells an entry from the others of its command.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Identity {
    Key(Key),
    Sentence(String),
}

impl Identity {
    pub fn of(key: Option<&Key>, what: &str) -> Identity {
        key.map_or_else(|| Identity::Sentence(what.to_owned()), |key| Identity::Key(key.clone()))
    }

    pub fn key(&self) -> Option<&Key> {
        if let Identity::Key(key) = self { Some(key) } else { None }
    }
}

impl Occurrence {
    /// Those of the entries that can accept it.
    pub(crate) fn identities(&self) -> impl Iterator<Item = Identity> {
        [Identity::Key(self.key.clone())].into_iter().chain(self.in_version_1.clone().map(Identity::Sentence))
    }
}

impl Listed {
    pub(crate) fn identity(&self) -> Identity {
        Identity::of(self.key.as_ref(), &self.what)
    }
}
