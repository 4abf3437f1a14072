//! Pairs of texts laid side by side. Plans repeat their lines, so each distinct line and pair is stored once.

use std::collections::HashMap;
use std::time::Instant;

use indexmap::IndexSet;
use itertools::{EitherOrBoth, Itertools};
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices_deadline};

use super::colour::{Line, Span, coloured, push, spelled_out};
use planproof_display::DIFF_TIMEOUT;

/// The lines on the left and on the right, as indices. A row is a change when they differ.
pub type Row = [Option<usize>; 2];

#[derive(Default)]
pub struct SideBySide<'a> {
    pub lines: IndexSet<Line>,
    pub diffs: Vec<Vec<Row>>,
    known: HashMap<[&'a str; 2], usize>,
}

impl<'a> SideBySide<'a> {
    /// The index in `diffs` of these two texts.
    pub fn add(&mut self, texts: [&'a str; 2]) -> usize {
        if let Some(&index) = self.known.get(&texts) {
            return index;
        }
        let rows = self.rows(texts);
        self.diffs.push(rows);
        self.known.insert(texts, self.diffs.len() - 1);
        self.diffs.len() - 1
    }

    fn rows(&mut self, texts: [&str; 2]) -> Vec<Row> {
        let [mut left, mut right] = texts.map(coloured);
        if left == right && texts[0] != texts[1] {
            [left, right] = texts.map(spelled_out);
        }
        let deadline = Instant::now() + DIFF_TIMEOUT;
        let mut rows = Vec::new();
        for (tag, old, new) in diff(&left, &right, deadline).iter().map(DiffOp::as_tag_tuple) {
            for pair in left[old].iter().zip_longest(&right[new]) {
                let lines = match pair {
                    EitherOrBoth::Both(old, new) if tag == DiffTag::Replace => {
                        mark_words([old, new], deadline).map(Some)
                    }
                    pair => pair.map_any(Line::clone, Line::clone).left_and_right().into(),
                };
                rows.push(lines.map(|line| line.map(|line| self.lines.insert_full(line).0)));
            }
        }
        rows
    }
}

fn diff<T: Ord + std::hash::Hash>(old: &[T], new: &[T], deadline: Instant) -> Vec<DiffOp> {
    capture_diff_slices_deadline(Algorithm::Myers, old, new, Some(deadline))
}

/// Both lines, with the class `word` on the words that only one of them has.
fn mark_words(lines: [&Line; 2], deadline: Instant) -> [Line; 2] {
    let words = lines.map(words);
    let mut marked = [Line::new(), Line::new()];
    for (tag, old, new) in diff(&words[0], &words[1], deadline).iter().map(DiffOp::as_tag_tuple) {
        for (side, range) in [old, new].into_iter().enumerate() {
            for &(classes, word) in &words[side][range] {
                let classes = if tag == DiffTag::Equal { classes.to_owned() } else { format!("{classes} word") };
                push(&mut marked[side], classes, word);
            }
        }
    }
    marked
}

/// The words and the single spaces of a line, each with its classes.
fn words(line: &Line) -> Vec<(&str, &str)> {
    let words = line.iter().flat_map(|Span(classes, text)| {
        Itertools::intersperse(text.split(' '), " ").map(move |word| (classes.as_str(), word))
    });
    words.filter(|(_, word)| !word.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each row as `left | right`, with changed words in brackets.
    fn drawn(left: &str, right: &str) -> Vec<String> {
        let mut pairs = SideBySide::default();
        let index = pairs.add([left, right]);
        let span =
            |Span(classes, text): &Span| if classes.ends_with("word") { format!("<{text}>") } else { text.clone() };
        let line =
            |line: &Option<usize>| line.map_or("-".to_owned(), |line| pairs.lines[line].iter().map(span).join(""));
        pairs.diffs[index].iter().map(|row| row.iter().map(line).join(" | ")).collect()
    }

    #[test]
    fn lines_are_paired_and_changed_words_marked() {
        assert_eq!(drawn("a\nb = 1\nc\n", "a\nb = 2\nc\nd\n"), ["a | a", "b = <1> | b = <2>", "c | c", "- | d"]);
    }

    #[test]
    fn texts_that_only_look_alike_show_their_bytes() {
        assert_eq!(drawn("a\x1b[0m", "a"), ["<a␛[0m> | <a>"]);
        assert_eq!(drawn("a\n", "a"), ["<a␊> | <a>"]);
    }
}
