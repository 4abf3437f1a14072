//! A file of cases, with their goldens. Unless it is said otherwise, they are changes to resources and outputs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use planproof_cases::{Case, MAX_CASE_FILE_BYTES, ParsedCase, parse_cases};
use planproof_expressions::{ExpressionCase, has_expression_cases, read_cases};
use planproof_files::read_text;
use planproof_releases::Release;

use crate::folder::{CASE_EXTENSION, Corpus, GOLDEN_EXTENSION, name_within};
use crate::golden::{Golden, GoldenFile, GoldenState, lock};

/// A kind of case of which one file contains many.
pub trait FiledCase: Send + Sized {
    /// The subfolder of the corpus that has this kind, with its `/`.
    const FOLDER: &str;

    /// Reads the text of the file at `path`. Each case's name starts with `file_name`.
    fn parse_all(text: &str, path: &str, file_name: &str) -> Result<Vec<Self>>;

    /// Whether a file that was given by its path has this kind of case.
    fn is_kind_of(path: &Path) -> bool;

    fn name(&self) -> &str;
}

#[derive(Debug)]
pub struct CaseFile<C = ParsedCase> {
    /// The path in the corpus without its extension or, for a file elsewhere, the path as given.
    pub name: String,
    /// `None` for a file outside the corpus.
    pub golden_path: Option<PathBuf>,
    pub goldens: GoldenFile,
    pub cases: Vec<C>,
    /// The positions in `cases` that the filters chose.
    pub selected: Vec<usize>,
    path: PathBuf,
}

/// One selected case.
#[derive(Clone, Copy)]
pub struct Entry<'f> {
    pub file: &'f CaseFile,
    pub case: &'f Case,
    pub source: &'f str,
}

impl<C: FiledCase> CaseFile<C> {
    /// Its goldens are not read until [`CaseFile::read_goldens`], since a filter may leave none of its cases.
    pub(crate) fn named(corpus: &Corpus, name: &str) -> Result<Self> {
        let file = CaseFile::read(&corpus.cases_folder().join(format!("{name}.{CASE_EXTENSION}")), name)?;
        Ok(CaseFile { golden_path: Some(corpus.goldens_folder().join(format!("{name}.{GOLDEN_EXTENSION}"))), ..file })
    }

    pub(crate) fn read_goldens(&mut self) -> Result<()> {
        if let Some(path) = &self.golden_path {
            self.goldens = GoldenFile::read(path)?;
        }
        Ok(())
    }

    /// The file has goldens only if it is inside `corpus`.
    pub(crate) fn at_path(corpus: &Corpus, path: &Path) -> Result<Self> {
        let name_in_corpus = || {
            let (path, folder) = (path.canonicalize().ok()?, corpus.cases_folder().canonicalize().ok()?);
            name_within(&path, &folder, CASE_EXTENSION)
        };
        match name_in_corpus() {
            Some(name) => CaseFile::named(corpus, &name),
            None => CaseFile::read(path, &path.to_string_lossy()),
        }
    }

    pub fn selected_cases(&self) -> impl Iterator<Item = &C> {
        self.selected.iter().map(|&index| &self.cases[index])
    }

    /// The goldens of the case named `name`. `None` if it has none.
    pub fn goldens_of(&self, name: &str) -> Option<&BTreeMap<Release, Golden>> {
        self.goldens.cases.get(name)
    }

    /// `is_current` says whether a golden is of the case as it is now.
    pub fn golden_state(&self, name: &str, is_current: impl Fn(&Golden) -> bool) -> GoldenState {
        match self.goldens_of(name).filter(|goldens| !goldens.is_empty()) {
            None if self.golden_path.is_none() => GoldenState::OutsideCorpus,
            None => GoldenState::Absent,
            Some(goldens) if !goldens.values().dedup().all(is_current) => GoldenState::CaseEdited,
            Some(_) => GoldenState::lacking(self.goldens.missing_releases(name)),
        }
    }

    /// The filter that selects the case named `name` again.
    pub fn filter_for<'f>(&'f self, name: &'f str) -> &'f str {
        if self.golden_path.is_some() { name } else { &self.name }
    }

    /// Like [`GoldenFile::update`], under the lock of this file.
    pub fn update_goldens(&mut self, edit: impl FnOnce(&[C], &mut GoldenFile) -> Result<()>) -> Result<()> {
        let outside = || format!("{} is outside the corpus; move it into corpus/ to give it a golden", self.name);
        let path = self.golden_path.as_ref().with_context(outside)?;
        let _lock = lock(&self.path)?;
        self.goldens = GoldenFile::update(path, |goldens| edit(&self.cases, goldens))?;
        Ok(())
    }

    fn read(path: &Path, name: &str) -> Result<Self> {
        let cases = C::parse_all(&read_text(path, MAX_CASE_FILE_BYTES)?, &path.to_string_lossy(), name)?;
        let (selected, goldens) = ((0..cases.len()).collect(), GoldenFile::default());
        Ok(CaseFile { name: name.to_owned(), golden_path: None, goldens, cases, selected, path: path.into() })
    }
}

impl CaseFile {
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.selected_cases().map(|parsed| Entry { file: self, case: &parsed.case, source: &parsed.source })
    }
}

impl FiledCase for ParsedCase {
    const FOLDER: &str = "";

    fn parse_all(text: &str, path: &str, file_name: &str) -> Result<Vec<ParsedCase>> {
        Ok(parse_cases(text, path, file_name)?)
    }

    fn is_kind_of(path: &Path) -> bool {
        !ExpressionCase::is_kind_of(path)
    }

    fn name(&self) -> &str {
        &self.case.name
    }
}

impl FiledCase for ExpressionCase {
    const FOLDER: &str = "expressions/";

    fn parse_all(text: &str, path: &str, file_name: &str) -> Result<Vec<ExpressionCase>> {
        let named = |case: ExpressionCase| ExpressionCase { name: format!("{file_name}/{}", case.name), ..case };
        Ok(read_cases(text, path)?.into_iter().map(named).collect())
    }

    /// A pipe can be read only once, so it is left to the other kind. So is a file that cannot be read, for its error.
    fn is_kind_of(path: &Path) -> bool {
        path.is_file() && read_text(path, MAX_CASE_FILE_BYTES).is_ok_and(|text| has_expression_cases(&text))
    }

    fn name(&self) -> &str {
        &self.name
    }
}

impl<'f> Entry<'f> {
    pub fn goldens(&self) -> impl Iterator<Item = (&'f Release, &'f Golden)> + use<'f> {
        self.file.goldens_of(&self.case.name).into_iter().flatten()
    }

    /// The filter that selects this case again.
    pub fn filter(&self) -> &'f str {
        self.file.filter_for(&self.case.name)
    }
}
