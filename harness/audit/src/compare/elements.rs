//! Lists, sets and repeated blocks: lines that have no name, so their elements must be worked out.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::mem;

use itertools::Itertools;
use planproof_plan::Step;

use super::comparison::{Comparison, Notes};
use super::counts::Bounds;
use super::pool::{Place, Pool};
use crate::finding::Kind;
use crate::flaw::Flaw;
use crate::message::message;
use crate::text::{self, Item, Line, Symbol};
use crate::value::{Order, Pair, Value, same_elements, set};

/// How many wrong guesses a search may make, besides a few for each element. Lines come in the order of their
/// elements, so a true text needs hardly any; past the limit each line gets the first element that is left.
const SPARE_GUESSES: usize = 1000;

impl Comparison<'_> {
    pub(super) fn elements(&mut self, items: &[Item<'_>], pair: Pair<'_>) {
        self.as_list_or_set(pair, |comparison, order| comparison.elements_in(order, items, pair));
    }

    /// Calls `compare` with the collection's order. Without a schema, a text that is true of a set passes too.
    pub(super) fn as_list_or_set(&mut self, pair: Pair<'_>, compare: impl Fn(&mut Self, Option<Order>)) {
        if !may_be_set(pair) {
            return compare(self, pair.order());
        }
        // Trying both ways at every depth would take exponential time.
        if self.guesses_sets {
            return compare(self, Some(Order::Unordered));
        }
        let is_true = |notes: &Notes| !notes.flaws.iter().any(Flaw::is_mismatch);
        let as_list = self.trial(|comparison| compare(comparison, pair.order()));
        self.guesses_sets = true;
        let as_set = (!is_true(&as_list)).then(|| self.trial(|comparison| compare(comparison, Some(Order::Unordered))));
        self.guesses_sets = false;
        self.keep(as_set.filter(is_true).unwrap_or(as_list));
    }

    fn elements_in(&mut self, order: Option<Order>, items: &[Item<'_>], pair: Pair<'_>) {
        let lines = || text::lines(items).collect::<Vec<_>>();
        match order {
            Some(Order::Counted) if self.lengths_agree(items, pair) => self.count_along(items, pair),
            Some(Order::Counted) => {
                // Which line is which element is now a guess: good enough to find leaks, but not to accuse a line.
                let mut notes = self.trial(|comparison| comparison.search(&lines(), Order::Unordered, pair));
                notes.flaws.retain(|flaw| !flaw.is_mismatch());
                self.keep(notes);
            }
            Some(order) => {
                let agrees = self.agrees(|comparison| comparison.search(&lines(), order, pair));
                if agrees {
                    self.hidden_count(items, Bounds::of_elements(items, pair));
                }
            }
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
            let (shown, planned) = (items.iter().map(count).fold(0, usize::saturating_add), elements.len());
            if shown != planned && side.is_some_and(|side| matches!(side.value, Value::Elements(..))) {
                // Filtered drift may keep elements of a list that is added or removed.
                if !self.is_filtered_out() || set(pair.old).and(set(pair.new)).is_some() {
                    let message = message!(
                        "list-length",
                        "the list's length {when} is {planned} in the plan, but {shown} in the text",
                        when,
                        planned,
                        shown
                    );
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
        let mut pool = if order == Order::Unordered {
            Pool::of_set(old, new, lines)
        } else {
            Pool::of_list(old, new, lines.len())
        };
        let mut guesses = SPARE_GUESSES + 4 * length;
        let mut last = (None, None);
        for line in lines {
            let mut best: Option<(Misfit, Place, Notes)> = None;
            for place in pool.candidates(line.symbol, last) {
                let notes = self.trial(|comparison| comparison.element(Some(line), place, pair));
                let mut misfit = Misfit::of(&notes);
                if line.symbol != Symbol::Unchanged {
                    // Filtered drift excuses much, so such an element fits all too well.
                    self.under(step_to(place), |element| misfit.count += usize::from(element.is_wholly_filtered_out()));
                }
                if best.as_ref().is_none_or(|(least, ..)| misfit < *least) {
                    best = Some((misfit, place, notes));
                }
                if misfit.count == 0 || guesses == 0 {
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
        let blank = Notes { flaws: Vec::new(), lines: self.notes.lines.as_ref().map(|_| Vec::new()) };
        let kept = mem::replace(&mut self.notes, blank);
        compare(self);
        mem::replace(&mut self.notes, kept)
    }

    fn keep(&mut self, notes: Notes) {
        self.notes.flaws.extend(notes.flaws);
        if let Some((lines, more)) = self.notes.lines.as_mut().zip(notes.lines) {
            lines.extend(more);
        }
    }
}

/// A set has no element twice, and its JSON has the same order whenever it has the same elements.
fn may_be_set(pair: Pair<'_>) -> bool {
    let (old, new) = pair.elements();
    if !pair.sides().any(|side| side.is_guessed) || old.is_empty() && new.is_empty() {
        return false;
    }
    let [old_set, new_set] = [old, new].map(|elements| elements.iter().collect::<HashSet<_>>());
    // Elements that are not known yet look alike.
    let mut scalars = new.iter().filter(|element| element.scalar_text().is_some());
    old_set.len() == old.len() && scalars.all_unique() && (old_set != new_set || old == new)
}

/// An element goes by its old index if it has one.
fn step_to((old, new): Place) -> Step {
    old.or(new).map_or(Step::Other, Step::Index)
}

/// How badly a line fits an element. A false value is worse than a missing one, and a mismatch near the top is
/// worse than one below, which it would mask.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    misstates: bool,
    least_depth: Option<Reverse<usize>>,
    count: usize,
}

impl Misfit {
    fn of(notes: &Notes) -> Self {
        let mismatches = notes.flaws.iter().filter(|flaw| flaw.is_mismatch());
        let least_depth = mismatches.clone().map(|flaw| Reverse(flaw.path.len())).max();
        let misstates = mismatches.clone().any(|flaw| flaw.kind == Kind::MisleadingValue);
        Misfit { misstates, least_depth, count: mismatches.count() }
    }
}
