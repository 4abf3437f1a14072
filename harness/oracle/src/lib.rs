//! Internal to planproof: finding real binaries and making them plan a case.

mod cleanup;
pub mod process;
mod scratch;
mod tool;

pub use scratch::Scratch;
pub use tool::Tool;
