//! Keeps the generated families in the corpus current.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use planproof_cases::{MAX_CASE_FILE_BYTES, families};
use planproof_expressions::families as expression_families;
use planproof_files::{read_text, write_atomically};

use crate::folder::{CASE_EXTENSION, Corpus, names_in_subfolder};

/// A folder of the corpus that `generate` writes.
pub(crate) struct Generated {
    pub folder: &'static str,
    /// The text of each file, by the file's name.
    generate: fn() -> BTreeMap<String, String>,
}

pub(crate) const GENERATED: [Generated; 2] = [
    Generated { folder: families::FOLDER, generate: families::generate },
    Generated { folder: expression_families::FOLDER, generate: expression_families::generate },
];

/// Rewrites the families that are stale, removes those that are no longer made, and returns their paths.
///
/// A corpus gets expressions only if it has a folder for them, because their goldens need real binaries.
pub fn write_families(corpus: &Corpus) -> Result<Vec<PathBuf>> {
    let has_place = |generated: &&Generated| {
        generated.folder.rsplit_once('/').is_none_or(|(parent, _)| corpus.cases_folder().join(parent).is_dir())
    };
    let mut changed = Vec::new();
    for generated in GENERATED.iter().filter(has_place) {
        for (path, text) in generated.stale_families(corpus)? {
            match text {
                Some(text) => write_atomically(&path, text)?,
                None => fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?,
            }
            changed.push(path);
        }
    }
    Ok(changed)
}

impl Generated {
    /// Each file that is not as `generate` would leave it, with what it should contain.
    pub fn stale_families(&self, corpus: &Corpus) -> Result<Vec<(PathBuf, Option<String>)>> {
        let path = |name: &str| corpus.cases_folder().join(format!("{name}.{CASE_EXTENSION}"));
        let wanted = (self.generate)();
        let present = names_in_subfolder(&corpus.cases_folder(), &format!("{}/", self.folder), CASE_EXTENSION)?;
        let unwanted = present.iter().filter(|name| !wanted.contains_key(*name));
        let mut stale: Vec<_> = unwanted.map(|name| (path(name), None)).collect();
        for (name, text) in wanted {
            if !read_text(&path(&name), MAX_CASE_FILE_BYTES).is_ok_and(|found| found.lines().eq(text.lines())) {
                stale.push((path(&name), Some(text)));
            }
        }
        Ok(stale)
    }
}
