//! Why a plan or a state cannot be rendered.

use planproof_plan::ReadError;
use planproof_releases::Release;

/// The message never quotes a value from the plan.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Input(#[from] ReadError),
    #[error(
        "{0} has an older renderer, which planproof does not model; \
         it covers Terraform from 1.4.0 and OpenTofu from 1.6.0"
    )]
    NotModelled(Release),
    #[error("planproof does not model how {0} prints a state; it covers Terraform from 1.4.6 and OpenTofu from 1.6.0")]
    StateNotModelled(Release),
}
