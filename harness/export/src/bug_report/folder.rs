//! Puts an example and its issue into a folder, and never over somebody's own files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use planproof_files::write_atomically;

use super::example::{Example, SCRIPT, SIGNATURE};
use super::issue::Issue;

/// The files that some reports have and others lack.
const OPTIONAL_FILES: [&str; 6] =
    ["terraform.tfstate", "before/main.tf", "case.hcl", "plan.json", "schema.json", "crash.txt"];

/// What the script in a report's folder was seen to do.
pub struct Reported {
    pub needs_planproof: bool,
    /// The crash or the kinds of finding, with their known faults. There are none if nothing is wrong with the text.
    pub symptoms: Vec<String>,
}

/// Fails unless `out` is new, empty or an earlier report. A report has a `main.tf` and a state, as a user's folder does.
pub fn check_folder(out: &Path) -> Result<()> {
    if !out.exists() {
        return Ok(());
    }
    let is_empty = fs::read_dir(out).with_context(|| format!("cannot write to {}", out.display()))?.next().is_none();
    let is_report = fs::read_to_string(out.join(SCRIPT)).is_ok_and(|script| script.lines().nth(1) == Some(SIGNATURE));
    ensure!(is_empty || is_report, "{} already has files in it; give a new folder with --out", out.display());
    Ok(())
}

/// Run the example first, with [`Example::run`]: the issue should quote what that printed.
pub fn write_report(out: &Path, example: &Example, issue: &Issue) -> Result<()> {
    check_folder(out)?;
    for earlier in OPTIONAL_FILES.map(|name| out.join(name)).iter().filter(|path| path.exists()) {
        fs::remove_file(earlier).with_context(|| format!("cannot replace {}", earlier.display()))?;
    }
    example.write(out)?;
    write_atomically(&out.join("README.md"), issue.markdown(example))
}
