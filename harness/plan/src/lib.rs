//! Plan JSON and provider schemas as Rust types. Internal to planproof.
//!
//! The renderer and the audit both start from these types and conventions, and share nothing else.

mod configuration;
mod conventions;
mod error;
mod json;
mod path;
mod plan;
mod schema;
mod schemas;
pub mod secrets;
mod subject;
mod wrong_file;

pub use configuration::{Argument, Body, Configuration, ConfiguredResources, without_instance_keys};
pub use conventions::{first_invisible_character, has_lone_surrogate, heredoc_loses_indentation, is_control_character};
pub use error::ReadError;
pub use json::{Json, JsonError, MAX_DEPTH, Members};
pub use path::{Path, Step};
pub use plan::{
    Action, ActionInvocation, Change, Importing, LifecycleTrigger, Plan, RelevantAttribute, ResourceChange,
    ResourceMode,
};
pub use schema::{Attribute, Attributes, Block, BlockType, NestedType, Nesting, Shape, Type};
pub use schemas::{SchemaKey, SchemaKind, Schemas};
pub use secrets::is_distinctive;
pub use subject::Subject;
