//! The output of `providers schema -json`, decoded only for the types that a plan uses.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::wrong_file::{self, Document};
use crate::{Block, Plan, ReadError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SchemaKind {
    Resource,
    DataSource,
    Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SchemaKey<'a> {
    pub provider: &'a str,
    pub kind: SchemaKind,
    pub type_name: &'a str,
}

#[derive(Clone, Debug, Default)]
pub struct Schemas {
    by_type_name: HashMap<String, Vec<Entry>>,
}

#[derive(Clone, Debug)]
struct Entry {
    provider: String,
    kind: SchemaKind,
    block: Block,
}

impl Schemas {
    /// Reads the schemas that `plan` needs, and fails if one is missing.
    pub fn read(text: &str, plan: &Plan<'_>) -> Result<Self, ReadError> {
        let file: SchemaFile<'_> = wrong_file::read(text, Document::Schema)?;
        wrong_file::check_format_version(file.format_version.as_deref())?;
        if file.provider_schemas.is_empty() {
            wrong_file::check_kind(text, Document::Schema)?;
        }
        let mut schemas = Schemas::default();
        for key in plan.schema_keys() {
            if schemas.get(key).is_none() {
                let raw = file.find(key).ok_or_else(|| ReadError::missing_schema(key))?;
                let entry: TypeSchema = serde_json::from_str(raw.get())
                    .map_err(|_| ReadError::BadSchema { type_name: key.type_name.to_owned() })?;
                schemas.insert(key, entry.block);
            }
        }
        Ok(schemas)
    }

    pub fn get(&self, key: SchemaKey<'_>) -> Option<&Block> {
        let entries = self.by_type_name.get(key.type_name)?;
        entries.iter().find(|entry| entry.provider == key.provider && entry.kind == key.kind).map(|entry| &entry.block)
    }

    pub fn insert(&mut self, key: SchemaKey<'_>, block: Block) {
        let entry = Entry { provider: key.provider.to_owned(), kind: key.kind, block };
        self.by_type_name.entry(key.type_name.to_owned()).or_default().push(entry);
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SchemaFile<'a> {
    format_version: Option<String>,
    #[serde(borrow)]
    provider_schemas: HashMap<String, ProviderSchema<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ProviderSchema<'a> {
    #[serde(borrow)]
    resource_schemas: HashMap<String, &'a RawValue>,
    #[serde(borrow)]
    data_source_schemas: HashMap<String, &'a RawValue>,
    #[serde(borrow)]
    action_schemas: HashMap<String, &'a RawValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct TypeSchema {
    block: Block,
}

impl<'a> SchemaFile<'a> {
    fn find(&self, key: SchemaKey<'_>) -> Option<&'a RawValue> {
        let provider = self.provider_schemas.get(key.provider)?;
        let types = match key.kind {
            SchemaKind::Resource => &provider.resource_schemas,
            SchemaKind::DataSource => &provider.data_source_schemas,
            SchemaKind::Action => &provider.action_schemas,
        };
        types.get(key.type_name).copied()
    }
}
