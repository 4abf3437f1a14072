//! The named faults, hazards and differences between releases, and how an evaluation is matched with them.
//!
//! An entry is recognised by its symptom and by what the expression contains. That is a judgement about the cause,
//! not a proof of it: no evaluator here could be run again without the fault.

mod change;
mod features;

use std::sync::LazyLock;

pub use change::Change;
pub use features::features;
use planproof_display::ranges_in_words;
pub use planproof_releases::known::Kind;
use planproof_releases::{Release, VersionReq, installable_releases};
use serde::Deserialize;

use crate::evaluation::Evaluation;
use crate::laws::{Sign, breaches};
use crate::outcome::Outcome;
use crate::query::Query;

/// One entry of `missing_functions.toml`, `faults.toml` or `differences.toml`.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Known {
    pub name: String,
    pub kind: Kind,
    /// What the releases in its range do.
    pub sentence: String,
    /// The name of a corpus case that shows it, without `expressions/`.
    pub case: String,
    /// The address of upstream's report or fix.
    pub report: Option<String>,
    /// A range that reaches the newest release is left open, so that it also covers the releases to come.
    #[serde(default)]
    terraform: Vec<VersionReq>,
    #[serde(default)]
    opentofu: Vec<VersionReq>,
    /// For a fault or a hazard, how it breaks a law.
    #[serde(default)]
    signs: Vec<Sign>,
    /// The change from a release outside its range to one inside. A difference that lists none stands for any change.
    #[serde(default)]
    changes: Vec<Change>,
    /// From each of these lists of [`features`], the expression has at least one.
    #[serde(default)]
    uses: Vec<String>,
    /// If there are any, the error or the panic contains one of these.
    #[serde(default)]
    says: Vec<String>,
}

#[derive(Deserialize)]
struct Table {
    entry: Vec<Known>,
}

/// The first entry that fits names a symptom, so the narrower ones come first.
static TABLE: LazyLock<Vec<Known>> = LazyLock::new(|| {
    let read = |text| toml::from_str::<Table>(text).expect("the tables are valid").entry;
    let tables =
        [include_str!("missing_functions.toml"), include_str!("faults.toml"), include_str!("differences.toml")];
    tables.into_iter().flat_map(read).collect()
});

/// The releases on which the ranges in the tables were observed, in order.
pub static OBSERVED_RELEASES: LazyLock<Vec<Release>> = LazyLock::new(|| installable_releases().collect());

impl Known {
    pub fn all() -> &'static [Known] {
        &TABLE
    }

    /// The first entry that accounts for a law that `evaluation` breaks on `release`.
    pub fn behind_breach(release: &Release, evaluation: &Evaluation, sign: Sign) -> Option<&'static Known> {
        let candidates = Known::all().iter().filter(|known| known.signs.contains(&sign) && known.includes(release));
        candidates.into_iter().find(|known| known.fits(&evaluation.query, &[&evaluation.outcome]))
    }

    /// The first entry that accounts for the difference between the evaluations of one expression on two releases.
    pub fn behind_difference(sides: [(&Release, &Evaluation); 2]) -> Option<&'static Known> {
        Known::all().iter().find(|known| known.accounts_for(sides))
    }

    /// Whether one of the two releases is in its range, and differs from the other as this entry says.
    pub fn accounts_for(&self, [one, other]: [(&Release, &Evaluation); 2]) -> bool {
        let (inside, outside) = match (self.includes(one.0), self.includes(other.0)) {
            (true, false) => (one.1, other.1),
            (false, true) => (other.1, one.1),
            _ => return false,
        };
        let first = outside.first_difference(inside);
        let is_as_listed = first.is_some_and(|(query, before, after)| {
            let is_listed = |change| self.changes.contains(&change) || self.changes.is_empty() && !self.breaks_a_law();
            Change::between(before, after).is_some_and(is_listed) && self.fits(query, &[before, after])
        });
        // A fault may show only in a variant.
        let shows_in_variant = |(query, before, after): (&Query, &Outcome, &Outcome)| {
            let alone = |outcome: &Outcome| Evaluation::without_variants(query.clone(), outcome.clone());
            self.shows_only_in(&alone(after), &alone(before))
        };
        is_as_listed
            || self.breaks_a_law() && (self.shows_only_in(inside, outside) || first.is_some_and(shows_in_variant))
    }

    /// Whether `query` has what a fault needs by which `release` dies. Such a query is best kept out of a batch.
    pub fn may_kill(release: &Release, query: &Query) -> bool {
        let mut fatal = Known::all().iter().filter(|known| known.signs.contains(&Sign::Death));
        fatal.any(|known| known.includes(release) && known.is_about(query))
    }

    /// Whether it is a fault or a hazard.
    pub fn breaks_a_law(&self) -> bool {
        self.kind != Kind::Difference
    }

    pub fn includes(&self, release: &Release) -> bool {
        release.is_within(&self.terraform, &self.opentofu)
    }

    /// The observed releases that are in its range, or with `inside` false those that are not.
    pub fn releases_in_words(&self, inside: bool) -> String {
        ranges_in_words(OBSERVED_RELEASES.iter().map(|release| (release.to_string(), self.includes(release) == inside)))
    }

    fn shows_only_in(&self, inside: &Evaluation, outside: &Evaluation) -> bool {
        let has_sign = |evaluation| breaches(evaluation).iter().any(|breach| self.signs.contains(&breach.sign));
        has_sign(inside) && !has_sign(outside) && self.fits(&inside.query, &[&inside.outcome])
    }

    fn fits(&self, query: &Query, outcomes: &[&Outcome]) -> bool {
        let is_said = |words: &String| outcomes.iter().any(|outcome| outcome.says(words));
        (self.says.is_empty() || self.says.iter().any(is_said)) && self.is_about(query)
    }

    fn is_about(&self, query: &Query) -> bool {
        let features = features(query);
        self.uses.iter().all(|any_of| any_of.split_whitespace().any(|feature| features.contains(feature)))
    }
}

#[cfg(test)]
mod tests {
    use planproof_releases::Product;

    use super::*;

    #[test]
    fn a_range_that_reaches_the_newest_release_is_open() {
        let later = semver::Version::new(99, 0, 0);
        for known in Known::all() {
            for (product, ranges) in Product::ALL.into_iter().zip([&known.terraform, &known.opentofu]) {
                let is_open = ranges.iter().any(|range| range.matches(&later));
                assert_eq!(known.includes(&Release::newest(product)), is_open, "{}", known.name);
                assert_eq!(known.includes(&Release::new(product, "99.0.0-beta1").unwrap()), is_open, "{}", known.name);
            }
        }
    }
}
