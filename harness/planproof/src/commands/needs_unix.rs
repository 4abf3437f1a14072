//! Stands in for `compare` and `install` on a system that is not Unix, where their libraries do not build.

use std::ffi::OsString;

use anyhow::{Result, bail};
use planproof_binaries::NEEDS_UNIX;

use super::Verdict;

/// Needs Linux or macOS
#[derive(clap::Args)]
pub struct Args {
    #[arg(hide = true, allow_hyphen_values = true)]
    _ignored: Vec<OsString>,
}

impl Args {
    pub fn run(self) -> Result<Verdict> {
        bail!(NEEDS_UNIX)
    }
}
