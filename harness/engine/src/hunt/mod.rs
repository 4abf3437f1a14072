//! Hunting for a symptom: in generated cases for `fuzz`, and in ever smaller cases for both `fuzz` and `repro`.
//!
//! `fuzz` is the driver, and `suspects` is how it groups and shrinks. Each kind of case is a [`Quarry`] for it.

mod changes;
mod expressions;
mod fuzz;
mod scenarios;
mod search;
mod shrink;
mod suspects;
mod symptom;

pub use changes::Changes;
pub use expressions::Expressions;
pub use fuzz::{Cause, Finding, Hunt, Outcome, Quarry, Source, Trial, fuzz};
pub use scenarios::Scenarios;
pub use search::Search;
pub(crate) use shrink::cut_by_cut;
pub use shrink::{Simplify, SmallerCases, shrink};
pub use suspects::{Features, Suspect};
pub use symptom::{Sign, Symptom};
