//! Why a plan cannot be rendered.

use planproof_plan::ReadError;

use crate::Release;

/// Why a plan cannot be rendered. The message never quotes a value from the plan.
#[derive(Clone, Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Kind);

#[derive(Clone, Debug, thiserror::Error)]
enum Kind {
    #[error(transparent)]
    Input(ReadError),
    #[error("{0:?} is not a release; write it like terraform@1.9.2 or opentofu@1.11.5")]
    NotARelease(String),
    #[error(
        "{0} has an older renderer, which planproof does not model; \
         it covers Terraform from 1.4.0 and OpenTofu from 1.6.0"
    )]
    NotModelled(Release),
}

impl Error {
    pub(crate) fn input(error: ReadError) -> Self {
        Error(Kind::Input(error))
    }

    pub(crate) fn not_a_release(text: &str) -> Self {
        Error(Kind::NotARelease(text.to_owned()))
    }

    pub(crate) fn not_modelled(release: &Release) -> Self {
        Error(Kind::NotModelled(release.clone()))
    }
}
