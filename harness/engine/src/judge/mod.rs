//! The judge: runs cases on a printer, compares its answers with what is expected, and names the known causes.

mod baseline;
mod blame;
mod causes;
mod comparison;
mod groups;
mod leaks;
mod observation;
mod secrets;
mod surroundings;
mod transcripts;
mod whole_json;

pub use baseline::observe_against_baseline;
pub(crate) use blame::narrow_blame;
pub(crate) use causes::is_same_finding;
pub use causes::{Auditing, NamedFinding, audit_rendering, name_findings, name_predicted_findings, try_explain};
pub(crate) use comparison::with_other_variants;
pub use comparison::{Comparison, Mismatch, Standard, compare};
pub use observation::{Judged, Observation, observe, observe_until};
pub(crate) use secrets::Detector;
pub use secrets::Secret;
pub(crate) use surroundings::Surroundings;
