//! `planproof audit`, as a pipeline calls it.

mod accepting;
mod action;
mod formats;
mod logs;
mod plans;
mod problems;
mod real_text;
mod recipes;
mod released_files;
mod saved_plans;
mod secrets;
#[path = "../support/mod.rs"]
mod support;
