//! The printers that need no binary.

mod goldens;
mod model;

pub use goldens::Goldens;
pub(crate) use model::settings_for;
pub use model::{Model, predict, render_recording};
