//! Writes a folder for a bug report: the text of an issue, a configuration, and a script that shows the symptom.
//!
//! An [`Example`] is what runs, and an [`Issue`] is what is read. Neither knows which kind of case it came from, and
//! [`write_report`] puts them into a folder. `change` makes both for a change to a resource or an output, and
//! `expression` for an expression.

mod change;
mod example;
mod expression;
mod folder;
mod issue;

pub use self::change::{SERVED_NAME, report_change};
pub use self::example::{Example, File};
pub use self::expression::report_expression;
pub use self::folder::{Reported, check_folder, write_report};
pub use self::issue::{Issue, Section};
