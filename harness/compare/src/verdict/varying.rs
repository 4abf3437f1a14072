//! Tells the parts of a text that vary between one tool's two plans, such as a time, from the parts that stay.

use itertools::Itertools;
use planproof_display::DIFF_TIMEOUT;
use similar::{DiffOp, DiffTag, TextDiff};

/// A word that changes between letters and digits more often than this is a hash, or is encoded.
const MAX_RUNS_IN_A_WORD: usize = 3;
/// Such a word is cut into pieces, since a time changes only a part of a text in base64. Shorter pieces of two hashes
/// would be equal by chance.
const PIECE_BYTES: usize = 8;

/// A text of a tool's first plan.
pub struct Varying<'t> {
    tokens: Vec<&'t str>,
    /// For each token, whether the second plan has something else there.
    varies: Vec<bool>,
}

impl<'t> Varying<'t> {
    pub fn new(first: &'t str, second: &str) -> Self {
        let tokens = tokens_of(first);
        let mut varies = vec![false; tokens.len()];
        let mut last_end = None;
        for change in changes(&tokens, &tokens_of(second)) {
            let range = change.old_range();
            // Two random texts have some of their punctuation in common.
            let is_punctuation = |end: &usize| !tokens[*end..range.start].concat().contains(char::is_alphanumeric);
            varies[last_end.filter(is_punctuation).unwrap_or(range.start)..range.end].fill(true);
            last_end = Some(range.end);
        }
        Varying { tokens, varies }
    }

    /// Whether this text and another tool's differ only where they vary.
    pub fn is_alike(&self, other: &Varying<'_>) -> bool {
        let both_vary = self.varies.contains(&true) && other.varies.contains(&true);
        // A minute may end between the plans of one tool, and not between those of the other.
        let is_tick = |(ours, theirs): (usize, usize)| {
            let tokens = [self.tokens[ours], other.tokens[theirs]];
            let is_part_of_time = |token: &&str| {
                token.bytes().all(|byte| byte.is_ascii_digit()) || both_vary && token.len() == PIECE_BYTES
            };
            let has_ticked = self.varies[ours] || other.varies[theirs];
            tokens[0] == tokens[1]
                || self.varies[ours] && other.varies[theirs]
                || has_ticked && tokens[0].len() == tokens[1].len() && tokens.iter().all(is_part_of_time)
        };
        changes(&self.tokens, &other.tokens).iter().all(|change| {
            let (ours, theirs) = (change.old_range(), change.new_range());
            let all_vary = self.varies[ours.clone()].iter().chain(&other.varies[theirs.clone()]).all(|varies| *varies);
            both_vary && all_vary || ours.len() == theirs.len() && ours.zip(theirs).all(is_tick)
        })
    }

    /// The text with `…` for each word that varies. All of a time goes, since its date only varies more slowly.
    pub fn steady_part(&self) -> String {
        let tokens = self.tokens.iter().zip(&self.varies).collect_vec();
        let is_word = |token: &str| token.contains(char::is_alphabetic) && !["T", "Z"].contains(&token);
        let stretches = tokens.chunk_by(|(a, _), (b, _)| [a, b].iter().all(|token| !is_word(token) && ***token != " "));
        let written = stretches.map(|stretch| match stretch.iter().any(|(_, varies)| **varies) {
            true => "…".to_owned(),
            false => stretch.iter().map(|(token, _)| token).join(""),
        });
        written.dedup_by(|a, b| a == "…" && a == b).collect()
    }
}

fn changes(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    // By position where that is possible, so that a number is not matched with an equal one beside it.
    let is_aligned = |(old, new): (&&str, &&str)| old == new || [old, new].iter().all(|token| is_alphanumeric(token));
    if old.len() == new.len() && old.iter().zip(new).all(is_aligned) {
        let replaced = |index| DiffOp::Replace { old_index: index, old_len: 1, new_index: index, new_len: 1 };
        return (0..old.len()).filter(|index| old[*index] != new[*index]).map(replaced).collect();
    }
    let diff = TextDiff::configure().timeout(DIFF_TIMEOUT).diff_slices(old, new);
    diff.ops().iter().filter(|op| op.tag() != DiffTag::Equal).copied().collect()
}

fn is_alphanumeric(token: &str) -> bool {
    token.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Runs of letters, runs of digits, pieces of hashes, and single other characters.
fn tokens_of(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for word in runs(text, |a, b| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric()) {
        let parts = runs(word, |a, b| a.is_ascii_digit() == b.is_ascii_digit());
        if parts.len() <= MAX_RUNS_IN_A_WORD {
            tokens.extend(parts);
        } else {
            let count = (word.len() / PIECE_BYTES).max(1);
            let end = |piece| if piece + 1 == count { word.len() } else { (piece + 1) * PIECE_BYTES };
            tokens.extend((0..count).map(|piece| &word[piece * PIECE_BYTES..end(piece)]));
        }
    }
    tokens
}

fn runs(text: &str, belong_together: impl Fn(char, char) -> bool) -> Vec<&str> {
    let cuts = text.char_indices().tuple_windows().filter(|((_, a), (_, b))| !belong_together(*a, *b));
    let cuts = std::iter::once(0).chain(cuts.map(|(_, (at, _))| at)).chain([text.len()]);
    cuts.tuple_windows().filter(|(start, end)| start < end).map(|(start, end)| &text[start..end]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn are_alike([first, second]: [&str; 2], [other_first, other_second]: [&str; 2]) -> bool {
        Varying::new(first, second).is_alike(&Varying::new(other_first, other_second))
    }

    #[test]
    fn times_hashes_and_random_texts_are_alike() {
        assert!(are_alike(["at 06:10:59Z", "at 06:11:01Z"], ["at 06:11:00Z", "at 06:11:11Z"]));
        assert!(are_alike(["v20300101", "v20300102"], ["v20300102", "v20300102"]));
        assert!(are_alike(["a1b2c3d4e5f6a7b8c9", "0d9c8b7a6f5e4d3c2b"], ["ffe1d2c3b4a5968778", "1a1b1c1d1e1f2a2b2c"]));
        assert!(are_alike(["k=aQ/x+Tr;", "k=Zp/wq;"], ["k=u+Lm;", "k=Hn/e/o;"]));
    }

    #[test]
    fn what_stays_beside_a_time_still_counts() {
        assert!(!are_alike(["none at 10:01", "none at 10:03"], ["large at 10:02", "large at 10:04"]));
        assert!(!are_alike(["web-2-1001", "web-2-1003"], ["web-3-1002", "web-3-1004"]));
        assert!(!are_alike(["old1001", "old1003"], ["new1002", "new1004"]));
        assert!(!are_alike(["1 a 1", "3 a 3"], ["2 b 2", "4 b 4"]));
        assert!(!are_alike(["fixed", "fixed"], ["qwert", "zxcvb"]));
        // In base64, "size=small time=10:01" and so on.
        let [small, large] = [
            ["c2l6ZT1zbWFsbCB0aW1lPTEwOjAx", "c2l6ZT1zbWFsbCB0aW1lPTEwOjAz"],
            ["c2l6ZT1sYXJnZSB0aW1lPTEwOjAy", "c2l6ZT1sYXJnZSB0aW1lPTEwOjA0"],
        ];
        assert!(!are_alike(small, large) && are_alike(small, [small[1], small[0]]));
    }

    #[test]
    fn the_steady_part_has_nothing_of_a_time() {
        let varying = Varying::new("size 2 at 2030-01-02T06:10:59Z by me", "size 2 at 2030-01-02T06:11:01Z by me");
        assert_eq!(varying.steady_part(), "size 2 at … by me");
    }
}
