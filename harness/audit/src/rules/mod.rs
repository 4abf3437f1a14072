//! The judgements that take more than one line and its value.

pub mod comments;
pub mod controls;
pub mod replacement;
pub mod secrets;
