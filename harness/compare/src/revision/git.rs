//! Asks Git about the user's repository, with commands that write nothing to it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use planproof_binaries::Scratch;
use planproof_binaries::process::{self, Output};

use crate::copying::resolved;

/// Each of these would otherwise run a program of the user's, or write beside their index.
const SETTINGS: [&str; 4] =
    ["core.hooksPath=/dev/null", "core.fsmonitor=false", "core.splitIndex=false", "core.sparseCheckout=false"];
const MODE_OF_A_SUBMODULE: &str = "160000 commit ";

#[derive(PartialEq)]
pub struct Repository {
    /// The top of the working tree.
    pub top: PathBuf,
}

impl Repository {
    /// `folder` need not exist any more.
    pub fn around(folder: &Path) -> Result<Repository> {
        let absolute = resolved(&std::path::absolute(folder)?);
        let existing = absolute.ancestors().find(|above| above.is_dir()).unwrap_or(&absolute);
        let top = printed(Repository { top: existing.to_owned() }.git().args(["rev-parse", "--show-toplevel"]))
            .with_context(|| format!("--base needs Git, and {} to be in a repository", folder.display()))?;
        Ok(Repository { top: Path::new(top.trim_end_matches('\n')).canonicalize()? })
    }

    pub fn commit(&self, revision: &str) -> Result<String> {
        let verify = ["rev-parse", "--verify", "--quiet", "--end-of-options", &format!("{revision}^{{commit}}")];
        let found = process::run(self.git().args(verify))?;
        if found.status.success() {
            return Ok(found.stdout.trim().to_owned());
        }
        let top = self.top.display();
        if printed(self.git().args(["rev-parse", "--is-shallow-repository"]))?.trim() == "true" {
            bail!(
                "{top} is a shallow clone, and does not have the revision `{revision}`. Fetch it, or all history with \
                 `git fetch --unshallow`; with actions/checkout, set `fetch-depth: 0`"
            );
        }
        bail!("the revision `{revision}` is unknown in {top}; check its name, or get it with `git fetch`")
    }

    /// Writes the files of `commit` to `folder`, by way of an index of its own.
    pub fn check_out(&self, commit: &str, folder: &Path) -> Result<()> {
        let scratch = Scratch::new()?;
        let prefix = format!("--prefix={}/", folder.display());
        for words in [&["read-tree", commit][..], &["checkout-index", "--all", &prefix]] {
            printed(self.git().env("GIT_INDEX_FILE", scratch.path().join("index")).args(words))
                .with_context(|| format!("cannot read the files of {commit}"))?;
        }
        Ok(())
    }

    /// Those that are checked out today, each with the commit that it had at `commit`.
    pub fn submodules(&self, commit: &str) -> Result<Vec<(Repository, String)>> {
        let listed = printed(self.git().args(["ls-tree", "-r", "-z", commit]))?;
        let lines = listed.split('\0').filter_map(|line| line.strip_prefix(MODE_OF_A_SUBMODULE)?.split_once('\t'));
        let all = lines.map(|(commit, path)| (Repository { top: self.top.join(path) }, commit.to_owned()));
        Ok(all.filter(|(submodule, _)| submodule.top.join(".git").exists()).collect())
    }

    /// The files that may be new, changed or gone since `commit`, other than ignored ones.
    pub fn changed_since(&self, commit: &str) -> Result<Vec<PathBuf>> {
        let untracked = ["ls-files", "-z", "--others", "--exclude-standard", "-x.terraform", "-x.terragrunt-cache"];
        Ok([self.paths(&["diff-index", "-z", "--name-only", commit, "--"])?, self.paths(&untracked)?].concat())
    }

    pub fn ignored(&self) -> Result<Vec<PathBuf>> {
        self.paths(&["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"])
    }

    fn paths(&self, words: &[&str]) -> Result<Vec<PathBuf>> {
        let listed = printed(self.git().args(words))?;
        Ok(listed.split_terminator('\0').map(|path| self.top.join(path.trim_end_matches('/'))).collect())
    }

    fn git(&self) -> Command {
        let mut git = Command::new("git");
        git.current_dir(&self.top).args(SETTINGS.iter().flat_map(|setting| ["-c", setting]));
        // A hook of Git's has these set, relative to another folder.
        git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
        git.env("GIT_OPTIONAL_LOCKS", "0");
        git
    }
}

fn printed(git: &mut Command) -> Result<String> {
    let Output { status, stdout, stderr } = process::run(git)?;
    ensure!(status.success(), "git said: {}", stderr.lines().next().unwrap_or_default());
    Ok(stdout)
}
