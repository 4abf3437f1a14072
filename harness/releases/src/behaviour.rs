//! The set of rows that a release has.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::{Difference, Kind, Product, Release, listed_releases};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Behaviour(u128);

impl Behaviour {
    /// A release newer than the table behaves as the newest in it.
    pub fn of(release: &Release) -> Behaviour {
        static LISTED: LazyLock<HashMap<Release, Behaviour>> = LazyLock::new(|| {
            listed_releases().map(|release| (release.clone(), Behaviour::read_from_table(&release))).collect()
        });
        LISTED.get(release).copied().unwrap_or_else(|| Behaviour::read_from_table(release))
    }

    fn read_from_table(release: &Release) -> Behaviour {
        let applying = Difference::all().filter(|difference| difference.row().applies_to(release));
        applying.fold(Behaviour(0), |behaviour, difference| behaviour.with(difference, true))
    }

    /// The newest Terraform without its faults.
    pub fn faithful() -> Behaviour {
        let faults = Difference::all().filter(|difference| difference.row().kind == Kind::Fault);
        faults.fold(Behaviour::of(&Release::newest(Product::Terraform)), |newest, fault| newest.with(fault, false))
    }

    pub fn has(self, difference: Difference) -> bool {
        self.0 >> difference.0 & 1 == 1
    }

    #[must_use]
    pub fn with(self, difference: Difference, present: bool) -> Behaviour {
        Behaviour(self.0 & !(1 << difference.0) | u128::from(present) << difference.0)
    }
}

/// Names the rows that account for `observe(from)` differing from `observe(to)`.
///
/// Taking just these rows from `to` gives what `to` gives, and none of them can be spared.
pub fn explain<T: PartialEq>(from: Behaviour, to: Behaviour, observe: impl Fn(Behaviour) -> T) -> Vec<Difference> {
    let target = observe(to);
    if observe(from) == target {
        return Vec::new();
    }
    let mut needed: Vec<_> = Difference::all().filter(|&row| from.has(row) != to.has(row)).collect();
    let mut current = to;
    // Sparing one row can make another needless, so repeat until nothing more goes.
    loop {
        let count = needed.len();
        needed.retain(|&row| {
            let spared = current.with(row, from.has(row));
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
