//! Says in one line what the changes of a problem are.

use std::cmp::Reverse;

use indexmap::IndexMap;
use itertools::Itertools;
use planproof_display::counted;

use super::failures::Cause;
use crate::changes::Change;

/// How many parts of a reworded phrase a title names.
const PARTS_NAMED: usize = 3;
const LONGEST_PART: usize = 160;
/// A form of a change that is this common stands for the others.
const NEARLY_ALL_PERCENT: usize = 90;

/// Each cause is given with the number of its group of like changes.
pub fn of<'c>(causes: impl Iterator<Item = (usize, &'c Cause)>) -> String {
    let mut parts: IndexMap<usize, Vec<&Cause>> = IndexMap::new();
    for (likeness, cause) in causes {
        parts.entry(likeness).or_default().push(cause);
    }
    let named = parts.values().take(PARTS_NAMED).map(|causes| of_like_changes(causes)).join("; ");
    match parts.len().saturating_sub(PARTS_NAMED) {
        0 => named,
        more => format!("{named}; and {} more in that phrase", counted(more, "change")),
    }
}

/// Quotes come from the causes' own sentences, which leave out the secrets of their cases.
fn of_like_changes(causes: &[&Cause]) -> String {
    let distinct = causes.iter().unique_by(|cause| &cause.occurrence.what).collect_vec();
    if let Ok(Some(kind)) = distinct.iter().map(|cause| cause.edit.change.kind_in_words()).all_equal_value()
        && distinct.len() > 1
    {
        return kind;
    }
    let times = causes.iter().map(|cause| cause.occurrence.what.as_str()).counts();
    let (commonest, most_times) =
        times.iter().min_by_key(|&(what, times)| (Reverse(times), what)).expect("a problem has a cause");
    // A word has another general form where it stands inside a value.
    let forms = distinct.iter().map(|cause| &cause.edit.change);
    let forms = forms.unique_by(|change| change.words_in_singular().ok_or(*change)).map(Change::in_general);
    match forms.unique().count() - 1 {
        // A singular and its plural, or one sentence with different counts: the plainest form stands for them.
        0 => cut(times.keys().min_by_key(|what| (what.contains('…'), what.len(), *what)).map_or("", |what| what)),
        _ if most_times * 100 >= causes.len() * NEARLY_ALL_PERCENT => cut(commonest),
        1 if distinct.len() == 2 => distinct.iter().map(|cause| cut(&cause.occurrence.what)).join(", and "),
        others => format!("{}, and {} like it", cut(commonest), counted(others, "change")),
    }
}

fn cut(text: &str) -> String {
    text.char_indices().nth(LONGEST_PART).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
