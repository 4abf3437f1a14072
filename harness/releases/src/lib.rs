//! The releases of Terraform and OpenTofu, and the table of the ways in which they differ.
//!
//! A [`Release`] has a [`Behaviour`], which is the set of its [`Difference`]s. Each difference has two [`Side`]s.

mod abilities;
mod behaviour;
mod features;
mod floats;
mod identifiers;
pub mod known;
mod latest;
mod listed;
mod name;
mod quoting;
mod side;
mod table;

pub use behaviour::{Behaviour, explain};
pub use features::Feature;
pub use floats::float_text;
pub use identifiers::is_identifier;
pub use latest::Latest;
pub use listed::{installable_releases, listed_releases};
pub use name::{NotARelease, OfRelease, Product, Release};
pub use quoting::{is_printable, needs_no_escapes, quoted, quoted_by};
pub use semver::VersionReq;
pub use side::Side;
pub use table::{Difference, Evidence, Kind};
