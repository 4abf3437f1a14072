//! The key by which the file of accepted changes matches a change. Users' files have these names, so they stay.

use planproof_accepted::Key;
use planproof_display::visible;

use super::change::{Change, SpacePlace};
use super::line::Word;
use super::wording::{Secrets, replacement};
use crate::mismatch::MismatchKind;

const WORDS: &str = "words";

impl Change {
    pub fn key(&self, secrets: &Secrets) -> Key {
        let secrets = secrets.as_for(self);
        let quote = |words: &[Word], is_printed| visible(&secrets.quote(words, is_printed)).into_owned();
        let replaced = |kind: &str, old: &str, new: &str| Key::new(kind).with("old", old).with("new", new);
        match self {
            Change::Words { old, new } => replaced(WORDS, &quote(old, false), &quote(new, true)),
            Change::LineLeftOut(words) => Key::new("line-left-out").with("line", quote(words, false)),
            Change::LineAdded(words) => Key::new("line-added").with("line", quote(words, true)),
            Change::LineMoved(words) => Key::new("line-moved").with("line", quote(words, false)),
            Change::Rewrapped(words) => Key::new("line-rewrapped").with("line", quote(words, false)),
            Change::Space { place, old, new } => replaced("space", old, new).with("at", place.name()),
            Change::Colour { old, new } => replaced("colour", old, new),
            Change::AllColours { are_added } => Key::new(if *are_added { "colours-added" } else { "colours-left-out" }),
            Change::SameWords { has_colours } => Key::new(if *has_colours { "id-or-colour-moved" } else { "id" }),
            Change::NothingPrinted => Key::new("no-text"),
            Change::Message { kind: MismatchKind::Other, message, .. } => {
                Key::new("other").with("message", secrets.quote_message(message))
            }
            Change::Message { kind, detail, .. } if detail.is_empty() => Key::new(kind.name()),
            Change::Message { kind, detail, .. } => {
                Key::new(kind.name()).with("message", secrets.quote_message(detail))
            }
            Change::InScenario(change) => {
                change.key.iter().fold(Key::new("scenario"), |key, (name, value)| key.with(name, value))
            }
            Change::Leak(kind) => Key::new(kind.name()),
            Change::Finding { kind, .. } => Key::new("finding").with("finding", kind),
        }
    }
}

/// Today's sentence for a listed replacement of words. The file's own may be worded otherwise.
pub fn replacement_in_words(key: &Key) -> Option<String> {
    let (old, new) = key.part("old").zip(key.part("new")).filter(|_| key.part("kind") == Some(WORDS))?;
    Some(replacement("", old, new))
}

impl SpacePlace {
    fn name(&self) -> &'static str {
        match self {
            SpacePlace::Indentation => "start",
            SpacePlace::Beside(symbol) => symbol,
            SpacePlace::BetweenWords => "middle",
            SpacePlace::EndOfLine => "end",
        }
    }
}
