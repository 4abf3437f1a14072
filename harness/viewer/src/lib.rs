//! Internal to planproof: tests somebody's plan viewer on the fixtures, by rules that need no expected output.
//!
//! `program` runs the viewer on one fixture, the `rules` judge what it printed, and `run` makes results of them all.

mod program;
mod rules;
mod run;

pub use program::Viewer;
pub use run::Run;
