//! Checks that every golden has a case, and that the generated families are current.

use std::collections::HashSet;

use anyhow::Result;
use itertools::Itertools;

use crate::case_file::{CaseFile, FiledCase};
use crate::folder::{Corpus, GOLDEN_EXTENSION, names_in_subfolder};
use crate::generated::GENERATED;

/// Goldens without a case and, if `files` are all of their kind, golden files without one and names used twice.
pub(crate) fn orphans_and_twins<C: FiledCase>(
    corpus: &Corpus,
    files: &[CaseFile<C>],
    is_whole: bool,
) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    for file in files {
        let cases: HashSet<_> = file.cases.iter().map(C::name).collect();
        let orphans = file.goldens.cases.keys().filter(|name| !cases.contains(name.as_str()));
        let path = file.golden_path.clone().unwrap_or_default();
        problems
            .extend(orphans.map(|name| format!("{} has a golden for {name:?}, which is not a case", path.display())));
    }
    if is_whole {
        let names: HashSet<_> = files.iter().map(|file| &file.name).collect();
        let goldens = names_in_subfolder(&corpus.goldens_folder(), C::FOLDER, GOLDEN_EXTENSION)?;
        let orphans = goldens.iter().filter(|name| !names.contains(name));
        problems.extend(orphans.map(|name| format!("golden/{name}.{GOLDEN_EXTENSION} has no case file in corpus/")));
        let repeated = files.iter().flat_map(|file| &file.cases).map(C::name).duplicates();
        problems.extend(repeated.map(|name| format!("two cases are named {name:?}")));
    }
    Ok(problems)
}

/// The generated files that are out of date, in each generated folder that the corpus has and a selected file is in.
pub(crate) fn stale_files(corpus: &Corpus, selected: &[&String], is_whole: bool) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    for generated in GENERATED {
        let is_selected = is_whole || selected.iter().any(|name| name.starts_with(generated.folder));
        if is_selected && corpus.cases_folder().join(generated.folder).exists() {
            let stale = generated.stale_families(corpus)?.into_iter();
            problems.extend(stale.map(|(path, _)| format!("{} is stale; run `planproof generate`", path.display())));
        }
    }
    Ok(problems)
}
