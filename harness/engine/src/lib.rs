//! Internal to planproof: the judge, which decides whether two printers agree on a case, and the jobs built on it.
//!
//! The engine starts no process and prints nothing. A real binary is only one more
//! [`Printer`](planproof_cases::printer::Printer) that the caller passes in, so tests pass in fake ones.
//!
//! - `printers` are the two that need no binary: a modelled release, and a release's goldens;
//! - `judge` compares answers, and names the known differences behind what it sees;
//! - `kinds` tell the judge what is particular to each kind of case;
//! - `check`, `matrix`, `show`, `play` and `hunt` are the jobs.

pub mod check;
pub mod hunt;
mod judge;
mod kinds;
pub mod matrix;
pub mod play;
mod printers;
mod progress;
pub mod show;

pub use judge::{
    Auditing, Comparison, Judged, Mismatch, NamedFinding, Observation, Secret, Standard, audit_rendering, compare,
    name_findings, name_predicted_findings, observe, observe_against_baseline, observe_until, try_explain,
};
pub use kinds::{
    CorpusCase, Decision, ExpressionEntry, Heading, Recording, Replay, Suite, UNNAMED_DIFFERENCE,
    UNNAMED_SCENARIO_DIFFERENCE, bless, named_causes,
};
pub use printers::{Goldens, Model, RecordedPlan, expected_transcript, predict, render_transcript};
pub use progress::{Progress, Silent};
