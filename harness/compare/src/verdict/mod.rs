//! Gives a configuration its verdict, by comparing each tool's plan with the first tool's.

mod bisect;
mod changes;
mod comparing;
mod entry;
mod judge;
mod noise;
mod redactors;
mod side;
mod warnings;
mod wording;

pub use entry::{Entry, Failing, Message, PlanDifference, TextDifference, UncalledModule, Verdict};
pub use judge::{Judge, Judged};
