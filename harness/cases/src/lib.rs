//! What a case is: its model, its file format, its lowering to a plan, and ways to make and shrink one.
//! Internal to planproof.

mod awkward;
pub mod families;
mod format;
mod lower;
mod model;
pub mod random;
mod sections;
mod shrink;

pub use format::{MAX_CASE_FILE_BYTES, ParseError, ParsedCase, hcl, parse_cases, write_case, write_cases};
pub use lower::{Lowered, Obstacle, PROVIDER, complete, lower, lower_regardless, plain_json, stored_marks};
pub use model::{
    Case, Container, Drift, Field, Fields, Mistake, Output, Resource, Shape, Style, Subject, Value, canonical_number,
};
pub use sections::{Sections, case_id_in};
pub use shrink::{shrink, smaller_cases};
