//! Asks a real binary for the JSON, the schemas and the text of a saved plan file.
//!
//! The binary runs in the configuration's folder, where the providers are installed. It is given only commands that
//! read, and its temporary files go to a scratch folder, so nothing there is changed or left behind.

mod archive;
mod variables;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use planproof_files::MAX_FILE_BYTES;
use planproof_releases::Release;
use serde::Deserialize;
use serde::de::IgnoredAny;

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
    /// The release that made the plan. No other release will show it. An encrypted plan does not tell.
    pub release: Option<Release>,
    pub mode: PlanMode,
    pub errored: Option<bool>,
    /// The folder of the configuration.
    pub folder: PathBuf,
    /// The variables of the environment that give the values which the plan was made with.
    variables: Vec<(String, String)>,
    scratch: Scratch,
}

impl SavedPlan {
    /// `path` is where `bytes` were read from. The configuration is looked for beside it, and in the current folder.
    pub fn open(path: &Path, bytes: &[u8]) -> Result<SavedPlan> {
        let mut archive = (!bytes.starts_with(b"{")).then(|| Archive::open(bytes)).transpose()?;
        let beside = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let here = Path::new(".");
        let folder = match beside {
            Some(beside) if likeness(beside, &mut archive) > likeness(here, &mut archive) => beside,
            _ => here,
        };
        let scratch = Scratch::new()?;
        fs::write(scratch.path().join(COPY), bytes).context("cannot copy the plan to a temporary folder")?;
        let variables = archive.iter().flat_map(|archive| &archive.variables);
        Ok(SavedPlan {
            variables: variables
                .filter_map(|(name, it)| Some((format!("TF_VAR_{name}"), it.for_environment()?)))
                .collect(),
            mode: archive.as_ref().map_or(PlanMode::Normal, |archive| archive.mode),
            errored: archive.as_ref().map(|archive| archive.errored),
            release: archive.map(|archive| archive.release),
            folder: folder.to_owned(),
            scratch,
        })
    }

    /// Whether `text` is a plan that OpenTofu has encrypted. That is JSON, and not an archive.
    pub fn is_encrypted(text: &str) -> bool {
        #[derive(Deserialize)]
        struct Envelope {
            #[serde(rename = "encrypted_data")]
            _data: IgnoredAny,
        }
        // The version comes last, which spares a large plan's JSON from being parsed twice.
        text.starts_with('{')
            && text.rsplit(',').next().is_some_and(|last| last.contains("\"encryption_version\""))
            && serde_json::from_str::<Envelope>(text).is_ok()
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
        let output = self.run(self.command(tool).args(["providers", "schema", "-no-color", "-json"]))?;
        self.stdout_of(tool, "providers schema -json", output)
    }

    fn show(&self, tool: &Tool, options: &[&str]) -> Result<Output> {
        self.run(self.command(tool).args(["show", "-no-color"]).args(options).arg(self.scratch.path().join(COPY)))
    }

    /// The plan's variables may be secret, so the binary gets them only if it fails for the lack of one.
    fn run(&self, command: &mut Command) -> Result<Output> {
        let limits = || Ok::<_, anyhow::Error>(Limits { output_bytes: MAX_FILE_BYTES, ..Limits::seconds(600)? });
        let output = process::run_within(command, limits()?)?;
        if output.status.success() || self.variables.is_empty() || !lacks_variable(&output) {
            return Ok(output);
        }
        process::run_within(command.envs(self.variables.iter().cloned()), limits()?)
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
        let advice = match &self.release {
            Some(release) if *release != tool.release => {
                format!("the plan was made by {release}, and only that release can show it")
            }
            _ if lacks_variable(&output) => {
                "it needs the value of a variable, so set TF_VAR_NAME for each one that `plan` was given".to_owned()
            }
            Some(_) => "run planproof in the folder where the plan was made, after `init`".to_owned(),
            None => "the plan is encrypted, so run planproof in the folder where it was made, with the same release \
                     and with the TF_ENCRYPTION and TF_VAR_ settings that `plan` had"
                .to_owned(),
        };
        let Diagnostic { summary, detail, .. } = Diagnostic::all_in(&output).swap_remove(0);
        // This summary says nothing, and its detail starts with the real one. The rest of a detail may quote a value.
        let inner = detail.split_once("Plan read error: ").and_then(|(_, inner)| inner.split([':', '\n']).next());
        let reason = inner.map_or(summary.clone(), |inner| format!("{summary}: {inner}"));
        bail!("`{command}` of {tool} failed in the folder {:?} with {reason:?}; {advice}", self.folder)
    }
}

fn lacks_variable(output: &Output) -> bool {
    output.stderr.contains("variable")
}

/// How well `folder` matches the plan: by the number of files that are as they were planned, then by whether it has
/// been initialised, and then by whether it has a configuration at all.
fn likeness(folder: &Path, archive: &mut Option<Archive<'_>>) -> (usize, bool, bool) {
    let files = || fs::read_dir(folder).into_iter().flatten().flatten().filter(|entry| entry.path().is_file());
    let is_unchanged = |file: &fs::DirEntry| {
        let name = file.file_name();
        archive
            .as_mut()
            .is_some_and(|archive| archive.has_root_file(&name.to_string_lossy(), || fs::read(file.path()).ok()))
    };
    let has_configuration = files().any(|file| file.path().extension().is_some_and(|it| it == "tf" || it == "tofu"));
    (files().filter(is_unchanged).count(), folder.join(".terraform").is_dir(), has_configuration)
}
