//! The kinds of case in a corpus. Each tells the judge how its cases are named, recorded and explained.

mod change;
mod expression;
mod predicted_json;
mod scenario;
mod stored_change;
mod suite;

pub use expression::{ExpressionEntry, UNNAMED_DIFFERENCE};
pub use scenario::{UNNAMED_SCENARIO_DIFFERENCE, named_causes};
pub(crate) use stored_change::OBSOLETE_OPEN_MARK;
pub use stored_change::bless;
pub use suite::{CorpusCase, Decision, Heading, Recording, Replay, Suite};
