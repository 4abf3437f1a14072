//! Internal to planproof: the stages that turn a plan into its text. It touches no files, processes or environment.

mod context;
mod diff;
mod document;
mod error;
mod failure;
mod infer;
mod mend;
mod numbers;
mod options;
mod rendering;
mod text;
mod warning;

pub use context::Crash;
pub use document::{Printed, Settings, print, print_every_variant};
pub use error::Error;
pub use options::{Mode, Options, Target};
pub use rendering::{Rendered, release_of, render_plan};
pub use warning::{Warning, WarningKind};
