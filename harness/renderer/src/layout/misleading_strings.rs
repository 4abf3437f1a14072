//! Recognises strings that a heredoc or `jsonencode` would misrepresent.
//!
//! Real releases print them so regardless. The faithful text quotes them instead, which loses nothing.

use std::collections::HashSet;

use planproof_plan::{
    Json, first_invisible_character, has_lone_surrogate, heredoc_loses_indentation, is_control_character,
};
use planproof_releases::Difference;

use crate::context::Context;

/// Whether a heredoc for this change would mislead. For a value that is not updated, both sides are that value.
pub(super) fn heredoc_misleads(context: &Context, before: &Json<'_>, after: &Json<'_>) -> bool {
    let corrects = |fault| !context.has(fault);
    let either = |test: fn(&str) -> bool| [before, after].into_iter().filter_map(Json::as_str).any(test);
    let strings = before.as_str().zip(after.as_str());
    let hides_change = strings.is_some_and(|(old, new)| trims_change(old, new));
    let changes_return = || strings.is_some_and(|(old, new)| gains_return(old, new) || gains_return(new, old));

    corrects(Difference::HEREDOC_NULL_AS_LINE) && strings.is_none()
        || corrects(Difference::HEREDOC_TRIMS_CHANGE) && hides_change
        || corrects(Difference::HEREDOC_LOSES_INDENTATION) && !hides_change && either(heredoc_loses_indentation)
        || corrects(Difference::RAW_CONTROL_CHARACTERS)
            && (either(|text| has_raw_controls(shown(text))) || changes_return())
        || corrects(Difference::RAW_INVISIBLE_CHARACTERS) && either(has_invisible_characters)
}

/// The same question for a heredoc of `output`, which trims nothing.
pub(crate) fn hides_raw_characters(context: &Context, text: &str) -> bool {
    !context.has(Difference::RAW_CONTROL_CHARACTERS) && has_raw_controls(text)
        || !context.has(Difference::RAW_INVISIBLE_CHARACTERS) && first_invisible_character(text).is_some()
}

/// Whether `parsed` has lost some of what `text` says.
pub(super) fn json_misleads(context: &Context, text: &str, parsed: &Json<'_>) -> bool {
    !context.has(Difference::JSON_DUPLICATE_KEYS) && has_lost_keys(text, parsed)
        || !context.has(Difference::JSON_LONE_SURROGATES) && has_lone_surrogate(text)
}

fn has_lost_keys(text: &str, parsed: &Json<'_>) -> bool {
    // Parsing drops nothing else that contains a colon. In a string, a colon may also be spelt as an escape.
    let colons =
        |json: &str| json.replace("\\\\", "").replace("\\u003a", ":").replace("\\u003A", ":").matches(':').count();
    colons(text) != colons(&parsed.to_string())
}

fn has_invisible_characters(text: &str) -> bool {
    first_invisible_character(shown(text)).is_some()
}

/// The part of `text` that a heredoc shows.
fn shown(text: &str) -> &str {
    if text.contains('\n') { text.trim() } else { text }
}

/// A carriage return that ends a line does no harm in itself.
fn has_raw_controls(text: &str) -> bool {
    text.split('\n').any(|line| line.strip_suffix('\r').unwrap_or(line).contains(is_control_character))
}

/// Whether trimmed whitespace changes beside a line that does not.
fn trims_change(old: &str, new: &str) -> bool {
    fn ends(text: &str) -> [(&str, Option<&str>); 2] {
        let middle = shown(text);
        let end = if text.contains('\n') { text.trim_end().len() } else { text.len() };
        [(&text[..end - middle.len()], middle.split('\n').next()), (&text[end..], middle.rsplit('\n').next())]
    }
    ends(old).into_iter().zip(ends(new)).any(|(old, new)| old.0 != new.0 && old.1 == new.1)
}

/// Whether a line of `to` is a line of `from` with a carriage return, and so looks the same.
fn gains_return(from: &str, to: &str) -> bool {
    let ended_lines: HashSet<_> = shown(from).rsplit('\n').skip(1).collect();
    let new_lines = shown(to).split('\n').filter(|line| !ended_lines.contains(line));
    new_lines.filter_map(|line| line.strip_suffix('\r')).any(|line| ended_lines.contains(line))
}
