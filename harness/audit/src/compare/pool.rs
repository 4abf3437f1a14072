//! The elements of a collection that a line without a name may stand for.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use itertools::Itertools;

use crate::text::{Line, Symbol};
use crate::value::{Pair, PlanValue};

/// The indexes of an old and a new element.
pub type Place = (Option<usize>, Option<usize>);

/// The elements that no line stands for yet.
#[derive(Default)]
pub struct Pool {
    identical: BTreeSet<Place>,
    /// The places of a list that differ.
    pub changed: BTreeSet<Place>,
    /// The elements that only one side has.
    pub removed: BTreeSet<Place>,
    pub added: BTreeSet<Place>,
    /// How many removed elements of a set have no `-` line, and an added one with no `+` line to go with.
    pairs_due: usize,
}

impl Pool {
    pub fn of_list(old: &[PlanValue<'_>], new: &[PlanValue<'_>], lines: usize) -> Self {
        let shared = old.len().min(new.len());
        let is_same = |index: usize| Pair { old: old.get(index), new: new.get(index) }.is_same();
        // A change of marks alone is a likely place only if there are more lines than changes of value.
        let has_spare_lines = lines > (0..old.len().max(new.len())).filter(|&index| !is_same(index)).count();
        let stays = |index: usize| is_same(index) && (!has_spare_lines || old[index].is_marked_like(&new[index]));
        let places = (0..shared).map(|index| (Some(index), Some(index)));
        let (identical, changed) = places.partition(|(index, _)| index.is_some_and(stays));
        let removed = (shared..old.len()).map(|index| (Some(index), None)).collect();
        let added = (shared..new.len()).map(|index| (None, Some(index))).collect();
        Pool { identical, changed, removed, added, pairs_due: 0 }
    }

    pub fn of_set(old: &[PlanValue<'_>], new: &[PlanValue<'_>], lines: &[&Line<'_>]) -> Self {
        // Sorted digests, since a hash table of a large set does not fit in the processor's cache.
        let hasher = RandomState::new();
        let by_digest = |elements: &[PlanValue<'_>]| {
            elements.iter().map(|element| hasher.hash_one(element)).zip(0..).sorted_unstable().collect_vec()
        };
        let places = by_digest(old).into_iter().merge_join_by(by_digest(new), |old, new| old.0.cmp(&new.0));
        let mut places = places.map(|both| both.map_any(|old| old.1, |new| new.1).left_and_right()).collect_vec();
        places.sort_unstable();
        let having =
            |sides| places.iter().copied().filter(|(old, new)| (old.is_some(), new.is_some()) == sides).collect();
        let [identical, removed, added]: [BTreeSet<Place>; 3] =
            [(true, true), (true, false), (false, true)].map(having);
        let without_line = |places: &BTreeSet<Place>, symbol| {
            places.len().saturating_sub(lines.iter().filter(|line| line.symbol == symbol).count())
        };
        let pairs_due = without_line(&removed, Symbol::Removed).min(without_line(&added, Symbol::Added));
        Pool { identical, removed, added, pairs_due, ..Pool::default() }
    }

    /// The places that a line may stand for, likeliest first.
    pub fn candidates(&self, symbol: Symbol, last: Place) -> Box<dyn Iterator<Item = Place> + '_> {
        let [identical, changed, removed, added] = [&self.identical, &self.changed, &self.removed, &self.added]
            .map(|places| places.range(last..).chain(places.range(..last)).copied());
        let paired = removed.clone().take_while(|_| !self.added.is_empty());
        let paired = paired.flat_map(|(old, _)| self.added.iter().map(move |(_, new)| (old, *new)));
        match symbol {
            Symbol::Removed => Box::new(removed.chain(changed).chain(identical)),
            Symbol::Added => Box::new(added.chain(changed).chain(identical)),
            // A sensitive line fits any element, so the order decides.
            Symbol::Changed if self.pairs_due > 0 => Box::new(paired.chain(identical).chain(removed).chain(added)),
            Symbol::Changed => Box::new(changed.chain(identical).chain(paired).chain(removed).chain(added)),
            Symbol::Unchanged => Box::new(identical.chain(changed).chain(paired).chain(removed).chain(added)),
        }
    }

    pub fn remove(&mut self, place: Place) {
        self.identical.remove(&place);
        self.changed.remove(&place);
        let was_removed = self.removed.remove(&(place.0, None));
        let was_added = self.added.remove(&(None, place.1));
        self.pairs_due = self.pairs_due.saturating_sub(usize::from(was_removed && was_added));
    }
}
