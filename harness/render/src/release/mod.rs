//! Releases, and the table that says how each one behaves.

mod name;

pub use name::{Product, Release};
