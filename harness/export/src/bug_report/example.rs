//! The part of a bug report that runs: its files, and the script `run`.

use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;
use planproof_binaries::process::{self, Output};
use planproof_binaries::{Scratch, Tool};
use planproof_display::shell_word;
use planproof_files::write_atomically;

pub(super) const SCRIPT: &str = "run";

/// The script, with places for what depends on the example.
const TEMPLATE: &str = include_str!("run.sh");
const FINDS_PLANPROOF: &str = r#"
# The resource's provider is played by planproof, which answers with the values in the case file.
planproof=${PLANPROOF:-$(command -v planproof || echo FALLBACK)}
if ! command -v "$planproof" >/dev/null; then
  echo "$0 needs planproof as the provider: put it on PATH, or set PLANPROOF to its path" >&2
  exit 2
fi
"#;

#[derive(Clone)]
pub struct File {
    /// Relative to the report's folder.
    pub name: &'static str,
    pub text: String,
}

#[derive(Default)]
pub struct Example {
    /// What the binary reads, such as `main.tf`. The script works on a copy of them.
    pub inputs: Vec<File>,
    /// The arguments of each run of the binary. The script shows every error, but only the last run's output.
    pub commands: Vec<Vec<&'static str>>,
    /// The case file that `planproof serve` answers from. Without one, the script needs only the binary.
    pub served_case: Option<File>,
    /// Files that are only there to be read.
    pub attachments: Vec<File>,
}

impl File {
    pub fn new(name: &'static str, text: impl Into<String>) -> File {
        File { name, text: text.into() }
    }
}

impl Example {
    /// Writes the example to a temporary folder, and runs its script from another, as its reader would.
    pub fn run(&self, tool: &Tool) -> Result<Output> {
        let scratch = Scratch::new()?;
        let folder = scratch.path().join("report");
        self.write(&folder, &self.script()?)?;
        let mut command = Tool { path: folder.join(SCRIPT), ..tool.clone() }.command(scratch.path());
        if self.served_case.is_some() {
            command.env("PLANPROOF", std::env::current_exe()?);
        }
        process::run(command.arg(&tool.path)).context("the report's script did not finish")
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &File> {
        self.inputs.iter().chain(&self.served_case).chain(&self.attachments)
    }

    pub(super) fn write(&self, folder: &Path, script_text: &str) -> Result<()> {
        for file in self.files() {
            write_atomically(&folder.join(file.name), &file.text)?;
        }
        let script = folder.join(SCRIPT);
        write_atomically(&script, script_text)?;
        #[cfg(unix)]
        std::fs::set_permissions(&script, std::os::unix::fs::PermissionsExt::from_mode(0o755))
            .with_context(|| format!("cannot make {} executable", script.display()))?;
        Ok(())
    }

    pub(super) fn script(&self) -> Result<String> {
        let in_folder = |file: &File| format!("\"$here\"/{}", shell_word(file.name));
        let served = self.served_case.as_ref().map(|case| format!("\"$planproof\" serve {} -- ", in_folder(case)));
        let command = |arguments: &Vec<&str>| {
            let arguments = arguments.iter().map(|argument| shell_word(argument)).join(" ");
            format!("{}\"$binary\" -chdir=\"$work\" {arguments}", served.as_deref().unwrap_or_default())
        };
        let script = TEMPLATE
            .replace("INPUTS", &self.inputs.iter().map(in_folder).join(" "))
            .replace("# COMMANDS", &self.commands.iter().map(command).join(" >/dev/null\n"));
        let provider =
            if served.is_some() { FINDS_PLANPROOF.replace("FALLBACK", &own_command()?) } else { String::new() };
        Ok(script.replace("# PROVIDER\n", &provider))
    }
}

/// How the script finds this program if it is not on PATH. A report is public, so it has no path unless it needs one.
fn own_command() -> Result<String> {
    if which::which("planproof").is_ok() {
        return Ok("planproof".to_owned());
    }
    Ok(shell_word(&std::env::current_exe()?.to_string_lossy()).into_owned())
}
