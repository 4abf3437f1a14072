//! A temporary folder in which one binary runs, within limits, with a cleaned environment and perhaps our provider.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use planproof_cases::printer::ShownPlan;
use planproof_display::without_colour;
use planproof_files::{MAX_FILE_BYTES, read_text};

use crate::process::{self, Limits, Output};
use crate::provider::{Answers, Provider};
use crate::{Scratch, Tool, panic_line};

/// The name of the saved plan.
pub const PLAN_FILE: &str = "saved.tfplan";

pub struct Workspace<'t> {
    pub tool: &'t Tool,
    pub limits: Limits,
    /// The most memory that the binary may take, in KiB.
    pub max_memory: Option<u64>,
    /// Whether `plan` and `apply` get several threads, without which most races cannot be lost.
    pub allows_races: bool,
    /// The variables that are set besides those that every run has.
    pub env: BTreeMap<String, String>,
    provider: Option<Provider>,
    scratch: Scratch,
}

impl<'t> Workspace<'t> {
    pub fn new(tool: &'t Tool) -> Result<Workspace<'t>> {
        Workspace::inside(tool, &std::env::temp_dir())
    }

    pub fn inside(tool: &'t Tool, parent: &Path) -> Result<Workspace<'t>> {
        Ok(Workspace {
            tool,
            limits: Limits::seconds(120)?,
            max_memory: None,
            allows_races: false,
            env: BTreeMap::new(),
            provider: None,
            scratch: Scratch::inside(parent)?,
        })
    }

    pub fn path(&self) -> &Path {
        self.scratch.path()
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) -> Result<()> {
        let path = self.path().join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(self.path())).and_then(|()| fs::write(&path, text));
        written.with_context(|| format!("cannot write {}", path.display()))
    }

    /// `None` if there is no such file.
    pub fn read(&self, name: &str) -> Result<Option<String>> {
        let path = self.path().join(name);
        path.is_file().then(|| read_text(&path, MAX_FILE_BYTES)).transpose()
    }

    pub fn empty(&self) -> Result<()> {
        for entry in fs::read_dir(self.path())? {
            let entry = entry?;
            if entry.file_type()?.is_dir() { fs::remove_dir_all(entry.path()) } else { fs::remove_file(entry.path()) }?;
        }
        Ok(())
    }

    pub fn serve(&mut self, answers: Arc<impl Answers>) -> Result<()> {
        self.provider = Some(Provider::start(answers)?);
        Ok(())
    }

    pub fn run(&self, arguments: &[&str]) -> Result<Output> {
        let mut command = self.tool.command(self.path());
        if let Some(kib) = self.max_memory {
            // The shell sets the limit and becomes the binary. Where the limit cannot be set, the binary runs without.
            command = Tool { path: "/bin/sh".into(), ..self.tool.clone() }.command(self.path());
            command.args(["-c", &format!("ulimit -d {kib} 2>/dev/null; exec \"$@\""), "sh"]).arg(&self.tool.path);
        }
        // These runs are short: collecting garbage seldom, on one thread, halves their CPU time.
        let threads = if self.allows_races && ["plan", "apply"].contains(&arguments[0]) { "4" } else { "1" };
        command.env("GOGC", if self.max_memory.is_some() { "400" } else { "800" }).env("GOMAXPROCS", threads);
        command.envs(self.provider.iter().map(|provider| ("TF_REATTACH_PROVIDERS", &provider.reattach)));
        let output = process::run_within(command.args(arguments).envs(&self.env), self.limits);
        output.with_context(|| format!("{} did not finish `{}`", self.tool, arguments[0]))
    }

    /// Has the binary show its saved plan in each form. The inner error is the output of the command that failed.
    pub fn show_plan(&self) -> Result<Result<ShownPlan, Output>> {
        let mut shown = ShownPlan::default();
        let forms: [(&[&str], _); 4] = [
            (&["show", PLAN_FILE], &mut shown.coloured),
            (&["show", "-no-color", PLAN_FILE], &mut shown.plain),
            (&["show", "-json", PLAN_FILE], &mut shown.plan_json),
            (&["providers", "schema", "-json"], &mut shown.schema_json),
        ];
        // Only the coloured text of an older renderer is of use.
        let is_modelled = self.tool.release.is_modelled();
        for (arguments, slot) in forms.into_iter().take(if is_modelled { 4 } else { 1 }) {
            let output = self.run(arguments)?;
            if output.has_failed() {
                return Ok(Err(output));
            }
            shown.other_output += &output.stderr;
            *slot = output.stdout;
        }
        if !is_modelled {
            shown.plain = without_colour(&shown.coloured);
        }
        Ok(Ok(shown))
    }
}

impl Output {
    /// A wrapper that pipes a binary's output through a filter loses its exit code, but not its panic.
    pub(crate) fn has_failed(&self) -> bool {
        !self.status.success() || panic_line(&self.stderr).is_some()
    }
}
