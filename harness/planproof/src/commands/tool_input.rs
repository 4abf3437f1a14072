//! The binaries that `--tool` names.

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_binaries::Tool;

/// The tools in the order of their releases, each once. With no `specs`, they are all that are installed.
pub fn resolve_tools(specs: &[String]) -> Result<Vec<Tool>> {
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
