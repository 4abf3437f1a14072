//! Checks that every golden has a case, and that the generated families are current.

use std::collections::HashSet;

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::families;

use crate::case_file::CaseFile;
use crate::configuration::orphaned_configuration_goldens;
use crate::folder::{Corpus, GOLDEN_EXTENSION, names_under};
use crate::generated::stale_families;

/// Goldens without a case and, if `files` is the whole corpus, golden files without one and stale families.
pub(crate) fn inconsistencies(corpus: &Corpus, files: &[CaseFile], is_whole: bool) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    for file in files {
        let cases: HashSet<_> = file.cases.iter().map(|parsed| &parsed.case.name).collect();
        let orphans = file.goldens.0.keys().filter(|name| !cases.contains(name));
        let path = file.golden_path.clone().unwrap_or_default();
        problems
            .extend(orphans.map(|name| format!("{} has a golden for {name:?}, which is not a case", path.display())));
    }
    let has_families = corpus.cases_folder().join(families::FOLDER).exists();
    if has_families && (is_whole || files.iter().any(|file| file.name.starts_with(families::FOLDER))) {
        let stale = stale_families(corpus)?.into_iter();
        problems.extend(stale.map(|(path, _)| format!("{} is stale; run `planproof generate`", path.display())));
    }
    if is_whole {
        problems.extend(orphaned_configuration_goldens(corpus)?);
        let names: HashSet<_> = files.iter().map(|file| &file.name).collect();
        let goldens = names_under(&corpus.goldens_folder(), GOLDEN_EXTENSION)?;
        let orphans = goldens.iter().filter(|name| !names.contains(name));
        problems.extend(orphans.map(|name| format!("golden/{name}.{GOLDEN_EXTENSION} has no case file in corpus/")));
        let repeated = files.iter().flat_map(|file| &file.cases).map(|parsed| &parsed.case.name).duplicates();
        problems.extend(repeated.map(|name| format!("two cases are named {name:?}")));
    }
    Ok(problems)
}
