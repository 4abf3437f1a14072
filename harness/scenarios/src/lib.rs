//! Internal to planproof: configurations that are planned and applied over several steps.
//!
//! This crate touches no file and starts no process. `read` makes a [`Scenario`] of a folder's files, and refuses what
//! could reach outside a temporary folder. A binary turns it into a [`Played`], which `laws` judge and which
//! `transcribe` rids of noise and secrets.

mod edits;
pub mod families;
mod hcl;
pub mod known;
pub mod laws;
mod model;
mod options;
mod played;
pub mod random;
mod read;
mod state;
mod transcribe;

pub use edits::Cut;
pub use hcl::{Body, demo_provider};
pub use model::{DEMO_PROVIDER, Failure, Files, Phase, Remote, Scenario, Step};
pub use options::Options;
pub use played::{Command, NAMELESS, Played, PlayedStep, Ran};
pub use read::{CONFIGURATION_FILE, Declared, MANIFEST_FILE};
pub use transcribe::{Masks, colour_digest, outcome_of, transcribe};
