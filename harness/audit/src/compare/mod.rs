//! Compares each line of the text with the values that it stands for.
//!
//! A line makes claims: `+` that there was nothing before, no symbol that nothing changes, and a value that the plan
//! has that value. Leaving a value out claims that it does not change.

mod comparison;
mod counts;
mod describe;
mod digest;
mod elements;
mod lines;
mod members;
mod pool;
mod secrets;
mod strings;
mod unknown_blocks;

pub use comparison::Comparison;
