//! Makes random expressions in which each argument is of the sort that its function takes.

use itertools::Itertools;
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::catalogue::{Operation, Sort, State};
use crate::syntax::as_term;

/// Constructs that pass a value of any sort through. `‹›` is the value, and `«»` another of its sort.
const CARRIERS: [&str; 8] = [
    "true ? ‹› : «»",
    "false ? «» : ‹›",
    "unknown(true) ? ‹› : «»",
    "sensitive(true) ? ‹› : «»",
    "try(‹›, «»)",
    "coalesce(‹›, «»)",
    "tolist([‹›, «»])[0]",
    "[for e in [‹›] : e][0]",
];

pub(super) struct Generator<'o, R> {
    pub operations: &'o [Operation],
    pub random: R,
}

impl<R: Rng> Generator<'_, R> {
    pub fn expression(&mut self) -> String {
        let operation = self.operations.choose(&mut self.random).expect("the catalogue is not empty");
        let depth = self.random.random_range(0..=2u32);
        self.call(operation, depth)
    }

    fn call(&mut self, operation: &Operation, depth: u32) -> String {
        let arguments = operation.arguments.iter().map(|sort| self.argument(sort, depth)).collect_vec();
        operation.applied_to(&arguments)
    }

    fn argument(&mut self, sort: &Sort, depth: u32) -> String {
        match self.random.random_range(0..10u32) {
            0..5 if depth > 0 => {
                let fitting = self.operations.iter().filter(|operation| sort.accepts(operation.result)).collect_vec();
                match fitting.choose(&mut self.random) {
                    Some(operation) => self.call(operation, depth - 1),
                    None => self.literal(sort),
                }
            }
            5 if depth > 0 => {
                let carrier = CARRIERS[self.random.random_range(0..CARRIERS.len() as u32) as usize];
                let (value, other) = (self.argument(sort, depth - 1), self.literal(sort));
                carrier.replace("‹›", &as_term(&value)).replace("«»", &as_term(&other))
            }
            _ => self.literal(sort),
        }
    }

    fn literal(&mut self, sort: &Sort) -> String {
        let values = if self.random.random_ratio(3, 5) { sort.usual } else { sort.edges };
        let value = values.choose(&mut self.random).expect("every sort has values");
        // A null fails most calls, so the first states, which are not null, come more often.
        let states = if self.random.random_ratio(3, 4) { &State::ALL[..3] } else { &State::ALL[..] };
        let state = *states.choose(&mut self.random).expect("there are states");
        match self.random.random_range(0..10u32) {
            0..3 => state.of(value),
            3..6 => state.of_parts(value).choose(&mut self.random).cloned().unwrap_or_else(|| (*value).to_owned()),
            _ => (*value).to_owned(),
        }
    }
}
