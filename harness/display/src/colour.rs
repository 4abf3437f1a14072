//! Tells the colour codes in a plan's text from its words.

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

/// Some errors have colours and a frame even with `-no-color`, and a wrapper may drop that option.
pub fn without_frames(text: &str) -> String {
    let unframed = |line: &str| match line.strip_prefix(['╷', '│', '╵']) {
        Some(inside) => format!("{}\n", inside.strip_prefix(' ').unwrap_or(inside)),
        None => format!("{line}\n"),
    };
    without_colour(text).lines().map(unframed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_colour_codes_are_taken_out() {
        assert_eq!(without_colour("\x1b[1;31ma\x1b[m\x1b[2Jb\x1b[\x1b[0m\x1b"), "a\x1b[2Jb\x1b[\x1b");
    }
}
