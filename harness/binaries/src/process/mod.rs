//! Runs a program within limits of time and output, and leaves none of its processes behind.

#[cfg(unix)]
mod group;
mod limits;

use std::process::{Command, Stdio};

use anyhow::Result;
#[cfg(unix)]
pub use group::run_with_input;
pub use limits::{Limits, Output, Stopped, TIMEOUT_VARIABLE};

/// Runs `command` with no input, for at most two minutes.
pub fn run(command: &mut Command) -> Result<Output> {
    run_within(command, Limits::seconds(120)?)
}

pub fn run_within(command: &mut Command, limits: Limits) -> Result<Output> {
    run_with_input(command, Stdio::null(), limits)
}

#[cfg(not(unix))]
pub fn run_with_input(_: &mut Command, _: Stdio, _: Limits) -> Result<Output> {
    anyhow::bail!(crate::NEEDS_UNIX)
}
