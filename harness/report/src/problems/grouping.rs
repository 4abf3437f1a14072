//! Decides which of a run's changes have one cause.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;

use indexmap::IndexMap;
use itertools::Itertools;

use crate::changes::Change;

/// This many separate groups with one loose trait are no coincidence.
const TOO_MANY_FOR_CHANCE: usize = 4;
/// Each kind of line is compared with every line. More kinds of line than this are one group anyway, by their loose trait.
const MOST_LINES_COMPARED: usize = 200;

/// A phrase in the run: the failure, its comparison, and the phrase's number there.
pub type Site = [usize; 3];

/// Where one change ends up. Groups are numbered by one of their changes.
#[derive(Clone, Copy)]
pub struct Membership {
    /// The changes that are forms of this one, such as its plural.
    pub likeness: usize,
    /// Those, and the changes that are other parts of one reworded phrase.
    pub problem: usize,
}

/// The membership of each of the distinct `changes`, each given with where it was seen.
pub fn group(changes: &IndexMap<&Change, Vec<Site>>) -> Vec<Membership> {
    let indexed = || changes.keys().enumerate();
    let mut groups = Groups::new(changes.len());
    groups.join_equal(
        indexed().flat_map(|(index, change)| change.telling_traits().into_iter().zip(std::iter::repeat(index))),
    );

    let lines = indexed().filter_map(|(index, change)| Some((change.line_wording()?, index))).collect_vec();
    let distinct_lines =
        lines.iter().unique_by(|(wording, _)| (wording.kind, &wording.own)).take(MOST_LINES_COMPARED).collect_vec();
    for ((left, left_index), (right, right_index)) in distinct_lines.into_iter().cartesian_product(&lines) {
        if left.is_like(right) {
            groups.join(*left_index, *right_index);
        }
    }

    // The parts of a phrase count as one group from here on, so that they do not pass for many.
    let mut problems = groups.clone();
    problems.join_inseparable(changes);
    let loose = indexed().flat_map(|(index, change)| change.loose_traits().into_iter().zip(std::iter::repeat(index)));
    let sharing = loose.into_group_map().into_values();
    let are_many = |members: &Vec<usize>| {
        members.iter().map(|&member| problems.of(member)).unique().count() >= TOO_MANY_FOR_CHANCE
    };
    for members in sharing.filter(are_many).collect_vec() {
        for (left, right) in members.into_iter().tuple_windows() {
            groups.join(left, right);
            problems.join(left, right);
        }
    }
    problems.join_inseparable(changes);
    (0..changes.len()).map(|index| Membership { likeness: groups.of(index), problem: problems.of(index) }).collect()
}

/// Disjoint sets of indices. Each points to an earlier member of its set, and the first member to itself.
#[derive(Clone)]
struct Groups(Vec<usize>);

impl Groups {
    fn new(count: usize) -> Groups {
        Groups((0..count).collect())
    }

    /// The first member of the group of `index`.
    fn of(&mut self, mut index: usize) -> usize {
        while self.0[index] != index {
            self.0[index] = self.0[self.0[index]];
            index = self.0[index];
        }
        index
    }

    fn join(&mut self, left: usize, right: usize) {
        let (left, right) = (self.of(left), self.of(right));
        self.0[left.max(right)] = left.min(right);
    }

    fn join_equal<Key: Eq + Hash>(&mut self, keyed: impl IntoIterator<Item = (Key, usize)>) {
        let mut first_with_key = HashMap::new();
        for (key, index) in keyed {
            self.join(*first_with_key.entry(key).or_insert(index), index);
        }
    }

    /// Joins the groups that are seen in exactly the same phrases, and so never apart. Colours stay apart from words.
    fn join_inseparable(&mut self, changes: &IndexMap<&Change, Vec<Site>>) {
        let mut sites: HashMap<usize, BTreeSet<Site>> = HashMap::new();
        for (index, seen_at) in changes.values().enumerate() {
            sites.entry(self.of(index)).or_default().extend(seen_at);
        }
        let is_colour = |group| matches!(changes.get_index(group), Some((Change::Colour { .. }, _)));
        self.join_equal(sites.into_iter().map(|(group, sites)| ((is_colour(group), sites), group)));
    }
}
