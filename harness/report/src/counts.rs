//! Which cells pass, and how many.

use std::fmt;

use itertools::Itertools;

use crate::model::{Cell, Finding, Outcome, Release, Results};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    Passed,
    Failed,
    Skipped,
}

/// Cells by status. Displays as `N passed, N failed`, and `, N skipped` if there are any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Counts {
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
}

/// A cell's outcome, once the audit's findings and the `--accepted` file have had their say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Failed,
    Accepted,
    Same,
    Differs,
    Crashes,
    Shown,
    Skipped,
}

impl<Text> Cell<Text> {
    pub fn status(&self) -> Status {
        match self.kind() {
            Kind::Failed => Status::Failed,
            Kind::Skipped | Kind::Shown => Status::Skipped,
            Kind::Accepted | Kind::Same | Kind::Differs | Kind::Crashes => Status::Passed,
        }
    }

    pub(crate) fn kind(&self) -> Kind {
        match self.outcome {
            _ if self.accepted => Kind::Accepted,
            _ if self.findings.iter().any(Finding::is_new) => Kind::Failed,
            Outcome::Unexplained { .. } => Kind::Failed,
            Outcome::Same => Kind::Same,
            Outcome::Differs { .. } => Kind::Differs,
            Outcome::Crashes { .. } => Kind::Crashes,
            Outcome::Shown => Kind::Shown,
            Outcome::Skipped { .. } => Kind::Skipped,
        }
    }
}

impl Results {
    pub fn counts(&self) -> Counts {
        let by_status = self.cells().counts_by(Cell::status);
        let count = |status| by_status.get(&status).copied().unwrap_or(0);
        Counts { passed: count(Status::Passed), failed: count(Status::Failed), skipped: count(Status::Skipped) }
    }

    /// How many of the cells that pass do so because the `--accepted` file lists their changes.
    pub fn accepted_cells(&self) -> usize {
        self.cells().filter(|cell| cell.accepted).count()
    }

    /// The binaries of which every cell was skipped.
    pub fn unjudged_releases(&self) -> impl Iterator<Item = &Release> {
        let is_unjudged = |column: usize| self.cases.iter().all(|case| case.cells[column].status() == Status::Skipped);
        self.releases.iter().enumerate().filter(move |&(column, _)| is_unjudged(column)).map(|(_, release)| release)
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.cases.iter().flat_map(|case| &case.cells)
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} passed, {} failed", self.passed, self.failed)?;
        if self.skipped > 0 {
            write!(f, ", {} skipped", self.skipped)?;
        }
        Ok(())
    }
}
