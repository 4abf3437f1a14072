//! Which of the user's files a root may use, and so which ones must be copied for it.

use std::collections::BTreeSet;
use std::env;
use std::path::{Component, Path, PathBuf};

use super::mentions::Mention;
use crate::revision::users_path;

/// Every path here is absolute, and leads through no symbolic link, though it may end in one.
#[derive(Debug, Default)]
pub struct Reach {
    /// The root's folder, its local modules, and the files and folders that they name.
    pub named: BTreeSet<PathBuf>,
    /// Folders above the root in which a computed path may lead anywhere.
    pub computed: BTreeSet<PathBuf>,
    /// The top of the repository. The small files and folders in it are copied even if nothing names them.
    pub project: PathBuf,
}

impl Reach {
    /// `searched` is the folder from the command line in which `root` was found.
    pub fn new(root: &Path, searched: &Path) -> Reach {
        let repository = root.ancestors().find(|folder| folder.join(".git").exists() && !is_too_broad(folder));
        let mut reach = Reach { project: repository.unwrap_or(root).to_owned(), ..Reach::default() };
        if repository.is_none() {
            let tops = [root.parent().map(Path::to_owned), Some(searched.to_owned()), env::current_dir().ok()];
            tops.iter().flatten().for_each(|top| reach.widen_project(top));
        }
        reach.named.insert(root.to_owned());
        reach
    }

    /// Adds what `mention` leads to, if it is a path from the folder `base`.
    pub fn add(&mut self, base: &Path, mention: &Mention) {
        let mut reached = base.to_owned();
        let mut is_missing = false;
        for step in Path::new(&mention.path).components() {
            let next = reached.join(step);
            if next.is_symlink() {
                self.named.insert(next.clone());
            }
            if step == Component::ParentDir && !base.starts_with(&reached) {
                // `a/../b` is only found if `a` exists.
                self.named.insert(reached.clone());
            }
            match next.canonicalize() {
                Ok(real) => reached = real,
                Err(_) => {
                    is_missing = true;
                    break;
                }
            }
        }
        if reached == base || is_too_broad(&reached) {
            return;
        }
        if !base.starts_with(&reached) {
            self.named.insert(reached);
        } else if !(is_missing && mention.is_complete) {
            self.widen_project(&reached);
            self.computed.insert(reached);
        }
    }

    pub fn add_whole_project(&mut self) {
        self.computed.insert(self.project.clone());
    }

    /// Makes `top` the top of the project, if it is above the present one.
    pub fn widen_project(&mut self, top: &Path) {
        if self.project.starts_with(top) && !is_too_broad(top) {
            self.project = top.to_owned();
        }
    }
}

/// Whether `folder` contains far more than a project, so that only the things in it that are named get copied.
pub fn is_too_broad(folder: &Path) -> bool {
    let folder = &*users_path(folder);
    let real = |path: PathBuf| path.canonicalize().ok();
    let is_above_home = env::home_dir().and_then(real).is_some_and(|home| home.starts_with(folder));
    let mut temporary = [env::temp_dir(), "/tmp".into()].into_iter().filter_map(real);
    let is_system = ["/dev", "/proc", "/sys"].iter().any(|top| folder.starts_with(top));
    folder.parent().is_none() || is_above_home || is_system || temporary.any(|path| path == folder)
}
