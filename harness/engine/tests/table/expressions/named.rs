//! Checks the recorded outcomes against the laws, and the tables of known faults and differences against both.

use std::sync::LazyLock;

use itertools::Itertools;
use planproof_engine::check::check_case;
use planproof_engine::{CorpusCase, Suite, UNNAMED_DIFFERENCE};
use planproof_expressions::known::{Change, Kind, Known, OBSERVED_RELEASES};
use planproof_expressions::{breaches, differ};
use planproof_releases::{Difference, Product, Release};
use rayon::prelude::*;

use super::recorded::{FILES, RECORDED, Recorded};

const MOST_LISTED: usize = 30;

/// A law that a case breaks on a release, or a change between that release and another.
pub struct Sighting {
    pub case: &'static str,
    pub release: &'static Release,
    /// `None` for a broken law.
    pub compared_with: Option<&'static Release>,
    pub known: Option<&'static Known>,
    what: String,
}

impl Sighting {
    /// Whether it is a law that `known` breaks, or a change that the difference `known` accounts for.
    pub fn shows(&self, known: &Known) -> bool {
        match self.compared_with {
            None => self.known.is_some_and(|own| own.name == known.name),
            Some(other) => {
                let sides = [self.release, other].map(|release| (release, &*RECORDED[self.case][release]));
                !known.breaks_a_law() && known.accounts_for(sides)
            }
        }
    }
}

pub static SIGHTINGS: LazyLock<Vec<Sighting>> =
    LazyLock::new(|| RECORDED.par_iter().flat_map_iter(|(case, recorded)| sightings(case, recorded)).collect());

/// Each release with the next of its product, and the newest OpenTofu with the newest Terraform.
fn steps() -> impl Iterator<Item = (&'static Release, &'static Release)> {
    let newest = |product| OBSERVED_RELEASES.iter().rfind(|release| release.product() == product).unwrap();
    let neighbours = OBSERVED_RELEASES.iter().tuple_windows();
    neighbours
        .filter(|(one, next): &(&Release, &Release)| one.product() == next.product())
        .chain([(newest(Product::OpenTofu), newest(Product::Terraform))])
}

fn sightings(case: &'static str, recorded: &'static Recorded) -> Vec<Sighting> {
    let mut found = Vec::new();
    for (release, evaluation) in recorded {
        found.extend(breaches(evaluation).into_iter().map(|breach| {
            let known = Known::behind_breach(release, evaluation, breach.sign);
            Sighting { case, release, what: breach.sign.to_string(), compared_with: None, known }
        }));
    }
    for (release, next) in steps().filter(|(one, next)| differ(&recorded[*one], &recorded[*next])) {
        let change = recorded[release].first_difference(&recorded[next]);
        let change = change.and_then(|(_, before, after)| Change::between(after, before));
        let what = format!("{} compared with {next}", change.map_or("a change".to_owned(), |it| it.to_string()));
        let known = Known::behind_difference([(release, &recorded[release]), (next, &recorded[next])]);
        found.push(Sighting { case, release, what, compared_with: Some(next), known });
    }
    found
}

#[track_caller]
fn assert_none(problems: impl Iterator<Item = String>) {
    let problems = problems.collect_vec();
    assert!(problems.is_empty(), "{} in all:\n{}", problems.len(), problems.iter().take(MOST_LISTED).join("\n"));
}

fn unnamed(is_breach: bool) -> impl Iterator<Item = String> {
    let unnamed =
        SIGHTINGS.iter().filter(move |seen| seen.compared_with.is_none() == is_breach && seen.known.is_none());
    unnamed.map(|Sighting { case, release, what, .. }| format!("expressions/{case} on {release}: {what}"))
}

#[test]
fn every_case_has_a_current_golden_from_each_observed_release() {
    assert!(RECORDED.len() >= 5000, "there are only {} expressions", RECORDED.len());
    let reports = FILES.cases().into_iter().map(|entry| check_case(&entry, "cargo run -- check").unwrap().to_string());
    assert_none(reports.filter(|report| !report.is_empty()));
    let incomplete = RECORDED.iter().filter(|(_, recorded)| !recorded.keys().eq(OBSERVED_RELEASES.iter()));
    assert_none(incomplete.map(|(case, _)| format!("{case} has other releases than releases.txt")));
}

#[test]
fn every_broken_law_is_a_named_fault_or_hazard() {
    assert_none(unnamed(true));
}

#[test]
fn every_change_from_one_release_to_the_next_is_named() {
    assert_none(unnamed(false));
}

#[test]
fn the_matrix_has_a_name_for_every_cell_that_differs() {
    let unnamed = FILES.cases().into_par_iter().flat_map_iter(|entry| {
        let distinct = entry.goldens().iter().dedup_by(|(_, one), (_, next)| one == next);
        let unnamed = distinct.filter(move |(release, golden)| {
            entry.differences(release, &golden.answer).unwrap().iter().any(|name| name == UNNAMED_DIFFERENCE)
        });
        unnamed.map(move |(release, _)| format!("{} on {release}", entry.case.name))
    });
    assert_none(unnamed.collect::<Vec<_>>().into_iter());
}

#[test]
fn every_entry_is_shown_by_its_case() {
    let is_shown = |known: &Known| SIGHTINGS.iter().any(|seen| seen.case == known.case && seen.shows(known));
    let unshown = Known::all().iter().filter(|known| !is_shown(known));
    assert_none(unshown.map(|known| format!("{} does not show {}", known.case, known.name)));
}

/// A fault is seen on each release of its range. A difference is seen at each end of its range.
#[test]
fn no_range_is_wider_than_the_goldens_show() {
    let too_wide = Known::all().iter().filter_map(|known| {
        let mut unseen: Vec<_> = match known.kind {
            Kind::Fault | Kind::Hazard => OBSERVED_RELEASES.iter().filter(|release| known.includes(release)).collect(),
            Kind::Difference => {
                steps().filter(|(one, next)| known.includes(one) != known.includes(next)).map(|(one, _)| one).collect()
            }
        };
        unseen.retain(|release| !SIGHTINGS.iter().any(|seen| seen.release == *release && seen.shows(known)));
        (!unseen.is_empty()).then(|| format!("{} is not seen at {}", known.name, unseen.iter().join(", ")))
    });
    assert_none(too_wide);
}

#[test]
fn names_are_unique_among_all_differences_and_faults() {
    let of_text = Difference::all().map(|difference| difference.name().to_owned());
    assert_none(Known::all().iter().map(|known| known.name.clone()).chain(of_text).duplicates());
}

#[test]
fn a_difference_says_what_the_releases_other_than_the_newest_do() {
    let newest = OBSERVED_RELEASES.iter().rfind(|release| release.product() == Product::Terraform).unwrap();
    let inverted = Known::all().iter().filter(|known| !known.breaks_a_law() && known.includes(newest));
    assert_none(inverted.map(|known| known.name.clone()));
}
