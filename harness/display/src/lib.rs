//! Internal to planproof: showing text that came from a user, a plan or a binary, so that it stays text.
//!
//! Every command uses these functions, and no other, to put such text on a terminal, into Markdown or into a command.

mod characters;
mod colour;
mod diff;
mod log_commands;
mod markdown;
mod terminal;
mod words;

pub use characters::{is_control_character, is_invisible};
pub use colour::{Piece, pieces, without_colour, without_frames};
pub use diff::{DIFF_TIMEOUT, unified_diff};
pub use log_commands::{without_inline_commands, without_log_commands};
pub use markdown::{markdown_block, markdown_code, markdown_text, markdown_within};
pub use terminal::{visible, visible_lines};
pub use words::{counted, ranges_in_words, shell_word};
