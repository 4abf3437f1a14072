//! Replaces every string, number and key of a case, and keeps what the plan's text depends on.
//!
//! A replacement comes from the value's rank among the values of the case, and from nothing else. No guess at an
//! original can be checked against it, and it tells nothing of what the case leaves out.

mod contents;
mod names;
mod numbers;
mod pieces;
#[cfg(test)]
mod tests;
mod words;

use std::collections::HashMap;

use planproof_cases::Subject;
use planproof_plan::{Json, has_lone_surrogate};

pub use self::contents::Contents;
pub use self::names::Names;
pub use self::pieces::{Piece, first_value, pieces};
pub use self::words::Fidelity;
use crate::leaves::{Leaf, map_leaves};

pub fn redact(subject: &Subject, names: Names, fidelity: Fidelity) -> Subject {
    let contents = Contents::of(subject);
    let is_kept = |name: &str| fidelity == Fidelity::Close && names.is_public(name, &contents);
    let numbers = numbers::replacements(&contents.numbers, &contents.secret_numbers);
    let mut words = words::replacements(&contents, &numbers, fidelity);
    let kept_keys = contents.words.iter().filter(|(key, uses)| uses.as_key && !uses.as_secret && is_kept(key));
    words.extend(kept_keys.map(|(key, _)| (key.clone(), key.clone())));
    let new_names = names.replacements(&contents, is_kept);
    let redactor = Redactor { words, numbers, contents: &contents };
    map_leaves(subject, &|leaf, text| match leaf {
        Leaf::Name => new_names[text].clone(),
        Leaf::Number { .. } => redactor.numbers[text].clone(),
        Leaf::Text(_) => redactor.text(text),
    })
}

/// Whether each string, key and name of `subject` is spelled as replacements are, or is public.
pub fn has_only_replacements(subject: &Subject, names: Names) -> bool {
    let contents = Contents::of(subject);
    let is_public = |name: &str| names.is_public(name, &contents);
    contents.words.iter().all(|(text, uses)| words::is_replacement(text) || uses.as_key && is_public(text))
        && contents.names.iter().all(|name| names::is_replacement(name) || is_public(name))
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
                if has_lone_surrogate(spelling) {
                    let mut spelled = spell(&self.text(&decoded), 0);
                    spelled.insert_str(spelled.len() - 1, &format!("\\ud{:03x}", 0x800 + variant % 0x400));
                    spelled
                } else {
                    spell(&self.text(&decoded), variant)
                }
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
