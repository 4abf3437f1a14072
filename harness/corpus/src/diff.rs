//! A diff for people, in which every byte that differs can be seen.

use similar::TextDiff;

pub(crate) fn unified(expected_label: &str, expected: &str, actual_label: &str, actual: &str) -> String {
    let (expected, actual) = (visible(expected), visible(actual));
    let diff = TextDiff::configure().timeout(std::time::Duration::from_millis(500)).diff_lines(&expected, &actual);
    diff.unified_diff().context_radius(6).header(expected_label, actual_label).to_string()
}

/// `text` with control characters as their symbols, and trailing spaces as dots.
pub fn visible(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let mut shown = String::new();
    for line in text.split_terminator('\n') {
        let kept = line.trim_end_matches(' ');
        for character in kept.chars() {
            match char::from_u32(CONTROL_PICTURES + character as u32) {
                Some(picture) if character < ' ' => shown.push(picture),
                _ if character.is_control() => shown.extend(character.escape_unicode()),
                _ => shown.push(character),
            }
        }
        shown += &"·".repeat(line.len() - kept.len());
        shown.push('\n');
    }
    shown
}
