//! Releases, and the table that says how each one behaves.

#[macro_use]
mod table;

mod behaviour;
mod changes;
mod faults;
mod name;

pub use behaviour::{Behaviour, explain};
pub use name::{Product, Release};
pub use table::{Difference, Evidence, Kind, Row};
