//! Everything in a case that may be private, in the units that are replaced.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use planproof_cases::Subject;
use planproof_plan::secrets::is_distinctive;

use super::pieces::{Piece, pieces};
use crate::leaves::{Leaf, Uses, map_leaves};

#[derive(Default)]
pub struct Contents {
    /// The lines of all strings and keys, without their edges.
    pub words: BTreeMap<String, Uses>,
    pub numbers: BTreeSet<String>,
    /// Those of `numbers` that are sensitive, and long enough for the audit to find a copy of them.
    pub secret_numbers: BTreeSet<String>,
    /// The names in the schema.
    pub names: BTreeSet<String>,
    /// For each string inside JSON, the ways in which it is spelled.
    pub spellings: BTreeMap<String, BTreeSet<String>>,
    /// Which of `[`, `null` and `{` some string starts with. They stay, so replacements must sort around them.
    pub landmarks: BTreeSet<&'static str>,
}

impl Contents {
    pub fn of(subject: &Subject) -> Contents {
        let contents = RefCell::new(Contents::default());
        map_leaves(subject, &|leaf, text| {
            match leaf {
                Leaf::Name => _ = contents.borrow_mut().names.insert(text.to_owned()),
                Leaf::Number { is_secret } => contents.borrow_mut().add_number(text, is_secret),
                Leaf::Text(uses) => contents.borrow_mut().add_text(text, uses),
            }
            text.to_owned()
        });
        contents.into_inner()
    }

    fn add_number(&mut self, number: &str, is_secret: bool) {
        self.numbers.insert(number.to_owned());
        self.secret_numbers.extend((is_secret && is_distinctive(number)).then(|| number.to_owned()));
    }

    fn add_text(&mut self, text: &str, uses: Uses) {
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
                Piece::JsonNumber(number) => self.add_number(number, uses.as_secret),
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
