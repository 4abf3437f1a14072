//! Small pieces of sentences and commands.

use std::borrow::Cow;

/// Such as `1 case` and `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `text` as one word of a command that is shown to the user, quoted if a shell needs that.
pub fn shell_word(text: &str) -> Cow<'_, str> {
    shlex::Quoter::new().allow_nul(true).quote(text).expect("quoting fails only on a NUL, which is allowed")
}
