//! Why a plan or a state cannot be rendered.

use planproof_plan::ReadError;
use planproof_releases::NotARelease;

/// Why a plan or a state cannot be rendered. The message never quotes a value from it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// What went wrong, for a program to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The first input is not the output of `show -json PLANFILE`.
    InvalidPlan,
    /// The second input is not the output of `providers schema -json`, or a schema in it is malformed.
    InvalidSchema,
    /// The schemas lack a type that the plan uses.
    MissingSchema,
    /// An input has a `format_version` that is newer than this library.
    NewerFormat,
    /// A value is nested more than 128 levels deep.
    TooDeep,
    /// The text is not the name of a release.
    InvalidRelease,
    /// The release is older than those that planproof models.
    ReleaseNotModelled,
    /// The first input is not the output of `show -json` for a state.
    InvalidState,
}

impl Error {
    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn not_a_release(error: NotARelease) -> Self {
        Error { kind: ErrorKind::InvalidRelease, message: error.to_string() }
    }

    pub(crate) fn in_plan(error: ReadError) -> Self {
        Error::reading(&error, ErrorKind::InvalidPlan)
    }

    pub(crate) fn in_state(error: ReadError) -> Self {
        Error::reading(&error, ErrorKind::InvalidState)
    }

    pub(crate) fn in_schema(error: ReadError) -> Self {
        Error::reading(&error, ErrorKind::InvalidSchema)
    }

    pub(crate) fn rendering(error: planproof_renderer::Error) -> Self {
        match error {
            planproof_renderer::Error::Input(error) => Error::in_plan(error),
            planproof_renderer::Error::NotModelled(_) | planproof_renderer::Error::StateNotModelled(_) => {
                Error { kind: ErrorKind::ReleaseNotModelled, message: error.to_string() }
            }
        }
    }

    /// `invalid` is the kind for an input that is not what it should be.
    fn reading(error: &ReadError, invalid: ErrorKind) -> Self {
        let kind = match error {
            ReadError::NewerFormat(_) => ErrorKind::NewerFormat,
            ReadError::TooDeep => ErrorKind::TooDeep,
            ReadError::MissingSchema { .. } => ErrorKind::MissingSchema,
            _ => invalid,
        };
        Error { kind, message: error.to_string() }
    }
}
