//! `planproof audit`, as a pipeline calls it.

mod accepting;
mod action;
mod formats;
mod plans;
mod problems;
mod real_text;
mod released_files;
mod secrets;
#[path = "../support/mod.rs"]
mod support;
