//! The contents of a golden file, and the words of its format.

use std::collections::BTreeMap;

use planproof_cases::printer::Answer;
use planproof_releases::{Release, listed_edition};

pub(super) const HEADER: &str = "planproof golden ";
pub(super) const VERSION: &str = "1";
pub(super) const CASE_PREFIX: &str = "=== ";
pub(super) const RELEASES_PREFIX: &str = "--- ";
pub(super) const COLOUR_PREFIX: &str = "; colour ";

/// By case name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GoldenFile(pub BTreeMap<String, BTreeMap<Release, Golden>>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Golden {
    pub provenance: Provenance,
    pub answer: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provenance {
    Binary,
    Renderer,
}

impl GoldenFile {
    /// The edition of `releases.txt` that this file was last written with.
    ///
    /// A binary can be recorded before it is listed, but the renderer writes goldens only for listed releases.
    pub fn edition(&self) -> u32 {
        let from_renderer = self.0.values().flatten().filter(|(_, golden)| !golden.is_recorded());
        let mut releases: Vec<&Release> = from_renderer.map(|(release, _)| release).collect();
        releases.sort_unstable();
        releases.dedup();
        releases.into_iter().filter_map(listed_edition).max().unwrap_or(1)
    }
}

impl Golden {
    pub fn new(provenance: Provenance, answer: &Answer) -> Golden {
        Golden { provenance, answer: answer.as_golden() }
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
