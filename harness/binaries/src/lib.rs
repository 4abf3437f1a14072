//! Internal to planproof: finding real binaries and making them plan a case.

#[cfg(unix)]
mod cleanup;
pub mod expressions;
mod output;
pub mod process;
mod provider;
mod saved_plan;
mod scenario;
mod scratch;
pub mod scripted;
mod serving;
mod tool;
mod workspace;

pub use output::{Diagnostic, panic_line};
pub use saved_plan::{PlanMode, SavedPlan};
pub use scratch::Scratch;
pub use serving::{serve_case, serve_step};
pub use tool::{Tool, path_in_releases_folder, releases_folder};

/// What the crate answers on a system where it builds but cannot run a binary.
pub const NEEDS_UNIX: &str = "this needs Linux or macOS, because planproof runs real binaries only there; \
                              `render` and `audit` on the output of `show -json`, and `check`, work everywhere";
