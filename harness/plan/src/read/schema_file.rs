//! The output of `providers schema -json`, decoded only for the types that a plan uses.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;

use super::state_json::StoredResource;
use super::wrong_file::{self, Document};
use crate::error::ReadError;
use crate::json::{self, RawJson};
use crate::plan::Plan;
use crate::schema::Block;
use crate::schema_key::{SchemaKey, SchemaKind};
use crate::schemas::Schemas;
use crate::secrets::prior_state::PriorState;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct SchemaFile<'a> {
    format_version: Option<String>,
    #[serde(borrow)]
    provider_schemas: BTreeMap<String, ProviderSchema<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ProviderSchema<'a> {
    #[serde(borrow)]
    resource_schemas: HashMap<String, RawJson<'a>>,
    #[serde(borrow)]
    data_source_schemas: HashMap<String, RawJson<'a>>,
    #[serde(borrow)]
    action_schemas: HashMap<String, RawJson<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct TypeSchema {
    block: Block,
}

impl<'a> SchemaFile<'a> {
    pub fn read(text: &'a str) -> Result<Self, ReadError> {
        let file: Self = wrong_file::read(text, Document::Schema)?;
        wrong_file::check_format_version(file.format_version.as_deref())?;
        if file.provider_schemas.is_empty() {
            wrong_file::check_kind(text, Document::Schema)?;
        }
        Ok(file)
    }

    /// Reads the `provider_schemas` field of one of HCP Terraform's redacted plans.
    pub fn embedded(provider_schemas: RawJson<'a>) -> Result<Self, ReadError> {
        let provider_schemas = json::from_str(provider_schemas.get())
            .map_err(|_| Document::Plan.but("JSON whose `provider_schemas` are malformed"))?;
        Ok(SchemaFile { format_version: None, provider_schemas })
    }

    pub fn schemas_for(&self, plan: &Plan<'_>) -> Result<Schemas, ReadError> {
        let mut schemas = Schemas::default();
        for key in plan.schema_keys() {
            if schemas.get(key).is_none() {
                let raw = self.find(key).ok_or_else(|| ReadError::missing_schema(key))?;
                let entry: TypeSchema = serde_json::from_str(raw.get())
                    .map_err(|_| ReadError::BadSchema { type_name: key.type_name.to_owned() })?;
                schemas.insert(key, entry.block);
            }
        }
        if !plan.origin().release.state_json_has_schema_marks() {
            self.add_stored_types(&mut schemas, plan);
        }
        Ok(schemas)
    }

    /// These only say what is secret in the prior state. The text does not need them, so none is required.
    fn add_stored_types(&self, schemas: &mut Schemas, plan: &Plan<'_>) {
        for key in PriorState::of(plan).resources.iter().map(StoredResource::schema_key) {
            if schemas.get(key).is_none()
                && let Some(entry) = self.find(key).and_then(|raw| serde_json::from_str::<TypeSchema>(raw.get()).ok())
            {
                schemas.insert(key, entry.block);
            }
        }
    }

    fn find(&self, key: SchemaKey<'_>) -> Option<RawJson<'a>> {
        if let Some(provider) = self.provider_schemas.get(key.provider) {
            return provider.find(key);
        }
        let mut alike = self.provider_schemas.iter().filter(|(name, _)| is_same_provider_in_0_12(name, key.provider));
        alike.find_map(|(_, provider)| provider.find(key))
    }
}

impl<'a> ProviderSchema<'a> {
    fn find(&self, key: SchemaKey<'_>) -> Option<RawJson<'a>> {
        let types = match key.kind {
            SchemaKind::Resource => &self.resource_schemas,
            SchemaKind::DataSource => &self.data_source_schemas,
            SchemaKind::Action => &self.action_schemas,
        };
        types.get(key.type_name).copied()
    }
}

/// Terraform 0.12 writes `aws` in a schema and `aws` or `aws.ALIAS` in a plan, where later releases write an address
/// that ends with `/aws`. The plan and the schema need not be from the same release.
fn is_same_provider_in_0_12(left: &str, right: &str) -> bool {
    fn short_name(provider: &str) -> Option<&str> {
        provider.rsplit('/').next()?.split('.').next()
    }
    !(left.contains('/') && right.contains('/')) && short_name(left) == short_name(right)
}
