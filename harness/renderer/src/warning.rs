//! The reasons why a real binary may print something other than the rendered text.

use std::fmt;

use planproof_plan::Misfit;
use planproof_releases::Release;

use crate::context::Crash;

/// A reason why the real binary may print something else. Its `Display` is one sentence, whose wording may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    kind: WarningKind,
    message: String,
}

/// What a [`Warning`] is about. What is said here of a plan holds for a state too, where it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarningKind {
    /// No schema was given, so the structure of each resource was inferred from the plan.
    InferredSchema,
    /// The plan's JSON does not say whether planning failed, and there are signs that it did.
    SeemsFailed,
    /// The release crashes on this plan. The text is what it should have printed.
    Crash,
    /// The release is newer than any that planproof knows, and was treated as the newest.
    NewerRelease,
    /// The plan does not name the release that made it, and was printed as the newest would print it.
    UnnamedRelease,
    /// The plan is from a release older than those that planproof models, and was printed as the nearest of them.
    OlderRelease,
    /// The plan does not show whether Terraform or OpenTofu made it, and was printed as Terraform would print it.
    AssumedProduct,
    /// The plan is from before Terraform 0.15 and does not say what is sensitive, so more than the secrets may be hidden.
    NoSensitivityMarks,
    /// The plan has values that the schema lacks or gives another type. Their structure was inferred.
    SchemaMisfit,
    /// There was other text around the plan's JSON, such as a wrapper's log, and it was ignored.
    SurroundingText,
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
        let newest = release.nearest_modelled();
        let message = format!("{release} is newer than any release known here, and is treated as {newest}");
        Warning { kind: WarningKind::NewerRelease, message }
    }

    pub(crate) fn unnamed_release(input: &str, assumed: &Release) -> Self {
        let message = format!("the {input} does not name its release, and is printed as {assumed}");
        Warning { kind: WarningKind::UnnamedRelease, message }
    }

    pub(crate) fn older_release(release: &Release) -> Self {
        let nearest = release.nearest_modelled();
        let message = format!(
            "{release} is older than Terraform 1.4.0, the first release that planproof models, so the plan is printed \
             as {nearest}, the nearest in behaviour; the real text may differ"
        );
        Warning { kind: WarningKind::OlderRelease, message }
    }

    pub(crate) fn older_state(release: &Release, nearest: &Release) -> Self {
        let message = format!(
            "planproof does not model how {release} prints a state, so it is printed as {nearest}, the nearest in \
             behaviour; the real text may differ"
        );
        Warning { kind: WarningKind::OlderRelease, message }
    }

    pub(crate) fn withheld_from_state() -> Self {
        let message = "the JSON of this state does not mark all its sensitive values, so the values of its resources \
                       are withheld; give the schemas, and JSON that a current release has printed";
        Warning { kind: WarningKind::NoSensitivityMarks, message: message.to_owned() }
    }

    pub(crate) fn assumed_product(input: &str, assumed: &Release) -> Self {
        let message = format!(
            "the {input} does not show whether Terraform or OpenTofu made it, so {assumed} is assumed; if OpenTofu did, \
             print it as opentofu@{}",
            assumed.version()
        );
        Warning { kind: WarningKind::AssumedProduct, message }
    }

    pub(crate) fn no_sensitivity_marks(has_schemas: bool) -> Self {
        let consequence = if has_schemas {
            "what the schema or an output calls sensitive is hidden, and so is whatever may come from a sensitive variable"
        } else {
            "the values of its resources are withheld unless a schema says which of them are secrets"
        };
        let message =
            format!("a plan from before Terraform 0.15 records no marks on sensitive values, so {consequence}");
        Warning { kind: WarningKind::NoSensitivityMarks, message }
    }

    pub(crate) fn schema_misfit(input: &str, misfits: &[Misfit]) -> Option<Self> {
        let message = match misfits {
            [] => return None,
            [only] => only.sentence(input),
            [first, ..] => format!("{} ({} types do not fit)", first.sentence(input), misfits.len()),
        };
        Some(Warning { kind: WarningKind::SchemaMisfit, message })
    }

    pub(crate) fn surrounding_text(input: &str) -> Self {
        let message = format!("the text around the {input}'s JSON, such as a wrapper's log, is ignored");
        Warning { kind: WarningKind::SurroundingText, message }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)
    }
}
