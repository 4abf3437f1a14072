//! What a plan's JSON does not say about its text.

use planproof_renderer::Target;

use crate::{Mode, Release};

/// How to print a plan. The default is what `show -no-color` of the plan's own release writes to a pipe.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options(pub(crate) planproof_renderer::Options);

impl Options {
    /// Prints as this release does, faults included.
    pub fn release(self, release: Release) -> Self {
        Options(planproof_renderer::Options { target: Target::Release(release.0), ..self.0 })
    }

    /// Prints in the newest Terraform's layout, with every known fault corrected.
    pub fn faithful(self) -> Self {
        Options(planproof_renderer::Options { target: Target::Faithful, ..self.0 })
    }

    /// Sets the kind of plan.
    pub fn mode(self, mode: Mode) -> Self {
        Options(planproof_renderer::Options { mode, ..self.0 })
    }

    /// Says whether planning failed, which Terraform 1.5 and older leave out of the JSON.
    pub fn errored(self, errored: bool) -> Self {
        Options(planproof_renderer::Options { errored: Some(errored), ..self.0 })
    }

    /// Turns ANSI colour on or off.
    pub fn color(self, color: bool) -> Self {
        Options(planproof_renderer::Options { color, ..self.0 })
    }

    /// Wraps prose for a terminal of this many columns.
    pub fn width(self, columns: u16) -> Self {
        Options(planproof_renderer::Options { width: Some(columns.into()), ..self.0 })
    }

    /// Prints as with `TF_IN_AUTOMATION` set.
    pub fn in_automation(self, in_automation: bool) -> Self {
        Options(planproof_renderer::Options { in_automation, ..self.0 })
    }
}
