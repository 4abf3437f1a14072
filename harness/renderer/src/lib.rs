//! Internal to planproof: the stages that turn a plan or a state into its text.
//! It touches no files, processes or environment.
//!
//! Each value of a plan passes through four stages, and each stage imports only earlier ones:
//!
//! 1. `diff` compares the value before and after, under its schema.
//! 2. `layout` decides what is shown of that diff, and in which form.
//! 3. `corrections` changes the layout where real releases get it wrong, for the faithful text.
//! 4. `text` writes the layout.
//!
//! `document` runs them for each resource and output, and writes the headings, comments and summary around them.
//!
//! Code that asks for a [`Difference`](planproof_releases::Difference) imitates the releases that the table of
//! differences lists for it, and the table names the case that pins it. Other oddities name their case in a comment.

mod context;
mod corrections;
mod diff;
mod document;
mod error;
mod failure;
mod layout;
mod options;
mod rendering;
mod state_rendering;
mod text;
mod warning;

pub use context::Crash;
pub use document::print::{Printed, print, print_every_variant, print_part, print_state};
pub use document::settings::Settings;
pub use document::state_text::StateText;
pub use error::Error;
pub use layout::collections::ALWAYS_SHOWN;
pub use options::{Mode, Options, Target};
pub use rendering::{Prepared, Rendered, prepare, release_of, render_plan};
pub use state_rendering::render_state;
pub use warning::{Warning, WarningKind};
