//! Golden files on disk, and the lock that keeps two runs from losing each other's recordings.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use planproof_files::{MAX_FILE_BYTES, read_text, write_atomically};

use crate::golden::model::GoldenFile;

impl GoldenFile {
    /// A file that does not exist has no goldens.
    pub fn read(path: &Path) -> Result<GoldenFile> {
        if !path.try_exists()? {
            return Ok(GoldenFile::default());
        }
        read_text(path, MAX_FILE_BYTES)?.parse().with_context(|| path.display().to_string())
    }

    /// Applies `edit` to the file as it is on disk now, so that what another run has just written is kept. The caller
    /// holds the [`lock`].
    pub fn update(path: &Path, edit: impl FnOnce(&mut GoldenFile) -> Result<()>) -> Result<GoldenFile> {
        let stored = GoldenFile::read(path)?;
        let mut goldens = stored.clone();
        edit(&mut goldens)?;
        goldens.renew_header(&stored);
        if goldens != stored {
            write_atomically(path, goldens.to_string())?;
        }
        Ok(goldens)
    }
}

/// Waits until no other run is updating the goldens of the case file at `path`. Dropping the result unlocks it.
///
/// The lock is on the case file, because the golden file may not exist yet and is replaced at each write.
pub fn lock(path: &Path) -> Result<File> {
    let locked = File::open(path).and_then(|file| file.lock().map(|()| file));
    locked.with_context(|| format!("cannot lock {}", path.display()))
}
