//! The set of differences that a release has, and how to find the ones that matter to a result.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::listed::listed_releases;
use crate::name::{Product, Release};
use crate::side::Side;
use crate::table::{Difference, Kind};

/// A set of differences, with one bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Behaviour(u128);

const _: () = assert!(Difference::COUNT <= u128::BITS as usize, "the table is full: `Behaviour` needs more bits");

impl Behaviour {
    /// A release outside the table behaves as the nearest one in it.
    pub fn of(release: &Release) -> Behaviour {
        static LISTED: LazyLock<HashMap<Release, Behaviour>> = LazyLock::new(|| {
            listed_releases().map(|release| (release.clone(), Behaviour::read_from_table(&release))).collect()
        });
        LISTED.get(release).copied().unwrap_or_else(|| Behaviour::read_from_table(release))
    }

    fn read_from_table(release: &Release) -> Behaviour {
        let present = Difference::all().filter(|difference| difference.present().includes(release));
        present.fold(Behaviour(0), |behaviour, difference| behaviour.with(difference, true))
    }

    /// The newest Terraform, on the right side of every difference in the text that has a wrong side.
    pub fn faithful() -> Behaviour {
        static FAITHFUL: LazyLock<Behaviour> = LazyLock::new(|| {
            let in_the_text = Difference::all().filter(|difference| difference.kind() != Kind::Planning);
            let newest = Behaviour::of(&Release::newest(Product::Terraform));
            in_the_text
                .filter_map(Difference::wrong_side)
                .fold(newest, |behaviour, wrong| behaviour.with(wrong.difference, !wrong.is_present))
        });
        *FAITHFUL
    }

    pub fn has(self, difference: Difference) -> bool {
        self.0 >> difference.0 & 1 == 1
    }

    /// The side of `difference` that this behaviour is on. It has the sentence and the releases to show a user.
    pub fn side(self, difference: Difference) -> Side {
        Side { difference, is_present: self.has(difference) }
    }

    #[must_use]
    pub fn with(self, difference: Difference, present: bool) -> Behaviour {
        Behaviour(self.0 & !(1 << difference.0) | u128::from(present) << difference.0)
    }
}

/// Names the differences that account for `observe(from)` differing from `observe(to)`.
///
/// Switching just these differences to the side of `to` gives what `to` gives, and none of them can be left out.
/// [`Behaviour::side`] says what `from` or `to` does in each.
pub fn explain<T: PartialEq>(from: Behaviour, to: Behaviour, observe: impl Fn(Behaviour) -> T) -> Vec<Difference> {
    let target = observe(to);
    if observe(from) == target {
        return Vec::new();
    }
    let mut needed: Vec<_> =
        Difference::all().filter(|&difference| from.has(difference) != to.has(difference)).collect();
    let mut current = to;
    // Leaving one difference out can make another needless, so repeat until nothing more goes.
    loop {
        let count = needed.len();
        needed.retain(|&difference| {
            let spared = current.with(difference, from.has(difference));
            let is_needed = observe(spared) != target;
            if !is_needed {
                current = spared;
            }
            is_needed
        });
        if needed.len() == count {
            return needed;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_difference_has_a_bit_of_its_own() {
        for difference in Difference::all() {
            let alone = Behaviour(0).with(difference, true);
            assert_eq!(Difference::all().filter(|&other| alone.has(other)).collect::<Vec<_>>(), [difference]);
        }
    }

    #[test]
    fn a_build_without_a_version_is_judged_as_the_newest_release() {
        for product in Product::ALL {
            let (build, newest) = (Release::new(product, "v0.0.0-dev").unwrap(), Release::newest(product));
            assert_eq!(Behaviour::of(&build), Behaviour::of(&newest));
            assert!(build.is_modelled() && build.can_use_in_process_provider() && build > newest);
        }
    }
}
