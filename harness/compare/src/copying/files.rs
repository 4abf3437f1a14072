//! The operations on files that the snapshot and the sandboxes share.

use std::fs::{self, File, Permissions};
use std::io::ErrorKind;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use planproof_binaries::Scratch;
use walkdir::WalkDir;

/// A file or folder past either limit is large: it is copied only if it may be needed, and only once for the run.
const MAX_SMALL_ENTRIES: usize = 500;
const MAX_SMALL_BYTES: u64 = 16 << 20;
const LEVELS_ABOVE_TOP: usize = 16;
/// What Terraform and Terragrunt download. They make these folders anew in the copy.
const DOWNLOAD_FOLDERS: [&str; 2] = [".terraform", ".terragrunt-cache"];

/// The folder in `scratch` that stands for `/`. A path may have more `..` than it takes to reach `/`, where they do
/// nothing. Here they would lead out of the copy, so the top lies some levels down.
pub fn top_in(scratch: &Scratch) -> PathBuf {
    scratch.path().iter().chain(["_".as_ref(); LEVELS_ABOVE_TOP]).collect()
}

/// Where `absolute` is in the copy whose top is `top`.
pub fn below(top: &Path, absolute: &Path) -> PathBuf {
    top.join(absolute.strip_prefix("/").unwrap_or(absolute))
}

/// What is in `folder`. What we cannot read, the tools cannot read either.
pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

pub fn is_download_folder(path: &Path) -> bool {
    DOWNLOAD_FOLDERS.iter().any(|name| path.ends_with(name))
}

/// Git's stores of objects, which are large, and which Git can share with another repository without writing to them.
pub fn is_git_store(path: &Path) -> bool {
    let is_in_git_folder = || path.with_file_name("HEAD").is_file() && path.with_file_name("refs").is_dir();
    (path.ends_with("objects") || path.ends_with("lfs")) && is_in_git_folder()
}

#[derive(Clone, Copy, Default)]
pub struct Size {
    pub entries: usize,
    pub bytes: u64,
}

/// `None` if `path` is large. Looks at no more entries than it takes to know.
pub fn size_if_small(path: &Path) -> Option<Size> {
    let is_copied = |entry: &walkdir::DirEntry| !is_download_folder(entry.path()) && !is_git_store(entry.path());
    let mut size = Size::default();
    for entry in WalkDir::new(path).follow_root_links(false).into_iter().filter_entry(is_copied).flatten() {
        size.entries += 1;
        size.bytes += entry.metadata().map_or(0, |metadata| metadata.len());
        if size.entries > MAX_SMALL_ENTRIES || size.bytes > MAX_SMALL_BYTES {
            return None;
        }
    }
    Some(size)
}

pub fn is_large(path: &Path) -> bool {
    size_if_small(path).is_none()
}

/// `fs::copy` shares the file's blocks, copy-on-write, where the file system can: on Btrfs, XFS, ZFS and APFS.
pub fn copy_file(from: &Path, to: &Path) -> Result<()> {
    let copied = match fs::copy(from, to) {
        // The tool should be refused too, rather than plan as if the file were not there.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {
            File::create(to).and_then(|file| file.set_permissions(Permissions::from_mode(0o000)))
        }
        // A program may have removed it since its folder was listed.
        Err(error) if error.kind() == ErrorKind::NotFound && !from.exists() => Ok(()),
        other => other.map(drop),
    };
    copied.with_context(|| format!("cannot copy {} to a temporary folder", from.display()))
}
