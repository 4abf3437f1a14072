//! A temporary folder in which a binary runs on expressions, within limits of time and memory.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use planproof_expressions::{EXAMPLE_FILES, UNKNOWN_ZERO_DEFINITION};

use crate::process::{self, Limits, Output};
use crate::{Scratch, Tool};

/// The most memory that a binary may take, in KiB. One call of `indent` can ask for all there is.
const MAX_MEMORY: u64 = 2 << 20;

/// A run may take this long, and a second more for every so many expressions. That is many times what it needs.
const MAX_SECONDS: u64 = 20;
const EXPRESSIONS_PER_SECOND: u64 = 25;

pub(super) struct Workspace<'t> {
    tool: &'t Tool,
    scratch: Scratch,
    limits: Limits,
}

impl<'t> Workspace<'t> {
    pub fn new(tool: &'t Tool, expressions: usize) -> Result<Workspace<'t>> {
        let limits = Limits::seconds(MAX_SECONDS + expressions as u64 / EXPRESSIONS_PER_SECOND)?;
        let workspace = Workspace { tool, scratch: Scratch::new()?, limits };
        EXAMPLE_FILES.iter().try_for_each(|(name, text)| workspace.write(name, text))?;
        workspace.write("unknown.tf", UNKNOWN_ZERO_DEFINITION)?;
        Ok(workspace)
    }

    pub fn path(&self) -> &Path {
        self.scratch.path()
    }

    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.path().join(name);
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn run(&self, arguments: &[&str]) -> Result<Output> {
        // The shell sets the limit and becomes the binary. Where the limit cannot be set, the binary runs without.
        let shell = Tool { path: "/bin/sh".into(), ..self.tool.clone() };
        let mut command = shell.command(self.path());
        command.args(["-c", &format!("ulimit -d {MAX_MEMORY} 2>/dev/null; exec \"$@\""), "sh"]);
        // These runs are short: collecting garbage seldom, on one thread, halves their CPU time.
        command.arg(&self.tool.path).args(arguments).env("GOGC", "400").env("GOMAXPROCS", "1");
        process::run_within(&mut command, self.limits)
    }
}
