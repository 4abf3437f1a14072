//! The first stage: compares a value before and after, under its schema, and gives a tree of what changes.

mod absent;
mod block;
pub(crate) mod differ;
mod dynamic;
mod empty_string;
pub(crate) mod legacy_sdk;
mod marks;
mod nested;
pub(crate) mod numbers;
mod pairing;
pub(crate) mod paths;
pub(crate) mod position;
mod schema_sensitive;
pub(crate) mod tree;
mod typed;
mod unknown_blocks;
mod write_only;
