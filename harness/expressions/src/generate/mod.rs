//! Makes expressions for the fuzzer, and smaller ones for shrinking. It knows the language, and no fault.

mod edges;
mod random;
mod smaller;

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
pub use smaller::smaller_queries;

use crate::catalogue::{OPERATIONS, Operation};
use crate::query::Query;

/// No generated expression has more characters, so no finding has.
pub const MAX_GENERATED_LENGTH: usize = 100;

/// Endless expressions: two edge cases and a random one in turn, and only random ones once the edge cases are done.
///
/// `unlisted` are functions that a binary has and the catalogue lacks.
pub fn generated_queries(seed: u64, unlisted: &[Operation]) -> impl Iterator<Item = Query> + use<> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    // A hunt that is too short for all the edge cases starts with other operations for each seed.
    let mut listed = OPERATIONS.clone();
    listed.shuffle(&mut random);
    let operations = [unlisted, &listed].concat();
    let is_short = |text: &String| text.chars().count() <= MAX_GENERATED_LENGTH;
    let mut edges = edges::walk(&operations).filter(is_short).unique().collect_vec().into_iter();
    let texts = (0u64..).map(move |turn| {
        let mut generator = random::Generator { operations: &operations, random: &mut random };
        let edge = if turn % 3 < 2 { edges.next() } else { None };
        edge.or_else(|| std::iter::repeat_with(|| generator.expression()).find(is_short))
    });
    texts.flatten().filter_map(|text| text.parse().ok())
}
