//! The results of a run as text, Markdown and JSON, and how the accepted file applies to them.

mod accepting;
mod comparison;
mod groups;
mod markdown;
mod notes;
mod sections;
mod text;
mod version_1;

pub use comparison::Comparison;
