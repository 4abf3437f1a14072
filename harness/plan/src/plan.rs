//! The parts of `show -json PLANFILE` that the plan's text depends on.

use std::collections::BTreeMap;

use planproof_releases::Product;
use serde::de::{Error as _, IgnoredAny};
use serde::{Deserialize, Deserializer};

use crate::configuration::Configuration;
use crate::json::{Json, RawJson, UnreadJson};
use crate::path::Path;
use crate::schema_key::{SchemaKey, SchemaKind};

pub(crate) const UNKNOWN_ACTION: &str = "a plan with an action that planproof does not know";

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Plan<'a> {
    pub format_version: Option<String>,
    pub terraform_version: Option<String>,
    #[serde(borrow, deserialize_with = "null_as_default")]
    pub resource_changes: Vec<ResourceChange<'a>>,
    #[serde(borrow, deserialize_with = "null_as_default")]
    pub resource_drift: Vec<ResourceChange<'a>>,
    #[serde(deserialize_with = "null_as_default")]
    pub relevant_attributes: Vec<RelevantAttribute>,
    #[serde(borrow, deserialize_with = "null_as_default")]
    pub output_changes: BTreeMap<String, Change<'a>>,
    #[serde(borrow, deserialize_with = "null_as_default")]
    pub action_invocations: Vec<ActionInvocation<'a>>,
    /// The root module's input variables, each as `{"value": …}`. The text does not show them, but some are secrets.
    #[serde(borrow)]
    pub variables: Json<'a>,
    pub errored: Option<bool>,
    pub applyable: Option<bool>,
    /// Only its presence matters: every plan since Terraform 1.5 has it, unless someone has cut the plan down.
    pub timestamp: Option<IgnoredAny>,
    /// Its presence tells a plan without changes from a state.
    #[serde(borrow)]
    pub planned_values: Option<RawJson<'a>>,
    #[serde(borrow)]
    pub prior_state: Option<RawJson<'a>>,
    #[serde(borrow, deserialize_with = "null_as_default")]
    pub configuration: Configuration<'a>,
    #[serde(borrow)]
    pub checks: Option<RawJson<'a>>,
    /// HCP Terraform's redacted plans have this in place of `format_version`.
    pub plan_format_version: Option<String>,
    /// HCP Terraform's redacted plans carry their schemas here.
    #[serde(borrow)]
    pub provider_schemas: Option<RawJson<'a>>,
    /// The product that made the plan, if the caller knows it from elsewhere.
    #[serde(skip)]
    pub made_by: Option<Product>,
    /// Whether the file had other text around the JSON.
    #[serde(skip)]
    pub was_surrounded: bool,
    /// Whether the `before` and `after` of `resource_changes` are still unread: see [`Plan::read_lazily`].
    #[serde(skip)]
    pub is_lazy: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct ResourceChange<'a> {
    pub address: String,
    pub previous_address: Option<String>,
    pub module_address: Option<String>,
    #[serde(default)]
    pub mode: ResourceMode,
    #[serde(rename = "type")]
    pub type_name: String,
    pub name: String,
    /// The instance key as Terraform's JSON text, escapes and all, because the plan prints it so.
    #[serde(default, deserialize_with = "key_text")]
    pub index: Option<String>,
    pub deposed: Option<String>,
    #[serde(default)]
    pub provider_name: String,
    pub action_reason: Option<String>,
    #[serde(borrow)]
    pub change: Change<'a>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ResourceMode {
    #[default]
    Managed,
    Data,
    Ephemeral,
}

