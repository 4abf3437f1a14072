//! Lists the folders that have configuration files, and applies `--exclude` to them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use glob::{MatchOptions, Pattern};
use itertools::Itertools;
use planproof_sources::is_source_file;
use walkdir::WalkDir;

use super::unit::is_terragrunt_file;
use super::users_data::MODULE_LIST;
use super::variables::is_variables_file;
use crate::revision::{Tree, users_path};

/// A folder with configuration files.
pub struct Found {
    /// As the user would write it.
    pub path: PathBuf,
    /// The folder from the command line that it is in, as an absolute path.
    pub searched: PathBuf,
    pub is_named: bool,
    pub is_excluded: bool,
}

impl Found {
    /// That the repository is checked out under /home/me/modules does not count.
    pub fn is_among_modules(&self) -> bool {
        let searched = users_path(&self.searched);
        let outside = searched.parent().filter(|_| self.path.is_absolute());
        let path = outside.and_then(|outside| self.path.strip_prefix(outside).ok()).unwrap_or(&self.path);
        path.iter().any(|name| name == "modules")
    }
}

/// By absolute path. A top that is not in `tree` has none.
pub fn configuration_folders(
    tree: Tree<'_>,
    tops: &[PathBuf],
    excluded: &[String],
) -> Result<BTreeMap<PathBuf, Found>> {
    let excluded: Vec<_> = excluded.iter().map(|text| exclusion(text)).try_collect()?;
    let current = std::env::current_dir()?;
    let mut found = BTreeMap::new();
    for (top, place) in tops.iter().map(|top| (top, tree.place_of(top))).filter(|(_, place)| place.is_dir()) {
        for folder in folders_below(&place)? {
            let path: PathBuf = top.iter().chain(folder.strip_prefix(&place)?).collect();
            let is_excluded = excluded.iter().any(|pattern| excludes(pattern, &path, top, &current));
            let (searched, is_named) = (place.canonicalize()?, folder == place);
            let entry = found.entry(folder.canonicalize()?).or_insert(Found { path, searched, is_named, is_excluded });
            entry.is_named |= is_named;
        }
    }
    Ok(found)
}

/// `place` is where the user's `top` is.
pub fn check_folder(top: &Path, place: &Path) -> Result<()> {
    let metadata = place.metadata().with_context(|| format!("cannot read {}", top.display()))?;
    let remedy = if is_variables_file(top) {
        "put the pattern of --each-var-file in quotes, so that the shell does not expand it"
    } else {
        "give the folder that contains the configuration"
    };
    ensure!(metadata.is_dir(), "{} is not a folder; {remedy}", top.display());
    Ok(())
}

fn folders_below(top: &Path) -> Result<BTreeSet<PathBuf>> {
    let is_searched = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_data_folder = || entry.file_type().is_dir() && entry.path().join(MODULE_LIST).exists();
        entry.depth() == 0 || !(name.starts_with('.') || name == "node_modules" || is_data_folder())
    };
    let mut folders = BTreeSet::new();
    for entry in WalkDir::new(top).follow_links(true).into_iter().filter_entry(is_searched) {
        match entry {
            Ok(entry)
                if entry.file_type().is_file()
                    && (is_source_file(entry.path()) || is_terragrunt_file(entry.path())) =>
            {
                folders.extend(entry.path().parent().map(Path::to_owned));
            }
            // Links that dangle or loop hide no configuration. A folder that cannot be read may.
            Err(error) if !error.path().is_some_and(Path::is_symlink) => return Err(error.into()),
            _ => {}
        }
    }
    Ok(folders)
}

/// As in `.gitignore`, a pattern without a slash matches a folder of that name at any depth.
fn exclusion(text: &str) -> Result<Pattern> {
    let path = text.trim_end_matches("/**").trim_end_matches('/');
    let pattern = if text.trim_end_matches('/').contains('/') {
        path.trim_start_matches("./").to_owned()
    } else {
        format!("**/{path}")
    };
    Pattern::new(&pattern).with_context(|| format!("`--exclude {text}` is not a valid pattern"))
}

/// Whether `pattern` matches `path` or a folder above it. The pattern may start at `top`, the folder that was searched,
/// or at the current folder, or be written as `path` is.
fn excludes(pattern: &Pattern, path: &Path, top: &Path, current: &Path) -> bool {
    let without_dots = |path: &Path| path.components().filter(|step| *step != Component::CurDir).collect::<PathBuf>();
    let (path, top) = (without_dots(path), without_dots(top));
    // That the repository is checked out under /home/me/test must not exclude all of it for the pattern `test`.
    let is_outside = path.is_absolute() || path.starts_with("..");
    let written = path.ancestors().filter(|folder| !is_outside || folder.starts_with(&top));
    let relative = [&top, current].into_iter().filter_map(|base| path.strip_prefix(base).ok());
    let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
    let mut names = written.chain(relative.flat_map(Path::ancestors));
    names.any(|name| name.file_name().is_some() && pattern.matches_path_with(name, options))
}
