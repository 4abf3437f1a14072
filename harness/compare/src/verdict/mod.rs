//! Gives a configuration its verdict, by comparing each tool's plan with the first tool's.

mod bisect;
mod changes;
mod comparing;
mod describing;
mod entry;
mod judge;
mod node;
mod noise;
mod side;
mod summary;
mod varying;
mod warnings;
mod wording;

pub use entry::{
    Entry, Failing, Message, PlanDifference, PlanSummary, TextDifference, UncalledModule, Verdict, VersionDifference,
};
pub use judge::{Judge, Judged};
