//! The second stage: decides what the text shows of a diff.
//!
//! Only this stage decides which members get a line and which are counted as hidden, which value carries
//! `# forces replacement`, and whether a string is quoted, a heredoc or `jsonencode`. Hidden values are never looked
//! at, which matters because some releases crash only on a line that they print.

mod blocks;
pub(crate) mod collections;
pub(crate) mod misleading_strings;
pub(crate) mod names;
mod strings;
pub(crate) mod surroundings;
pub(crate) mod tree;
pub(crate) mod values;
