//! The schemas of the types that one plan uses.

use std::collections::HashMap;
use std::fmt;

use crate::schema::Block;
use crate::schema_key::{SchemaKey, SchemaKind};

#[derive(Clone, Debug, Default)]
pub struct Schemas {
    by_type_name: HashMap<String, Vec<Entry>>,
    pub(crate) misfits: Vec<Misfit>,
}

#[derive(Clone, Debug)]
struct Entry {
    provider: String,
    kind: SchemaKind,
    block: Block,
}

/// A place where the plan has a value that the given schema lacks, or gives another type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misfit {
    pub type_name: String,
    /// The attribute's name, after the names of the blocks around it.
    pub attribute: String,
}

impl Schemas {
    pub fn get(&self, key: SchemaKey<'_>) -> Option<&Block> {
        self.by_type_name.get(key.type_name)?.iter().find(|entry| entry.is_for(key)).map(|entry| &entry.block)
    }

    pub fn insert(&mut self, key: SchemaKey<'_>, block: Block) {
        let entry = Entry { provider: key.provider.to_owned(), kind: key.kind, block };
        self.by_type_name.entry(key.type_name.to_owned()).or_default().push(entry);
    }

    /// The first misfit of each type whose schema does not fit the plan. What does not fit has been replaced with a
    /// guess, so these schemas may contain names that come from the plan, and not from a provider.
    pub fn misfits(&self) -> &[Misfit] {
        &self.misfits
    }

    pub(crate) fn get_mut(&mut self, key: SchemaKey<'_>) -> Option<&mut Block> {
        let entries = self.by_type_name.get_mut(key.type_name)?;
        entries.iter_mut().find(|entry| entry.is_for(key)).map(|entry| &mut entry.block)
    }
}

impl Entry {
    fn is_for(&self, key: SchemaKey<'_>) -> bool {
        self.provider == key.provider && self.kind == key.kind
    }
}

impl Misfit {
    /// `input` is the word for what the schema does not fit: `plan` or `state`.
    pub fn sentence(&self, input: &str) -> String {
        let Misfit { type_name, attribute } = self;
        format!(
            "the schema does not fit the {input}: its {type_name:?} lacks {attribute:?}, or gives it another type. It may \
             be from another version of the provider, so run `terraform providers schema -json` where the {input} was made"
        )
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.sentence("plan"))
    }
}
