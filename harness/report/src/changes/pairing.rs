//! Finds which line of the printed text stands for which line of the expected one.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::Hash;
use std::ops::Range;
use std::time::Instant;

use itertools::Itertools;
use planproof_display::DIFF_TIMEOUT;
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices_deadline};

use super::line::Line;

/// Two lines that have less than this share of their words in common are different lines.
const ALIKE: f32 = 0.3;
/// Finding the best pairs takes a step for each two lines. Past this many steps, lines are paired in order.
const MOST_STEPS: usize = 10_000;

/// Lines, as indices into the expected text and then the printed one.
pub enum Pairing {
    Both(usize, usize),
    Moved(usize, usize),
    LeftOut(usize),
    Added(usize),
    Rewrapped(Range<usize>),
}

type Words<'l> = Vec<&'l str>;

/// The runs in which two lists differ, as a range of each.
pub fn differing_runs<T: Ord + Hash>(old: &[T], new: &[T]) -> Vec<(Range<usize>, Range<usize>)> {
    let operations = capture_diff_slices_deadline(Algorithm::Myers, old, new, Some(Instant::now() + DIFF_TIMEOUT));
    // The positions are counted here, because those that the library gives for an empty side are not reliable.
    let (mut old_at, mut new_at) = (0, 0);
    let mut runs: Vec<(Range<usize>, Range<usize>)> = Vec::new();
    for (tag, old, new) in operations.iter().map(DiffOp::as_tag_tuple) {
        let (old, new) = (old_at..old_at + old.len(), new_at..new_at + new.len());
        (old_at, new_at) = (old.end, new.end);
        match runs.last_mut() {
            _ if tag == DiffTag::Equal => {}
            Some(last) if (last.0.end, last.1.end) == (old.start, new.start) => {
                (last.0.end, last.1.end) = (old.end, new.end)
            }
            _ => runs.push((old, new)),
        }
    }
    runs
}

/// Every line of both texts, in order.
pub fn pair(old: &[Line], new: &[Line]) -> Vec<Pairing> {
    let [old, new] = [old, new].map(|lines| lines.iter().map(Line::texts).collect_vec());
    if match_line_by_line(&old, &new) {
        return (0..old.len()).map(|index| Pairing::Both(index, index)).collect();
    }
    let runs = differing_runs(&old, &new);
    let moves = moves(&old, &new, &runs);
    let arrivals: HashSet<usize> = moves.values().copied().collect();

    let mut pairings = Vec::new();
    let (mut old_at, mut new_at) = (0, 0);
    for (old_run, new_run) in runs {
        pairings.extend((old_at..old_run.start).zip(new_at..).map(|(old, new)| Pairing::Both(old, new)));
        (old_at, new_at) = (old_run.end, new_run.end);
        let words = old[old_run.clone()].concat();
        if !words.is_empty() && words == new[new_run.clone()].concat() {
            pairings.push(Pairing::Rewrapped(old_run));
            continue;
        }
        pairings.extend(old_run.clone().filter_map(|from| Some(Pairing::Moved(from, *moves.get(&from)?))));
        let old_rest = old_run.filter(|index| !moves.contains_key(index)).collect_vec();
        let new_rest = new_run.filter(|index| !arrivals.contains(index)).collect_vec();
        pairings.extend(best_pairs(&old_rest, &new_rest, |left, right| likeness(&old[left], &new[right])));
    }
    pairings.extend((old_at..old.len()).zip(new_at..).map(|(old, new)| Pairing::Both(old, new)));
    pairings
}

/// Whether each line is like the one in its place. A diff would be misled where `+ "a"` became `- "a"` beside another.
fn match_line_by_line(old: &[Words], new: &[Words]) -> bool {
    let changed = old.iter().zip(new).filter(|(old, new)| old != new).collect_vec();
    let arrived: HashSet<&Words> = changed.iter().map(|(_, new)| *new).collect();
    let are_reordered = changed.iter().filter(|(old, _)| arrived.contains(old)).count() > 1;
    old.len() == new.len() && !are_reordered && changed.iter().all(|(old, new)| likeness(old, new) >= ALIKE)
}

/// Where each line that left one run turns up in another.
fn moves(old: &[Words], new: &[Words], runs: &[(Range<usize>, Range<usize>)]) -> HashMap<usize, usize> {
    let mut arrivals: HashMap<&Words, VecDeque<usize>> = HashMap::new();
    for index in runs.iter().flat_map(|(_, new_run)| new_run.clone()) {
        arrivals.entry(&new[index]).or_default().push_back(index);
    }
    let departures = runs.iter().flat_map(|(old_run, _)| old_run.clone());
    departures.filter_map(|from| Some((from, arrivals.get_mut(&old[from])?.pop_front()?))).collect()
}

/// Pairs the lines of one run, in order, so that the pairs are as alike as they can be.
fn best_pairs(old: &[usize], new: &[usize], likeness: impl Fn(usize, usize) -> f32) -> Vec<Pairing> {
    if old.len() == new.len() || old.len() * new.len() > MOST_STEPS {
        let in_order = old.iter().zip(new).map(|(&old, &new)| Pairing::Both(old, new));
        let left_out = old.iter().skip(new.len()).map(|&old| Pairing::LeftOut(old));
        return in_order.chain(left_out).chain(new.iter().skip(old.len()).map(|&new| Pairing::Added(new))).collect();
    }
    // `best[i][j]` is the most likeness that pairs of `old[i..]` and `new[j..]` can add up to.
    let mut best = vec![vec![0.0_f32; new.len() + 1]; old.len() + 1];
    for (i, j) in (0..old.len()).rev().cartesian_product((0..new.len()).rev()) {
        let paired = Some(likeness(old[i], new[j])).filter(|&share| share >= ALIKE);
        best[i][j] = paired.map_or(0.0, |share| share + best[i + 1][j + 1]).max(best[i + 1][j]).max(best[i][j + 1]);
    }
    let mut pairings = Vec::new();
    let (mut i, mut j) = (0, 0);
    while i < old.len() || j < new.len() {
        if i < old.len() && best[i][j] == best[i + 1][j] {
            pairings.push(Pairing::LeftOut(old[i]));
            i += 1;
        } else if best[i][j] == best[i][j + 1] {
            pairings.push(Pairing::Added(new[j]));
            j += 1;
        } else {
            pairings.push(Pairing::Both(old[i], new[j]));
            (i, j) = (i + 1, j + 1);
        }
    }
    pairings
}

/// The share of their words that two lines have in common, from 0 to 1.
fn likeness(old: &Words, new: &Words) -> f32 {
    let both = old.iter().sorted().merge_join_by(new.iter().sorted(), Ord::cmp).filter(|word| word.is_both()).count();
    (2 * both) as f32 / (old.len() + new.len()).max(1) as f32
}
