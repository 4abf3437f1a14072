//! Writes a folder for a bug report: the text of an issue, a configuration, and a script that shows the symptom.
//!
//! An `example` is what runs, and an `issue` is what is read. Neither knows which kind of case it came from, and
//! `folder` puts them together. `change`, `expression` and `scenario` make both for their kinds of case.

mod change;
mod example;
mod expression;
mod folder;
mod issue;
mod scenario;

pub use self::change::{SERVED_NAME, report_change};
pub use self::expression::report_expression;
pub use self::folder::Reported;
pub use self::scenario::report_scenario;
