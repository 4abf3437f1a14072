//! The two sides of a difference: the releases that have it, and the releases that do not.
//!
//! Whatever is said to a user about a difference is said about one side, so a sentence always describes the releases
//! that are named beside it.

use std::ops::Range;

use semver::Version;

use crate::name::{Product, Release};
use crate::table::{Difference, Wrong};

/// One of the two ways to behave that a difference tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Side {
    pub difference: Difference,
    /// Whether these are the releases that have the difference.
    pub is_present: bool,
}

const OPEN_END: Version = Version::new(u64::MAX, 0, 0);

impl Difference {
    /// The side of the releases that have this difference.
    pub fn present(self) -> Side {
        Side { difference: self, is_present: true }
    }

    /// The side of the releases that do not have this difference.
    pub fn absent(self) -> Side {
        Side { difference: self, is_present: false }
    }

    /// The side that hides, misstates or leaks something, or crashes. A mere change of wording or layout has none.
    pub fn wrong_side(self) -> Option<Side> {
        self.definition().wrong.map(|wrong| Side { difference: self, is_present: wrong == Wrong::With })
    }
}

impl Side {
    #[must_use]
    pub fn opposite(self) -> Side {
        Side { is_present: !self.is_present, ..self }
    }

    /// The name of the difference.
    pub fn name(self) -> &'static str {
        self.difference.name()
    }

    /// What the releases on this side do.
    pub fn sentence(self) -> &'static str {
        let definition = self.difference.definition();
        if self.is_present { definition.with } else { definition.without }
    }

    pub fn is_wrong(self) -> bool {
        self.difference.wrong_side() == Some(self)
    }

    /// What a user of these releases can do without upgrading. Every wrong side has a remedy, and no other side has.
    pub fn remedy(self) -> Option<&'static str> {
        self.difference.definition().remedy.filter(|_| self.is_wrong())
    }

    /// The address of upstream's report, if this side is wrong and a report of it is known.
    pub fn upstream_report(self) -> Option<&'static str> {
        self.difference.definition().report.filter(|_| self.is_wrong())
    }

    /// The address of a report of the same symptom, whose cause may be another.
    pub fn related_report(self) -> Option<&'static str> {
        self.difference.definition().related.filter(|_| self.is_wrong())
    }

    /// Whether `release` is on this side. A release newer than the table is on the side of the newest one in it.
    pub fn includes(self, release: &Release) -> bool {
        self.range_around(release).is_some()
    }

    /// The first release of the same product after `release` that is no longer on this side.
    ///
    /// There is none if no later release has left this side, or if `release` is not on it.
    pub fn fixed_in(self, release: &Release) -> Option<Release> {
        let end = self.range_around(release)?.end;
        (end != OPEN_END).then(|| Release::at(release.product(), end))
    }

    /// The releases on this side, in words: `1.9.0–1.9.5, OpenTofu 1.9.0+`. It is empty if there are none.
    pub fn releases_in_words(self) -> String {
        let in_words = |product| self.ranges(product).into_iter().map(move |range| range_in_words(product, &range));
        Product::ALL.into_iter().flat_map(in_words).collect::<Vec<_>>().join(", ")
    }

    fn range_around(self, release: &Release) -> Option<Range<Version>> {
        let version = release.nearest_modelled().final_version();
        self.ranges(release.product()).into_iter().find(|range| range.contains(&version))
    }

    fn ranges(self, product: Product) -> Vec<Range<Version>> {
        let definition = self.difference.definition();
        let written = if product == Product::Terraform { definition.terraform } else { definition.opentofu };
        let present = written.split_whitespace().map(|range| parse_range(product, range));
        if self.is_present {
            return present.collect();
        }
        let starts = [product.first_modelled()].into_iter().chain(present.clone().map(|range| range.end));
        let ends = present.map(|range| range.start).chain([OPEN_END]);
        starts.zip(ends).map(|(start, end)| start..end).filter(|range| !range.is_empty()).collect()
    }
}

fn parse_range(product: Product, range: &str) -> Range<Version> {
    let (start, end) = range.split_once("..").expect("every range in the table contains `..`");
    let bound = |text: &str| (!text.is_empty()).then(|| text.parse().expect("every version in the table is valid"));
    bound(start).unwrap_or(product.first_modelled())..bound(end).unwrap_or(OPEN_END)
}

fn range_in_words(product: Product, Range { start, end }: &Range<Version>) -> String {
    let prefix = if product == Product::OpenTofu { "OpenTofu " } else { "" };
    match end.patch {
        _ if *end == OPEN_END => format!("{prefix}{start}+"),
        0 => format!("{prefix}{start}–{}.{}.x", end.major, end.minor - 1),
        patch => format!("{prefix}{start}–{}.{}.{}", end.major, end.minor, patch - 1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::Kind;

    fn release(name: &str) -> Release {
        name.parse().unwrap()
    }

    #[test]
    fn a_sentence_describes_the_releases_beside_it() {
        let quoted = Difference::NULL_STRING_UNQUOTED.absent();
        assert_eq!(quoted.releases_in_words(), "1.4.0–1.4.5");
        assert!(quoted.sentence().contains("prints as `\"null\"`") && quoted.is_wrong());
        assert_eq!(quoted.opposite().releases_in_words(), "1.4.6+, OpenTofu 1.6.0+");
        assert!(quoted.opposite().sentence().contains("prints as `null`") && !quoted.opposite().is_wrong());
    }

    #[test]
    fn the_fix_is_the_next_release_of_the_same_product_that_leaves_the_side() {
        let fix = |side: Side, name| side.fixed_in(&release(name)).map(|fixed| fixed.to_string());
        let crash = Difference::NULL_TO_UNKNOWN_CRASH.present();
        assert_eq!(fix(crash, "terraform@1.5.7").as_deref(), Some("terraform@1.9.6"));
        assert_eq!(fix(crash, "terraform@1.9.6"), None);
        assert_eq!(fix(crash, "opentofu@1.9.1"), None);
        let fixed_on_each_branch = Difference::MISMATCHED_PATH_STEP.absent();
        assert_eq!(fix(fixed_on_each_branch, "opentofu@1.9.1").as_deref(), Some("opentofu@1.9.2"));
        assert_eq!(fix(fixed_on_each_branch, "opentofu@1.10.0").as_deref(), Some("opentofu@1.10.3"));
    }

    #[test]
    fn every_fault_is_wrong_and_only_a_wrong_side_has_a_remedy() {
        for difference in Difference::all() {
            assert!(difference.kind() != Kind::Fault || difference.present().is_wrong(), "{difference}");
            for side in [difference.present(), difference.absent()] {
                assert_eq!(side.remedy().is_some(), side.is_wrong(), "{difference}");
            }
        }
    }
}
