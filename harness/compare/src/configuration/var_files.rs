//! Finds the files that `--each-var-file` means for each root.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use glob::{MatchOptions, Pattern};

use crate::revision::Tree;

pub struct VarFiles {
    pattern: String,
    /// The absolute folders of all configurations.
    folders: BTreeSet<PathBuf>,
    /// The matches in the current folder. Each comes with the configuration that it is in, if it is in one.
    here: Vec<(PathBuf, Option<PathBuf>)>,
}

impl VarFiles {
    pub fn new(tree: Tree<'_>, pattern: &str, folders: BTreeSet<PathBuf>) -> Result<VarFiles> {
        let start = Path::new(if Path::new(pattern).is_absolute() { "/" } else { "." });
        let place = tree.place_of(start);
        let with_owner = |file: PathBuf| {
            let owner = owner_of(&file, &folders);
            let inside = file.strip_prefix(&place).unwrap_or(&file);
            (if start.is_absolute() { start.join(inside) } else { inside.to_owned() }, owner)
        };
        let found = match tree {
            Tree::Working => matches(pattern)?,
            Tree::Base(_) => {
                matches(&format!("{}/{}", Pattern::escape(&place.to_string_lossy()), pattern.trim_start_matches('/')))?
            }
        };
        let here = found.into_iter().map(with_owner).collect();
        Ok(VarFiles { pattern: pattern.to_owned(), folders, here })
    }

    /// The matches in the root's folder, relative to it. If it has none, the matches in the current folder. A file that
    /// is in another configuration is that one's alone, unless the pattern climbs to it with `..`.
    pub fn of(&self, root: &Path) -> Result<Vec<PathBuf>> {
        if Path::new(&self.pattern).is_relative() {
            let mut inside = matches(&format!("{}/{}", Pattern::escape(&root.to_string_lossy()), self.pattern))?;
            let is_below = |owner: PathBuf| owner != root && owner.starts_with(root);
            inside.retain(|file| !owner_of(file, &self.folders).is_some_and(is_below));
            if !inside.is_empty() {
                return Ok(inside.iter().map(|file| file.strip_prefix(root).unwrap_or(file).to_owned()).collect());
            }
        }
        let shared = self.here.iter().filter(|(_, owner)| owner.as_deref().is_none_or(|owner| owner == root));
        Ok(shared.map(|(file, _)| file.clone()).collect())
    }
}

/// The innermost of `folders` that `file` is in.
fn owner_of(file: &Path, folders: &BTreeSet<PathBuf>) -> Option<PathBuf> {
    let folder = std::path::absolute(file).ok()?.parent()?.canonicalize().ok()?;
    folder.ancestors().find(|above| folders.contains(*above)).map(Path::to_owned)
}

fn matches(pattern: &str) -> Result<Vec<PathBuf>> {
    let options = MatchOptions { require_literal_leading_dot: true, ..MatchOptions::new() };
    let paths = glob::glob_with(pattern, options).context("the value of --each-var-file is not a valid pattern")?;
    let mut files = paths.collect::<Result<Vec<_>, _>>()?;
    files.retain(|path| path.is_file());
    Ok(files)
}
