//! The printers that need no binary.

mod goldens;
mod model;
mod transcripts;

pub use goldens::Goldens;
pub use model::{Model, predict};
pub use transcripts::{RecordedPlan, render_transcript};
pub(crate) use transcripts::{RecordedState, expected_transcript, with_texts_of};
