//! Takes off what a terminal or a CI system adds to a plan's text.

use std::borrow::Cow;

use planproof_display::without_colour;

/// Every plan has a line that starts with one of these.
const LANDMARKS: [&str; 7] = [
    "Terraform will perform the following actions:",
    "OpenTofu will perform the following actions:",
    "Plan: ",
    "No changes. ",
    "Planning failed. ",
    "Changes to Outputs:",
    "Note: Objects have changed outside of ",
];

/// The lines of a multi-line string are indented by at least this much. Only they can end with a user's carriage return.
const HEREDOC_MARGIN: &str = "      ";

/// `text` without colours, without Windows line endings, and without a prefix on every line, such as a timestamp.
///
/// Every line keeps its number.
pub fn plain_text(text: &str) -> Cow<'_, str> {
    let text: Cow<'_, str> = if text.contains('\x1b') { without_colour(text).into() } else { text.into() };
    let text = with_plain_separators(text);
    let prefix = prefix_of_lines(&text).unwrap_or_default();
    if prefix.is_empty() && !text.contains('\r') && !text.starts_with('\u{feff}') {
        return text;
    }
    let (mut plain, mut ends_in_crlf) = (String::with_capacity(text.len()), false);
    for line in text.trim_start_matches('\u{feff}').split_inclusive('\n') {
        let line = without_prefix(line, prefix);
        if !line.starts_with(HEREDOC_MARGIN) {
            ends_in_crlf = line.ends_with("\r\n");
        }
        match line.strip_suffix("\r\n").filter(|_| ends_in_crlf) {
            Some(words) => plain.extend([words, "\n"]),
            None => plain.push_str(line),
        }
    }
    plain.into()
}

/// A text that was copied from a web page has no-break spaces, and one from an old editor has no line feeds. A user's
/// string may contain either character, so they are replaced only where the text has none of the usual kind.
fn with_plain_separators(mut text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.contains('\n') {
        text = text.replace('\r', "\n").into();
    }
    if !text.contains("  ") && text.contains('\u{a0}') {
        text = text.replace('\u{a0}', " ").into();
    }
    text
}

/// What stands before the first landmark, unless some landmark starts its line. A user's string may contain a
/// landmark too, but cannot take away the real one.
fn prefix_of_lines(text: &str) -> Option<&str> {
    if text.lines().any(|line| LANDMARKS.iter().any(|landmark| line.starts_with(landmark))) {
        return None;
    }
    let first = LANDMARKS.iter().filter_map(|landmark| text.find(landmark)).min()?;
    text[..first].rsplit('\n').next().map(|prefix| prefix.trim_start_matches('\u{feff}'))
}

/// Any number in the prefix stands for any other. On an empty line, the prefix may have lost its last space.
fn without_prefix<'t>(line: &'t str, prefix: &str) -> &'t str {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let (mut rest, mut prefix) = (line, prefix);
    while let Some(letter) = prefix.chars().next() {
        if is_digit(letter) && rest.starts_with(is_digit) {
            (rest, prefix) = (rest.trim_start_matches(is_digit), prefix.trim_start_matches(is_digit));
        } else if let Some(after) = rest.strip_prefix(letter) {
            (rest, prefix) = (after, &prefix[letter.len_utf8()..]);
        } else {
            return if prefix.trim().is_empty() && rest.trim().is_empty() { rest } else { line };
        }
    }
    rest
}
