//! Takes apart two changes that happen to be neighbours in a line.
//!
//! `elements hidden` becoming `items omitted` looks like one change. It is two if either half is known by itself,
//! from another line of the run or from the file of accepted changes.

use std::collections::HashSet;

use itertools::Itertools;

use crate::changes::{Change, ELLIPSIS, Secrets, Word};

/// A longer run of changed words is left whole, because the ways to split it grow with the square of its length.
const LONGEST_SPLIT: usize = 12;

/// Changes, in the words of the file of accepted changes.
pub struct KnownChanges<'a> {
    pub listed: &'a HashSet<&'a str>,
    pub seen: HashSet<String>,
}

type Sides<'w> = [&'w [Word]; 2];

impl KnownChanges<'_> {
    /// The parts of `change`, if it has any.
    pub fn split(&self, change: &Change, secrets: &Secrets) -> Option<Vec<Change>> {
        let Change::Words { old, new } = change else { return None };
        let longest = old.len().max(new.len());
        let is_listed =
            || [change.exactly(secrets), change.in_version_1(secrets)].iter().any(|it| self.listed.contains(&**it));
        if !(2..=LONGEST_SPLIT).contains(&longest) || is_listed() {
            return None;
        }
        let score = |parts: &[Sides]| parts.iter().map(|&part| self.familiarity(part, secrets)).sum::<usize>();
        let (best_score, best) =
            splits(old, new).map(|parts| (score(&parts), parts)).max_by_key(|(score, _)| *score)?;
        let with_own_parts = |[old, new]: Sides| {
            let part = Change::words(old, new);
            self.split(&part, secrets).unwrap_or_else(|| vec![part])
        };
        (best_score > 0).then(|| best.into_iter().flat_map(with_own_parts).collect())
    }

    /// The file counts for more than the run, so that a run of fewer cases splits as the accepted run did.
    fn familiarity(&self, [old, new]: Sides, secrets: &Secrets) -> usize {
        let what = Change::words(old, new).in_version_1(secrets);
        match what.as_str() {
            what if what.contains(ELLIPSIS) => 0,
            what if self.listed.contains(what) => 3,
            what => self.seen.contains(what).into(),
        }
    }
}

/// Each way to cut both sides in two, and, where they are equally long, to cut one word out of the middle.
fn splits<'w>(old: &'w [Word], new: &'w [Word]) -> impl Iterator<Item = Vec<Sides<'w>>> {
    let in_two = (0..=old.len())
        .cartesian_product(0..=new.len())
        .map(|(i, j)| vec![[&old[..i], &new[..j]], [&old[i..], &new[j..]]]);
    let middles = (1..old.len().saturating_sub(1)).filter(|_| old.len() == new.len());
    let in_three =
        middles.map(|at| [0..at, at..at + 1, at + 1..old.len()].map(|part| [&old[part.clone()], &new[part]]).into());
    in_three.chain(in_two).filter(|parts: &Vec<Sides>| parts.iter().all(|[old, new]| old.len() + new.len() > 0))
}
