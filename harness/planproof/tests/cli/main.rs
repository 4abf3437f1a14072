//! The program as its users run it, without any real binary.

mod accepting;
mod check;
mod export;
mod formats;
mod inputs;
mod interface;
mod matrix;
mod mutated_inputs;
mod planted;
mod saved_plans;
mod show;
#[path = "../support/mod.rs"]
mod support;
mod viewer;
