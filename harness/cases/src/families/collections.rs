//! How the elements of lists and sets, and the lines of strings, are paired and hidden.

use itertools::{Itertools, iproduct};

use super::Families;
use super::parent::update;
use crate::{Container, Fields, Shape, Style, Value};

/// Each letter is one element.
const SHORT: [&str; 9] = ["a", "ab", "ba", "aa", "abc", "bcd", "cab", "aba", "adc"];
const LONG: [(&str, &str); 6] = [
    ("abcdefg", "abcxefg"),
    ("abcdefg", "xabcdefgy"),
    ("abcdefg", "abdeg"),
    ("abcdefg", "axbcydefzg"),
    ("abcabba", "cbabac"),
    ("abcdefg", "gfedcba"),
];

pub(super) fn add(families: &mut Families) {
    let object = Shape::Object(Style::Value, Fields::from([("v".into(), Shape::String.into())]));
    let as_object = |letter: &str| Value::mapping([("v", Value::from(letter))]);
    let short = iproduct!(SHORT, SHORT).filter(|(old, new)| old != new);
    for (old, new) in short.chain(LONG) {
        let label = format!("{old}-to-{new}");
        let mut add = |family, shape: Shape, make: &dyn Fn(&str) -> Value| {
            families.add(family, &label, Some(update(shape, Some(make(old)), Some(make(new)))));
        };
        add("pairing-strings", Shape::of(Container::List, Shape::String), &|list| each(list, |letter| letter.into()));
        add("pairing-objects", Shape::of(Container::List, object.clone()), &|list| each(list, as_object));
        if old.len() > 2 {
            add("pairing-lines", Shape::String, &|list| Value::String(list.chars().join("\n")));
        }
        if old.len() > 2 && new.len() > 2 {
            let mixed = |letter: &str| match letter {
                "a" | "d" => as_object(letter),
                _ => Value::String(format!("{letter}\nshared")),
            };
            add("pairing-dynamic", Shape::Any, &|list| each(list, mixed));
            add("pairing-sets", Shape::of(Container::Set, object.clone()), &|list| each(list, as_object));
        }
    }
}

fn each(letters: &str, make: impl Fn(&str) -> Value) -> Value {
    Value::Sequence(letters.split_inclusive(|_| true).map(make).collect())
}
