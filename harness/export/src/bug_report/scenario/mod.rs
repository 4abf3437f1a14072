//! Makes a bug report of one law that a binary breaks on a scenario.

mod report;
mod script;

pub use self::report::report_scenario;
