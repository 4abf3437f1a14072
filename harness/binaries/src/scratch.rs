//! A temporary folder that is removed even after Ctrl-C.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

#[cfg(unix)]
use crate::cleanup::leftovers;

const PREFIX: &str = "planproof.";

/// A temporary folder that only its owner can read, since plan files hold secrets.
#[derive(Debug)]
pub struct Scratch {
    path: PathBuf,
}

impl Scratch {
    pub fn new() -> Result<Scratch> {
        Scratch::inside(&std::env::temp_dir())
    }

    /// A scratch folder on the file system of `parent`, so that a finished file can be renamed into place.
    pub fn inside(parent: &Path) -> Result<Scratch> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        #[cfg(unix)]
        let mut leftovers = leftovers();
        let folder = parent
            .canonicalize()
            .and_then(|parent| builder.prefix(PREFIX).tempdir_in(parent))
            .with_context(|| format!("cannot make a temporary folder in {}", parent.display()))?;
        let path = folder.keep();
        #[cfg(unix)]
        leftovers.folders.insert(path.clone());
        Ok(Scratch { path })
    }

    /// Absolute, and free of symbolic links.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether `path` is this scratch folder or another.
    pub fn is_sibling(&self, path: &Path) -> bool {
        let has_our_name = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PREFIX));
        has_our_name && path.parent() == self.path.parent()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
        #[cfg(unix)]
        leftovers().folders.remove(&self.path);
    }
}
