//! Plan JSON, state JSON and provider schemas as Rust types. Internal to planproof.
//!
//! `read` turns a user's texts into them, and `infer` stands in for a schema that is missing or does not fit. The
//! renderer and the audit both start from these types, from `conventions` and from the index of `secrets`.

mod configuration;
mod conventions;
mod error;
mod infer;
mod json;
mod origin;
mod path;
mod plan;
mod read;
mod schema;
mod schema_key;
mod schemas;
pub mod secrets;
mod state;
mod subject;

pub use configuration::{Argument, Body, Configuration, ConfiguredResources, without_instance_keys};
pub use conventions::{first_invisible_character, has_lone_surrogate, heredoc_loses_indentation, is_control_character};
pub use error::ReadError;
pub use json::{Json, JsonError, MAX_DEPTH, Members, RawJson, UnreadJson};
pub use origin::{Assumption, Origin};
pub use path::{Path, Step};
pub use plan::{
    Action, ActionInvocation, Change, Importing, LifecycleTrigger, Plan, RelevantAttribute, ResourceChange,
    ResourceMode,
};
pub use schema::{Attribute, Attributes, Block, BlockType, NestedType, Nesting, Shape, Type};
pub use schema_key::{SchemaKey, SchemaKind};
pub use schemas::{Misfit, Schemas};
pub use secrets::is_distinctive;
pub use state::{Module, State};
pub use subject::Subject;
