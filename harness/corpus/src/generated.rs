//! Keeps the generated families in the corpus current.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use planproof_cases::{MAX_CASE_FILE_BYTES, families};
use planproof_expressions::families as expression_families;
use planproof_files::{read_text, write_atomically};
use planproof_scenarios::families as scenario_families;
use walkdir::WalkDir;

use crate::folder::{CASE_EXTENSION, Corpus};

/// A folder of the corpus that `generate` writes.
pub(crate) struct Generated {
    pub folder: &'static str,
    /// What each name that `generate` gives is to end with. Without an ending, the names are whole.
    extension: Option<&'static str>,
    /// The text of each file, by the file's name.
    generate: fn() -> BTreeMap<String, String>,
}

pub(crate) const GENERATED: [Generated; 3] = [
    Generated { folder: families::FOLDER, extension: Some(CASE_EXTENSION), generate: families::generate },
    Generated {
        folder: expression_families::FOLDER,
        extension: Some(CASE_EXTENSION),
        generate: expression_families::generate,
    },
    Generated { folder: scenario_families::FOLDER, extension: None, generate: scenario_families::generate },
];

/// Rewrites the families that are stale, removes those that are no longer made, and returns their paths.
///
/// A corpus gets expressions and scenarios only if it has a folder for them, because their goldens need real binaries.
pub fn write_families(corpus: &Corpus) -> Result<Vec<PathBuf>> {
    let has_place = |generated: &&Generated| {
        generated.folder.rsplit_once('/').is_none_or(|(parent, _)| corpus.cases_folder().join(parent).is_dir())
    };
    let mut changed = Vec::new();
    for generated in GENERATED.iter().filter(has_place) {
        for (path, text) in generated.stale_families(corpus)? {
            match text {
                Some(text) => write_atomically(&path, text)?,
                None => {
                    fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
                    // Only a folder that is now empty can be removed so.
                    _ = path.ancestors().skip(1).try_for_each(fs::remove_dir);
                }
            }
            changed.push(path);
        }
    }
    Ok(changed)
}

impl Generated {
    /// Each file that is not as `generate` would leave it, with what it should contain.
    pub fn stale_families(&self, corpus: &Corpus) -> Result<Vec<(PathBuf, Option<String>)>> {
        let ending = self.extension.map(|extension| format!(".{extension}")).unwrap_or_default();
        let path = |(name, text)| (corpus.cases_folder().join(format!("{name}{ending}")), text);
        let wanted: BTreeMap<PathBuf, String> = (self.generate)().into_iter().map(path).collect();
        let present = WalkDir::new(corpus.cases_folder().join(self.folder)).sort_by_file_name().into_iter();
        let present = present.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.')).flatten();
        let present = present.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path);
        let unwanted = present.filter(|path| path.to_string_lossy().ends_with(&ending) && !wanted.contains_key(path));
        let mut stale: Vec<_> = unwanted.map(|path| (path, None)).collect();
        for (path, text) in wanted {
            if !read_text(&path, MAX_CASE_FILE_BYTES).is_ok_and(|found| found.lines().eq(text.lines())) {
                stale.push((path, Some(text)));
            }
        }
        Ok(stale)
    }
}
