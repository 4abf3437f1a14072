//! Which names every release prints without quotes: those that HCL takes for identifiers.
//!
//! HCL uses the properties ID_Start and ID_Continue of Unicode 9, so a letter that was added later needs quotes. The
//! cases in `corpus/identifiers.hcl` pin the boundaries.

use unicode_9::UnicodeXID;

#[inline]
pub fn is_identifier(name: &str) -> bool {
    // Nearly every name is of this kind, and needs no table.
    let is_usual = |byte: &u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
    matches!(name.as_bytes(), [b'a'..=b'z', rest @ ..] if rest.iter().all(is_usual)) || is_identifier_by_tables(name)
}

fn is_identifier_by_tables(name: &str) -> bool {
    // HCL's scanner skips a byte order mark at the start of whatever it is given.
    let mut characters = name.strip_prefix('\u{feff}').unwrap_or(name).chars();
    characters.next().is_some_and(|first| first == '_' || first.is_xid_start() || is_dropped_by_xid(first))
        && characters.all(|next| next == '-' || next.is_xid_continue() || is_dropped_by_xid(next))
}

/// The letters that ID_Start has and XID_Start leaves out, because compatibility normalisation would split them.
fn is_dropped_by_xid(character: char) -> bool {
    match u32::from(character) {
        0x37a | 0xe33 | 0xeb3 | 0x309b | 0x309c | 0xfc5e..=0xfc63 | 0xfdfa | 0xfdfb | 0xff9e | 0xff9f => true,
        code @ 0xfe70..=0xfe7e => code % 2 == 0,
        _ => false,
    }
}
