//! Internal to planproof: finding real binaries and making them plan a case.

#[cfg(unix)]
mod cleanup;
mod configuration;
mod diagnostic;
pub mod expressions;
pub mod process;
mod saved_plan;
mod scratch;
pub mod scripted;
mod tool;

pub use diagnostic::Diagnostic;
pub use saved_plan::{PlanMode, SavedPlan};
pub use scratch::Scratch;
pub use tool::{Tool, path_in_releases_folder, releases_folder};

/// What the crate answers on a system where it builds but cannot run a binary.
pub const NEEDS_UNIX: &str = "this needs Linux or macOS, because planproof runs real binaries only there; \
                              `render` and `audit` on the output of `show -json`, and `check`, work everywhere";
