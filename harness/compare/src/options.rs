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
    /// Whether the first side is an earlier revision.
    pub has_base: bool,
    /// Whether the later sides take the newest providers and modules that they may.
    pub upgrades: bool,
    pub fails_on_changes: bool,
}
