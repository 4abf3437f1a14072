//! Keeps a root's local states out of the sight of `init`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::files::entries;

const STATE: &str = "terraform.tfstate";
const WORKSPACES: &str = "terraform.tfstate.d";

/// When `init` sets up a backend anew and finds a local state, it wants to move that state there, and stops to ask.
pub struct StatesSetAside(Vec<PathBuf>);

impl StatesSetAside {
    /// `root` is a folder in a sandbox.
    pub fn of(root: &Path) -> Result<StatesSetAside> {
        let folders = entries(&root.join(WORKSPACES)).chain([root.to_owned()]);
        // Other plans share what a link leads to.
        let own = folders.filter(|folder| folder.canonicalize().is_ok_and(|real| real == *folder));
        let states: Vec<_> = own.map(|folder| folder.join(STATE)).filter(|state| state.is_file()).collect();
        states.iter().try_for_each(|state| fs::rename(state, aside(state)))?;
        Ok(StatesSetAside(states))
    }

    pub fn put_back(self) -> Result<()> {
        Ok(self.0.iter().try_for_each(|state| fs::rename(aside(state), state))?)
    }
}

fn aside(state: &Path) -> PathBuf {
    state.with_extension("set-aside")
}
