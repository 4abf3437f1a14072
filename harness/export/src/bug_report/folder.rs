//! Puts an example and its issue into a folder.

use std::path::Path;

use anyhow::Result;
use planproof_binaries::Tool;
use planproof_files::write_folder;

use super::example::Example;
use super::issue::{DEBUG_LOG, Issue};

/// What the script in a report's folder was seen to do.
pub struct Reported {
    pub needs_planproof: bool,
    /// The crash, the kinds of finding or the broken law, with their known faults. There are none if nothing is wrong.
    pub symptoms: Vec<String>,
}

/// Run the example first, with [`Example::run`]: the issue should quote what that printed.
pub fn write_report(
    out: &Path,
    tool: &Tool,
    example: &Example,
    issue: &Issue,
    symptoms: Vec<String>,
) -> Result<Reported> {
    let mut files = example.with_script()?;
    files.insert(DEBUG_LOG.to_owned(), example.debug_log(tool)?);
    files.insert("README.md".to_owned(), issue.markdown(example));
    write_folder(out, &files)?;
    Ok(Reported { needs_planproof: example.needs_planproof, symptoms })
}
