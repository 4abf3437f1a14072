//! Internal to planproof: the audit as a gate in front of a merge.
//!
//! `planproof-audit` finds what a text gets wrong. This crate turns those findings into something to act on.
//!
//! - `examine` chooses the text and audits it, or finds that the release crashes;
//! - `naming` finds the known faults behind each finding, on `parts` of the plan that are cheap to print again;
//! - `cause` says what those faults mean for the user, and `excerpt` shows the printed lines beside the faithful ones;
//! - `accepting` marks what the accepted file lists, and `run` groups the rest into the problems of a `report`;
//! - `formats` write the report for a terminal, a program, a pull request or code scanning.

mod accepting;
mod cause;
mod examine;
mod excerpt;
mod formats;
mod naming;
mod parts;
mod report;
mod run;

pub use planproof_audit::Severity;

pub use self::examine::Text;
pub use self::formats::{github, json, markdown, sarif, text};
pub use self::report::Report;
pub use self::run::{Request, run};
