//! `control-characters`: characters that a terminal acts on instead of showing, or that nobody can see.

use planproof_plan::{first_invisible_character, is_control_character};

use crate::finding::{Kind, Severity};
use crate::flaw::Flaw;
use crate::message::message;

/// The flaw of the first control character in `text`, if there is one.
pub fn find(text: &str) -> Option<Flaw> {
    // Without an early exit the compiler checks many bytes at once.
    let is_plain = text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~'));
    if is_plain { None } else { text.chars().find(|&letter| is_control_character(letter)).map(flaw) }
}

/// The flaw of the first invisible character in `text`. It can make two lines look equal, but cannot forge any.
pub fn find_invisible(text: &str) -> Option<Flaw> {
    let code = format!("{:04X}", u32::from(first_invisible_character(text)?));
    let message = message!("invisible-character", "the text has U+{code} raw, which nobody can see", code);
    Some(Flaw::new(Kind::ControlCharacters, message).with_severity(Severity::Medium))
}

pub fn flaw(letter: char) -> Flaw {
    let code = format!("{:04X}", u32::from(letter));
    Flaw::new(
        Kind::ControlCharacters,
        message!("control-character", "the text has U+{code} raw, which a terminal acts on instead of showing", code),
    )
}

/// Spells out control characters and invisible ones. The spelling is part of the released JSON output.
pub fn escape(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        let is_invisible = !letter.is_ascii() && first_invisible_character(letter.encode_utf8(&mut [0; 4])).is_some();
        if letter == '\t' || is_control_character(letter) || is_invisible {
            escaped.extend(letter.escape_default())
        } else {
            escaped.push(letter)
        }
    }
    escaped
}
