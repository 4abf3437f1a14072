//! Says where in the matrix something was seen, and how to see it again.

use std::collections::BTreeSet;

use itertools::Itertools;
use planproof_display::{counted, ranges_in_words, shell_word};

use crate::model::{Case, Release, Results};

/// Some cases and some releases, as indices.
#[derive(Default)]
pub struct Extent {
    pub cases: BTreeSet<usize>,
    pub releases: BTreeSet<usize>,
}

impl FromIterator<(usize, usize)> for Extent {
    fn from_iter<Cells: IntoIterator<Item = (usize, usize)>>(cells: Cells) -> Extent {
        let (cases, releases) = cells.into_iter().unzip();
        Extent { cases, releases }
    }
}

impl Results {
    /// Such as `2 cases on terraform@1.9.2`.
    pub(crate) fn extent_in_words(&self, extent: &Extent) -> String {
        format!("{} on {}", counted(extent.cases.len(), "case"), self.releases_in_words(&extent.releases))
    }

    /// Such as `terraform@1.5.7 to 1.9.2, opentofu@1.9.1`: neighbouring releases of one tool read as a range.
    pub(crate) fn releases_in_words(&self, columns: &BTreeSet<usize>) -> String {
        let releases = self.releases.iter().enumerate();
        ranges_in_words(releases.map(|(column, release)| (release.name.clone(), columns.contains(&column))))
    }

    /// The command that runs one cell again.
    pub(crate) fn rerun(&self, case: &Case, column: usize) -> String {
        format!("{}{}", case.cells[column].rerun.as_ref().unwrap_or(&case.rerun), self.rerun_flags(column))
    }

    /// What to append to [`Case::rerun`] to run it on one release.
    pub(crate) fn rerun_flags(&self, column: usize) -> String {
        if let Some(viewer) = &self.viewer {
            return format!(" -- {viewer}");
        }
        let baseline =
            self.baseline.iter().map(|baseline| format!(" --baseline {}", shell_word(&baseline.tool))).join("");
        format!(" --tool {}{baseline}", shell_word(&self.releases[column].tool))
    }
}

impl Release {
    /// Whether it was given by its path, and so may be anything that calls itself this version.
    pub(crate) fn is_build(&self) -> bool {
        self.name != self.tool
    }
}
