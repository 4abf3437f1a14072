//! What changed between two texts of a plan, in terms that do not depend on the case: a phrase, a line, a colour.
//!
//! [`line`] reads a line as words, [`pairing`] finds which lines belong together, and [`edits`] compares each pair.
//! [`wording`] puts a change into a sentence, and [`likeness`] says which changes have one cause.

mod change;
mod edits;
mod key;
pub mod likeness;
mod line;
mod pairing;
mod wording;

use itertools::Itertools;

pub use self::change::{Change, Edit};
pub use self::edits::edits;
pub use self::key::replacement_in_words;
pub use self::line::Word;
pub use self::pairing::differing_runs;
pub use self::wording::{ELLIPSIS, Secrets};

/// What tells `printed` from `expected`: one sentence for each cause, sorted. There are none if the texts are equal.
///
/// The sentences leave out what varies between cases (values, counts, plurals and depth), so that two pairs of texts
/// which differ in the same way give the same sentences.
pub fn causes(expected: &str, printed: &str) -> Vec<String> {
    let edits = edits(expected, printed);
    let only_side_effects = edits.iter().all(|edit| edit.is_side_effect);
    let own = edits.iter().filter(|edit| only_side_effects || !edit.is_side_effect);
    own.map(|edit| edit.change.in_general()).sorted().dedup().collect()
}
