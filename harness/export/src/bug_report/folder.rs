//! Puts an example and its issue into a folder, and never over somebody's own files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use planproof_cases::printer::digest;
use planproof_files::{ensure_replaceable, is_signed, signed, write_atomically};

use super::example::{Example, File, SCRIPT};
use super::issue::Issue;

/// Every file that a report can have, besides its script.
const FILES: [&str; 8] = [
    "README.md",
    "main.tf",
    "terraform.tfstate",
    "before/main.tf",
    "case.hcl",
    "plan.json",
    "schema.json",
    "crash.txt",
];

/// What the script in a report's folder was seen to do.
pub struct Reported {
    pub needs_planproof: bool,
    /// The crash or the kinds of finding, with their known faults. There are none if nothing is wrong with the text.
    pub symptoms: Vec<String>,
}

/// Fails unless `out` is new, empty or an earlier report that nobody has edited.
///
/// A report has a `main.tf` and a state, as a user's folder does, so its script lists what was written.
pub fn check_folder(out: &Path) -> Result<()> {
    if !out.exists() {
        return Ok(());
    }
    let is_empty = fs::read_dir(out).with_context(|| format!("cannot write to {}", out.display()))?.next().is_none();
    let script = fs::read_to_string(out.join(SCRIPT)).unwrap_or_default();
    ensure!(is_empty || is_signed(&script), "{} already has files in it; give a new folder with --out", out.display());
    FILES.iter().try_for_each(|name| ensure_replaceable(&out.join(name), |text| script.contains(&listing(name, text))))
}

/// Run the example first, with [`Example::run`]: the issue should quote what that printed.
pub fn write_report(out: &Path, example: &Example, issue: &Issue) -> Result<()> {
    check_folder(out)?;
    for earlier in FILES.map(|name| out.join(name)).iter().filter(|path| path.exists()) {
        fs::remove_file(earlier).with_context(|| format!("cannot replace {}", earlier.display()))?;
    }
    let readme = File::new("README.md", issue.markdown(example));
    let listed = example.files().chain([&readme]).map(|file| listing(file.name, &file.text)).join("");
    example.write(out, &signed(&format!("{}\n{listed}", example.script()?)))?;
    write_atomically(&out.join(readme.name), readme.text)
}

fn listing(name: &str, text: &str) -> String {
    format!("# planproof wrote {name}: {:08x}\n", digest(text))
}
