//! The reasons why a real binary may print something other than the rendered text.

use std::fmt;

use planproof_releases::Release;

use crate::context::Crash;

/// A reason why the real binary may print something else. Its `Display` is one sentence, whose wording may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    kind: WarningKind,
    message: String,
}

/// What a [`Warning`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarningKind {
    /// No schema was given, so the structure of each resource was inferred from its values.
    InferredSchema,
    /// The plan's JSON does not say whether planning failed, and there are signs that it did.
    SeemsFailed,
    /// The release crashes on this plan. The text is what it should have printed.
    Crash,
    /// The release is newer than any that planproof knows, and was treated as the newest.
    NewerRelease,
    /// The plan does not name the release that made it, and was printed as the newest would print it.
    UnnamedRelease,
}

impl Warning {
    /// What the warning is about.
    pub fn kind(&self) -> WarningKind {
        self.kind
    }

    pub(crate) fn inferred_schema() -> Self {
        let message = "without a schema the structure is inferred, and blocks may print as attributes".to_owned();
        Warning { kind: WarningKind::InferredSchema, message }
    }

    pub(crate) fn seems_failed() -> Self {
        let message = "this plan seems to have failed, which its release does not record".to_owned();
        Warning { kind: WarningKind::SeemsFailed, message }
    }

    pub(crate) fn crash(crash: &Crash) -> Self {
        let (address, cause) = (crash.address.escape_debug(), crash.cause);
        let message = format!("this release crashes on {address} ({cause}); this is the text it should print");
        Warning { kind: WarningKind::Crash, message }
    }

    pub(crate) fn newer_release(release: &Release) -> Self {
        let newest = Release::newest(release.product());
        let message = format!("{release} is newer than any release known here, and is treated as {newest}");
        Warning { kind: WarningKind::NewerRelease, message }
    }

    pub(crate) fn unnamed_release(assumed: &Release) -> Self {
        let message = format!("the plan does not name its release, and is printed as {assumed}");
        Warning { kind: WarningKind::UnnamedRelease, message }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)
    }
}
