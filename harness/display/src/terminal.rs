//! Draws the characters that a terminal would act on, or that nobody would see, as symbols.

use std::borrow::Cow;

use itertools::Itertools;

use crate::characters::{is_control_character, is_invisible};

/// `text` on one line, with each control character or invisible character drawn as a symbol or an escape.
pub fn visible(text: &str) -> Cow<'_, str> {
    if !text.contains(is_drawn) {
        return text.into();
    }
    let mut drawn = String::new();
    for c in text.chars() {
        match c {
            '\0'..='\x1f' => drawn.extend(char::from_u32('␀' as u32 + c as u32)),
            '\x7f' => drawn.push('␡'),
            _ if is_drawn(c) => drawn.extend(c.escape_unicode()),
            _ => drawn.push(c),
        }
    }
    drawn.into()
}

fn is_drawn(c: char) -> bool {
    c == '\t' || is_control_character(c) || is_invisible(c)
}

/// Like [`visible`], but line feeds stay.
pub fn visible_lines(text: &str) -> String {
    text.split('\n').map(visible).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_drawn() {
        assert_eq!(visible("é\x1b\r\n\x7f\u{9b}\u{202e}\u{ffff}"), r"é␛␍␊␡\u{9b}\u{202e}\u{ffff}");
    }

    #[test]
    fn invisible_characters_are_drawn() {
        for letter in ['\u{ad}', '\u{180e}', '\u{200b}', '\u{206a}', '\u{fff9}', '\u{1d173}'] {
            assert_eq!(visible(&format!("a{letter}")), format!("a{}", letter.escape_unicode()));
        }
    }
}
