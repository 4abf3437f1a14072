//! Random strings and keys, and small edits to them.

use planproof_plan::Json;
use unicode_normalization::UnicodeNormalization;

use super::Generator;
use crate::awkward::{KEYS, STRINGS};
use crate::predict::plain_json;
use crate::{Shape, Value};

const WORDS: [&str; 6] = ["red", "green", "blue", "north", "south", "correct-horse"];

impl Generator {
    pub(super) fn text(&mut self) -> String {
        match self.below(20) {
            0..3 => self.pick(STRINGS).1.to_owned(),
            3 => String::new(),
            4..7 if self.legacy => String::new(),
            7 | 8 => (0..=self.below(5)).map(|_| format!("{}\n", self.pick(&WORDS))).collect(),
            9 => self.plainly(|generator| plain_json(&generator.dynamic_value(2)).to_string()),
            _ => self.pick(&WORDS).to_string(),
        }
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
