//! `control-characters`: what a terminal obeys instead of showing.

/// A message about the first such character in `text`, if there is one. Tabs only indent.
pub fn find(text: &str) -> Option<String> {
    text.chars().find(|&letter| letter != '\t' && is_obeyed(letter)).map(message)
}

pub fn message(letter: char) -> String {
    format!("the text holds U+{:04X} raw, which a terminal obeys instead of showing", u32::from(letter))
}

pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_obeyed(letter) { escaped.extend(letter.escape_default()) } else { escaped.push(letter) }
    }
    escaped
}

/// Control codes, and the characters that reverse the direction of what follows.
fn is_obeyed(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
