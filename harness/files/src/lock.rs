//! Lets one process at a time read, change and replace a file.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::write::behind_links;

/// Held until it is dropped. It locks a file beside the one that it guards, because that one is replaced meanwhile.
pub struct Lock {
    file: File,
    path: PathBuf,
}

impl Lock {
    /// Waits for any other holder. The system releases the lock of a process that is killed.
    pub fn on(guarded: &Path) -> Result<Lock> {
        let acquire = || -> io::Result<Lock> {
            let mut path = behind_links(guarded)?;
            path.as_mut_os_string().push(".planproof-lock");
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            loop {
                let file = File::options().write(true).create(true).truncate(false).open(&path)?;
                file.lock()?;
                if file.metadata()?.len() == 0 {
                    return Ok(Lock { file, path });
                }
                if fs::metadata(&path).is_ok_and(|present| present.len() > 0) {
                    return Err(io::Error::other(format!("{} is in the way", path.display())));
                }
            }
        };
        acquire().with_context(|| format!("cannot lock {}", guarded.display()))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Whoever waits for the removed file sees by its length that it must open a new one.
        let _ = fs::remove_file(&self.path).and_then(|()| self.file.set_len(1));
    }
}
