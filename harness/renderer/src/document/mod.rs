//! The whole text of a plan. It runs the four stages for each resource and output, and writes what surrounds them.

mod actions;
mod colour_tags;
mod comment;
mod drift;
mod import_comment;
mod outputs;
pub(crate) mod print;
mod prose;
mod resource;
mod sections;
pub(crate) mod settings;
mod stages;
mod state;
mod summary;
