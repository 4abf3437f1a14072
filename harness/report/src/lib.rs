//! Internal to planproof: matrix results as JSON, JUnit XML and HTML.
//!
//! Fill in a [`Results`], then call [`Results::summary`] for the terminal and [`Results::write`] for the
//! files. [`merge`] joins the folders that shards wrote. Nothing here knows the renderer or a binary.

mod counts;
mod folder;
mod json;
mod junit;
mod model;
mod page;
mod summary;

pub use counts::{Counts, Status};
pub use folder::merge;
pub use model::{Case, Cell, Difference, Fault, Finding, Mismatch, Outcome, Release, Results, Shard, Side};
