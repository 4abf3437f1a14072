//! Pairs the elements of two lists, or the lines of two strings.

use std::collections::HashMap;
use std::hash::Hash;

use super::subsequence::common_subsequence;

/// An old index and a new one. A side that is missing or out of range has no element.
pub(super) type Pair = (Option<usize>, Option<usize>);

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub by_position: bool,
    pub pair_on_insert: bool,
}

/// `is_edit` says whether two unequal elements print as one edited element.
pub(super) fn pair_sequences<T: Eq + Hash>(
    old: &[T],
    new: &[T],
    rules: Rules,
    is_edit: impl Fn(&T, &T) -> bool,
) -> Vec<Pair> {
    let by_position = || (0..old.len()).map(|index| (Some(index), Some(index))).collect();
    if old.is_empty() || new.is_empty() {
        let deleted = (0..old.len()).map(|index| (Some(index), None));
        return deleted.chain((0..new.len()).map(|index| (None, Some(index)))).collect();
    }

    // Numbering the new elements first gives a higher number to any old one that is gone.
    let mut numbers = HashMap::with_capacity(new.len());
    let new_numbers = numbered(new, &mut numbers);
    let distinct_new = numbers.len();
    let old_numbers = numbered(old, &mut numbers);
    if rules.by_position && old.len() == new.len() && numbers.len() > distinct_new {
        return by_position();
    }

    let mut pairs = Vec::with_capacity(old.len().max(new.len()));
    let (mut at_old, mut at_new) = (0, 0);
    let common = common_subsequence(&old_numbers, &new_numbers);
    for anchor in common.into_iter().map(Some).chain([None]) {
        let precedes_anchor = |numbers: &[usize], at: usize| numbers.get(at).is_some_and(|&next| Some(next) != anchor);
        while precedes_anchor(&old_numbers, at_old) {
            let is_paired = precedes_anchor(&new_numbers, at_new) && is_edit(&old[at_old], &new[at_new]);
            pairs.push((Some(advance(&mut at_old)), is_paired.then(|| advance(&mut at_new))));
        }
        while precedes_anchor(&new_numbers, at_new) {
            let is_paired = rules.pair_on_insert && old.get(at_old).is_some_and(|old| is_edit(old, &new[at_new]));
            pairs.push((is_paired.then(|| advance(&mut at_old)), Some(advance(&mut at_new))));
        }
        if anchor.is_some() {
            pairs.push((Some(advance(&mut at_old)), Some(advance(&mut at_new))));
        }
    }
    pairs
}

fn numbered<'t, T: Eq + Hash>(elements: &'t [T], numbers: &mut HashMap<&'t T, usize>) -> Vec<usize> {
    let number = |element| {
        let next = numbers.len();
        *numbers.entry(element).or_insert(next)
    };
    elements.iter().map(number).collect()
}

fn advance(index: &mut usize) -> usize {
    std::mem::replace(index, *index + 1)
}
