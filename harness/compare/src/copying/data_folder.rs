//! The `.terraform` folder of a plan in a sandbox.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::{Value, json};
use walkdir::WalkDir;

use super::files::{copy_file, entries};
use crate::configuration::{
    DEFAULT_DATA_FOLDER, MODULE_LIST, SAVED_BACKEND, SELECTED_WORKSPACE, users_data_folder, users_data_name,
};
use crate::dependencies::Dependencies;

const MODULES: &str = "modules";

pub struct DataFolder {
    /// The folder in which the tool runs.
    root: PathBuf,
    path: PathBuf,
}

impl DataFolder {
    pub fn of(root: &Path) -> DataFolder {
        DataFolder { root: root.to_owned(), path: root.join(DEFAULT_DATA_FOLDER) }
    }

    /// Copies what the user's last `init` in `users_root` left that says which state to plan against, or saves a
    /// download.
    pub fn fill_from(&self, users_root: &Path, with_saved_backend: bool) -> Result<()> {
        let users = users_data_folder(users_root);
        for name in [SELECTED_WORKSPACE, MODULES].into_iter().chain(with_saved_backend.then_some(SAVED_BACKEND)) {
            copy_without_links(&users.join(name), &self.path.join(name))?;
        }
        // `init` installs a module again if it is not in the list, as one behind a link of the user's must not be.
        self.move_modules(|folder| match folder.strip_prefix(users_data_name()).or(folder.strip_prefix(&users)) {
            Ok(inside) => Some(Path::new(DEFAULT_DATA_FOLDER).join(inside)),
            Err(_) => folder.is_relative().then(|| folder.to_owned()),
        })
    }

    /// `init` installs a module whose source is an absolute path as a link, through which a plan could write.
    pub fn replace_linked_modules(&self) -> Result<()> {
        for link in entries(&self.path.join(MODULES)).filter(|entry| entry.is_symlink()).collect::<Vec<_>>() {
            let target = link.canonicalize();
            fs::remove_file(&link)?;
            let Ok(target) = target else { continue };
            copy_without_links(&target, &link)?;
            // The list has the real folders of the local modules inside it.
            let copy = link.strip_prefix(&self.root)?;
            self.move_modules(|folder| {
                Some(folder.strip_prefix(&target).map_or(folder.into(), |inside| copy.join(inside)))
            })?;
        }
        Ok(())
    }

    /// Changes the folder of each module in the list. A module that gets none is taken off the list.
    fn move_modules(&self, new_folder: impl Fn(&Path) -> Option<PathBuf>) -> Result<()> {
        let mut list = self.json(MODULE_LIST).unwrap_or_default();
        let Some(modules) = list.get_mut("Modules").and_then(Value::as_array_mut) else { return Ok(()) };
        modules.retain_mut(|module| {
            let folder = module["Dir"].as_str().and_then(|folder| new_folder(Path::new(folder)));
            folder.map(|folder| module["Dir"] = folder.to_string_lossy().into()).is_some()
        });
        // The copy may be read-only, as the user's file was.
        fs::remove_file(self.path.join(MODULE_LIST))?;
        Ok(fs::write(self.path.join(MODULE_LIST), list.to_string())?)
    }

    /// The folder of every module that `init` has installed, whether local or downloaded.
    pub fn installed_modules(&self) -> Vec<PathBuf> {
        let list = self.json(MODULE_LIST).unwrap_or_default();
        let modules = list["Modules"].as_array().into_iter().flatten();
        modules.filter_map(|module| Some(self.root.join(module["Dir"].as_str()?))).collect()
    }

    /// Whether `init` has set up a backend that runs plans on another machine.
    pub fn has_remote_backend(&self) -> bool {
        self.json(SAVED_BACKEND)
            .is_some_and(|saved| matches!(saved["backend"]["type"].as_str(), Some("cloud" | "remote")))
    }

    /// Makes `init` forget its backend, and returns the settings that it had.
    pub fn take_saved_backend(&self) -> Result<Value> {
        let Some(mut saved) = self.json(SAVED_BACKEND) else { return Ok(json!({})) };
        fs::remove_file(self.path.join(SAVED_BACKEND))?;
        Ok(saved.pointer_mut("/backend/config").map_or(json!({}), Value::take))
    }

    /// `users_root` is the folder that this one's root is a copy of.
    pub fn dependencies(&self, users_root: &Path) -> Dependencies {
        Dependencies::installed_in(&self.path, &users_data_folder(users_root))
    }

    fn json(&self, name: &str) -> Option<Value> {
        serde_json::from_slice(&fs::read(self.path.join(name)).ok()?).ok()
    }
}

/// Copies what each link leads to in place of the link. The history of a downloaded module is of no use to a plan.
fn copy_without_links(from: &Path, to: &Path) -> Result<()> {
    let is_copied = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || ![".git", DEFAULT_DATA_FOLDER].iter().any(|name| entry.file_name() == *name)
    };
    // The errors are links that dangle or loop, and files that are not there.
    for entry in WalkDir::new(from).follow_links(true).into_iter().filter_entry(is_copied).flatten() {
        let place: PathBuf = to.iter().chain(entry.path().strip_prefix(from)?).collect();
        if entry.file_type().is_dir() {
            fs::create_dir_all(place)?;
        } else if entry.file_type().is_file() {
            fs::create_dir_all(place.parent().unwrap_or(to))?;
            copy_file(entry.path(), &place)?;
        }
    }
    Ok(())
}
