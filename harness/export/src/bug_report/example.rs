//! The part of a bug report that runs: its files, and the script `run`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;
use planproof_binaries::process::{self, Output};
use planproof_binaries::{Scratch, Tool};
use planproof_display::shell_word;
use planproof_files::{MAX_FILE_BYTES, read_text, write_folder};

const SCRIPT: &str = "run";

/// How every script begins. It sets `$binary`, `$here` and the temporary folder `$work`.
const START: &str = include_str!("run.sh");
const FINDS_PLANPROOF: &str = r#"
# The provider is played by planproof, with no network and no credentials.
planproof=${PLANPROOF:-$(command -v planproof || echo FALLBACK)}
if ! command -v "$planproof" >/dev/null; then
  echo "$0 needs planproof as the provider: put it on PATH, or set PLANPROOF to its path" >&2
  exit 2
fi
"#;

pub struct Example {
    /// By their paths in the report's folder.
    pub files: BTreeMap<String, String>,
    /// The lines of the script that are its own.
    pub script: String,
    /// What the script does, as a reader would type it, without the binary's name.
    pub commands: Vec<String>,
    pub needs_planproof: bool,
}

impl Example {
    /// Runs the binary on a copy of `inputs`, once for each of `commands`. Only the last run's output is shown.
    ///
    /// `served_case` is the case that `planproof serve` answers from. Without one, the script needs only the binary.
    pub fn of_one_plan(inputs: &[(&str, &str)], commands: &[&[&str]], served_case: Option<&str>) -> Example {
        let served = if served_case.is_some() { "\"$planproof\" serve \"$here\"/case.hcl -- " } else { "" };
        let commands = commands.iter().map(|words| words.iter().map(|word| shell_word(word)).join(" ")).collect_vec();
        let copied = inputs.iter().map(|(name, _)| format!("\"$here\"/{}", shell_word(name))).join(" ");
        let mut lines = commands.iter().map(|words| format!("{served}\"$binary\" -chdir=\"$work\" {words}"));
        let files = inputs.iter().copied().chain(served_case.map(|source| ("case.hcl", source)));
        Example {
            files: files.map(|(name, text)| (name.to_owned(), text.to_owned())).collect(),
            script: format!("cp -- {copied} \"$work\"\n{}\n", lines.join(" >/dev/null\n")),
            commands,
            needs_planproof: served_case.is_some(),
        }
    }

    pub fn attach(&mut self, name: &str, text: &str) {
        self.files.insert(name.to_owned(), text.to_owned());
    }

    pub fn run(&self, tool: &Tool) -> Result<Output> {
        self.run_in(&Scratch::new()?, tool, None)
    }

    /// What the binary logs during the script. A report is public, so the log has none of this machine's paths.
    pub(super) fn debug_log(&self, tool: &Tool) -> Result<String> {
        let scratch = Scratch::new()?;
        let path = scratch.path().join("debug.log");
        self.run_in(&scratch, tool, Some(&path))?;
        let log = read_text(&path, MAX_FILE_BYTES).with_context(|| format!("{tool} wrote no debug log"))?;
        let log = log.replace(&*tool.path.to_string_lossy(), tool.release.product().command());
        Ok(log.replace(&*scratch.path().to_string_lossy(), "/tmp"))
    }

    /// Writes the example to a temporary folder, and runs its script from another, as its reader would.
    fn run_in(&self, scratch: &Scratch, tool: &Tool, log: Option<&Path>) -> Result<Output> {
        let folder = scratch.path().join("report");
        write_folder(&folder, &self.with_script()?)?;
        let mut command = Tool { path: "/bin/sh".into(), ..tool.clone() }.command(scratch.path());
        if self.needs_planproof {
            command.env("PLANPROOF", std::env::current_exe()?);
        }
        if let Some(log) = log {
            command.env("TF_LOG", "trace").env("TF_LOG_PATH", log);
        }
        process::run(command.arg(folder.join(SCRIPT)).arg(&tool.path)).context("the report's script did not finish")
    }

    pub(super) fn with_script(&self) -> Result<BTreeMap<String, String>> {
        let provider =
            if self.needs_planproof { FINDS_PLANPROOF.replace("FALLBACK", &own_command()?) } else { String::new() };
        let script = START.replace("# PROVIDER\n", &provider) + &self.script;
        Ok(self.files.clone().into_iter().chain([(SCRIPT.to_owned(), script)]).collect())
    }
}

/// How the script finds this program if it is not on PATH. A report is public, so it has no path unless it needs one.
fn own_command() -> Result<String> {
    if which::which("planproof").is_ok() {
        return Ok("planproof".to_owned());
    }
    Ok(shell_word(&std::env::current_exe()?.to_string_lossy()).into_owned())
}
