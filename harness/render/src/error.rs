//! Why a plan cannot be rendered.

use planproof_releases::NotARelease;

/// Why a plan cannot be rendered. The message never quotes a value from the plan.
#[derive(Clone, Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Cause);

#[derive(Clone, Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    NotARelease(NotARelease),
    #[error(transparent)]
    Rendering(planproof_renderer::Error),
}

impl Error {
    pub(crate) fn not_a_release(error: NotARelease) -> Self {
        Error(Cause::NotARelease(error))
    }

    pub(crate) fn rendering(error: impl Into<planproof_renderer::Error>) -> Self {
        Error(Cause::Rendering(error.into()))
    }
}
