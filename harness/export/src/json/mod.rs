//! Writes what `show -json` and `providers schema -json` of a release print for cases, without running it.
//!
//! The types here have the fields of Terraform's JSON, in its order. The tests compare them with real binaries'.

mod changes;
mod configuration;
mod plan;
mod raw;
mod schema;
mod values;

pub(crate) use self::plan::TIMESTAMP;
pub use self::plan::plan_json;
pub use self::schema::schema_json;
