//! Internal to planproof: all that a binary shows of a scenario, and where two binaries differ in it.
//!
//! A [`Transcript`] has one text for each step and [`View`], from which [`noise`] has taken what varies from run to
//! run. [`gaps`] compares two transcripts, JSON by the one diff in [`tree`], and [`causes`] says which gaps follow
//! from others.

mod causes;
mod gaps;
pub mod json_lines;
pub mod noise;
mod transcript;
pub mod tree;
mod view;

pub use causes::{Cause, causes};
pub use gaps::{Gap, gaps, gaps_in_json};
pub use transcript::{Transcript, digest};
pub use view::{Surface, View};
