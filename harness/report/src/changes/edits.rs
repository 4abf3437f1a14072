//! Lists the edits that turn one text into another: of words, of the space between them, and of colours.

use std::ops::Range;

use itertools::Itertools;

use super::change::{Change, Edit, SpacePlace};
use super::line::{Gap, Line, Role, Word, lines};
use super::pairing::{Pairing, differing_runs, pair};

/// Symbols that end a phrase, so that changes on either side of one are taken to be unrelated.
const PHRASE_ENDS: [&str; 10] = ["(", ")", "[", "]", "{", "}", "#", "=", "->", "."];
/// Symbols that have spacing of their own.
const SPACED_SYMBOLS: [&str; 3] = ["=", "->", "#"];
const COLOUR_CODE: &str = "\x1b[";

/// The edits, in the order of the text. There is at least one unless the texts are equal.
pub fn edits(expected: &str, printed: &str) -> Vec<Edit> {
    let mut list = EditList { edits: Vec::new(), phrase: 0, line: 0, both_have_colours: true };
    if expected == printed {
        return list.edits;
    }
    if printed.is_empty() && expected.lines().count() > 1 {
        list.push(Change::NothingPrinted, false);
        return list.edits;
    }
    let (old, new) = (lines(expected), lines(printed));
    let [had_colours, has_colours] =
        [&old, &new].map(|lines| lines.iter().flat_map(|line| &line.gaps).any(|gap| !gap.colours.is_empty()));
    list.both_have_colours = had_colours && has_colours;
    list.compare_texts(&old, &new);
    if list.edits.is_empty() {
        list.push(Change::SameWords { has_colours: expected.contains(COLOUR_CODE) }, false);
    }
    list.edits
}

struct EditList {
    edits: Vec<Edit>,
    phrase: usize,
    line: usize,
    both_have_colours: bool,
}

impl EditList {
    fn push(&mut self, change: Change, is_side_effect: bool) {
        self.edits.push(Edit { change, phrase: self.phrase, line: self.line, is_side_effect });
    }

    fn compare_texts(&mut self, old: &[Line], new: &[Line]) {
        let (mut was_added, mut was_left_out) = (false, false);
        for pairing in pair(old, new) {
            let (is_added, is_left_out) =
                (matches!(pairing, Pairing::Added(_)), matches!(pairing, Pairing::LeftOut(_)));
            match pairing {
                Pairing::Both(from, to) => {
                    self.start_line(old, from);
                    self.compare_lines(&old[from], &new[to]);
                }
                Pairing::Moved(from, to) => {
                    self.start_line(old, from);
                    self.push(Change::LineMoved(old[from].words.clone()), false);
                    self.compare_lines(&old[from], &new[to]);
                }
                Pairing::LeftOut(from) => {
                    self.start_line(old, from);
                    // The later lines of a sentence go with its first.
                    let goes_on = was_left_out && old[from].continues(&old[from - 1]);
                    self.push(Change::LineLeftOut(old[from].words.clone()), goes_on);
                }
                Pairing::Added(to) => {
                    self.phrase += usize::from(!was_added);
                    self.push(Change::LineAdded(new[to].words.clone()), false);
                }
                Pairing::Rewrapped(range) => {
                    self.start_line(old, range.start);
                    self.push(Change::Rewrapped(old[range.start].words.clone()), false);
                }
            }
            (was_added, was_left_out) = (is_added, is_left_out);
        }
    }

    fn start_line(&mut self, lines: &[Line], index: usize) {
        self.line = index;
        self.phrase += usize::from(index == 0 || !lines[index].continues(&lines[index - 1]));
    }

    fn compare_lines(&mut self, old: &Line, new: &Line) {
        if old.raw == new.raw {
            return;
        }
        let first_edit = self.edits.len();
        let (old_texts, new_texts) = (old.texts(), new.texts());
        let mut runs = differing_words(&old_texts, &new_texts).into_iter().peekable();
        // These count gaps. Each turn deals with the gaps up to the next word that both lines have, and that word.
        let (mut old_at, mut new_at) = (0, 0);
        while old_at < old.gaps.len() {
            match runs.next_if(|(old_run, _)| old_run.start == old_at) {
                Some((old_run, new_run)) => {
                    (old_at, new_at) = (old_run.end, new_run.end);
                    self.replace_words(old, old_run, new, new_run);
                }
                None => self.compare_gaps(space_place(old, old_at), &old.gaps[old_at], &new.gaps[new_at]),
            }
            let is_comment_mark = old_at == 0 && old_texts.first() == Some(&"#");
            self.phrase += usize::from(old.words.get(old_at).is_some_and(ends_phrase) && !is_comment_mark);
            (old_at, new_at) = (old_at + 1, new_at + 1);
        }
        let line_edits = &mut self.edits[first_edit..];
        if old.words.is_empty() && new.words.is_empty() {
            // On a line of spaces alone, indentation cannot be told from space at the end.
            line_edits.iter_mut().for_each(|edit| edit.is_side_effect = true);
        } else if line_edits.len() > 1 {
            line_edits.iter_mut().for_each(|edit| edit.is_side_effect |= edit.change.is_often_a_side_effect());
        }
    }

