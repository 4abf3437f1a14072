//! What the crate does without a binary: reading expressions, judging outcomes, and generating.

mod generator;
mod laws;
mod reading;
