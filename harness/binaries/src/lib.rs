//! Internal to planproof: finding real binaries and making them plan a case.

mod cleanup;
mod configuration;
mod diagnostic;
pub mod process;
mod saved_plan;
mod scratch;
pub mod scripted;
mod tool;

pub use diagnostic::Diagnostic;
pub use saved_plan::{PlanMode, SavedPlan};
pub use scratch::Scratch;
pub use tool::{Tool, path_in_releases_folder, releases_folder};
