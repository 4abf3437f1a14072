//! Keeps secrets out of the results, even where a tool forgets to mark them.
//!
//! A plan's secrets come from the index in `planproof_plan`. A plan that fails has no JSON, so `known` adds what the
//! configuration, the variables, the state and the environment say.

mod known;
mod redactor;

pub use known::{Known, known_without_plan};
pub use redactor::Redactor;
