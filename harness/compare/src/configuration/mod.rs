//! Finds the root configurations under some folders.

mod module;
mod syntax;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use walkdir::WalkDir;

pub use module::{Module, Needs};
pub use syntax::Source;

/// A folder that can be planned.
pub struct Configuration {
    /// As the user would write it.
    pub path: PathBuf,
    /// The root module, then every local module that it calls at any depth.
    pub(crate) modules: Vec<Arc<Module>>,
}

impl Configuration {
    /// Absolute, and free of symbolic links.
    pub(crate) fn folder(&self) -> &Path {
        &self.modules[0].folder
    }

    pub(crate) fn needs(&self) -> Needs {
        self.modules.iter().map(|module| module.needs).max().unwrap_or_default()
    }
}

/// Every folder with configuration files that no other one calls as a module, in the order of their paths.
pub fn find_roots(folders: &[PathBuf]) -> Result<Vec<Configuration>> {
    let mut paths = BTreeMap::new();
    for folder in folders {
        for path in module_folders(folder)? {
            paths.entry(path.canonicalize()?).or_insert(path);
        }
    }
    ensure!(
        !paths.is_empty(),
        "found no configuration: there is no .tf, .tf.json or .tofu file under {}",
        folders.iter().map(|folder| folder.display()).join(", ")
    );

    let mut modules = Modules::default();
    let found: Vec<_> =
        paths.into_iter().map(|(folder, path)| Configuration { path, modules: modules.reached_from(folder) }).collect();
    let children = |configurations: &[Configuration]| -> BTreeSet<PathBuf> {
        configurations.iter().flat_map(|found| &found.modules[1..]).map(|module| module.folder.clone()).collect()
    };
    let called = children(&found);
    let (others, mut roots): (Vec<_>, Vec<_>) = found.into_iter().partition(|found| called.contains(found.folder()));
    // Modules that only call each other are a mistake that the tools should get to report.
    let called_by_roots = children(&roots);
    roots.extend(others.into_iter().filter(|other| !called_by_roots.contains(other.folder())));
    roots.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(roots)
}

fn module_folders(top: &Path) -> Result<BTreeSet<PathBuf>> {
    let metadata = top.metadata().with_context(|| format!("cannot read {}", top.display()))?;
    ensure!(metadata.is_dir(), "{} is not a folder; give the folder that holds the configuration", top.display());
    let is_searched = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "node_modules")
    };
    let mut folders = BTreeSet::new();
    for entry in WalkDir::new(top).follow_links(true).into_iter().filter_entry(is_searched) {
        match entry {
            Ok(entry) if entry.file_type().is_file() && module::is_source_file(entry.path()) => {
                folders.extend(entry.path().parent().map(Path::to_owned));
            }
            // Links that dangle or loop hide no configuration. A folder that cannot be read may.
            Err(error) if !error.path().is_some_and(Path::is_symlink) => return Err(error.into()),
            _ => {}
        }
    }
    Ok(folders)
}

/// Each folder is read once, however many configurations call it.
#[derive(Default)]
struct Modules(BTreeMap<PathBuf, Arc<Module>>);

impl Modules {
    fn reached_from(&mut self, root: PathBuf) -> Vec<Arc<Module>> {
        let mut seen = BTreeSet::from([root.clone()]);
        let (mut waiting, mut reached) = (vec![root], Vec::new());
        while let Some(folder) = waiting.pop() {
            let module = self.0.entry(folder).or_insert_with_key(|folder| Arc::new(Module::read(folder)));
            waiting.extend(module.children.iter().filter(|&child| seen.insert(child.clone())).cloned());
            reached.push(module.clone());
        }
        reached
    }
}
