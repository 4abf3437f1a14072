//! What a plan's JSON does not say about its text.

use crate::Release;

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
#[must_use]
pub struct Options {
    pub(crate) target: Target,
    pub(crate) mode: Mode,
    pub(crate) color: bool,
    pub(crate) width: Option<usize>,
    pub(crate) in_automation: bool,
    pub(crate) errored: Option<bool>,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Target {
    #[default]
    FromPlan,
    Release(Release),
    Faithful,
}

impl Options {
    /// Prints as this release does, faults included.
    pub fn release(self, release: Release) -> Self {
        Options { target: Target::Release(release), ..self }
    }

    /// Prints in the newest Terraform's layout, with every known fault mended.
    pub fn faithful(self) -> Self {
        Options { target: Target::Faithful, ..self }
    }

    /// Sets the kind of plan.
    pub fn mode(self, mode: Mode) -> Self {
        Options { mode, ..self }
    }

    /// Says whether planning failed, which Terraform 1.5 and older leave out of the JSON.
    pub fn errored(self, errored: bool) -> Self {
        Options { errored: Some(errored), ..self }
    }

    /// Turns ANSI colour on or off.
    pub fn color(self, color: bool) -> Self {
        Options { color, ..self }
    }

    /// Wraps prose for a terminal of this many columns.
    pub fn width(self, columns: u16) -> Self {
        Options { width: Some(columns.into()), ..self }
    }

    /// Prints as with `TF_IN_AUTOMATION` set.
    pub fn in_automation(self, in_automation: bool) -> Self {
        Options { in_automation, ..self }
    }
}
