//! Hunting for a symptom: in random cases for `fuzz`, and in ever smaller cases for both `fuzz` and `repro`.

pub mod expressions;
mod fuzz;
mod search;
mod shrink;
mod symptom;

pub use fuzz::{Found, Hunt, fuzz};
pub use search::Search;
pub use shrink::{Simplify, SmallerCases, shrink};
pub use symptom::{Sign, Symptom};
