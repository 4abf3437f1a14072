//! Internal to planproof: hands cases to people who do not use planproof.
//!
//! - `json` writes the plan JSON and the schema that a release would write for a case;
//! - `fixtures` writes them, with the expected text and an index, for the authors of other programs;
//! - `bug_report` writes a folder that shows one case's symptom on a real binary, for its maintainers.

pub mod bug_report;
pub mod fixtures;
pub mod json;
