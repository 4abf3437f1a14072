//! The repository as it was at a revision, laid out in a temporary folder so that it can be read like the user's files.
//!
//! It has the revision's tracked files, and today's states, backend settings and ignored files. Links stand for what
//! is large or lies outside the repository. The tools never see this folder either, but copies of it.

mod backend;
mod git;

use std::fs;
use std::io::Read;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use planproof_binaries::Scratch;

use self::git::Repository;
use crate::configuration::is_too_broad;
use crate::copying::{below, copy_file, entries, is_download_folder, is_large, resolved};

/// The folder that stands for `/`. Its name tells a path of the base from a path of today.
const TOP: &str = "planproof.base";
/// A state says what it is within this many bytes.
const START_OF_A_STATE: u64 = 512;

pub struct Base {
    scratch: Scratch,
    repository: PathBuf,
}

/// The files that a side reads.
#[derive(Clone, Copy)]
pub enum Tree<'t> {
    Working,
    Base(&'t Base),
}

impl Base {
    /// `folders` are those from the command line.
    pub fn check_out(revision: &str, folders: &[PathBuf]) -> Result<Base> {
        let repositories: Vec<_> = folders.iter().map(|folder| Repository::around(folder)).try_collect()?;
        ensure!(repositories.iter().all_equal(), "--base needs all folders to be in one Git repository");
        let repository = repositories.first().context("--base needs a folder")?;
        let base = Base { scratch: Scratch::new()?, repository: repository.top.clone() };
        base.fill(repository, &repository.commit(revision)?)?;
        base.link(&repository.top.join(".git"))?;
        for folder in repository.top.ancestors().skip(1) {
            entries(folder).filter(|entry| !base.scratch.is_sibling(entry)).try_for_each(|entry| base.link(&entry))?;
            if is_too_broad(folder) {
                break;
            }
        }
        Ok(base)
    }

    /// Makes the root in today's `folder` plan against today's state, even if it had another backend.
    pub fn adopt_backend(&self, folder: &Path) -> Result<()> {
        let place = self.place_of(folder);
        if is_own_folder(&place) { backend::adopt(folder, &place) } else { Ok(()) }
    }

    fn fill(&self, repository: &Repository, commit: &str) -> Result<()> {
        let place = self.place_of(&repository.top);
        fs::create_dir_all(&place)?;
        repository.check_out(commit, &place)?;
        for (submodule, commit) in repository.submodules(commit)? {
            self.fill(&submodule, &submodule.commit(&commit)?)?;
        }
        for state in repository.changed_since(commit)?.iter().filter(|file| is_state(file)) {
            if self.make_folder_for(state)? {
                // It is not there if it is new.
                _ = fs::remove_file(self.place_of(state));
                self.add(state)?;
            }
        }
        repository.ignored()?.iter().try_for_each(|path| self.add(path))
    }

    /// Adds today's `path`, where the base has nothing of its own.
    fn add(&self, path: &Path) -> Result<()> {
        let place = self.place_of(path);
        // A lock file that is not committed may be the result of the upgrade.
        let is_left_out = is_download_folder(path) || path.ends_with(crate::dependencies::LOCK_FILE);
        if is_left_out || !path.exists() || !self.make_folder_for(path)? {
            Ok(())
        } else if path.is_symlink() || !place.exists() && is_large(path) {
            self.link(path)
        } else if path.is_dir() {
            entries(path).try_for_each(|entry| self.add(&entry))
        } else if path.is_file() && place.symlink_metadata().is_err() {
            copy_file(path, &place)
        } else {
            Ok(())
        }
    }

    fn link(&self, path: &Path) -> Result<()> {
        let place = self.place_of(path);
        if place.symlink_metadata().is_err() { Ok(symlink(path, place)?) } else { Ok(()) }
    }

    /// Returns false if a link or a file is in the way. To write through a link could change the user's files.
    fn make_folder_for(&self, path: &Path) -> Result<bool> {
        let folder = self.place_of(path.parent().unwrap_or(path));
        let is_free = folder.ancestors().find(|above| above.symlink_metadata().is_ok()).is_some_and(is_own_folder);
        is_free.then(|| fs::create_dir_all(&folder)).transpose()?;
        Ok(is_free)
    }

    fn place_of(&self, absolute: &Path) -> PathBuf {
        below(&self.scratch.path().join(TOP), absolute)
    }
}

impl Tree<'_> {
    /// Where this tree has what the user calls `path`.
    pub fn place_of(self, path: &Path) -> PathBuf {
        let Tree::Base(base) = self else { return path.to_owned() };
        let absolute = resolved(&std::env::current_dir().unwrap_or_default().join(path));
        let is_related = absolute.starts_with(&base.repository) || base.repository.starts_with(&absolute);
        if is_related { base.place_of(&absolute) } else { absolute }
    }
}

/// What the user calls `path`, which may be in the base.
pub fn users_path(path: &Path) -> PathBuf {
    top_of_base(path).and_then(|top| path.strip_prefix(top).ok()).map_or(path.into(), |rest| Path::new("/").join(rest))
}

/// If `path` is in the base, the folder that stands for `/` there.
pub fn top_of_base(path: &Path) -> Option<&Path> {
    path.ancestors().find(|above| above.ends_with(TOP))
}

fn is_own_folder(place: &Path) -> bool {
    place.is_dir() && place.canonicalize().is_ok_and(|real| real == place)
}

/// The `local` backend takes any name for its file.
fn is_state(file: &Path) -> bool {
    let mut start = String::new();
    let opened = file.is_file().then(|| fs::File::open(file).ok()).flatten();
    _ = opened.map(|opened| opened.take(START_OF_A_STATE).read_to_string(&mut start));
    file.extension().is_some_and(|extension| extension == "tfstate")
        || start.starts_with('{') && ["\"serial\"", "\"lineage\""].iter().all(|key| start.contains(key))
}
