//! The copy of the user's files that is made once for the run.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use itertools::Itertools;
use planproof_binaries::Scratch;

use super::files::{
    Size, below, copy_file, entries, is_download_folder, is_git_store, is_large, size_if_small, top_in,
};
use crate::configuration::{Configuration, is_too_broad, users_data_folder};

/// How much is copied in all of what merely lies near the roots.
const MAX_NEIGHBOURS: Size = Size { entries: 5_000, bytes: 128 << 20 };

pub struct Snapshot {
    scratch: Scratch,
    top: PathBuf,
    /// Whether each path that a sandbox has asked about is large.
    large: Mutex<BTreeMap<PathBuf, bool>>,
}

impl Snapshot {
    pub fn new(configurations: &[&Configuration]) -> Result<Snapshot> {
        let scratch = Scratch::new()?;
        let snapshot = Snapshot { top: top_in(&scratch), scratch, large: Mutex::default() };
        let data_folders =
            configurations.iter().map(|configuration| users_data_folder(&configuration.folder)).collect();
        let mut builder =
            Builder { snapshot: &snapshot, data_folders, done: BTreeSet::new(), link_targets: Vec::new() };

        for path in configurations.iter().flat_map(|configuration| &configuration.reach.named) {
            builder.copy_with_parents(path)?;
        }
        builder.copy_link_targets(|_| true)?;

        for folder in configurations.iter().flat_map(|configuration| &configuration.reach.computed) {
            builder.copy_with_parents(folder)?;
        }
        let above_roots = configurations.iter().flat_map(|Configuration { folder, reach, .. }| {
            folder.ancestors().skip(1).take_while(|above| above.starts_with(&reach.project))
        });
        builder.copy_small_entries(above_roots.collect())?;
        // These links are merely near a root, and may lead to a build cache or a package store.
        builder.copy_link_targets(|target| !is_large(target))?;
        Ok(snapshot)
    }

    pub(super) fn top(&self) -> &Path {
        &self.top
    }

    /// Where the user's `path` is in the snapshot.
    pub(super) fn place_of(&self, path: &Path) -> PathBuf {
        below(self.top(), path)
    }

    pub(super) fn is_large(&self, place: &Path) -> bool {
        let mut large = self.large.lock().unwrap_or_else(PoisonError::into_inner);
        *large.entry(place.to_owned()).or_insert_with(|| is_large(place))
    }
}

/// The paths here are the user's. They lead through no symbolic link, so nothing is ever written through one.
struct Builder<'b> {
    snapshot: &'b Snapshot,
    /// Each sandbox takes what it needs from these itself.
    data_folders: BTreeSet<PathBuf>,
    done: BTreeSet<PathBuf>,
    link_targets: Vec<PathBuf>,
}

impl Builder<'_> {
    fn copy_with_parents(&mut self, path: &Path) -> Result<()> {
        fs::create_dir_all(self.snapshot.place_of(path.parent().unwrap_or(path)))?;
        self.copy(path)
    }

    /// The deepest folders come first, because a path that we could not foresee most likely leads there.
    fn copy_small_entries(&mut self, folders: BTreeSet<&Path>) -> Result<()> {
        let mut copied = Size::default();
        let nearest_first = folders.into_iter().sorted_by_key(|folder| Reverse(folder.iter().count()));
        for entry in nearest_first.flat_map(|folder| entries(folder).sorted()) {
            if copied.entries > MAX_NEIGHBOURS.entries || copied.bytes > MAX_NEIGHBOURS.bytes {
                break;
            }
            if !self.done.contains(&entry)
                && !self.is_left_out(&entry)
                && let Some(size) = size_if_small(&entry)
            {
                copied = Size { entries: copied.entries + size.entries, bytes: copied.bytes + size.bytes };
                self.copy(&entry)?;
            }
        }
        Ok(())
    }

    fn copy(&mut self, path: &Path) -> Result<()> {
        let Ok(metadata) = path.symlink_metadata() else { return Ok(()) };
        if !self.done.insert(path.to_owned()) {
            return Ok(());
        }
        let place = self.snapshot.place_of(path);
        if metadata.is_symlink() {
            self.copy_link(path, &place)?;
        } else if metadata.is_file() {
            copy_file(path, &place)?;
        } else if is_git_store(path) {
            // An `external` program, or Terragrunt, may ask Git about the repository.
            fs::create_dir_all(place.join("info"))?;
            fs::write(place.join("info/alternates"), path.as_os_str().as_encoded_bytes())?;
        } else if metadata.is_dir() {
            fs::create_dir_all(place)?;
            for entry in entries(path) {
                if !self.is_left_out(&entry) {
                    self.copy(&entry)?;
                }
            }
        }
        Ok(())
    }

    /// The new link is relative, so that in a sandbox it leads to the sandbox's own copy of the target.
    fn copy_link(&mut self, link: &Path, place: &Path) -> Result<()> {
        let folder = link.parent().unwrap_or(link);
        let target = resolved(&folder.join(fs::read_link(link)?));
        if target == Path::new("/dev/null") {
            return Ok(symlink(target, place)?);
        }
        let up_to_top: PathBuf = folder.iter().skip(1).map(|_| Component::ParentDir).collect();
        symlink(below(&up_to_top, &target), place)?;
        self.link_targets.push(target);
        Ok(())
    }

    fn copy_link_targets(&mut self, is_wanted: impl Fn(&Path) -> bool) -> Result<()> {
        while let Some(target) = self.link_targets.pop() {
            let has_folder = target.parent().is_some_and(Path::is_dir);
            if has_folder && !self.done.contains(&target) && !is_too_broad(&target) && is_wanted(&target) {
                self.copy_with_parents(&target)?;
            }
        }
        Ok(())
    }

    fn is_left_out(&self, path: &Path) -> bool {
        is_download_folder(path) || self.data_folders.contains(path) || self.snapshot.scratch.is_sibling(path)
    }
}

/// `path` with its links followed and without `..`, even if its end does not exist yet.
pub fn resolved(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for step in path.components() {
        if step == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(step);
            resolved = resolved.canonicalize().unwrap_or(resolved);
        }
    }
    resolved
}
