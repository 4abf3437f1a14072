//! Draws the characters that a terminal would act on, or that nobody would see, as symbols.

use std::borrow::Cow;

use itertools::Itertools;

/// `text` on one line, with each control character or invisible character drawn as a symbol or an escape.
pub fn visible(text: &str) -> Cow<'_, str> {
    if !text.contains(is_invisible) {
        return text.into();
    }
    let mut drawn = String::new();
    for c in text.chars() {
        match c {
            '\0'..='\x1f' => drawn.extend(char::from_u32('␀' as u32 + c as u32)),
            '\x7f' => drawn.push('␡'),
            _ if is_invisible(c) => drawn.extend(c.escape_unicode()),
            _ => drawn.push(c),
        }
    }
    drawn.into()
}

/// Control characters, and those that have no width or reorder their neighbours.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}' | '\u{61c}' | '\u{e0000}'..='\u{e007f}')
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
}
