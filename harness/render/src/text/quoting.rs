//! How strings and names are quoted.

use std::borrow::Cow;

use super::Printer;
use crate::release::Difference;

/// Whether `name` can stand without quotes in HCL.
fn is_identifier(name: &str) -> bool {
    let mut characters = name.chars();
    characters.next().is_some_and(|first| first == '_' || unicode_ident::is_xid_start(first))
        && characters.all(|next| next == '-' || unicode_ident::is_xid_continue(next))
}

/// Whether the newest releases leave `character` unescaped in a quoted string.
pub fn is_printable(character: char) -> bool {
    character == ' ' || is_printable_in_unicode_15(character)
}

/// `text` as the newest releases quote it.
pub fn quoted(text: &str) -> String {
    quote(text, is_printable_in_unicode_15)
}

impl Printer<'_> {
    pub fn quoted(&self, text: &str) -> String {
        let is_recent = self.context.has(Difference::UNICODE_15_PRINTABLE);
        quote(text, if is_recent { is_printable_in_unicode_15 } else { is_printable_in_unicode_13 })
    }

    /// The name of an attribute, a block or an output.
    pub fn name<'n>(&self, name: &'n str) -> Cow<'n, str> {
        if is_identifier(name) { name.into() } else { self.quoted(name).into() }
    }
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
