//! Gives a root of the base the backend that it has today, since that is where its state is.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use hcl_edit::Span;
use itertools::Itertools;
use planproof_sources::{is_json, parse_hcl, read_source, source_files};

use crate::configuration::is_override_for_every_tool;

const OVERRIDE_FILE: &str = "zz_planproof_backend_override.tf";
const DEFAULT_BACKEND: &str = "backend \"local\" {}";

pub fn adopt(today: &Path, base: &Path) -> Result<()> {
    if let Some((block, earlier)) = block_in(today).zip(block_in(base))
        && !block.split_whitespace().eq(earlier.split_whitespace())
    {
        write!(File::create_new(base.join(OVERRIDE_FILE))?, "terraform {{\n{block}\n}}\n")?;
    }
    Ok(())
}

/// The text of the backend's block. `None` if `folder` has no module, or the block may be in a file that we cannot parse.
fn block_in(folder: &Path) -> Option<String> {
    let mut found = None;
    for file in source_files(folder).into_iter().sorted_by_key(|file| is_override_for_every_tool(file)) {
        let text = read_source(&file)?;
        found.get_or_insert_with(|| DEFAULT_BACKEND.to_owned());
        if text.contains("backend") || text.contains("cloud") {
            let body = parse_hcl(&text).filter(|_| !is_json(&file))?;
            let mut settings = body.get_blocks("terraform").flat_map(|block| block.body.blocks());
            let block = settings.find(|block| ["backend", "cloud"].contains(&block.ident.as_str()));
            found = block.and_then(|block| text.get(block.span()?)).map(str::to_owned).or(found);
        }
    }
    found
}
