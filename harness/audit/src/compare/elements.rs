//! Lists, sets and repeated blocks: lines that have no name, so their elements must be worked out.

use std::collections::{BTreeSet, HashMap};
use std::mem;

use planproof_plan::Step;

use super::{Comparison, Notes};
use crate::Kind;
use crate::held::{Held, Order, Pair, Value, same_elements, set};
use crate::text::{self, Item, Line, Symbol};

/// How many wrong guesses a search may make, besides a few for each element. Lines come in the order of their
/// elements, so a true text needs hardly any; past the limit each line gets the first element that is left.
const SPARE_GUESSES: usize = 1000;

/// The indexes of an old and a new element.
type Place = (Option<usize>, Option<usize>);

impl Comparison<'_> {
    pub(super) fn elements(&mut self, items: &[Item<'_>], pair: Pair<'_>) {
        let lines = || text::lines(items).collect::<Vec<_>>();
        match pair.order() {
            Some(Order::Counted) if self.lengths_agree(items, pair) => self.count_along(items, pair),
            Some(Order::Counted) => {
                // Which line is which element is now a guess: good enough to find leaks, but not to accuse a line.
                let mut notes = self.trial(|comparison| comparison.search(&lines(), Order::Unordered, pair));
                notes.problems.retain(|problem| !is_mismatch(problem.kind));
                self.keep(notes);
            }
            Some(order) => self.search(&lines(), order, pair),
            None => {}
        }
    }

    fn lengths_agree(&mut self, items: &[Item<'_>], pair: Pair<'_>) -> bool {
        let (old, new) = pair.elements();
        let sides = [(pair.old, old, Symbol::Added, "before"), (pair.new, new, Symbol::Removed, "after")];
        for (side, elements, other_side, when) in sides {
            let count = |item: &Item<'_>| match item {
                Item::Hidden(count) => *count,
                Item::Line(line) => usize::from(line.symbol != other_side),
            };
            let (shown, held) = (items.iter().map(count).fold(0, usize::saturating_add), elements.len());
            if shown != held && side.is_some_and(|side| matches!(side.value, Value::Elements(..))) {
                // Filtered drift may keep elements of a list that is added or removed.
                if !self.is_filtered_out() || set(pair.old).and(set(pair.new)).is_some() {
                    let message = format!("the list's length {when} is {held} in the plan, but {shown} in the text");
                    self.report(Kind::MisleadingValue, message);
                }
                return false;
            }
        }
        true
    }

    fn count_along(&mut self, items: &[Item<'_>], pair: Pair<'_>) {
        let (old, new) = pair.elements();
        let (mut old, mut new) = (0..old.len(), 0..new.len());
        for item in items {
            match item {
                Item::Hidden(count) => {
                    let places = (0..*count).map(|_| (old.next(), new.next()));
                    places.take_while(|place| *place != (None, None)).for_each(|place| self.element(None, place, pair));
                }
                Item::Line(line) => {
                    let old = if line.symbol == Symbol::Added { None } else { old.next() };
                    let new = if line.symbol == Symbol::Removed { None } else { new.next() };
                    self.element(Some(line), (old, new), pair);
                }
            }
        }
    }

    /// A list that has no line, element by element.
    pub(super) fn elements_left_out(&mut self, pair: Pair<'_>) {
        self.count_along(&[Item::Hidden(usize::MAX)], pair);
    }

    /// Finds for each line the element that it fits best. The others must not change.
    pub(super) fn search(&mut self, lines: &[&Line<'_>], order: Order, pair: Pair<'_>) {
        let (old, new) = pair.elements();
        // Where all of a list or of an unchanged set is shown, there is nothing to guess.
        let length = old.len().max(new.len());
        if lines.len() == length && (order != Order::Unordered || old == new) {
            let place = |index| ((index < old.len()).then_some(index), (index < new.len()).then_some(index));
            return lines.iter().enumerate().for_each(|(index, line)| self.element(Some(line), place(index), pair));
        }
        let mut pool =
            if order == Order::Unordered { Pool::of_set(old, new) } else { Pool::of_list(old, new, lines.len()) };
        let mut guesses = SPARE_GUESSES + 4 * length;
        let mut last = (None, None);
        for line in lines {
            let mut best: Option<(usize, Place, Notes)> = None;
            for place in pool.candidates(line.symbol, last) {
                let notes = self.trial(|comparison| comparison.element(Some(line), place, pair));
                let mut mismatches = notes.problems.iter().filter(|problem| is_mismatch(problem.kind)).count();
                if line.symbol != Symbol::Unchanged {
                    // Filtered drift excuses much, so such an element fits all too well.
                    self.under(step_to(place), |element| mismatches += usize::from(element.is_wholly_filtered_out()));
                }
                if best.as_ref().is_none_or(|(fewest, ..)| mismatches < *fewest) {
                    best = Some((mismatches, place, notes));
                }
                if mismatches == 0 || guesses == 0 {
                    break;
                }
                guesses -= 1;
            }
            match best {
                Some((_, place, notes)) => {
                    self.keep(notes);
                    pool.remove(place);
                    last = place;
                }
                None => self.element(Some(line), (None, None), pair),
            }
        }
        let old_left = pool.removed.iter().filter_map(|place| old.get(place.0?)).collect();
        let new_left = pool.added.iter().filter_map(|place| new.get(place.1?)).collect();
        if !same_elements(order, old_left, new_left) {
            pool.changed.extend(pool.removed.iter().chain(&pool.added));
        }
        pool.changed.into_iter().for_each(|place| self.element(None, place, pair));
    }

    fn element(&mut self, line: Option<&Line<'_>>, (old_index, new_index): Place, collection: Pair<'_>) {
        let (old, new) = collection.elements();
        let open = collection.new.filter(|new| new.value == Value::Open);
        let pair = Pair { old: old_index.map(|index| &old[index]), new: new_index.map(|index| &new[index]).or(open) };
        self.under(step_to((old_index, new_index)), |comparison| match line {
            Some(line) => comparison.line(line, pair),
            None => comparison.left_out(pair),
        });
    }

    /// What `compare` would note.
    fn trial(&mut self, compare: impl FnOnce(&mut Self)) -> Notes {
        let blank = Notes { problems: Vec::new(), lines: self.notes.lines.as_ref().map(|_| Vec::new()) };
        let kept = mem::replace(&mut self.notes, blank);
        compare(self);
        mem::replace(&mut self.notes, kept)
    }

    fn keep(&mut self, notes: Notes) {
        self.notes.problems.extend(notes.problems);
        if let Some((lines, more)) = self.notes.lines.as_mut().zip(notes.lines) {
            lines.extend(more);
        }
    }
}

/// An element goes by its old index if it has one.
fn step_to((old, new): Place) -> Step {
    old.or(new).map_or(Step::Other, Step::Index)
}

fn is_mismatch(kind: Kind) -> bool {
    matches!(kind, Kind::HiddenChange | Kind::MisleadingValue)
}

/// The elements that no line stands for yet.
#[derive(Default)]
struct Pool {
    identical: BTreeSet<Place>,
    /// The places of a list that differ.
    changed: BTreeSet<Place>,
    /// The elements that only one side has.
    removed: BTreeSet<Place>,
    added: BTreeSet<Place>,
}

impl Pool {
    fn of_list(old: &[Held<'_>], new: &[Held<'_>], lines: usize) -> Self {
        let shared = old.len().min(new.len());
        let is_same = |index: usize| Pair { old: old.get(index), new: new.get(index) }.is_same();
        // A change of marks alone is a likely place only if there are more lines than changes of value.
        let has_spare_lines = lines > (0..old.len().max(new.len())).filter(|&index| !is_same(index)).count();
        let stays = |index: usize| is_same(index) && (!has_spare_lines || old[index].is_marked_like(&new[index]));
        let places = (0..shared).map(|index| (Some(index), Some(index)));
        let (identical, changed) = places.partition(|(index, _)| index.is_some_and(stays));
        let removed = (shared..old.len()).map(|index| (Some(index), None)).collect();
        let added = (shared..new.len()).map(|index| (None, Some(index))).collect();
        Pool { identical, changed, removed, added }
    }

    fn of_set(old: &[Held<'_>], new: &[Held<'_>]) -> Self {
        let mut indexes: HashMap<&Held<'_>, Vec<usize>> = HashMap::new();
        for (index, element) in new.iter().enumerate().rev() {
            indexes.entry(element).or_default().push(index);
        }
        let places = old.iter().enumerate().map(|(index, old)| (Some(index), indexes.get_mut(old).and_then(Vec::pop)));
        let (identical, removed) = places.partition(|(_, new)| new.is_some());
        let added = indexes.into_values().flatten().map(|index| (None, Some(index))).collect();
        Pool { identical, removed, added, ..Pool::default() }
    }

    /// The places that a line may stand for, likeliest first.
    fn candidates(&self, symbol: Symbol, last: Place) -> Box<dyn Iterator<Item = Place> + '_> {
        let [identical, changed, removed, added] = [&self.identical, &self.changed, &self.removed, &self.added]
            .map(|places| places.range(last..).chain(places.range(..last)).copied());
        let paired = removed.clone().take_while(|_| !self.added.is_empty());
        let paired = paired.flat_map(|(old, _)| self.added.iter().map(move |(_, new)| (old, *new)));
        match symbol {
            Symbol::Removed => Box::new(removed.chain(changed).chain(identical)),
            Symbol::Added => Box::new(added.chain(changed).chain(identical)),
            Symbol::Changed => Box::new(changed.chain(identical).chain(paired).chain(removed).chain(added)),
            Symbol::Unchanged => Box::new(identical.chain(changed).chain(paired).chain(removed).chain(added)),
        }
    }

    fn remove(&mut self, place: Place) {
        self.identical.remove(&place);
        self.changed.remove(&place);
        self.removed.remove(&(place.0, None));
        self.added.remove(&(None, place.1));
    }
}
