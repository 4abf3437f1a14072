//! The judgements that take more than one line and its value.

pub mod comments;
pub mod controls;
pub mod heading;
pub mod replacement;
pub mod summary;
mod verbs;
