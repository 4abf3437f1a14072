//! The files of one plan, which go when the plan has been compared.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use planproof_binaries::Scratch;

use super::files::{below, copy_file, entries, top_in};
use super::snapshot::Snapshot;
use crate::configuration::Configuration;
use crate::revision::top_of_base;

pub struct Sandbox<'s> {
    snapshot: &'s Snapshot,
    scratch: Scratch,
    top: PathBuf,
    /// What comes before the user's path in each path of the base, if the configuration is the base's.
    top_of_base: Option<PathBuf>,
}

impl<'s> Sandbox<'s> {
    pub fn new(snapshot: &'s Snapshot, configuration: &Configuration) -> Result<Self> {
        let scratch = Scratch::new()?;
        let top_of_base = top_of_base(&configuration.folder).map(Path::to_owned);
        let sandbox = Sandbox { snapshot, top: top_in(&scratch), top_of_base, scratch };
        sandbox
            .fill(&configuration.reach.named)
            .with_context(|| format!("cannot copy {} to a temporary folder", configuration.path.display()))?;
        Ok(sandbox)
    }

    /// Where the user's `path` is in the sandbox.
    pub fn place_of(&self, path: &Path) -> PathBuf {
        below(&self.top, path)
    }

    /// For files of our own, out of the configuration's sight.
    pub fn private_folder(&self) -> &Path {
        self.scratch.path()
    }

    /// Whether `path`, with its links followed, is one of the copies rather than a file of the user's.
    pub fn is_copy(&self, path: &Path) -> bool {
        path.canonicalize()
            .is_ok_and(|real| real.starts_with(self.scratch.path()) || real.starts_with(self.snapshot.top()))
    }

    /// Turns the copies' paths in a tool's output, such as `path.cwd`, back into the user's.
    pub fn restore_paths(&self, text: &str) -> String {
        let tops = [&*self.top, self.snapshot.top()].into_iter().chain(self.top_of_base.as_deref());
        tops.fold(text.to_owned(), |text, top| text.replace(&*top.to_string_lossy(), ""))
    }

    fn fill(&self, named: &BTreeSet<PathBuf>) -> Result<()> {
        let is_folder =
            |path: &&Path| self.snapshot.place_of(path).symlink_metadata().is_ok_and(|metadata| metadata.is_dir());
        // A folder sorts before what is in it.
        let folders: BTreeSet<&Path> = named.iter().flat_map(|path| path.ancestors()).filter(is_folder).collect();
        let mut copied_folders = BTreeSet::new();
        for folder in &folders {
            fs::create_dir_all(self.place_of(folder))?;
            let is_copied =
                named.contains(*folder) || folder.parent().is_some_and(|parent| copied_folders.contains(parent));
            copied_folders.extend(is_copied.then_some(*folder));
            for original in entries(&self.snapshot.place_of(folder)) {
                let path = folder.join(original.file_name().unwrap_or_default());
                if folders.contains(&*path) {
                    continue;
                }
                let is_wanted = named.contains(&path) || original.is_symlink();
                if is_wanted || (is_copied && !self.snapshot.is_large(&original)) {
                    copy_all(&original, &self.place_of(&path))?;
                } else {
                    symlink(&original, self.place_of(&path))?;
                }
            }
        }
        Ok(())
    }
}

/// Copies from the snapshot, whose links need no change.
fn copy_all(from: &Path, to: &Path) -> Result<()> {
    let metadata = match from.symlink_metadata() {
        // Another plan has removed a file of its own.
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        other => other?,
    };
    if metadata.is_symlink() {
        symlink(fs::read_link(from)?, to)?;
    } else if metadata.is_file() {
        copy_file(from, to)?;
    } else if metadata.is_dir() {
        fs::create_dir(to)?;
        entries(from).try_for_each(|entry| copy_all(&entry, &to.join(entry.file_name().unwrap_or_default())))?;
    }
    Ok(())
}
