//! What a case is: its model, its file format, the plan that a release makes of it, and ways to generate
//! and shrink one. Internal to planproof.

mod awkward;
pub mod configuration;
pub mod families;
mod format;
mod model;
mod predict;
pub mod printer;
pub mod random;
mod sections;
mod shrink;

pub use format::{MAX_CASE_FILE_BYTES, ParseError, ParsedCase, hcl, parse_cases, write_case, write_cases};
pub use model::{
    Case, Container, Drift, Field, Fields, Mistake, Output, Resource, Shape, Style, Subject, Value, canonical_number,
};
pub use predict::{
    NoPlan, PROVIDER, PredictedPlan, StateValues, complete, knows_write_only, plain_json, planned_values, predict_plan,
    predict_plan_regardless, prior_values, relevant_path, stored_marks,
};
pub use sections::{Sections, case_id_in};
pub use shrink::smaller_cases;
