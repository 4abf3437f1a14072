//! Scenarios on disk: a folder each, under `corpus/scenarios/` or anywhere else, and their recorded transcripts.

mod first_recordings;
mod folders;
mod stored;

pub use self::folders::read_scenario;
pub(crate) use self::folders::{is_scenario_folder, orphaned_scenario_goldens};
pub use self::stored::StoredScenario;
