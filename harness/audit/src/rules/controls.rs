//! `control-characters`: what a terminal obeys instead of showing.

use planproof_plan::is_control_character;

/// A message about the first such character in `text`, if there is one.
pub fn find(text: &str) -> Option<String> {
    text.chars().find(|&letter| is_control_character(letter)).map(message)
}

pub fn message(letter: char) -> String {
    format!("the text holds U+{:04X} raw, which a terminal obeys instead of showing", u32::from(letter))
}

pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter == '\t' || is_control_character(letter) {
            escaped.extend(letter.escape_default())
        } else {
            escaped.push(letter)
        }
    }
    escaped
}
