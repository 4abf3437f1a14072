//! The runs that are not batches: parsing one text, applying one expression, and listing a binary's functions.

use anyhow::{Context, Result, ensure};
use planproof_expressions::{Operation, Outcome, Query};

use super::batch::{errors_flag, reported, workspace};
use super::configuration::{Configuration, Host};
use super::errors;
use crate::Tool;

/// The text is given as the value of a variable. That is parsed as exactly one expression, and can call nothing.
pub(super) fn syntax_error(tool: &Tool, text: &str) -> Result<Option<Outcome>> {
    let workspace = workspace(tool, 1)?;
    workspace.write("main.tf", "variable \"expression\" {\n  type    = any\n  default = null\n}\n")?;
    let output = workspace.run(&["plan", errors_flag(tool), "-input=false", "-var", &format!("expression={text}")])?;
    if output.status.success() {
        return Ok(None);
    }
    let mut errors = reported(&output);
    errors.retain(|error| error.file.contains("var.expression") && !error.summary.ends_with(" not allowed"));
    Ok((!errors.is_empty()).then(|| errors::outcome(&errors, str::to_owned)))
}

/// The configuration is one `terraform_data` in a temporary folder, so the apply changes nothing outside it.
pub(super) fn apply_error(tool: &Tool, query: &Query) -> Result<Option<String>> {
    ensure!(tool.release.has_terraform_data(), "{tool} has no resource that can be applied without a provider");
    let workspace = workspace(tool, 1)?;
    workspace.write("main.tf", &Configuration::of(&[query], Host::RESOURCE, 1).blocks[0].text)?;
    let output = workspace.run(&["apply", errors_flag(tool), "-input=false", "-lock=false", "-auto-approve"])?;
    Ok((!output.status.success()).then(|| reported(&output).swap_remove(0).summary))
}

/// The functions that `tool` has and the catalogue lacks. A release that cannot list its functions gives none.
pub fn unlisted_functions(tool: &Tool) -> Result<Vec<Operation>> {
    if !tool.release.can_list_functions() {
        return Ok(Vec::new());
    }
    let output = workspace(tool, 0)?.run(&["metadata", "functions", "-json"])?;
    planproof_expressions::unlisted_functions(&output.stdout)
        .with_context(|| format!("{tool} cannot list its functions"))
}
