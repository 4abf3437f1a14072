//! Picks the cases that a command's filters ask for.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use planproof_expressions::ExpressionCase;
use rayon::prelude::*;

use crate::case_file::{CaseFile, FiledCase};
use crate::consistency::{orphans_and_twins, stale_files};
use crate::folder::{CASE_EXTENSION, Corpus, names_in_subfolder};
use crate::scenario::{StoredScenario, is_scenario_folder, orphaned_scenario_goldens};

/// The selected cases of every kind.
pub struct Selection {
    pub corpus: Corpus,
    pub files: Vec<CaseFile>,
    pub scenarios: Vec<StoredScenario>,
    pub expressions: Vec<CaseFile<ExpressionCase>>,
    is_whole: bool,
}

impl Selection {
    /// Every filter must select something, so that a mistyped one is not hidden by the others. None selects all.
    pub fn new(corpus: Corpus, filters: &[String]) -> Result<Selection> {
        let (files, scenarios) = (corpus.select(filters)?, corpus.scenarios(filters)?);
        let expressions: Vec<CaseFile<ExpressionCase>> = corpus.select_kind(filters)?;
        let selects_something = |filter: &&String| {
            is_case_file(filter)
                || files.iter().flat_map(CaseFile::entries).any(|entry| entry.case.name.contains(*filter))
                || expressions.iter().flat_map(CaseFile::selected_cases).any(|case| case.name.contains(*filter))
                || scenarios.iter().any(|case| case.scenario.name.contains(*filter) || case.is_in_folder(filter))
        };
        if let Some(idle) = filters.iter().find(|filter| !selects_something(filter)) {
            bail!(
                "no case matches {idle:?}; a filter is a part of a case's name, or the path of a case file or of a scenario's folder"
            );
        }
        let is_empty = files.is_empty() && scenarios.is_empty() && expressions.is_empty();
        ensure!(!is_empty, "{} has no cases", corpus.cases_folder().display());
        Ok(Selection { corpus, files, scenarios, expressions, is_whole: filters.is_empty() })
    }

    /// One sentence for each golden without a case and each generated family that is out of date.
    pub fn inconsistencies(&self) -> Result<Vec<String>> {
        let Selection { corpus, files, scenarios, expressions, is_whole, .. } = self;
        let names = files.iter().map(|file| &file.name).chain(expressions.iter().map(|file| &file.name));
        let names = names.chain(scenarios.iter().map(|stored| &stored.scenario.name));
        Ok([
            orphans_and_twins(corpus, files, *is_whole)?,
            orphans_and_twins(corpus, expressions, *is_whole)?,
            stale_files(corpus, &Vec::from_iter(names), *is_whole)?,
            if *is_whole { orphaned_scenario_goldens(corpus)? } else { Vec::new() },
        ]
        .concat())
    }
}

impl Corpus {
    /// The files of changes that `filters` select from. Each filter is a part of a name, or the path of a case file.
    pub fn select(&self, filters: &[String]) -> Result<Vec<CaseFile>> {
        self.select_kind(filters)
    }

    /// Like [`Corpus::select`], for any kind of case that is kept in files.
    pub fn select_kind<C: FiledCase>(&self, filters: &[String]) -> Result<Vec<CaseFile<C>>> {
        let (mut paths, parts): (Vec<_>, Vec<_>) =
            filters.iter().partition(|filter| is_case_file(filter) || is_scenario_folder(filter));
        let mut files = Vec::new();
        if paths.is_empty() || !parts.is_empty() {
            let names = names_in_subfolder(&self.cases_folder(), C::FOLDER, CASE_EXTENSION)?;
            files = names.par_iter().map(|name| CaseFile::named(self, name)).collect::<Result<_>>()?;
            narrow(&mut files, &parts);
        }
        paths.retain(|path| is_case_file(path));
        for path in paths.into_iter().filter(|path| C::is_kind_of(Path::new(path))) {
            let file = CaseFile::at_path(self, Path::new(path))?;
            files.retain(|other: &CaseFile<C>| other.name != file.name);
            files.push(file);
        }
        files.par_iter_mut().try_for_each(CaseFile::read_goldens)?;
        Ok(files)
    }
}

fn is_case_file(filter: &str) -> bool {
    filter == "-" || filter.ends_with(".hcl") && !is_scenario_folder(filter) || Path::new(filter).is_file()
}

/// A filter that is a case's whole name selects that case alone.
fn narrow<C: FiledCase>(files: &mut Vec<CaseFile<C>>, parts: &[&String]) {
    if parts.is_empty() {
        return;
    }
    let is_whole = |part: &&String| files.iter().flat_map(|file| &file.cases).any(|case| case.name() == **part);
    let (names, parts): (Vec<&String>, Vec<&String>) = parts.iter().copied().partition(is_whole);
    let is_chosen =
        |name: &str| names.iter().any(|whole| *whole == name) || parts.iter().any(|part| name.contains(*part));
    for file in files.iter_mut() {
        file.selected.retain(|&index| is_chosen(file.cases[index].name()));
    }
    files.retain(|file| !file.selected.is_empty());
}
