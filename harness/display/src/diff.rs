//! The unified diff of two texts, in which every byte that differs can be seen.

use std::time::Duration;

use similar::{ChangeTag, TextDiff};

use crate::{visible, without_colour};

/// One huge pair of texts must not stall a run. Past this time, their diff is merely coarser.
pub const DIFF_TIMEOUT: Duration = Duration::from_millis(500);

/// The lines of the diff, safe for a terminal. Colour codes are left out, unless they are all that differs.
pub fn unified_diff(old: &str, new: &str) -> Vec<String> {
    let plain = [without_colour(old), without_colour(new)];
    let texts = if plain[0] == plain[1] { [old, new] } else { [&*plain[0], &*plain[1]] };
    // The last line feed matters only if one text lacks it.
    let both_end_lines = texts.iter().all(|text| text.ends_with('\n'));
    let [old, new] = texts.map(|text| text[..text.len() - usize::from(both_end_lines)].split('\n').collect::<Vec<_>>());
    let diff = TextDiff::configure().timeout(DIFF_TIMEOUT).diff_slices(&old, &new);

    let mut lines = Vec::new();
    for hunk in diff.unified_diff().iter_hunks() {
        lines.push(hunk.header().to_string());
        lines.extend(hunk.iter_changes().map(|change| line(change.tag(), change.value())));
    }
    lines
}

/// On a line that changed, trailing spaces are drawn as dots.
fn line(tag: ChangeTag, text: &str) -> String {
    let kept = text.trim_end_matches(' ');
    let dots = if tag == ChangeTag::Equal { 0 } else { text.len() - kept.len() };
    format!("{tag} {}{}", visible(kept), "·".repeat(dots))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_of_colour_alone_is_shown() {
        assert_eq!(unified_diff("\x1b[31ma", "\x1b[32ma")[1..], ["- ␛[31ma", "+ ␛[32ma"]);
        assert_eq!(unified_diff("\x1b[31ma", "\x1b[32mb")[1..], ["- a", "+ b"]);
    }

    #[test]
    fn trailing_spaces_and_a_missing_line_feed_are_shown() {
        assert_eq!(unified_diff("a\n", "a  \n")[1..], ["- a", "+ a··"]);
        assert_eq!(unified_diff("a\n", "a")[1..], ["  a", "- "]);
    }
}
