//! Plans one configuration with one tool, in a sandbox.
//!
//! - `planner` has what the plans of a run share, and starts each `attempt`;
//! - `run` has the commands of an attempt, and `init` the one that may take several tries;
//! - `adjustments` are what a later side needs in order to be a fair match for the first;
//! - `terragrunt` prepares the folder in which a Terragrunt unit is planned;
//! - `pins` lifts `required_version`, and `provider_cache` shares the downloads of providers.

mod adjustments;
mod attempt;
mod candidate;
mod environment;
mod init;
mod pins;
mod planner;
mod provider_cache;
mod run;
mod stop;
mod terragrunt;

pub use adjustments::Adjustments;
pub use attempt::{Attempt, Planned};
pub use candidate::Candidate;
pub use planner::Planner;
pub use stop::Stop;
