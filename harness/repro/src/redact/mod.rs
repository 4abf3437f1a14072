//! Replaces every string, number and key of a case, and keeps what the plan's text depends on.
//!
//! Replacements come from ranks, never from hashes, so no guess at an original can be checked against them.

mod contents;
mod numbers;
mod originals;
mod pieces;
#[cfg(test)]
mod tests;
mod words;

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use planproof_cases::Subject;
use planproof_plan::Json;

pub use self::contents::{Contents, Uses};
pub use self::originals::Originals;
pub use self::pieces::{Piece, first_value, pieces};
use crate::leaves::{Leaf, map_leaves};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fidelity {
    /// Keeps equality, order, lines, edge whitespace, JSON, unprintable characters, and copies of secrets.
    Plain,
    /// Also keeps a sample of colour tags and escaped characters, and keys that are names in the schema.
    Close,
}

/// `None` if no replacements can be found that are free of the originals.
pub fn redact(subject: &Subject, originals: &Originals, fidelity: Fidelity) -> Option<Subject> {
    let kept = if fidelity == Fidelity::Close { schema_names(subject) } else { BTreeSet::new() };
    let contents = Contents::of(subject);
    let mut words = words::replacements(&contents, originals, fidelity)?;
    let kept_keys =
        kept.into_iter().filter(|name| contents.words.get(name).is_some_and(|uses| uses.as_key && !uses.as_secret));
    words.extend(kept_keys.map(|name| (name.clone(), name)));
    let redactor =
        Redactor { words, numbers: numbers::replacements(&contents.numbers, originals)?, contents: &contents };
    Some(map_leaves(subject, &|leaf, text| match leaf {
        Leaf::Number => redactor.numbers[text].clone(),
        Leaf::Text(_) => redactor.text(text),
    }))
}

/// Whether any string, number or key of `subject` holds an original. A key may be one of the schema's names.
pub fn leaks(subject: &Subject, originals: &Originals) -> bool {
    let (contents, names) = (Contents::of(subject), schema_names(subject));
    let is_public = |text: &str| names.contains(text) && contents.words.get(text).is_some_and(|uses| uses.as_key);
    contents.texts().any(|text| !is_public(text) && originals.found_in(text))
}

impl Contents {
    pub fn of(subject: &Subject) -> Contents {
        let contents = RefCell::new(Contents::default());
        map_leaves(subject, &|leaf, text| {
            match leaf {
                Leaf::Number => contents.borrow_mut().add_number(text),
                Leaf::Text(uses) => contents.borrow_mut().add_text(text, uses),
            }
            text.to_owned()
        });
        contents.into_inner()
    }
}

fn schema_names(subject: &Subject) -> BTreeSet<String> {
    let Subject::Resource(resource) = subject else { return BTreeSet::new() };
    let (mut names, mut pending) = (BTreeSet::new(), vec![&resource.schema]);
    while let Some(shape) = pending.pop() {
        if let planproof_cases::Shape::Collection(_, element) = shape {
            pending.push(element);
        }
        for (name, field) in shape.fields().into_iter().flatten() {
            names.insert(name.clone());
            pending.push(&field.shape);
        }
    }
    names
}

struct Redactor<'a> {
    words: HashMap<String, String>,
    numbers: HashMap<String, String>,
    contents: &'a Contents,
}

impl Redactor<'_> {
    fn text(&self, text: &str) -> String {
        let replace = |piece| match piece {
            Piece::Shape(shape) => shape.to_owned(),
            Piece::Words(words) => self.words[words].clone(),
            Piece::JsonNumber(number) => self.numbers[number].clone(),
            Piece::JsonString { spelling, decoded, .. } => {
                let variant = self.contents.spellings[&decoded].iter().take_while(|other| *other != spelling).count();
                spell(&self.text(&decoded), variant)
            }
        };
        pieces(text).into_iter().map(replace).collect()
    }
}

/// `text` as a JSON string. The bits of `variant` say which characters are escaped without need.
fn spell(text: &str, variant: usize) -> String {
    let mut spelled = String::from('"');
    let mut bits = variant;
    for character in text.chars() {
        if bits & 1 == 1 {
            spelled.extend(character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")));
        } else {
            let quoted = Json::String(character.to_string().into()).to_string();
            spelled += &quoted[1..quoted.len() - 1];
        }
        bits >>= 1;
    }
    spelled + "\""
}
