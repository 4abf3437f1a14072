//! Decides which old element of a collection stands beside which new one.

mod sequence;
mod subsequence;

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use planproof_plan::Json;

use self::sequence::{Pair, Rules, pair_sequences};
use super::{Differ, Position};
use crate::context::Context;
use crate::numbers::without_negative_zero;
use crate::release::Difference;

impl Differ<'_> {
    pub(super) fn pair_by_position<'a>(self, list: &Position<'a>) -> impl Iterator<Item = Position<'a>> {
        let length = list.old().elements().len().max(list.planned().elements().len());
        (0..length).map(move |index| self.element(list, Some(index), Some(index)).frozen_unless_relevant())
    }

    pub(super) fn pair_list<'a>(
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
    pub(super) fn pair_set<'a>(self, set: &Position<'a>) -> impl Iterator<Item = Position<'a>> {
        let (old, new) = (self.comparable(set.old()), self.comparable(set.planned()));
        let mut untaken: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, value) in new.elements().iter().enumerate() {
            let element = self.element(set, None, Some(index));
            if !element.is_unknown() {
                untaken.entry((value, element.after_sensitive.is_true())).or_default().push(index);
            }
        }
        let mut is_taken = vec![false; new.elements().len()];
        let mut pairs: Vec<Pair> = Vec::new();
        for (index, value) in old.elements().iter().enumerate() {
            let is_sensitive = set.before_sensitive.elements().get(index).is_some_and(Json::is_true);
            // Partly unknown elements can look equal. One old element takes them all, and only the last is shown.
            let equal =
                untaken.get_mut(&(value, is_sensitive)).map(|all| self.lookalikes_taken(all)).unwrap_or_default();
            equal.iter().for_each(|&taken| is_taken[taken] = true);
            pairs.push((Some(index), equal.last().copied()));
        }
        pairs.extend((0..is_taken.len()).filter(|&index| !is_taken[index]).map(|index| (None, Some(index))));

        let is_relevant = set.relevance.is_relevant();
        pairs.into_iter().map(move |(old, new)| {
            let element = self.element(set, old, new);
            if is_relevant { element.wholly_relevant() } else { element }
        })
    }

    /// `value` in a form whose equality is the release's.
    pub(super) fn comparable<'v, 'a>(self, value: &'v Json<'a>) -> Cow<'v, Json<'a>> {
        if self.context.has(Difference::EXACT_NUMBERS) {
            return Cow::Borrowed(value);
        }
        Cow::Owned(without_negative_zero(value))
    }
}

pub(crate) fn pair_lines(old: &[&str], new: &[&str], context: &Context) -> Vec<Pair> {
    let rules = Rules { by_position: context.has(Difference::SAME_LENGTH_LINES), pair_on_insert: false };
    pair_sequences(old, new, rules, |_, _| false)
}

fn share_a_line(old: &Json<'_>, new: &Json<'_>) -> bool {
    let (Some(old), Some(new)) = (old.as_str(), new.as_str()) else { return false };
    if !old.contains('\n') && !new.contains('\n') {
        return false;
    }
    let old_lines: HashSet<_> = old.split('\n').collect();
    new.split('\n').any(|line| old_lines.contains(line))
}
