//! As much of the configuration language as is needed before any tool runs.

mod evaluate;
mod source;
mod syntax;

pub use evaluate::{Evaluator, Value};
pub use source::Source;
pub use syntax::Syntax;
