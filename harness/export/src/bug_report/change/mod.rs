//! Makes a bug report of a change to a resource or an output.
//!
//! The report needs only the binary if the symptom survives in `terraform_data` or an output (`built_in`). Otherwise
//! planproof serves the case's provider (`served`). What must survive is told by `evidence`.

mod built_in;
mod evidence;
mod report;
mod served;

pub use self::report::report_change;
pub use self::served::SERVED_NAME;
