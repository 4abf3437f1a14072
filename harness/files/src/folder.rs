//! Writes a folder of files that users may go on to edit, such as a scenario, and replaces only an unedited one.

use std::collections::BTreeMap;
use std::fs;
use std::hash::Hasher;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use fnv::FnvHasher;
use walkdir::WalkDir;

use crate::write::{behind_links, write_atomically};

/// Has the checksum of all the other files. They may be of kinds that can have no comment.
const CHECKSUM_FILE: &str = ".planproof";

/// Fails unless `folder` is absent, is empty, or is just as [`write_folder`] left it.
pub fn ensure_folder_replaceable(folder: &Path) -> Result<()> {
    if !folder.exists() || folder.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
        return Ok(());
    }
    let written = fs::read_to_string(folder.join(CHECKSUM_FILE)).ok();
    ensure!(
        written.is_some() && written == checksum(folder).ok(),
        "{} is not as planproof wrote it, so it is not replaced; remove it, or give another --out",
        folder.display()
    );
    Ok(())
}

/// Each file is given by its relative path. One that begins with `#!` can be run.
pub fn write_folder(folder: &Path, files: &BTreeMap<String, String>) -> Result<()> {
    ensure_folder_replaceable(folder)?;
    let write = || -> Result<()> {
        let folder = behind_links(folder)?;
        let parent = folder.parent().context("it is the root")?;
        fs::create_dir_all(parent)?;
        let scratch = tempfile::tempdir_in(parent)?;
        let new = scratch.path().join("new");
        for (name, text) in files {
            write_atomically(&new.join(name), text)?;
            #[cfg(unix)]
            if text.starts_with("#!") {
                fs::set_permissions(new.join(name), std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
            }
        }
        write_atomically(&new.join(CHECKSUM_FILE), checksum(&new)?)?;
        // The folder itself stays, since it may be somebody's working directory.
        fs::create_dir_all(&folder)?;
        for (from, to) in [(&folder, scratch.path().join("old")), (&new, folder.clone())] {
            fs::create_dir_all(&to)?;
            for entry in fs::read_dir(from)?.collect::<Result<Vec<_>, _>>()? {
                fs::rename(entry.path(), to.join(entry.file_name()))?;
            }
        }
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", folder.display()))
}

fn checksum(folder: &Path) -> Result<String> {
    let mut checksum = FnvHasher::default();
    for entry in WalkDir::new(folder).min_depth(1).sort_by_file_name() {
        let entry = entry?;
        let name = entry.path().strip_prefix(folder)?;
        if name != Path::new(CHECKSUM_FILE) {
            checksum.write(name.as_os_str().as_encoded_bytes());
            checksum.write(&if entry.file_type().is_file() { fs::read(entry.path())? } else { Vec::new() });
        }
    }
    Ok(format!("planproof may replace this folder until you change it: {:016x}\n", checksum.finish()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_replaced_whole_until_a_file_is_edited_or_added() {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("out");
        let one = |name: &str| BTreeMap::from([(name.to_owned(), "text".to_owned())]);
        for change in ["2/main.tf", "notes.txt"] {
            write_folder(&folder, &one("1/main.tf")).unwrap();
            write_folder(&folder, &one("2/main.tf")).unwrap();
            assert!(!folder.join("1").exists());
            fs::write(folder.join(change), "mine").unwrap();
            assert!(write_folder(&folder, &one("1/main.tf")).is_err());
            assert_eq!(fs::read_to_string(folder.join(change)).unwrap(), "mine");
            fs::remove_dir_all(&folder).unwrap();
        }
    }
}
