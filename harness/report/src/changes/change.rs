//! The kinds of change that the report tells apart.

use super::line::{Role, Word};
use crate::classes::Harm;
use crate::mismatch::{MismatchKind, SiteChange};

/// Stands for any count.
pub(super) const ANY_COUNT: &str = "N";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    /// Neighbouring words or symbols of a line are replaced. One of the two sides may be empty.
    Words {
        old: Vec<Word>,
        new: Vec<Word>,
    },
    LineLeftOut(Vec<Word>),
    LineAdded(Vec<Word>),
    LineMoved(Vec<Word>),
    /// The same words, with line breaks elsewhere.
    Rewrapped(Vec<Word>),
    Space {
        place: SpacePlace,
        old: String,
        new: String,
    },
    /// Colour codes, spelled as `33m 1m`. One of the two sides may be empty.
    Colour {
        old: String,
        new: String,
    },
    /// One text has colours and the other has none.
    AllColours {
        are_added: bool,
    },
    NothingPrinted,
    /// The words are the same but for the ids of cases, or a colour code has moved within a space.
    SameWords {
        has_colours: bool,
    },
    /// A failure without two texts to compare, such as a crash.
    Message {
        kind: MismatchKind,
        message: String,
        detail: String,
    },
    Leak(MismatchKind),
    /// What a scenario shows otherwise, where that is more than words of a text.
    InScenario(SiteChange),
    /// The audit finds something that no known fault explains.
    Finding {
        kind: String,
        message: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum SpacePlace {
    Indentation,
    /// Beside this symbol, which for `=` is the alignment of attributes.
    Beside(&'static str),
    BetweenWords,
    EndOfLine,
}

/// A change, at one place in a pair of texts.
#[derive(Clone, Debug)]
pub struct Edit {
    pub change: Change,
    /// The number of the phrase that it falls in. Edits that are only ever seen in one phrase have one cause.
    pub phrase: usize,
    /// The line of the expected text at which it is, from 0.
    pub line: usize,
    /// Whether it probably follows from another edit, as the colour of a word goes when the word does.
    pub is_side_effect: bool,
}

impl Change {
    /// The replacement of these words. The space before them is no part of it.
    pub fn words(old: &[Word], new: &[Word]) -> Change {
        let [old, new] = [old, new].map(|words| {
            let mut words = words.to_vec();
            words.iter_mut().take(1).for_each(|first| first.follows_space = false);
            words
        });
        Change::Words { old, new }
    }

    pub fn is_leak(&self) -> bool {
        match self {
            Change::Finding { kind, .. } => Harm::of_finding(kind) == Harm::Leak,
            _ => matches!(self, Change::Leak(_)),
        }
    }

    /// Makes a change to a whole line the same change whatever that line counts.
    pub fn forget_counts_of_line(&mut self) {
        if let Change::LineLeftOut(words)
        | Change::LineAdded(words)
        | Change::LineMoved(words)
        | Change::Rewrapped(words) = self
        {
            words.iter_mut().filter(|word| word.role == Role::Count).for_each(|word| word.text = ANY_COUNT.to_owned());
        }
    }

    /// Both sides of a replacement, with their nouns in the singular.
    pub fn words_in_singular(&self) -> Option<[Vec<String>; 2]> {
        let Change::Words { old, new } = self else { return None };
        Some([old, new].map(|words| words.iter().map(|word| singular(&word.text)).collect()))
    }

    /// A noun follows its count into the plural, and a colour's reset comes and goes with the colour.
    pub(super) fn is_often_a_side_effect(&self) -> bool {
        match self {
            Change::Words { .. } => self.words_in_singular().is_some_and(|[old, new]| old == new),
            Change::Colour { old, new } => {
                (old.is_empty() || new.is_empty())
                    && old.split(' ').chain(new.split(' ')).all(|code| matches!(code, "" | "0m"))
            }
            _ => false,
        }
    }
}

/// An English noun in the singular. It only has to give the same for both forms of one noun.
pub(super) fn singular(word: &str) -> String {
    let lower = word.to_ascii_lowercase();
    let without = |letters: usize| word[..word.len() - letters].to_owned();
    match lower.as_bytes() {
        [_, _, .., b'i', b'e', b's'] => without(3) + if word.ends_with('S') { "Y" } else { "y" },
        [.., b'x', b'e', b's'] | [.., b'c' | b's', b'h', b'e', b's'] | [.., b's', b's', b'e', b's'] => without(2),
        [_, _, .., before, b's'] if !b"siu".contains(before) => without(1),
        _ => word.to_owned(),
    }
}
