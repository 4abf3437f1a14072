//! Five laws that every expression should obey. They need no expected value: each compares two evaluations by the
//! same binary.

mod breach;
mod leak;
mod marks;
mod sound;

pub use breach::{Breach, Law, Sign};
pub(crate) use sound::can_become;

use crate::evaluation::{Evaluation, Variant};
use crate::outcome::Outcome;
use crate::query::Query;

type Check = fn(&Query, &Outcome, &Variant) -> Option<Sign>;

/// The laws that an evaluation breaks, each at most once.
pub fn breaches(evaluation: &Evaluation) -> Vec<Breach<'_>> {
    match evaluation.outcome {
        Outcome::Panic(_) => return vec![Breach { sign: Sign::Panic, conflicting: None }],
        Outcome::Death(_) => return vec![Breach { sign: Sign::Death, conflicting: None }],
        _ => {}
    }
    let checks: [(Check, &Option<Variant>); 4] = [
        (sound::check, &evaluation.once_known),
        (marks::check_marks_stay, &evaluation.once_known),
        (leak::check, &evaluation.other_secret),
        (marks::check_marks_change_nothing, &evaluation.without_marks),
    ];
    let broken = checks.into_iter().filter_map(|(check, variant)| {
        let sign = check(&evaluation.query, &evaluation.outcome, variant.as_ref()?)?;
        Some(Breach { sign, conflicting: variant.as_ref() })
    });
    broken.collect()
}

/// Whether two evaluations of one expression differ in an outcome that both have, or in the laws that they break.
pub fn differ(one: &Evaluation, other: &Evaluation) -> bool {
    let signs = |evaluation| breaches(evaluation).into_iter().map(|breach| breach.sign);
    one.first_difference(other).is_some() || signs(one).ne(signs(other))
}

pub(crate) fn leaks(query: &Query, outcome: &Outcome, other_secret: &Variant) -> bool {
    leak::check(query, outcome, other_secret).is_some()
}
