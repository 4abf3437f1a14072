//! One thing to plan: a root folder, with one of its variables files if `--each-var-file` is given.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::EitherOrBoth;
use planproof_sources::source_files;
use walkdir::WalkDir;

use super::module::Module;
use super::reach::Reach;
use super::variables::is_variables_file;
use crate::arguments::Arguments;
use crate::revision::{Base, users_path};

/// How far below a folder its variables files are kept, as in `envs/prod/main.tfvars`.
const VARIABLES_FILES_DEPTH: usize = 3;

pub struct Roots {
    pub(crate) all: Vec<Root>,
    /// Has the files of the configurations that are the base's.
    pub(super) _base: Option<Base>,
}

/// What one entry of the results is about: a configuration of the base, of today, or of both.
pub struct Root(pub(super) EitherOrBoth<Configuration>);

pub struct Configuration {
    /// As the user would write it.
    pub(crate) path: PathBuf,
    /// Absolute, and free of symbolic links.
    pub(crate) folder: PathBuf,
    /// With `--each-var-file`, the file of this run.
    pub(crate) var_file: Option<PathBuf>,
    /// Whether the folder itself was on the command line.
    pub(crate) is_named: bool,
    /// Whether it is below a folder called `modules`.
    pub(crate) is_among_modules: bool,
    pub(crate) kind: Kind,
    /// Whether its files say that it has a `cloud` block or the `remote` backend.
    pub(crate) plans_remotely: bool,
    /// Whether it has a variable without a default that nothing gives a value.
    pub(crate) lacks_a_variable: bool,
    /// The local module that a Terragrunt unit plans.
    pub(crate) source: Option<PathBuf>,
    pub(crate) arguments: Arguments,
    /// Its workspace, and the variables files and backend settings that the options name.
    pub(crate) inputs: Vec<String>,
    /// The module in the folder, then every local module that it calls at any depth.
    pub(crate) modules: Vec<Arc<Module>>,
    pub(crate) reach: Reach,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// The tools plan it directly.
    Plain,
    TerragruntUnit,
    /// It cannot be planned safely, for this reason.
    Unsafe(String),
}

impl Roots {
    pub fn count(&self) -> usize {
        self.all.len()
    }
}

impl Root {
    pub fn at(&self, base: bool) -> Option<&Configuration> {
        if base { self.0.as_ref().left() } else { self.0.as_ref().right() }
    }

    pub fn latest(&self) -> &Configuration {
        self.0.as_ref().reduce(|_, today| today)
    }

    pub fn configurations(&self) -> impl Iterator<Item = &Configuration> {
        [true, false].into_iter().filter_map(|base| self.at(base))
    }
}

impl Configuration {
    /// The user's file that a tool means by `file`, relative to the root's folder.
    pub(crate) fn users_file(&self, file: &str) -> String {
        // Terragrunt plans a copy of the source, with the unit's own files put on top.
        let in_source = self.source.as_ref().map(|source| source.join(file));
        let absolute = match in_source.filter(|in_source| in_source.exists() && !self.folder.join(file).exists()) {
            Some(in_source) => in_source,
            None if Path::new(file).is_absolute() => file.into(),
            None => return file.to_owned(),
        };
        let (folder, absolute) = (users_path(&self.folder), users_path(&absolute));
        let shared = folder.iter().zip(&absolute).take_while(|(ours, its)| ours == its).count();
        let up = folder.iter().skip(shared).map(|_| "..".as_ref());
        up.chain(absolute.iter().skip(shared)).collect::<PathBuf>().display().to_string()
    }

    /// Whether it is a root even if another folder calls it, as the set-up of a test may.
    pub(crate) fn is_declared_root(&self) -> bool {
        self.is_named || self.modules[0].backend.is_some() || has_state_or_variables(&self.folder)
    }

    /// Whether it may be a module that nothing calls. Anywhere else, a folder that lacks a variable may be a root
    /// whose pipeline gives it one.
    pub(crate) fn may_be_a_module(&self) -> bool {
        self.is_among_modules && self.kind == Kind::Plain && !self.is_declared_root()
    }
}

fn has_state_or_variables(folder: &Path) -> bool {
    // A module's examples and tests have variables files of their own, and so has any configuration inside it.
    let is_searched = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_anothers = || {
            ["example", "test", "."].iter().any(|start| name.starts_with(start))
                || !source_files(entry.path()).is_empty()
        };
        entry.depth() == 0 || !entry.file_type().is_dir() || !is_anothers()
    };
    let mut entries =
        WalkDir::new(folder).max_depth(VARIABLES_FILES_DEPTH).into_iter().filter_entry(is_searched).flatten();
    entries.any(|entry| is_variables_file(entry.path()) || entry.file_name() == "terraform.tfstate")
}
