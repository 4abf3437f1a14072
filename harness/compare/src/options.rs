//! The choices that the user makes for a run.

use std::num::NonZeroUsize;

#[derive(Debug, Default)]
pub struct Options {
    /// How many commands may run at once.
    pub jobs: Option<NonZeroUsize>,
    pub ignores_required_version: bool,
    pub allows_remote: bool,
    /// Whether the results include the difference of the texts, and whole diagnostics.
    pub shows_diff: bool,
    pub bisects: bool,
}
