//! Lifts `required_version` in the copy of a module.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::copying::Sandbox;

/// The constraint in the last override file replaces all others of its module, in every release. The user's files keep
/// their text, so the lines in diagnostics stay right.
const OVERRIDE_FILE: &str = "zz_planproof_override.tf";
const ANY_VERSION: &str = "terraform {\n  required_version = \">= 0\"\n}\n";

/// Leaves alone a `module` that is not one of the copies.
pub fn lift(sandbox: &Sandbox<'_>, module: &Path) -> Result<()> {
    let file = module.join(OVERRIDE_FILE);
    if sandbox.is_copy(module) && !file.exists() {
        fs::write(file, ANY_VERSION).context("cannot lift required_version")?;
    }
    Ok(())
}
