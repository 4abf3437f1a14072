//! Everything private in some values, in the units that are replaced.

use std::collections::{BTreeMap, BTreeSet};

use super::pieces::{Piece, pieces};

#[derive(Default)]
pub struct Contents {
    /// The lines of all strings and keys, without their edges.
    pub words: BTreeMap<String, Uses>,
    pub numbers: BTreeSet<String>,
    /// For each string inside JSON, the ways in which it is spelled.
    pub spellings: BTreeMap<String, BTreeSet<String>>,
    /// Which of `[`, `null` and `{` some string starts with. They stay, so replacements must sort around them.
    pub landmarks: BTreeSet<&'static str>,
}

#[derive(Clone, Copy, Default)]
pub struct Uses {
    pub as_key: bool,
    pub as_secret: bool,
}

impl Contents {
    pub fn add_number(&mut self, number: &str) {
        self.numbers.insert(number.to_owned());
    }

    pub fn add_text(&mut self, text: &str, uses: Uses) {
        for piece in pieces(text) {
            match piece {
                Piece::Shape(shape) => {
                    let is_start =
                        |landmark: &&str| shape.starts_with(*landmark) && text.trim_start().starts_with(*landmark);
                    self.landmarks.extend(["[", "null", "{"].into_iter().filter(is_start));
                }
                Piece::Words(words) => {
                    let known = self.words.entry(words.to_owned()).or_default();
                    known.as_key |= uses.as_key;
                    known.as_secret |= uses.as_secret;
                }
                Piece::JsonNumber(number) => self.add_number(number),
                Piece::JsonString { spelling, decoded, is_key } => {
                    self.add_text(&decoded, Uses { as_key: is_key, ..uses });
                    self.spellings.entry(decoded).or_default().insert(spelling.to_owned());
                }
            }
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.words.keys().chain(&self.numbers).map(String::as_str)
    }
}
