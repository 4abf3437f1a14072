//! Plan text made safe to show: colour codes are told from words, and control characters are drawn.

use std::borrow::Cow;
use std::time::Duration;

use itertools::Itertools;
use similar::TextDiff;

/// One huge pair of texts must not stall a run; past this, its diff is merely coarser.
pub const DIFF_TIMEOUT: Duration = Duration::from_millis(500);

pub enum Piece<'a> {
    Words(&'a str),
    /// The parameters of an SGR sequence: `1;31` of `ESC[1;31m`.
    Colour(&'a str),
}

/// Splits `text` at its colour codes. Any other escape sequence is a user's, and stays among the words.
pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut done = 0;
    for (start, opener) in text.match_indices("\x1b[") {
        let rest = &text[start + opener.len()..];
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        if let Some(after_code) = after.strip_prefix('m') {
            pieces.extend([Piece::Words(&text[done..start]), Piece::Colour(&rest[..rest.len() - after.len()])]);
            done = text.len() - after_code.len();
        }
    }
    pieces.push(Piece::Words(&text[done..]));
    pieces
}

pub fn without_colour(text: &str) -> String {
    let words = |piece| if let Piece::Words(words) = piece { Some(words) } else { None };
    pieces(text).into_iter().filter_map(words).collect()
}

/// `text` on one line, with whatever a terminal would obey or XML would refuse drawn as a symbol or an escape.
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
        || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// Like [`visible`], but line feeds stay.
pub fn visible_lines(text: &str) -> String {
    text.split('\n').map(visible).join("\n")
}

/// A unified diff without colour, unless the colours are all that differs.
pub fn unified_diff(expected: &str, printed: &str) -> Vec<String> {
    let plain = [without_colour(expected), without_colour(printed)];
    let [old, new] = if plain[0] == plain[1] { [expected, printed] } else { [&*plain[0], &*plain[1]] };
    let [old, new] = [old, new].map(|text| text.split('\n').collect::<Vec<_>>());
    let diff = TextDiff::configure().timeout(DIFF_TIMEOUT).diff_slices(&old, &new);

    let mut lines = Vec::new();
    for hunk in diff.unified_diff().iter_hunks() {
        lines.push(hunk.header().to_string());
        lines.extend(hunk.iter_changes().map(|change| format!("{} {}", change.tag(), visible(change.value()))));
    }
    lines
}

/// Such as `1 case` and `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_colour_codes_are_taken_out() {
        assert_eq!(without_colour("\x1b[1;31ma\x1b[m\x1b[2Jb\x1b[\x1b[0m\x1b"), "a\x1b[2Jb\x1b[\x1b");
    }

    #[test]
    fn control_characters_are_drawn() {
        assert_eq!(visible("é\x1b\r\n\x7f\u{9b}\u{202e}\u{ffff}"), r"é␛␍␊␡\u{9b}\u{202e}\u{ffff}");
    }

    #[test]
    fn a_difference_of_colour_alone_is_shown() {
        assert_eq!(unified_diff("\x1b[31ma", "\x1b[32ma")[1..], ["- ␛[31ma", "+ ␛[32ma"]);
        assert_eq!(unified_diff("\x1b[31ma", "\x1b[32mb")[1..], ["- a", "+ b"]);
    }
}
