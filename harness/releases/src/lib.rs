//! Releases, and the table that says how each one behaves.

#[macro_use]
mod table;

mod behaviour;
mod changes;
mod faults;
mod floats;
mod listed;
mod name;
mod quoting;

pub use behaviour::{Behaviour, explain};
pub use floats::float_text;
pub use listed::{installable_releases, listed_releases};
pub use name::{NotARelease, Product, Release};
pub use quoting::{is_printable, quoted, quoted_by};
pub use table::{Difference, Evidence, Kind, Row};
