//! Asks a real binary for the JSON, the schemas and the text of a saved plan file.
//!
//! The binary runs in the configuration's folder, where the providers are installed. It is given only commands that
//! read, and its temporary files go to a scratch folder, so nothing there is changed or left behind.

mod archive;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use planproof_files::MAX_FILE_BYTES;
use planproof_releases::Release;

use self::archive::Archive;
pub use self::archive::PlanMode;
use crate::Diagnostic;
use crate::process::{self, Limits, Output};
use crate::scratch::Scratch;
use crate::tool::Tool;

/// The name of the plan's copy in the scratch folder. The original may have come through a pipe.
const COPY: &str = "plan";

/// The exit code of a Terraform or OpenTofu that catches its own panic. Otherwise the Go runtime reports it.
const PANIC_EXIT_CODE: i32 = 11;

pub struct SavedPlan {
    /// The release that made the plan. No other release will show it.
    pub release: Release,
    pub mode: PlanMode,
    pub errored: bool,
    /// The folder of the configuration.
    pub folder: PathBuf,
    scratch: Scratch,
}

impl SavedPlan {
    /// `path` is where `bytes` were read from. The configuration is looked for beside it, and in the current folder.
    pub fn open(path: &Path, bytes: &[u8]) -> Result<SavedPlan> {
        let mut archive = Archive::open(bytes)?;
        let beside = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let here = Path::new(".");
        let folder = match beside {
            Some(beside) if likeness(beside, &mut archive) > likeness(here, &mut archive) => beside,
            _ => here,
        };
        let scratch = Scratch::new()?;
        fs::write(scratch.path().join(COPY), bytes).context("cannot copy the plan to a temporary folder")?;
        let Archive { release, mode, errored, .. } = archive;
        Ok(SavedPlan { release, mode, errored, folder: folder.to_owned(), scratch })
    }

    /// The output of `show -json`.
    pub fn json(&self, tool: &Tool) -> Result<String> {
        self.stdout_of(tool, "show -json", self.show(tool, &["-json"])?)
    }

    /// The output of `show -no-color`, or `None` if the binary crashed while it printed the plan.
    pub fn text(&self, tool: &Tool) -> Result<Option<String>> {
        let output = self.show(tool, &[])?;
        if output.status.code() == Some(PANIC_EXIT_CODE)
            || output.stderr.lines().any(|line| line.starts_with("panic: "))
        {
            return Ok(None);
        }
        self.stdout_of(tool, "show", output).map(Some)
    }

    /// The output of `providers schema -json`. Unlike `show`, that command needs to reach the backend.
    pub fn schemas(&self, tool: &Tool) -> Result<String> {
        let output = run(self.command(tool).args(["providers", "schema", "-no-color", "-json"]))?;
        self.stdout_of(tool, "providers schema -json", output)
    }

    fn show(&self, tool: &Tool, options: &[&str]) -> Result<Output> {
        run(self.command(tool).args(["show", "-no-color"]).args(options).arg(self.scratch.path().join(COPY)))
    }

    /// The user's environment is kept, since it says where the providers are and has the backend's credentials.
    fn command(&self, tool: &Tool) -> Command {
        let mut command = Command::new(&tool.path);
        command.current_dir(&self.folder).env("TMPDIR", self.scratch.path()).env("CHECKPOINT_DISABLE", "1");
        // Without this, releases up to 1.0 write `crash.log` into the folder when they panic.
        command.env("TF_FORK", "0");
        let changes_output = |name: &str| ["TF_CLI_ARGS", "TF_LOG"].iter().any(|prefix| name.starts_with(prefix));
        for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(changes_output)) {
            command.env_remove(name);
        }
        command
    }

    fn stdout_of(&self, tool: &Tool, command: &str, output: Output) -> Result<String> {
        if output.status.success() {
            return Ok(output.stdout);
        }
        let advice = if tool.release == self.release {
            "run planproof in the folder where the plan was made, after `init`".to_owned()
        } else {
            format!("the plan was made by {}, and only that release can show it", self.release)
        };
        let reason = Diagnostic::all_in(&output).swap_remove(0).summary;
        bail!("`{command}` of {tool} failed in the folder {:?} with {reason:?}; {advice}", self.folder)
    }
}

fn run(command: &mut Command) -> Result<Output> {
    process::run_within(command, Limits { output_bytes: MAX_FILE_BYTES, ..Limits::seconds(600)? })
}

/// How well `folder` matches the plan: by the number of files that are as they were planned, and then by whether it
/// has been initialised.
fn likeness(folder: &Path, archive: &mut Archive<'_>) -> (usize, bool) {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().filter(|entry| entry.path().is_file());
    let unchanged =
        files.filter(|file| archive.has_root_file(&file.file_name().to_string_lossy(), || fs::read(file.path()).ok()));
    (unchanged.count(), folder.join(".terraform").is_dir())
}
