//! Lets an expression read the files in and around a module, from a folder that a binary may write to.
//!
//! Nothing that is planned there can write, so links to the user's files are safe. The few names that the binary itself
//! writes to get no link.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use planproof_sources::is_source_file;

use crate::Scratch;
use crate::workspace::PLAN_FILE;

/// What starts like these is the binary's own, or would make a version manager's shim run another release.
const LEFT_OUT: [&str; 11] = [
    PLAN_FILE,
    "crash.",
    "errored.tfstate",
    "terraform.tfstate",
    ".terraform",
    ".tofu",
    ".opentofu",
    ".tool-versions",
    ".mise",
    "mise.toml",
    "planproof.",
];

/// The folders above a module, each with links to all else that is in it.
pub struct Surroundings {
    _scratch: Scratch,
    /// Stands for the folder that the module is in.
    pub parent: PathBuf,
}

impl Surroundings {
    /// `module` is absolute, and free of symbolic links.
    pub fn of(module: &Path) -> Result<Surroundings> {
        let scratch = Scratch::new()?;
        let place_of = |folder: &Path| scratch.path().iter().chain(folder.iter().skip(1)).collect::<PathBuf>();
        let parent = place_of(module.parent().unwrap_or(module));
        fs::create_dir_all(&parent)?;
        module.ancestors().skip(1).try_for_each(|folder| link_entries(folder, &place_of(folder), |_| true))?;
        Ok(Surroundings { _scratch: scratch, parent })
    }
}

/// Gives `folder` all that is in `module` but for its configuration.
pub fn link_files_of(module: &Path, folder: &Path) -> Result<()> {
    link_entries(module, folder, |entry| !is_source_file(entry))
}

/// What we cannot list, an expression cannot list either.
fn link_entries(from: &Path, to: &Path, is_wanted: impl Fn(&Path) -> bool) -> Result<()> {
    for entry in fs::read_dir(from).into_iter().flatten().flatten() {
        let (name, place) = (entry.file_name(), to.join(entry.file_name()));
        let is_left_out = LEFT_OUT.iter().any(|start| name.to_string_lossy().starts_with(start));
        if !is_left_out && is_wanted(&entry.path()) && !place.exists() {
            #[cfg(unix)]
            std::os::unix::fs::symlink(entry.path(), place)?;
            #[cfg(not(unix))]
            anyhow::bail!(crate::NEEDS_UNIX);
        }
    }
    Ok(())
}
