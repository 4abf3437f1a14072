//! Internal to planproof: the results of `matrix`, grouped into problems, for the terminal, a browser and CI.
//!
//! Fill in a [`Results`], and apply the file of accepted changes with [`Results::accept`]. Then call
//! [`Results::summary`] for the terminal and [`Results::write`] for the files. [`merge`] joins the folders that shards
//! wrote. Nothing here knows the renderer or a binary.

mod accepting;
mod changes;
mod classes;
mod comparisons;
mod counts;
mod explained;
mod extent;
mod folder;
mod json;
mod junit;
mod markdown;
mod mismatch;
mod model;
mod page;
mod problems;
mod summary;

pub use changes::causes;
pub use counts::{Counts, Status};
pub use folder::{check_folder, merge};
pub use mismatch::{Mismatch, MismatchKind, Site, SiteChange, leak_in_words};
pub use model::{Case, CaseKind, Cell, Difference, Fault, Finding, Outcome, Release, Results, Shard, Side};
