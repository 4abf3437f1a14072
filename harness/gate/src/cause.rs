//! What the known faults behind a finding mean for a user of one release: the fix, the remedy and upstream's reports.

use itertools::Itertools;
use planproof_releases::{Behaviour, Difference, Release, Side};

/// One or more faults that must all be corrected for a finding to go. Nearly always there is one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cause {
    sides: Vec<Side>,
    /// The first later release that has none of the faults.
    pub fixed_in: Option<Release>,
}

/// A page about a fault on upstream's tracker.
pub struct Link {
    pub label: &'static str,
    pub url: &'static str,
}

impl Cause {
    /// There is none without `differences`.
    pub fn of(differences: &[Difference], behaviour: Behaviour, release: &Release) -> Option<Cause> {
        let mut sides = differences.iter().map(|difference| behaviour.side(*difference)).collect_vec();
        // A correction may need a newer layout to go with it, but that layout is not what is wrong.
        if sides.iter().any(|side| side.is_wrong()) {
            sides.retain(|side| side.is_wrong());
        }
        let fixes: Option<Vec<_>> = sides.iter().map(|side| side.fixed_in(release)).collect();
        (!sides.is_empty()).then(|| Cause { fixed_in: fixes.into_iter().flatten().max(), sides })
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.sides.iter().map(|side| side.name())
    }

    pub fn description(&self) -> String {
        self.sides.iter().map(|side| side.sentence()).join(" ")
    }

    pub fn remedy(&self) -> Option<String> {
        Some(self.sides.iter().filter_map(|side| side.remedy()).unique().join(" ")).filter(|all| !all.is_empty())
    }

    pub fn links(&self) -> Vec<Link> {
        let reports = self.sides.iter().filter_map(|side| side.upstream_report());
        let related = self.sides.iter().filter_map(|side| side.related_report());
        let reports = reports.map(|url| Link { label: "Upstream's report", url });
        let related = related.map(|url| Link { label: "A report of the same symptom", url });
        reports.chain(related).unique_by(|link| link.url).collect()
    }
}
