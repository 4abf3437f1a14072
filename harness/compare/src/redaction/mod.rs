//! Keeps secrets out of the results, even where a tool forgets to mark them.
//!
//! - `known` gathers them in the index of `planproof_plan`, and notes when that cannot be all of them;
//! - `declared` finds those that the configuration calls sensitive, and `states` those of the states that a root reads;
//! - `redactor` removes them, and withholds what might contain one that is not known.

mod declared;
mod known;
mod redactor;
mod states;

pub use known::{Inputs, Known};
pub use redactor::Redactor;
