//! The printers that need no binary.

mod goldens;
mod model;
mod transcripts;

pub use goldens::Goldens;
pub use model::{Model, predict};
pub use transcripts::{RecordedPlan, expected_transcript, render_transcript};
pub(crate) use transcripts::{RecordedState, with_texts_of};
