//! The longest common subsequence that real binaries choose, found without their quadratic table.
//!
//! They walk back from the ends: equal elements are taken; otherwise the new list is shortened, unless that loses
//! a common element. Both methods here answer that one question, so they break ties alike.

use std::collections::HashMap;

/// Up to this many inserted and deleted elements, time is linear in the lists' length.
const FEW_EDITS: usize = 1024;

pub(super) fn common_subsequence(old: &[usize], new: &[usize]) -> Vec<usize> {
    let prefix = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let (old_rest, new_rest) = (&old[prefix..], &new[prefix..]);
    let mut rest = with_few_edits(old_rest, new_rest, FEW_EDITS).unwrap_or_else(|| with_bit_rows(old_rest, new_rest));
    rest.extend(old[..prefix].iter().rev());
    rest.reverse();
    rest
}

/// The common elements, last first. `new_is_spare(i, j)` says whether `new[..j]` can lose its last element and
/// have as much in common with `old[..i]`.
fn walk_back(old: &[usize], new: &[usize], mut new_is_spare: impl FnMut(usize, usize) -> bool) -> Vec<usize> {
    let mut common = Vec::new();
    let (mut i, mut j) = (old.len(), new.len());
    while i > 0 && j > 0 {
        if old[i - 1] == new[j - 1] {
            common.push(old[i - 1]);
            (i, j) = (i - 1, j - 1);
        } else if new_is_spare(i, j) {
            j -= 1;
        } else {
            i -= 1;
        }
    }
    common
}

/// Myers's method. `reach[edits][deleted]` is how far into `old` that many edits get, `deleted` of them deletions.
fn with_few_edits(old: &[usize], new: &[usize], limit: usize) -> Option<Vec<usize>> {
    let mut reach: Vec<Vec<usize>> = Vec::new();
    for edits in 0..=limit {
        let mut row = Vec::with_capacity(edits + 1);
        for deleted in 0..=edits {
            let by_insert = reach.last().and_then(|previous| previous.get(deleted).copied());
            let by_delete = deleted.checked_sub(1).map(|fewer| reach[edits - 1][fewer] + 1);
            let mut i = by_insert.max(by_delete).unwrap_or(0);
            let mut j = i + edits - 2 * deleted;
            while i < old.len() && j < new.len() && old[i] == new[j] {
                (i, j) = (i + 1, j + 1);
            }
            if i >= old.len() && j >= new.len() {
                return Some(walk_back(old, new, |i, j| {
                    let Some(previous) = reach.pop() else { return false };
                    let deleted = (previous.len() + i - j) / 2;
                    previous.get(deleted).is_some_and(|&reached| reached >= i)
                }));
            }
            row.push(i);
        }
        reach.push(row);
    }
    None
}

/// The table's rows as bits, 64 columns to a step. Only one row in √n is kept, and the rest are made again.
fn with_bit_rows(old: &[usize], new: &[usize]) -> Vec<usize> {
    let columns = Columns::of(new);
    let stride = old.len().isqrt().max(1);
    let mut kept_rows = vec![vec![u64::MAX; columns.words]];
    for chunk in old.chunks_exact(stride) {
        let last = kept_rows[kept_rows.len() - 1].clone();
        kept_rows.push(chunk.iter().fold(last, |row, element| columns.next_row(row, *element)));
    }
    let mut rows: Vec<Vec<u64>> = Vec::new();
    let mut first_row = usize::MAX;
    walk_back(old, new, |i, j| {
        if i < first_row {
            first_row = i - i % stride;
            rows = vec![kept_rows[i / stride].clone()];
            for (index, element) in old[first_row..i].iter().enumerate() {
                rows.push(columns.next_row(rows[index].clone(), *element));
            }
        }
        rows[i - first_row][(j - 1) / 64] >> ((j - 1) % 64) & 1 == 1
    })
}

/// Where each element stands in the new list, as the non-zero words of a bit mask.
struct Columns {
    words: usize,
    masks: HashMap<usize, Vec<(usize, u64)>>,
}

impl Columns {
    fn of(new: &[usize]) -> Self {
        let mut masks: HashMap<usize, Vec<(usize, u64)>> = HashMap::new();
        for (column, element) in new.iter().enumerate() {
            let mask = masks.entry(*element).or_default();
            match mask.last_mut() {
                Some((word, bits)) if *word == column / 64 => *bits += 1 << (column % 64),
                _ => mask.push((column / 64, 1 << (column % 64))),
            }
        }
        Columns { words: new.len().div_ceil(64), masks }
    }

    /// In a row, a set bit means that its column adds nothing to the common length.
    fn next_row(&self, mut row: Vec<u64>, element: usize) -> Vec<u64> {
        let Some(mask) = self.masks.get(&element) else { return row };
        let mut mask = mask.iter().peekable();
        let mut carry = false;
        for (index, word) in row.iter_mut().enumerate() {
            let matches = *word & mask.next_if(|(at, _)| *at == index).map_or(0, |(_, bits)| *bits);
            let sum = u128::from(*word) + u128::from(matches) + u128::from(carry);
            carry = sum >> 64 == 1;
            *word = sum as u64 | (*word - matches);
        }
        row
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    fn with_full_table(old: &[usize], new: &[usize]) -> Vec<usize> {
        let mut table = vec![vec![0; new.len() + 1]; old.len() + 1];
        for i in 1..=old.len() {
            for j in 1..=new.len() {
                let is_match = old[i - 1] == new[j - 1];
                table[i][j] = if is_match { table[i - 1][j - 1] + 1 } else { table[i - 1][j].max(table[i][j - 1]) };
            }
        }
        walk_back(old, new, |i, j| table[i - 1][j] <= table[i][j - 1])
    }

    #[test]
    fn every_method_breaks_ties_as_the_full_table_does() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for round in 0..1500 {
            let (longest, symbols) = (if round % 30 == 0 { 200 } else { 12 }, random.random_range(1..30));
            let mut list = || -> Vec<usize> {
                (0..random.random_range(0..longest)).map(|_| random.random_range(0..symbols)).collect()
            };
            let (old, new) = (list(), list());
            let mut expected = with_full_table(&old, &new);
            assert_eq!(with_few_edits(&old, &new, FEW_EDITS).as_ref(), Some(&expected), "{old:?} {new:?}");
            assert_eq!(with_bit_rows(&old, &new), expected, "{old:?} {new:?}");
            expected.reverse();
            assert_eq!(common_subsequence(&old, &new), expected, "{old:?} {new:?}");
        }
    }

    #[test]
    fn many_edits_are_left_to_the_bit_rows() {
        assert_eq!(with_few_edits(&[1, 2], &[3, 4], 3), None);
        assert_eq!(with_few_edits(&[1, 2], &[3, 4], 4), Some(Vec::new()));
    }
}
