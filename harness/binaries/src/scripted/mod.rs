//! Makes a real binary plan any case, through a provider that answers from the case itself.

mod batch;
mod configuration;
pub(crate) mod protocol;
mod script;
mod server;
mod splitting;
mod state;
mod wire;

pub use self::batch::{Outcome, Shown};
pub(crate) use self::script::block as schema_block;
pub(crate) use self::server::{Answers, Call, Provider, Reply, unary};
pub use self::splitting::plan_cases;

/// Why `release` cannot use a provider that runs in our own process, if it cannot.
pub fn obstacle(release: &planproof_releases::Release) -> Option<&'static str> {
    (release.version().major == 0).then_some("planproof's providers need Terraform 1.0 or later")
}
