//! Keeps the generated families in the corpus current.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use planproof_cases::{MAX_CASE_FILE_BYTES, families};
use planproof_files::{read_text, write_atomically};

use crate::folder::{CASE_EXTENSION, Corpus, names_under};

/// Rewrites the families that are stale, removes those that are no longer made, and returns their paths.
pub fn write_families(corpus: &Corpus) -> Result<Vec<PathBuf>> {
    let stale = stale_families(corpus)?;
    for (path, text) in &stale {
        match text {
            Some(text) => write_atomically(path, text)?,
            None => fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?,
        }
    }
    Ok(stale.into_iter().map(|(path, _)| path).collect())
}

/// Each file that is not as `generate` would leave it, with what it should contain.
pub(crate) fn stale_families(corpus: &Corpus) -> Result<Vec<(PathBuf, Option<String>)>> {
    let path = |name: &str| corpus.cases_folder().join(format!("{name}.{CASE_EXTENSION}"));
    let wanted = families::generate();
    let present = names_under(&corpus.cases_folder().join(families::FOLDER), CASE_EXTENSION)?;
    let present = present.iter().map(|name| format!("{}/{name}", families::FOLDER));
    let mut stale: Vec<_> = present.filter(|name| !wanted.contains_key(name)).map(|name| (path(&name), None)).collect();
    for (name, text) in wanted {
        if !read_text(&path(&name), MAX_CASE_FILE_BYTES).is_ok_and(|found| found.lines().eq(text.lines())) {
            stale.push((path(&name), Some(text)));
        }
    }
    Ok(stale)
}
