//! Internal to planproof: expressions as cases, and the laws that their results must obey.
//!
//! There is no evaluator here. A real binary is an [`Evaluator`], and this crate decides what to ask it and what its
//! answers mean.
//!
//! - `syntax` parses an expression, and a `query` puts it in a place;
//! - `outcome` is what a binary makes of a query, and `evaluation` adds the variants that the `laws` compare;
//! - `catalogue` lists the language, from which `families` make the corpus and `generate` makes the fuzzer's cases;
//! - `known` names the faults, hazards and differences that have been found;
//! - `case_file` reads and writes files of cases, and `locals` lays one out for a bug report;
//! - `survey` sets the evaluations of several releases side by side.

mod case_file;
mod catalogue;
mod evaluation;
mod evaluator;
pub mod families;
mod generate;
pub mod known;
mod laws;
mod locals;
mod other_secrets;
mod outcome;
mod query;
mod survey;
mod syntax;

pub use case_file::{ExpressionCase, has_expression_cases, read_cases, write_cases};
pub use catalogue::{Operation, unlisted_functions};
pub use evaluation::{Evaluation, Variant};
pub use evaluator::{Evaluator, evaluate, evaluate_on_all};
pub use generate::{MAX_GENERATED_LENGTH, generated_queries, smaller_queries};
pub use laws::{Breach, Law, Sign, breaches, differ};
pub use locals::WithLocals;
pub use outcome::{Message, Outcome, Type, Value};
pub use query::{EXAMPLE_FILES, Place, Query, UNKNOWN_ZERO, UNKNOWN_ZERO_DEFINITION};
pub use survey::{BrokenLaw, Survey, ToolResult, survey, surveys_as_json};
pub use syntax::{Expression, SyntaxError, unquote};
