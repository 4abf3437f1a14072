//! The binaries that `--tool` names, and how many of them run at once.

use std::num::NonZero;

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_binaries::expressions::unlisted_functions;
use planproof_binaries::{NEEDS_UNIX, Tool};
use planproof_display::visible;
use planproof_expressions::Operation;

use crate::terminal;

#[derive(clap::Args)]
pub struct JobsInput {
    /// How many binaries run at once [default: one for each core, and for `compare` at least 4]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZero<u16>>,
}

impl JobsInput {
    /// Call this before any work is done in parallel.
    pub fn apply(&self) -> Result<()> {
        Ok(rayon::ThreadPoolBuilder::new().num_threads(self.jobs.map_or(0, |jobs| jobs.get().into())).build_global()?)
    }
}

/// The tools in the order of their releases, each once. With no `specs`, they are all that are installed.
pub fn resolve_tools(specs: &[String]) -> Result<Vec<Tool>> {
    ensure!(cfg!(unix), NEEDS_UNIX);
    let mut tools =
        if specs.is_empty() { Tool::find_all() } else { specs.iter().map(|spec| Tool::resolve(spec)).try_collect()? };
    ensure!(
        !tools.is_empty(),
        "no Terraform or OpenTofu was found. Install one with `planproof install terraform@1.15.5`, \
         put one on PATH, or give its path with --tool"
    );
    tools.sort_by_key(|tool| (tool.release.clone(), tool.build.is_some()));
    Ok(tools.into_iter().unique_by(Tool::spec).collect())
}

/// Like [`resolve_tools`], for tools that are compared with one another.
pub fn resolve_compared_tools(specs: &[String]) -> Result<Vec<Tool>> {
    let tools = resolve_tools(specs)?;
    let is_one_binary = specs.len() > 1 && tools.iter().all(|tool| is_same_binary(tool, &tools[0]));
    ensure!(!is_one_binary, "every --tool is {}, and a binary compared with itself shows nothing", tools[0]);
    Ok(tools)
}

/// A version manager's shims may all be links to one file, so the release must be the same too.
pub fn is_same_binary(one: &Tool, other: &Tool) -> bool {
    let file = |tool: &Tool| tool.path.canonicalize().unwrap_or_else(|_| tool.path.clone());
    one.release == other.release && file(one) == file(other)
}

/// The functions that one of `tools` has and the corpus of expressions lacks. A warning names them.
pub fn new_functions<'t>(tools: impl IntoIterator<Item = &'t Tool>) -> Result<Vec<Operation>> {
    let all: Vec<Operation> = tools.into_iter().map(unlisted_functions).flatten_ok().try_collect()?;
    let new = all.into_iter().unique_by(|function| function.name.clone()).collect_vec();
    if !new.is_empty() {
        let names = new.iter().map(|function| visible(&function.name)).join(", ");
        terminal::warn(format_args!("these functions are new, and only `fuzz --expressions` tries them: {names}"));
    }
    Ok(new)
}