    fn replace_words(&mut self, old: &Line, old_run: Range<usize>, new: &Line, new_run: Range<usize>) {
        let change = Change::words(&old.words[old_run.clone()], &new.words[new_run.clone()]);
        self.push(change, false);

        let first_edit = self.edits.len();
        let [old_start, old_end] = [&old.gaps[old_run.start], &old.gaps[old_run.end]];
        let [new_start, new_end] = [&new.gaps[new_run.start], &new.gaps[new_run.end]];
        let place = space_place(old, old_run.start);
        if old_run.is_empty() {
            self.compare_gaps(place, old_start, &joined(new_start, new_end, old_start));
        } else if new_run.is_empty() {
            self.compare_gaps(place, &joined(old_start, old_end, new_start), new_start);
        } else {
            self.compare_gaps(place, old_start, new_start);
            self.compare_gaps(space_place(old, old_run.end), old_end, new_end);
        }
        // Space and colours come and go with the words beside them. A colour that only changes has its own cause.
        for edit in &mut self.edits[first_edit..] {
            edit.is_side_effect |= match &edit.change {
                Change::Colour { old, new } => old.is_empty() || new.is_empty(),
                _ => true,
            };
        }
    }

    fn compare_gaps(&mut self, place: SpacePlace, old: &Gap, new: &Gap) {
        if old.space != new.space {
            self.push(Change::Space { place, old: old.space.clone(), new: new.space.clone() }, false);
        }
        if old.colours == new.colours {
            return;
        }
        if !self.both_have_colours {
            let change = Change::AllColours { are_added: old.colours.is_empty() };
            if self.edits.iter().all(|edit| edit.change != change) {
                self.push(change, false);
            }
            return;
        }
        let spelled = |codes: &[&str]| codes.iter().map(|code| format!("{code}m")).join(" ");
        if old.colours.len() == new.colours.len() {
            for (old, new) in old.colours.iter().zip(&new.colours).filter(|(old, new)| old != new) {
                self.push(Change::Colour { old: spelled(&[old]), new: spelled(&[new]) }, false);
            }
            return;
        }
        for (old_run, new_run) in differing_runs(&old.colours, &new.colours) {
            let (old, new) = (spelled(&old.colours[old_run]), spelled(&new.colours[new_run]));
            self.push(Change::Colour { old, new }, false);
        }
    }
}

/// Where it is no longer, a replacement is preferred: `- x` becomes `x x` by one, and not by a loss and a gain.
fn differing_words(old: &[&str], new: &[&str]) -> Vec<(Range<usize>, Range<usize>)> {
    let runs = differing_runs(old, new);
    let length: usize = runs.iter().map(|(old, new)| old.len() + new.len()).sum();
    let replaced = old.iter().zip(new).positions(|(old, new)| old != new).collect_vec();
    if old.len() != new.len() || 2 * replaced.len() > length {
        return runs;
    }
    let neighbours = replaced.chunk_by(|left, right| left + 1 == *right);
    neighbours.map(|run| run[0]..run[0] + run.len()).map(|run| (run.clone(), run)).collect()
}

/// The one gap that is left when the words between two gaps go. Either space may go with them, as in `other`.
fn joined<'t>(before: &Gap<'t>, after: &Gap<'t>, other: &Gap) -> Gap<'t> {
    let keeps_one = before.space == other.space || after.space == other.space;
    let space = if keeps_one { other.space.clone() } else { format!("{}{}", before.space, after.space) };
    Gap { space, colours: [&before.colours[..], &after.colours[..]].concat() }
}

fn ends_phrase(word: &Word) -> bool {
    word.role == Role::Wording && PHRASE_ENDS.contains(&word.text.as_str())
}

/// Where the gap before the word at `index` is.
fn space_place(line: &Line, index: usize) -> SpacePlace {
    if index == line.words.len() {
        return SpacePlace::EndOfLine;
    }
    if index == 0 {
        return SpacePlace::Indentation;
    }
    let is_beside = |symbol: &&str| line.words[index - 1..=index].iter().any(|word| word.text == *symbol);
    SPACED_SYMBOLS.into_iter().find(is_beside).map_or(SpacePlace::BetweenWords, SpacePlace::Beside)
}
