//! The limits within which a program runs, and what comes of running it.

use std::process::ExitStatus;
use std::time::Duration;

use anyhow::{Result, bail};

/// Overrides every time limit, in seconds.
pub const TIMEOUT_VARIABLE: &str = "PLANPROOF_TIMEOUT";

/// What a program that ended by itself printed. Bytes that are not UTF-8 become U+FFFD.
#[derive(Debug)]
pub struct Output {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// For each of standard output and standard error.
    pub output_bytes: u64,
}

/// Why we killed a program. Tell it from other errors with `error.downcast_ref::<Stopped>()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stopped {
    #[error("it was stopped at the time limit of {} s (set {TIMEOUT_VARIABLE} to allow more seconds)", .0.as_secs_f64())]
    TimeLimit(Duration),
    #[error("it was stopped after printing more than the limit of {} MiB", .0 >> 20)]
    OutputLimit(u64),
}

impl Limits {
    /// `seconds`, unless the environment says otherwise, and 256 MiB of output.
    pub fn seconds(seconds: u64) -> Result<Limits> {
        let time = match std::env::var(TIMEOUT_VARIABLE).ok().filter(|text| !text.is_empty()) {
            None => Duration::from_secs(seconds),
            Some(text) => match text.parse().map(Duration::try_from_secs_f64) {
                Ok(Ok(time)) if !time.is_zero() => time,
                _ => bail!("{TIMEOUT_VARIABLE} must be a number of seconds above zero, not {text:?}"),
            },
        };
        Ok(Limits { time, output_bytes: 256 << 20 })
    }
}
