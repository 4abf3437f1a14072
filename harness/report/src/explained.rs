//! What a run saw and had expected, grouped by behaviour: named differences, crashes, known faults and skips.

use std::hash::Hash;

use indexmap::IndexMap;
use itertools::Itertools;
use planproof_display::counted;

use crate::classes::finding_in_words;
use crate::extent::Extent;
use crate::model::{Cell, Outcome, Results, Side};

pub struct Section {
    pub heading: &'static str,
    /// What one entry is, for a sentence that only counts them.
    noun: &'static str,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub line: String,
    /// What the releases in question do, after their names.
    pub sentence: Option<String>,
}

impl Section {
    /// Such as `3 known faults`.
    pub fn count_in_words(&self) -> String {
        counted(self.entries.len(), self.noun)
    }
}

impl Results {
    /// The sections that have entries, each with the most widespread first.
    pub(crate) fn explained(&self) -> Vec<Section> {
        let sections = [
            Section { heading: "Named differences", noun: "named difference", entries: self.difference_entries() },
            Section { heading: "Crashes, as predicted", noun: "predicted panic", entries: self.crash_entries() },
            Section { heading: "Known faults", noun: "known fault", entries: self.fault_entries() },
            Section { heading: "Skipped", noun: "skip reason", entries: self.skip_entries() },
        ];
        sections.into_iter().filter(|section| !section.entries.is_empty()).collect()
    }

    fn difference_entries(&self) -> Vec<Entry> {
        let entry = |(name, extent): (&String, Extent)| {
            let known = self.differences.iter().find(|difference| difference.name == *name);
            let phrase = known.map_or_else(|| self.releases_in_words(&extent.releases), |known| known.phrase.clone());
            let sides = known.map_or(&[][..], |known| &known.sides);
            // A difference that no release is without can only have been seen in a crash.
            let side = sides
                .iter()
                .find(|side| !side.newest && !side.releases.is_empty())
                .or(sides.iter().find(|side| side.wrong));
            Entry {
                line: format!("{name}: {phrase}, {}", counted(extent.cases.len(), "case")),
                sentence: side.map(Side::in_words),
            }
        };
        self.group(|cell| cell.outcome.differences().iter().collect()).map(entry).collect()
    }

    fn crash_entries(&self) -> Vec<Entry> {
        let crashes = self.group(|cell| match &cell.outcome {
            Outcome::Crashes { difference, panic } => vec![(difference, panic)],
            _ => vec![],
        });
        let entry = |((name, panic), extent)| Entry {
            line: format!("{name}: {panic} ({})", self.extent_in_words(&extent)),
            sentence: None,
        };
        crashes.map(entry).collect()
    }

    fn fault_entries(&self) -> Vec<Entry> {
        let findings = || self.cells().flat_map(|cell| &cell.findings);
        let kinds = findings()
            .flat_map(|finding| finding.faults.iter().map(|name| (name, &finding.kind)))
            .unique()
            .into_group_map();
        let entry = |(name, extent): (&String, Extent)| {
            let known = self.faults.iter().find(|fault| fault.name == *name);
            let side = known.and_then(|known| known.sides.iter().find(|side| side.wrong));
            let kinds = kinds[name].iter().sorted().map(|kind| finding_in_words(kind)).join(" and ");
            Entry {
                line: format!("{name}: {kinds} in {}", self.extent_in_words(&extent)),
                sentence: side.map(Side::in_words),
            }
        };
        self.group(|cell| cell.findings.iter().flat_map(|finding| &finding.faults).collect()).map(entry).collect()
    }

    fn skip_entries(&self) -> Vec<Entry> {
        let entry =
            |(reason, extent)| Entry { line: format!("{reason} ({})", self.extent_in_words(&extent)), sentence: None };
        self.group(|cell| cell.outcome.skip_reason().into_iter().collect()).map(entry).collect()
    }

    /// The behaviours that `keys` finds in cells, the most widespread first.
    fn group<'a, Key: Ord + Hash>(
        &'a self,
        keys: impl Fn(&'a Cell) -> Vec<Key>,
    ) -> impl Iterator<Item = (Key, Extent)> {
        let mut groups: IndexMap<Key, Extent> = IndexMap::new();
        for (case_index, case) in self.cases.iter().enumerate() {
            for (column, cell) in case.cells.iter().enumerate() {
                for key in keys(cell) {
                    let extent = groups.entry(key).or_default();
                    extent.cases.insert(case_index);
                    extent.releases.insert(column);
                }
            }
        }
        groups.sorted_by(|a, a_extent, b, b_extent| (b_extent.cases.len(), a).cmp(&(a_extent.cases.len(), b)))
    }
}

impl Side {
    fn in_words(&self) -> String {
        if self.releases.is_empty() { self.sentence.clone() } else { format!("{}: {}", self.releases, self.sentence) }
    }
}
