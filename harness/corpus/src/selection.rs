//! Picks the cases that a command's filters ask for.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use rayon::prelude::*;

use crate::case_file::CaseFile;
use crate::configuration::Configuration;
use crate::consistency::inconsistencies;
use crate::folder::{CASE_EXTENSION, Corpus, names_under};

/// The selected cases of every kind.
pub struct Selection {
    pub corpus: Corpus,
    pub files: Vec<CaseFile>,
    pub configurations: Vec<Configuration>,
    is_whole: bool,
}

impl Selection {
    /// Every filter must select something, so that a mistyped one is not hidden by the others. None selects all.
    pub fn new(corpus: Corpus, filters: &[String]) -> Result<Selection> {
        let (files, configurations) = (corpus.select(filters)?, corpus.configurations(filters)?);
        let selects_something = |filter: &&String| {
            is_case_file(filter)
                || files.iter().flat_map(CaseFile::entries).any(|entry| entry.case.name.contains(*filter))
                || configurations.iter().any(|case| case.name.contains(*filter) || case.is_in_folder(filter))
        };
        if let Some(idle) = filters.iter().find(|filter| !selects_something(filter)) {
            bail!("no case matches {idle:?}; a filter is a part of a case's name, or the path of a case file");
        }
        ensure!(!files.is_empty() || !configurations.is_empty(), "{} has no cases", corpus.cases_folder().display());
        Ok(Selection { corpus, files, configurations, is_whole: filters.is_empty() })
    }

    /// One sentence for each golden without a case and each generated family that is out of date.
    pub fn inconsistencies(&self) -> Result<Vec<String>> {
        inconsistencies(&self.corpus, &self.files, self.is_whole)
    }
}

impl Corpus {
    /// The case files that `filters` select from. Each filter is a part of a name, or the path of a case file.
    pub fn select(&self, filters: &[String]) -> Result<Vec<CaseFile>> {
        let (paths, parts): (Vec<_>, Vec<_>) = filters.iter().partition(|filter| is_case_file(filter));
        let mut files = Vec::new();
        if paths.is_empty() || !parts.is_empty() {
            let names = names_under(&self.cases_folder(), CASE_EXTENSION)?;
            files = names.par_iter().map(|name| CaseFile::named(self, name)).collect::<Result<_>>()?;
            narrow(&mut files, &parts);
        }
        for path in paths {
            let file = CaseFile::at_path(self, Path::new(path))?;
            files.retain(|other: &CaseFile| other.name != file.name);
            files.push(file);
        }
        Ok(files)
    }
}

fn is_case_file(filter: &str) -> bool {
    filter == "-" || filter.ends_with(".hcl") || Path::new(filter).is_file()
}

/// A filter that is a case's whole name selects that case alone.
fn narrow(files: &mut Vec<CaseFile>, parts: &[&String]) {
    if parts.is_empty() {
        return;
    }
    let is_whole = |part: &&String| files.iter().flat_map(|file| &file.cases).any(|parsed| parsed.case.name == **part);
    let (names, parts): (Vec<&String>, Vec<&String>) = parts.iter().copied().partition(is_whole);
    let is_chosen = |name: &String| names.contains(&name) || parts.iter().any(|part| name.contains(*part));
    for file in files.iter_mut() {
        file.selected.retain(|&index| is_chosen(&file.cases[index].case.name));
    }
    files.retain(|file| !file.selected.is_empty());
}
