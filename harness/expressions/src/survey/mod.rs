//! Sets what several tools make of an expression side by side, as text or as JSON.

mod json;
mod model;
mod text;

pub use json::surveys_as_json;
pub use model::{BrokenLaw, Survey, ToolResult, survey};
