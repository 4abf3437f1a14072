//! Reads a printed plan into a tree of lines, from the text alone and without a look at the plan.

mod document;
mod entry;
mod lines;
mod plain;
mod quoted;
mod state;
mod tree;

pub use document::{counts_in, is_summary, read};
pub use entry::FirstLine;
pub use plain::{plain_text, without_decoration};
pub use quoted::unquote;
pub use state::{read_listed_outputs, read_shown_state};
pub use tree::*;
