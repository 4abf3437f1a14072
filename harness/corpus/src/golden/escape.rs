//! Spells out, as `‹1b›`, the characters that an editor, a terminal or a checkout on Windows would alter.

const OPEN: char = '‹';
const CLOSE: char = '›';

pub(super) fn escape(text: &str) -> String {
    let is_fragile = |character: char| character == OPEN || character.is_control() && !matches!(character, '\n' | '\t');
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if is_fragile(character) { escaped.push_str(&spelled_out(character)) } else { escaped.push(character) }
    }
    escaped
}

/// Plan text, in which no line may look like one of the file's own.
pub(super) fn escape_lines(text: &str) -> String {
    let guard = |line: &str| match line.chars().next() {
        Some(first) if ["!", "---", "==="].iter().any(|own| line.starts_with(own)) => spelled_out(first) + &line[1..],
        _ => line.to_owned(),
    };
    escape(text).split_inclusive('\n').map(guard).collect()
}

pub(super) fn unescape(text: &str) -> Option<String> {
    let mut pieces = text.split(OPEN);
    let mut plain = pieces.next()?.to_owned();
    for piece in pieces {
        let (code, rest) = piece.split_once(CLOSE)?;
        plain.push(char::from_u32(u32::from_str_radix(code, 16).ok()?)?);
        plain.push_str(rest);
    }
    Some(plain)
}

fn spelled_out(character: char) -> String {
    format!("{OPEN}{:02x}{CLOSE}", character as u32)
}
