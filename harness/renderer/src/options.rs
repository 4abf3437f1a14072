//! What a plan's JSON does not say about its text.

use planproof_releases::Release;

/// The kind of plan, which its JSON does not record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    #[default]
    Normal,
    /// Made with `-destroy`.
    Destroy,
    /// Made with `-refresh-only`.
    RefreshOnly,
}

/// How to print a plan. The default is what `show -no-color` of the plan's own release writes to a pipe.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub target: Target,
    pub mode: Mode,
    pub color: bool,
    pub width: Option<usize>,
    pub in_automation: bool,
    pub errored: Option<bool>,
}

#[derive(Clone, Debug, Default)]
pub enum Target {
    #[default]
    FromPlan,
    Release(Release),
    Faithful,
}
