//! The contents of a golden file, and the words of its format.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use planproof_cases::printer::Answer;
use planproof_releases::Release;

pub(super) const HEADER: &str = "planproof golden ";
pub(super) const VERSION: &str = "2";
pub(super) const HEADER_RELEASES: &str = "releases:";
pub(super) const CASE_PREFIX: &str = "=== ";
pub(super) const RELEASES_PREFIX: &str = "--- ";
pub(super) const COLOUR_PREFIX: &str = "; colour ";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GoldenFile {
    /// By case name.
    pub cases: BTreeMap<String, BTreeMap<Release, Golden>>,
    /// The releases that every case had when the file was written, by which a lost golden is noticed.
    pub(super) releases: BTreeSet<Release>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Golden {
    pub provenance: Provenance,
    /// It is [`Answer::UNKNOWN`] in a golden that has only parts.
    pub answer: Answer,
    /// Further texts by their names, each kept byte for byte.
    pub parts: BTreeMap<String, Arc<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Provenance {
    Binary,
    Renderer,
}

/// Whether a case has the goldens that it should have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GoldenState {
    Current,
    /// The case can have none.
    OutsideCorpus,
    Absent,
    CaseEdited,
    Lacks(Vec<Release>),
}

impl GoldenState {
    pub fn lacking(missing: Vec<Release>) -> GoldenState {
        if missing.is_empty() { GoldenState::Current } else { GoldenState::Lacks(missing) }
    }
}

impl GoldenFile {
    pub fn releases(&self) -> &BTreeSet<Release> {
        &self.releases
    }

    /// The releases that the header names and the case `name` lacks.
    pub fn missing_releases(&self, name: &str) -> Vec<Release> {
        let has = |release: &Release| self.cases.get(name).is_some_and(|goldens| goldens.contains_key(release));
        self.releases.iter().filter(|release| !has(release)).cloned().collect()
    }

    /// Makes the header true of the cases. What a case of `earlier` had lost stays missing, and is not forgotten.
    pub(super) fn renew_header(&mut self, earlier: &GoldenFile) {
        let mut releases = earlier.releases.clone();
        releases.extend(self.cases.values().take(1).flat_map(BTreeMap::keys).cloned());
        releases.retain(|release| {
            let is_owed = |name: &String| earlier.releases.contains(release) && earlier.cases.contains_key(name);
            self.cases.iter().all(|(name, goldens)| goldens.contains_key(release) || is_owed(name))
        });
        self.releases = releases;
    }

    /// Gives a file of version 1 the releases that its header would name: those that all its cases have, and those
    /// that the renderer wrote for any, since it wrote them for all.
    pub(super) fn migrate_from_version_1(&mut self) {
        self.renew_header(&GoldenFile::default());
        let from_renderer = self.cases.values().flatten().filter(|(_, golden)| !golden.is_recorded());
        self.releases.extend(from_renderer.map(|(release, _)| release.clone()));
    }
}

impl Golden {
    pub fn new(provenance: Provenance, answer: &Answer) -> Golden {
        Golden { provenance, answer: answer.as_golden(), parts: BTreeMap::new() }
    }

    /// Whether a real binary printed it.
    pub fn is_recorded(&self) -> bool {
        self.provenance == Provenance::Binary
    }
}

impl Provenance {
    pub(super) const ALL: [Provenance; 2] = [Provenance::Binary, Provenance::Renderer];

    pub(super) fn words(self) -> &'static str {
        match self {
            Provenance::Binary => "recorded from ",
            Provenance::Renderer => "renderer only, not confirmed: ",
        }
    }
}
