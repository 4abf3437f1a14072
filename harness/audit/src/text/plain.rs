//! Takes off what a terminal or an editor adds to a plan's text.

use std::borrow::Cow;

use planproof_display::without_colour;

/// The lines of a multi-line string are indented by at least this much. Only they can end with a user's white space.
const HEREDOC_MARGIN: &str = "      ";

/// `text` without colours, Windows line endings, or spaces that were added to each line. Every line keeps its number.
pub fn plain_text(text: &str) -> Cow<'_, str> {
    let text = without_decoration(text);
    if !text.contains('\r') && !text.contains(" \n") {
        return text;
    }
    let (mut plain, mut ends_in_crlf, mut padding) = (String::with_capacity(text.len()), false, "");
    for line in text.split_inclusive('\n') {
        let has_own_ending = !line.starts_with(HEREDOC_MARGIN);
        if has_own_ending {
            ends_in_crlf = line.ends_with("\r\n");
        }
        let words = line.strip_suffix(if ends_in_crlf { "\r\n" } else { "\n" }).or(line.strip_suffix('\n'));
        let (words, feed) = words.map_or((line, ""), |words| (words, "\n"));
        if has_own_ending && !words.is_empty() {
            padding = &words[words.trim_end_matches(' ').len()..];
        }
        plain.extend([words.strip_suffix(padding).unwrap_or(words), feed]);
    }
    plain.into()
}

/// The part of [`plain_text`] that does not depend on where a line starts, and so can be done to a whole log.
pub fn without_decoration(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{feff}');
    with_plain_separators(if text.contains('\x1b') { without_colour(text).into() } else { text.into() })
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