/// A value before and after. The three mark trees mirror the values, with `true` where a mark is set.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Change<'a> {
    #[serde(rename = "actions")]
    pub action: Action,
    #[serde(skip)]
    pub before: Json<'a>,
    #[serde(skip)]
    pub after: Json<'a>,
    /// In a lazy plan these two stand in for `before` and `after`: see [`Change::with_values`].
    #[serde(borrow, rename = "before")]
    pub unread_before: Option<UnreadJson<'a>>,
    #[serde(borrow, rename = "after")]
    pub unread_after: Option<UnreadJson<'a>>,
    #[serde(borrow)]
    pub after_unknown: Json<'a>,
    #[serde(borrow)]
    pub before_sensitive: Json<'a>,
    #[serde(borrow)]
    pub after_sensitive: Json<'a>,
    #[serde(deserialize_with = "null_as_default")]
    pub replace_paths: Vec<Path>,
    pub importing: Option<Importing>,
    pub generated_config: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Action {
    #[default]
    NoOp,
    Create,
    Update,
    Delete,
    DeleteThenCreate,
    CreateThenDelete,
    Read,
    Forget,
    /// Terraform's replacement under `destroy = false`.
    CreateThenForget,
    /// OpenTofu's replacement under `destroy = false`.
    ForgetThenCreate,
    /// An ephemeral resource's entry, which only OpenTofu writes.
    Open,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Importing {
    pub id: Option<String>,
    /// The identity as JSON text, since OpenTofu prints its keys in the order that they have in the plan.
    #[serde(default, deserialize_with = "json_text")]
    pub identity: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(default)]
pub struct RelevantAttribute {
    pub resource: String,
    #[serde(deserialize_with = "null_as_default")]
    pub attribute: Path,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct ActionInvocation<'a> {
    pub address: String,
    #[serde(rename = "type")]
    pub type_name: String,
    pub name: String,
    pub provider_name: String,
    #[serde(borrow)]
    pub config_values: Json<'a>,
    #[serde(borrow)]
    pub config_sensitive: Json<'a>,
    #[serde(borrow)]
    pub config_unknown: Json<'a>,
    pub lifecycle_action_trigger: Option<LifecycleTrigger>,
    #[serde(borrow)]
    pub invoke_action_trigger: Option<Json<'a>>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct LifecycleTrigger {
    pub triggering_resource_address: String,
    pub action_trigger_event: String,
    pub action_trigger_block_index: usize,
    pub actions_list_index: usize,
}

impl Plan<'_> {
    /// The address of every provider that the plan mentions, with repeats.
    pub fn provider_addresses(&self) -> impl Iterator<Item = &str> {
        self.configuration.provider_addresses().chain(self.schema_keys().map(|key| key.provider))
    }

    /// The schema that each entry needs, with repeats.
    pub fn schema_keys(&self) -> impl Iterator<Item = SchemaKey<'_>> {
        let resources = self.resource_changes.iter().chain(&self.resource_drift);
        let printable = resources.filter(|resource| resource.mode != ResourceMode::Ephemeral);
        let actions = self.action_invocations.iter().map(ActionInvocation::schema_key);
        printable.map(ResourceChange::schema_key).chain(actions)
    }
}

impl ResourceChange<'_> {
    pub fn schema_key(&self) -> SchemaKey<'_> {
        SchemaKey { provider: &self.provider_name, kind: self.mode.schema_kind(), type_name: &self.type_name }
    }

    /// The previous address, if the resource has moved.
    pub fn moved_from(&self) -> Option<&str> {
        self.previous_address.as_deref().filter(|previous| !previous.is_empty() && *previous != self.address)
    }
}

impl ResourceMode {
    pub(crate) fn schema_kind(self) -> SchemaKind {
        if self == ResourceMode::Data { SchemaKind::DataSource } else { SchemaKind::Resource }
    }
}

impl ActionInvocation<'_> {
    /// The address of the resource for which an action was invoked directly, if there is one.
    pub fn caller(&self) -> Option<&str> {
        let address = self.invoke_action_trigger.as_ref()?.get("calling_resource_address")?.as_str();
        address.filter(|address| !address.is_empty())
    }

    pub fn schema_key(&self) -> SchemaKey<'_> {
        SchemaKey { provider: &self.provider_name, kind: SchemaKind::Action, type_name: &self.type_name }
    }
}

impl Action {
    /// Whether a new object takes the place of one that is forgotten, and not destroyed.
    pub fn replaces_and_forgets(self) -> bool {
        matches!(self, Action::CreateThenForget | Action::ForgetThenCreate)
    }

    /// Whether a new object takes the place of one that is destroyed.
    pub fn is_replace(self) -> bool {
        matches!(self, Action::DeleteThenCreate | Action::CreateThenDelete)
    }
}

impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let words = Vec::<String>::deserialize(deserializer)?;
        Ok(match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["no-op"] => Action::NoOp,
            ["create"] => Action::Create,
            ["update"] => Action::Update,
            ["delete"] => Action::Delete,
            ["delete", "create"] => Action::DeleteThenCreate,
            ["create", "delete"] => Action::CreateThenDelete,
            ["read"] => Action::Read,
            ["forget"] => Action::Forget,
            ["create", "forget"] => Action::CreateThenForget,
            ["forget", "create"] => Action::ForgetThenCreate,
            ["open"] => Action::Open,
            _ => return Err(D::Error::custom(UNKNOWN_ACTION)),
        })
    }
}

fn null_as_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(deserializer: D) -> Result<T, D::Error> {
    Ok(Option::deserialize(deserializer)?.unwrap_or_default())
}

/// Written anew, since a tool that reformats the plan changes its escapes.
fn key_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    Ok(Option::<Json<'de>>::deserialize(deserializer)?.map(|key| key.to_terraform_text()))
}

/// The text of a value that is checked, like every other, against the limit of depth.
fn json_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    Ok(Option::<UnreadJson<'de>>::deserialize(deserializer)?.map(|json| json.get().to_owned()))
}
