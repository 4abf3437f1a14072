//! The plan's own values, which no replacement may repeat, and the search for them.

use std::collections::HashSet;

use itertools::Itertools;

use super::contents::Contents;

/// A shorter value turns up inside other text by chance, so it counts only where it stands alone.
const SHORTEST_INSIDE: usize = 3;
/// A longer value is known by its start.
const LONGEST: usize = 24;

/// How many replacements in a row may hold an original before longer ones are tried.
pub const TRIES: usize = 1000;

#[derive(Default)]
pub struct Originals(HashSet<String>);

impl Originals {
    pub fn add(&mut self, contents: &Contents) {
        self.0.extend(contents.texts().map(|text| text.chars().take(LONGEST).collect::<String>()));
    }

    /// Whether `text` is an original, or has one inside it.
    pub fn found_in(&self, text: &str) -> bool {
        let holds_one = |rest: &str| {
            let ends = rest.char_indices().map(|(start, c)| start + c.len_utf8());
            let mut starts = ends.take(LONGEST).skip(SHORTEST_INSIDE - 1).map(|end| &rest[..end]);
            // A run of one character, such as the zeros of a huge or a tiny number, tells nothing.
            starts.any(|start| self.0.contains(start) && !start.chars().filter(|c| !".-".contains(*c)).all_equal())
        };
        // What follows the padding of a huge or a tiny number is the same whatever its leading digits are.
        let is_number = text.bytes().all(|byte| byte.is_ascii_digit() || b".-".contains(&byte));
        let padding = text.find("00000").filter(|_| is_number).map_or(text.len(), |start| start + 1);
        self.0.contains(text) || text[..padding].char_indices().any(|(start, _)| holds_one(&text[start..]))
    }
}
