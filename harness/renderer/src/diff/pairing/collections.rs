//! Pairs the old and new elements of lists and sets, and the lines of strings, by the rules of each release.

use std::borrow::Cow;
use std::collections::HashSet;

use itertools::Itertools;
use planproof_plan::Json;
use planproof_releases::Difference;

use super::sequence::{Pair, Rules, pair_sequences};
use crate::diff::differ::Differ;
use crate::diff::numbers::without_negative_zero;
use crate::diff::position::Position;
use crate::diff::tree::Edit;

impl Differ<'_> {
    pub fn pair_by_position<'a>(self, list: &Position<'a>) -> impl Iterator<Item = Position<'a>> {
        let length = list.old().elements().len().max(list.planned().elements().len());
        (0..length).map(move |index| self.element(list, Some(index), Some(index)).unchanged_unless_relevant())
    }

    pub fn pair_list<'a>(
        self,
        list: &Position<'a>,
        is_object: impl Fn(&Json<'_>) -> bool,
    ) -> impl Iterator<Item = Position<'a>> {
        let (old, new) = (self.comparable(list.old()), self.comparable(list.planned()));
        let pairs_text = self.context.has(Difference::PAIR_MULTILINE_ELEMENTS);
        let rules = Rules {
            by_position: self.context.has(Difference::SAME_LENGTH_BY_POSITION),
            pair_on_insert: self.context.has(Difference::PAIR_ON_INSERT),
        };
        let pairs = pair_sequences(old.elements(), new.elements(), rules, |old, new| {
            is_object(old) && is_object(new) || pairs_text && share_a_line(old, new)
        });
        pairs.into_iter().map(move |(old, new)| self.element(list, old, new))
    }

    /// Old elements in order, each with an equal new one if there is any, then the remaining new ones.
    pub fn pair_set<'a>(self, set: &Position<'a>) -> impl Iterator<Item = Position<'a>> {
        let (old, new) = (self.comparable(set.old()), self.comparable(set.planned()));
        let known = sorted_members(&new, set.after_sensitive);
        let known = known.filter(|(_, index)| !self.element(set, None, Some(*index)).is_unknown()).collect_vec();
        let mut lookalikes = known.chunk_by(|left, right| left.0 == right.0).peekable();

        let mut is_taken = vec![false; new.elements().len()];
        let mut pairs: Vec<Pair> = (0..old.elements().len()).map(|index| (Some(index), None)).collect();
        for (member, index) in sorted_members(&old, set.before_sensitive) {
            while lookalikes.next_if(|all| all.first().is_none_or(|(first, _)| *first < member)).is_some() {}
            if let Some(equal) = lookalikes.peek_mut().filter(|all| all[0].0 == member) {
                // Partly unknown elements can look equal. One old element takes them all, and only the last is shown
                // (case `faults/lookalike-members-merged`).
                for &(_, taken) in self.lookalikes_taken(equal) {
                    (is_taken[taken], pairs[index].1) = (true, Some(taken));
                }
            }
        }
        pairs.extend((0..is_taken.len()).filter(|&index| !is_taken[index]).map(|index| (None, Some(index))));

        let is_relevant = set.relevance.is_relevant();
        pairs.into_iter().map(move |(old, new)| {
            let element = self.element(set, old, new);
            if is_relevant { element.wholly_relevant() } else { element }
        })
    }

    #[inline]
    pub fn differ(self, before: &Json<'_>, after: &Json<'_>) -> bool {
        match (before, after) {
            (Json::String(before), Json::String(after)) => before != after,
            _ => self.comparable(before) != self.comparable(after),
        }
    }

    /// `value` in a form whose equality is the release's.
    fn comparable<'v, 'a>(self, value: &'v Json<'a>) -> Cow<'v, Json<'a>> {
        if self.context.has(Difference::EXACT_NUMBERS) {
            return Cow::Borrowed(value);
        }
        Cow::Owned(without_negative_zero(value))
    }

    /// The lines of a heredoc that shows the change from `old` to `new`.
    pub fn lines<'a>(self, old: &[&'a str], new: &[&'a str]) -> Vec<(Edit, &'a str)> {
        let rules = Rules { by_position: self.context.has(Difference::SAME_LENGTH_LINES), pair_on_insert: false };
        let mut lines = Vec::new();
        for (old_index, new_index) in pair_sequences(old, new, rules, |_, _| false) {
            match (old_index.map(|index| old[index]), new_index.map(|index| new[index])) {
                (Some(old), Some(new)) if old == new => lines.push((Edit::Keep, old)),
                (old, new) => {
                    lines.extend(old.map(|line| (Edit::Delete, line)));
                    lines.extend(new.map(|line| (Edit::Create, line)));
                }
            }
        }
        lines
    }
}

/// Each member with whether it is sensitive, and its index.
///
/// Plans list them nearly in this order, so sorting is cheap.
fn sorted_members<'v, 'a>(set: &'v Json<'a>, marks: &Json<'_>) -> impl Iterator<Item = ((&'v Json<'a>, bool), usize)> {
    let is_sensitive = |index: usize| marks.elements().get(index).is_some_and(Json::is_true);
    set.elements().iter().enumerate().map(|(index, value)| ((value, is_sensitive(index)), index)).sorted()
}

fn share_a_line(old: &Json<'_>, new: &Json<'_>) -> bool {
    let (Some(old), Some(new)) = (old.as_str(), new.as_str()) else { return false };
    if !old.contains('\n') && !new.contains('\n') {
        return false;
    }
    let old_lines: HashSet<_> = old.split('\n').collect();
    new.split('\n').any(|line| old_lines.contains(line))
}
