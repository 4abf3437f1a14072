//! The fourth stage: writes a layout as text. It compares nothing, and leaves nothing out.

mod lines;
pub(crate) mod printer;
mod strings;
pub(crate) mod writer;
