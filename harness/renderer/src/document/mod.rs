//! The whole text of a plan or a state. It runs the four stages for each resource and output,
//! and writes what surrounds them.

mod actions;
mod colour_tags;
mod comment;
mod draft;
mod drift;
mod import_comment;
mod outputs;
pub(crate) mod print;
mod prose;
mod resource;
mod sections;
pub(crate) mod settings;
mod stages;
pub(crate) mod state_text;
mod summary;
