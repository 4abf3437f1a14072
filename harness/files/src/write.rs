//! Replaces a file in one step.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// Replaces the file at `path`, so that a kill or a full disk leaves the old contents or the new.
///
/// The file keeps its permissions. A symbolic link stays a link, and its target is replaced.
pub fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    replace(path, contents.as_ref(), File::sync_all).with_context(|| format!("cannot write {}", path.display()))
}

/// Like [`write_atomically`], without waiting for the disk. It is for thousands of files that can be made again.
pub fn write_without_sync(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    replace(path, contents.as_ref(), |_| Ok(())).with_context(|| format!("cannot write {}", path.display()))
}

/// The file that writing to `path` changes. Unlike a canonical path, it need not exist yet.
pub fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = path.with_file_name(fs::read_link(&path)?);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

fn replace(path: &Path, contents: &[u8], finish: impl Fn(&File) -> io::Result<()>) -> io::Result<()> {
    let (old, path) = (fs::metadata(path).ok(), behind_links(path)?);
    // Renaming over a device such as /dev/null would remove it.
    let Some(folder) = path.parent().filter(|_| old.as_ref().is_none_or(|old| old.is_file())) else {
        return Err(io::Error::other("it is not an ordinary file"));
    };
    fs::create_dir_all(folder)?;
    // A temporary file is private by default; this one gets the permissions of any new file.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(contents)?;
    finish(file.as_file())?;
    file.persist(&path)?;
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::os::unix::net::UnixListener;

    use super::*;

    #[test]
    fn a_chain_of_links_stays_and_its_target_keeps_its_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second, target] = ["first", "second", "common/target"].map(|name| folder.path().join(name));
        symlink("second", &first).and_then(|()| symlink("common/target", &second)).unwrap();
        write_atomically(&first, "old").unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
        write_atomically(&first, "new").unwrap();
        assert!(first.is_symlink() && second.is_symlink());
        assert_eq!(fs::read_to_string(&target).unwrap(), "new");
        assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o600);
    }

    #[test]
    fn a_loop_and_what_is_no_file_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        let [circle, socket] = ["circle", "socket"].map(|name| folder.path().join(name));
        symlink("circle", &circle).and_then(|()| UnixListener::bind(&socket)).unwrap();
        assert!(format!("{:#}", write_atomically(&circle, "").unwrap_err()).contains("loop"));
        assert!(format!("{:#}", write_atomically(&socket, "").unwrap_err()).contains("not an ordinary file"));
    }
}
