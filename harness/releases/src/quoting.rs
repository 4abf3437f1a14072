//! How releases quote a string, which depends on the version of Unicode that they were built with.

use crate::behaviour::Behaviour;
use crate::table::Difference;

/// Whether the newest releases leave `character` unescaped in a quoted string.
pub fn is_printable(character: char) -> bool {
    character == ' ' || is_printable_in_unicode_15(character)
}

/// Whether `text` is printable ASCII that no release escapes, as nearly all text is.
#[inline]
pub fn needs_no_escapes(text: &str) -> bool {
    // Without an early exit, the compiler tests many bytes at once.
    text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~') & (byte != b'"') & (byte != b'\\'))
}

/// `text` as the newest releases quote it.
pub fn quoted(text: &str) -> String {
    quote(text, is_printable_in_unicode_15)
}

/// `text` as a release with `behaviour` quotes it.
pub fn quoted_by(behaviour: Behaviour, text: &str) -> String {
    let is_recent = behaviour.has(Difference::UNICODE_15_PRINTABLE);
    quote(text, if is_recent { is_printable_in_unicode_15 } else { is_printable_in_unicode_13 })
}

fn quote(text: &str, is_printable: fn(char) -> bool) -> String {
    let mut out = String::with_capacity(text.len() + 2);
    out.push('"');
    for character in text.chars() {
        match character {
            '"' => out.push_str("\\\""),
            '\\' => out.push_str("\\\\"),
            ' '..='~' => out.push(character),
            '\x07' => out.push_str("\\a"),
            '\x08' => out.push_str("\\b"),
            '\x0c' => out.push_str("\\f"),
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            '\t' => out.push_str("\\t"),
            '\x0b' => out.push_str("\\v"),
            ..='\x7f' => out.push_str(&format!("\\x{:02x}", character as u32)),
            _ if is_printable(character) => out.push(character),
            ..='\u{ffff}' => out.push_str(&format!("\\u{:04x}", character as u32)),
            _ => out.push_str(&format!("\\U{:08x}", character as u32)),
        }
    }
    out.push('"');
    out
}

macro_rules! printable_by {
    ($function:ident, $table:ident) => {
        fn $function(character: char) -> bool {
            use $table::GeneralCategory::*;
            !matches!(
                $table::get_general_category(character),
                Control | Format | PrivateUse | Unassigned | SpaceSeparator | LineSeparator | ParagraphSeparator
            )
        }
    };
}

printable_by!(is_printable_in_unicode_13, unicode_13);
printable_by!(is_printable_in_unicode_15, unicode_15);
