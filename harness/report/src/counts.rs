//! Which cells pass, and how many.

use std::fmt;

use crate::model::{Cell, Finding, Outcome, Results};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl<Text> Cell<Text> {
    pub fn status(&self) -> Status {
        match self.outcome {
            _ if self.findings.iter().any(Finding::is_new) => Status::Failed,
            Outcome::Unexplained { .. } => Status::Failed,
            Outcome::Skipped { .. } | Outcome::Shown => Status::Skipped,
            Outcome::Same | Outcome::Differs { .. } | Outcome::Crashes { .. } => Status::Passed,
        }
    }
}

impl Results {
    pub fn counts(&self) -> Counts {
        let mut counts = Counts::default();
        for cell in self.cases.iter().flat_map(|case| &case.cells) {
            match cell.status() {
                Status::Passed => counts.passed += 1,
                Status::Failed => counts.failed += 1,
                Status::Skipped => counts.skipped += 1,
            }
        }
        counts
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
