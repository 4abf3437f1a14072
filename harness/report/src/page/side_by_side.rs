//! Pairs of texts laid side by side. Plans repeat their lines, so each distinct line and pair is stored once.

use std::collections::{HashMap, HashSet};

use indexmap::IndexSet;
use itertools::{EitherOrBoth, Itertools};

use super::colour::{Line, Span, coloured, push, spelled_out};
use crate::changes::differing_runs;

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
        let mut rows = Vec::new();
        let mut store = |lines: [Option<Line>; 2]| rows.push(lines.map(|line| Some(self.lines.insert_full(line?).0)));
        let mut done = 0;
        let end = (left.len()..left.len(), right.len()..right.len());
        for (old, new) in differing_runs(&left, &right).into_iter().chain([end]) {
            left[done..old.start].iter().for_each(|line| store([Some(line.clone()), Some(line.clone())]));
            done = old.end;
            for pair in left[old].iter().zip_longest(&right[new]) {
                store(match pair {
                    EitherOrBoth::Both(old, new) => mark_words([old, new]).map(Some),
                    pair => pair.map_any(Line::clone, Line::clone).left_and_right().into(),
                });
            }
        }
        rows
    }
}

/// Both lines, with the class `word` on the words that only one of them has.
fn mark_words(lines: [&Line; 2]) -> [Line; 2] {
    if lines.iter().any(|line| matches!(&line[..], [Span(classes, _)] if classes == "remark")) {
        return lines.map(Line::clone);
    }
    let [old, new] = lines.map(words);
    let (old_runs, new_runs): (Vec<_>, Vec<_>) = differing_runs(&old, &new).into_iter().unzip();
    [(old, old_runs), (new, new_runs)].map(|(words, runs)| {
        let changed: HashSet<usize> = runs.into_iter().flatten().collect();
        let mut line = Line::new();
        for (index, (classes, word)) in words.into_iter().enumerate() {
            push(
                &mut line,
                if changed.contains(&index) { format!("{classes} word") } else { classes.to_owned() },
                word,
            );
        }
        line
    })
}

/// The words and the single other characters of a line, each with its classes.
fn words(line: &Line) -> Vec<(&str, &str)> {
    let words = line.iter().flat_map(|Span(classes, text)| {
        let with_next_symbol = text.split_inclusive(|letter: char| !letter.is_alphanumeric());
        let apart = with_next_symbol
            .map(|piece| piece.split_at(piece.trim_end_matches(|letter: char| !letter.is_alphanumeric()).len()));
        apart.flat_map(<[&str; 2]>::from).map(move |word| (classes.as_str(), word))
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
        assert_eq!(drawn("a\x1b[0m", "a"), ["a<␛[0m> | a"]);
        assert_eq!(drawn("a\n", "a"), ["a<␊> | a"]);
    }
}
