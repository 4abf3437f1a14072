//! The folder that contains `corpus/` and `golden/`, and how files in it are named.

use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;

pub(crate) const CASE_EXTENSION: &str = "hcl";
pub(crate) const GOLDEN_EXTENSION: &str = "txt";

pub const SCENARIOS: &str = "scenarios";
/// The subfolder for configuration cases, which are scenarios in an earlier form.
pub(crate) const CONFIGURATIONS: &str = "configurations";
/// The subfolders whose cases are not changes to a resource or an output.
const OTHER_KINDS: [&str; 3] = [SCENARIOS, CONFIGURATIONS, "expressions"];

/// A folder with `corpus/` and `golden/` in it.
#[derive(Clone, Debug)]
pub struct Corpus {
    root: PathBuf,
}

impl Corpus {
    pub fn at(root: impl Into<PathBuf>) -> Corpus {
        Corpus { root: root.into() }
    }

    /// The corpus of the current folder, or else of the nearest folder above it that has both cases and goldens.
    pub fn around_current_folder() -> Result<Option<Corpus>> {
        let here = Corpus::at("");
        // A new corpus has no goldens yet. A folder that is only called `corpus` has no cases.
        let is_case = |entry: walkdir::DirEntry| {
            entry.path().extension().is_some_and(|extension| extension == CASE_EXTENSION || extension == "tf")
        };
        if WalkDir::new(here.cases_folder()).into_iter().flatten().any(is_case) {
            return Ok(Some(here));
        }
        let depths = 0..std::env::current_dir()?.ancestors().count();
        let mut above = depths.map(|depth| Corpus::at(std::iter::repeat_n("..", depth).collect::<PathBuf>()));
        Ok(above.find(|corpus| corpus.cases_folder().is_dir() && corpus.goldens_folder().is_dir()))
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn cases_folder(&self) -> PathBuf {
        self.root.join("corpus")
    }

    pub fn goldens_folder(&self) -> PathBuf {
        self.root.join("golden")
    }
}

/// The names of the files with `extension` at any depth of `folder`, sorted. There are none if it does not exist.
pub(crate) fn names_under(folder: &Path, extension: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    if folder.exists() {
        let is_other_kind = |entry: &walkdir::DirEntry| {
            entry.depth() == 1 && OTHER_KINDS.iter().any(|subfolder| entry.file_name() == *subfolder)
        };
        for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(|entry| !is_other_kind(entry)) {
            names.extend(name_within(entry?.path(), folder, extension));
        }
    }
    Ok(names)
}

/// Like [`names_under`] for `subfolder` of `folder`, which ends with a `/` unless it is empty. Each name starts with it.
pub(crate) fn names_in_subfolder(folder: &Path, subfolder: &str, extension: &str) -> Result<Vec<String>> {
    Ok(names_under(&folder.join(subfolder), extension)?.iter().map(|name| format!("{subfolder}{name}")).collect())
}

/// A name has `/` between its parts on every platform, because a case's id is a digest of it.
pub(crate) fn name_within(path: &Path, folder: &Path, extension: &str) -> Option<String> {
    let name = path.strip_prefix(folder).ok()?.to_str()?.strip_suffix(extension)?.strip_suffix('.')?;
    Some(name.replace(std::path::MAIN_SEPARATOR, "/"))
}
