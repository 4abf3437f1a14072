//! Makes a real binary plan any case, through a provider that answers from the case itself.

mod batch;
mod configuration;
mod protocol;
mod script;
mod server;
mod splitting;
mod state;
mod wire;

pub use self::batch::{Outcome, Shown};
pub use self::splitting::plan_cases;
