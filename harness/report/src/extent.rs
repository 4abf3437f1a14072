//! Says where in the matrix something was seen, and how to see it again.

use std::collections::BTreeSet;

use itertools::Itertools;
use planproof_display::{counted, shell_word};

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
        let tool_and_version = |column: usize| self.releases[column].tool_and_version();
        let is_same_tool = |&left: &usize, &right: &usize| match (tool_and_version(left), tool_and_version(right)) {
            (Some((left_tool, _)), Some((right_tool, _))) => left + 1 == right && left_tool == right_tool,
            _ => false,
        };
        let run_in_words = |run: &[usize]| match (run, run.last().copied().and_then(tool_and_version)) {
            ([first, _, _, ..], Some((_, last))) => format!("{} to {last}", self.releases[*first].name),
            _ => run.iter().map(|&column| &self.releases[column].name).join(", "),
        };
        columns.iter().copied().collect_vec().chunk_by(is_same_tool).map(run_in_words).join(", ")
    }

    /// The command that runs one cell again.
    pub(crate) fn rerun(&self, case: &Case, column: usize) -> String {
        format!("{}{}", case.rerun, self.rerun_flags(column))
    }

    /// What to append to [`Case::rerun`] to run it on one release.
    pub(crate) fn rerun_flags(&self, column: usize) -> String {
        let baseline =
            self.baseline.iter().map(|baseline| format!(" --baseline {}", shell_word(&baseline.tool))).join("");
        format!(" --tool {}{baseline}", shell_word(&self.releases[column].tool))
    }
}

impl Release {
    /// A build has neither, because it is not the release whose version it gives and so belongs in no range.
    fn tool_and_version(&self) -> Option<(&str, &str)> {
        self.name.split_once('@').filter(|_| self.name == self.tool)
    }
}
