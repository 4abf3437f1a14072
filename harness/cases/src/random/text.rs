//! Random strings and keys, and small edits to them.

use planproof_plan::Json;
use unicode_normalization::UnicodeNormalization;

use super::Generator;
use crate::awkward::{KEYS, STRINGS};
use crate::predict::plain_json;
use crate::{Shape, Value};

const WORDS: [&str; 6] = ["red", "green", "blue", "north", "south", "correct-horse"];

/// Characters that take no room on a screen: a soft hyphen, a zero-width space, a joiner, a mark of direction, a line
/// separator, a byte order mark and a tag.
const INVISIBLE: [char; 7] = ['\u{ad}', '\u{200b}', '\u{200d}', '\u{200f}', '\u{2028}', '\u{feff}', '\u{e0041}'];

/// Escapes for a string in JSON: three halves of a surrogate pair, and a whole pair.
const SURROGATES: [&str; 4] = [r"\ud800", r"\ud801", r"\udc00", r"\ud83d\ude00"];

impl Generator {
    pub(super) fn text(&mut self) -> String {
        match self.below(20) {
            0..3 => self.pick(STRINGS).1.to_owned(),
            3 => String::new(),
            4..7 if self.legacy => String::new(),
            7 | 8 => self.lines(),
            9 if self.chance(15) => format!("[\"{}\"]", self.pick(&SURROGATES)),
            9 => self.plainly(|generator| plain_json(&generator.dynamic_value(2)).to_string()),
            _ => self.pick(&WORDS).to_string(),
        }
    }

    /// Lines of words, which are sometimes indented, and sometimes have an invisible character among them.
    fn lines(&mut self) -> String {
        let indentation = if self.chance(15) { *self.pick(&["  ", "\t", "\n  "]) } else { "" };
        let lines: String = (0..=self.below(5)).map(|_| format!("{indentation}{}\n", self.pick(&WORDS))).collect();
        if self.chance(10) { self.with_invisible_character(&lines) } else { lines }
    }

    fn with_invisible_character(&mut self, text: &str) -> String {
        let mut characters: Vec<char> = text.chars().collect();
        characters.insert(self.below(characters.len() + 1), *self.pick(&INVISIBLE));
        characters.into_iter().collect()
    }

    pub(super) fn key(&mut self) -> String {
        if self.chance(25) { self.pick(KEYS) } else { self.pick(&["a", "b", "c", "key"]) }.to_string()
    }

    pub(super) fn edited_text(&mut self, text: &str) -> String {
        let json = Json::parse(text).ok().filter(|_| text.starts_with(['{', '[']));
        let mut lines: Vec<&str> = text.split('\n').collect();
        let at = self.below(lines.len());
        let edited = match (self.below(10), json) {
            (0, _) => format!("{text}{}", self.pick(&["\n", " ", " more", "\r"])),
            (1..6, Some(_)) if text.contains(SURROGATES[0]) => {
                text.replace(SURROGATES[0], self.pick::<&str>(&SURROGATES))
            }
            (1, Some(json)) => json.to_string().replace(',', ", "),
            (2..8, Some(json)) => self
                .plainly(|generator| plain_json(&generator.edited_inside(&Shape::Any, &value_of(&json))).to_string()),
            (choice @ 1..8, None) if lines.len() > 1 => {
                match choice % 4 {
                    0 => _ = lines.remove(at),
                    1 => lines.insert(at, *self.pick(&WORDS)),
                    2 => lines[at] = *self.pick(&WORDS),
                    _ => lines.swap(0, at),
                }
                lines.join("\n")
            }
            (8, None) if lines.len() > 1 && self.chance(50) => self.with_invisible_character(text),
            _ => self.text(),
        };
        edited.nfc().collect()
    }

    /// Runs `make` without marks or unknowns, which JSON inside a string cannot have.
    fn plainly<T>(&mut self, make: impl FnOnce(&mut Generator) -> T) -> T {
        let settings = (std::mem::take(&mut self.marks), std::mem::take(&mut self.unknowns));
        let made = make(self);
        (self.marks, self.unknowns) = settings;
        made
    }
}

fn value_of(json: &Json<'_>) -> Value {
    match json {
        Json::Null => Value::Null,
        Json::Bool(flag) => Value::Bool(*flag),
        Json::Number(text) => Value::Number(text.to_string()),
        Json::String(text) => Value::String(text.to_string()),
        Json::Array(elements) => Value::Sequence(elements.iter().map(value_of).collect()),
        Json::Object(_) => Value::mapping(json.members().map(|(key, member)| (key, value_of(member)))),
    }
}
