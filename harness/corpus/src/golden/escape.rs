//! Spells out, as `‹1b›`, the characters that an editor, a terminal or a checkout on Windows would alter.

const OPEN: char = '‹';
const CLOSE: char = '›';
const NO_NEWLINE: &str = "‹end›";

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

/// Like [`escape_lines`], and also keeps how the text ends, since blank lines after an entry only set it apart.
pub(super) fn escape_part(text: &str) -> String {
    let trimmed = text.trim_end_matches('\n');
    let ending = match text.len() - trimmed.len() {
        0 => NO_NEWLINE.to_owned(),
        1 if !trimmed.is_empty() => String::new(),
        count => spelled_out('\n').repeat(count) + NO_NEWLINE,
    };
    format!("{}{ending}\n", escape_lines(trimmed))
}

/// Takes what [`escape_part`] wrote, without the newline at its end.
pub(super) fn unescape_part(text: &str) -> Option<String> {
    text.strip_suffix(NO_NEWLINE).map_or_else(|| Some(unescape(text)? + "\n"), unescape)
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
