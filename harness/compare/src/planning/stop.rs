//! The ways in which an attempt can end without a plan.

use std::process::Command;

use planproof_binaries::Diagnostic;
use planproof_binaries::process::{self, Limits, Output, Stopped};

pub enum Stop {
    Refused(Refusal),
    /// It was not safe to go on, for this reason.
    Skipped(String),
    /// The fault is not the configuration's: a full disk, for instance. It ends the whole run.
    Fatal(anyhow::Error),
}

/// Why a tool cannot plan a configuration.
pub struct Refusal {
    pub step: &'static str,
    pub errors: Vec<Diagnostic>,
    pub cause: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// The tool says what is wrong.
    Errors,
    /// It crashed, or its answer is missing or cannot be read.
    Breakdown,
    /// It was stopped at a limit, so that it is no use to try it in another way.
    Limit,
}

impl Refusal {
    pub fn is_breakdown(&self) -> bool {
        self.cause != Cause::Errors
    }
}

impl Stop {
    pub fn refused(step: &'static str, errors: Vec<Diagnostic>) -> Stop {
        Stop::Refused(Refusal { step, errors, cause: Cause::Errors })
    }

    pub fn broken(step: &'static str, summary: &str) -> Stop {
        Stop::Refused(Refusal { step, errors: vec![Diagnostic::from_summary(summary)], cause: Cause::Breakdown })
    }
}

impl<E: Into<anyhow::Error>> From<E> for Stop {
    fn from(error: E) -> Stop {
        Stop::Fatal(error.into())
    }
}

/// Runs `command`. If it passes a limit, that is a failure of the configuration.
pub fn run_step(step: &'static str, command: &mut Command, limits: Limits) -> Result<Output, Stop> {
    process::run_within(command, limits).map_err(|error| match error.downcast_ref::<Stopped>() {
        Some(stopped) => {
            let errors = vec![Diagnostic::from_summary(&format!("The binary did not finish: {stopped}"))];
            Stop::Refused(Refusal { step, errors, cause: Cause::Limit })
        }
        None => Stop::Fatal(error),
    })
}
