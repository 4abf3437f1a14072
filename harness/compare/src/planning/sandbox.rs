//! A throwaway view of the file system, in which a tool can write without touching the user's files.
//!
//! A folder keeps its absolute path below the sandbox's top, so every relative path still works. The root module and
//! the local modules are copies. The folders above them are made afresh and filled with links to the originals.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use planproof_binaries::Scratch;
use walkdir::WalkDir;

use crate::configuration::Configuration;

/// Large, and not written to by a plan.
const LINKED_FOLDERS: [&str; 3] = [".git", "node_modules", ".terragrunt-cache"];
const DATA_FOLDER: &str = ".terraform";
/// What an earlier `init` left that says which state to plan against, or saves a download.
const KEPT_DATA: [&str; 3] = ["environment", "terraform.tfstate", "modules"];

pub struct Sandbox {
    scratch: Scratch,
    top: PathBuf,
    /// The copy of the root module.
    pub folder: PathBuf,
}

impl Sandbox {
    pub fn new(configuration: &Configuration) -> Result<Sandbox> {
        let scratch = Scratch::new()?;
        let top = scratch.path().join("files");
        let sandbox = Sandbox { folder: below(&top, configuration.folder()), top, scratch };
        Builder { sandbox: &sandbox, copied: BTreeSet::new(), links: BTreeMap::new() }
            .build(configuration)
            .with_context(|| format!("cannot copy {} to a temporary folder", configuration.path.display()))?;
        Ok(sandbox)
    }

    /// For files of our own, out of the configuration's sight.
    pub fn private_folder(&self) -> &Path {
        self.scratch.path()
    }

    /// Turns the sandbox's paths in a tool's output, such as `path.cwd`, back into the user's.
    pub fn restore_paths(&self, text: &str) -> String {
        text.replace(&*self.top.to_string_lossy(), "")
    }
}

fn below(top: &Path, absolute: &Path) -> PathBuf {
    top.join(absolute.strip_prefix("/").unwrap_or(absolute))
}

/// Paths here are the originals', and free of symbolic links.
struct Builder<'a> {
    sandbox: &'a Sandbox,
    /// Files, and folders whose every entry has been dealt with.
    copied: BTreeSet<PathBuf>,
    /// Made last, so that nothing is ever written through one.
    links: BTreeMap<PathBuf, PathBuf>,
}

impl Builder<'_> {
    fn build(mut self, configuration: &Configuration) -> Result<()> {
        let root = configuration.folder();
        let mut reached = Vec::new();
        for module in &configuration.modules {
            self.copy_tree(&module.folder)?;
            reached.push(module.folder.clone());
            // A data source may write there, as one that builds an archive does.
            let mentioned = module.outside_paths.iter().flat_map(|path| [module.folder.join(path), root.join(path)]);
            reached.extend(mentioned.filter_map(|path| path.ancestors().find_map(|path| path.canonicalize().ok())));
        }
        for kept in KEPT_DATA.map(|name| root.join(DATA_FOLDER).join(name)).iter().filter(|path| path.exists()) {
            self.copy_tree(kept)?;
        }
        for path in reached.iter().flat_map(|path| path.ancestors()).collect::<BTreeSet<_>>() {
            if path.is_dir() { self.open_folder(path)? } else { self.copy_tree(path)? }
        }
        for (path, target) in &self.links {
            let inside = self.inside(path);
            if !inside.exists() {
                symlink(target, inside)?;
            }
        }
        Ok(())
    }

    fn copy_tree(&mut self, top: &Path) -> Result<()> {
        fs::create_dir_all(self.inside(top.parent().unwrap_or(top)))?;
        let mut entries = WalkDir::new(top).into_iter();
        while let Some(entry) = entries.next() {
            // What we cannot read, the tool cannot either.
            let Ok(entry) = entry else { continue };
            let path = entry.path();
            let is_folder = entry.file_type().is_dir() || (entry.depth() == 0 && path.is_dir());
            let is_left_out = entry.depth() > 0 && (entry.file_name() == DATA_FOLDER || self.is_scratch(path));
            let is_linked = entry.depth() > 0 && LINKED_FOLDERS.iter().any(|name| entry.file_name() == *name);
            if is_linked {
                self.link(path);
            }
            if is_left_out || is_linked || !self.copied.insert(path.to_owned()) {
                if is_folder {
                    entries.skip_current_dir();
                }
            } else if is_folder {
                fs::create_dir_all(self.inside(path))?;
            } else if path.is_file() && fs::File::open(path).is_ok() {
                fs::copy(path, self.inside(path)).with_context(|| path.display().to_string())?;
            } else {
                self.link(path);
            }
        }
        Ok(())
    }

    /// Makes a folder of our own whose entries are links.
    fn open_folder(&mut self, folder: &Path) -> Result<()> {
        if !self.copied.contains(folder) {
            fs::create_dir_all(self.inside(folder))?;
            for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
                if !self.is_scratch(&path) {
                    self.link(&path);
                }
            }
        }
        Ok(())
    }

    /// A link of the user's leads to its target's place in the sandbox, which may be a copy.
    fn link(&mut self, path: &Path) {
        let target =
            if path.is_symlink() { path.canonicalize().map(|real| self.inside(&real)) } else { Ok(path.into()) };
        self.links.extend(target.map(|target| (path.to_owned(), target)));
    }

    fn is_scratch(&self, path: &Path) -> bool {
        self.sandbox.scratch.is_sibling(path)
    }

    fn inside(&self, path: &Path) -> PathBuf {
        below(&self.sandbox.top, path)
    }
}
