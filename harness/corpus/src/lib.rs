//! Internal to planproof: the corpus on disk. It finds cases, selects them by filter, and reads and writes goldens.

mod case_file;
mod consistency;
mod folder;
mod generated;
mod golden;
mod scenario;
mod selection;

pub use case_file::{CaseFile, Entry, FiledCase};
pub use folder::{Corpus, SCENARIOS};
pub use generated::write_families;
pub use golden::{Golden, GoldenFile, GoldenState, Provenance, lock};
pub use scenario::{StoredScenario, read_scenario};
pub use selection::Selection;
