//! A file of changes to resources and outputs, with the goldens of its cases.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use planproof_cases::{Case, MAX_CASE_FILE_BYTES, ParsedCase, parse_cases};
use planproof_files::read_text;
use planproof_releases::{Release, listed_edition, listed_releases};

use crate::folder::{CASE_EXTENSION, Corpus, GOLDEN_EXTENSION, name_within};
use crate::golden::{Golden, GoldenFile, lock};

#[derive(Debug)]
pub struct CaseFile {
    /// The path in the corpus without its extension or, for a file elsewhere, the path as given.
    pub name: String,
    /// `None` for a file outside the corpus.
    pub golden_path: Option<PathBuf>,
    pub goldens: GoldenFile,
    pub cases: Vec<ParsedCase>,
    /// The positions in `cases` that the filters chose.
    pub selected: Vec<usize>,
    path: PathBuf,
    /// The edition of `releases.txt` that the goldens were last written with.
    edition: u32,
}

/// One selected case.
#[derive(Clone, Copy)]
pub struct Entry<'f> {
    pub file: &'f CaseFile,
    pub case: &'f Case,
    pub source: &'f str,
}

impl CaseFile {
    pub(crate) fn named(corpus: &Corpus, name: &str) -> Result<CaseFile> {
        let file = CaseFile::read(&corpus.cases_folder().join(format!("{name}.{CASE_EXTENSION}")), name)?;
        let golden_path = corpus.goldens_folder().join(format!("{name}.{GOLDEN_EXTENSION}"));
        let goldens = GoldenFile::read(&golden_path)?;
        Ok(CaseFile { golden_path: Some(golden_path), edition: goldens.edition(), goldens, ..file })
    }

    /// The file has goldens only if it is inside `corpus`.
    pub(crate) fn at_path(corpus: &Corpus, path: &Path) -> Result<CaseFile> {
        let name_in_corpus = || {
            let (path, folder) = (path.canonicalize().ok()?, corpus.cases_folder().canonicalize().ok()?);
            name_within(&path, &folder, CASE_EXTENSION)
        };
        match name_in_corpus() {
            Some(name) => CaseFile::named(corpus, &name),
            None => CaseFile::read(path, &path.to_string_lossy()),
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let selected = self.selected.iter().map(|&index| &self.cases[index]);
        selected.map(|parsed| Entry { file: self, case: &parsed.case, source: &parsed.source })
    }

    /// Applies `edit` to the goldens as they are on disk now, so that what another run has just written is kept.
    pub fn update_goldens(&mut self, edit: impl FnOnce(&[ParsedCase], &mut GoldenFile) -> Result<()>) -> Result<()> {
        let outside = || format!("{} is outside the corpus; move it into corpus/ to give it a golden", self.name);
        let path = self.golden_path.as_ref().with_context(outside)?;
        let _lock = lock(&self.path)?;
        let stored = GoldenFile::read(path)?;
        let mut goldens = stored.clone();
        edit(&self.cases, &mut goldens)?;
        if goldens != stored {
            goldens.write(path)?;
        }
        (self.edition, self.goldens) = (goldens.edition(), goldens);
        Ok(())
    }

    fn read(path: &Path, name: &str) -> Result<CaseFile> {
        let cases = parse_cases(&read_text(path, MAX_CASE_FILE_BYTES)?, &path.to_string_lossy(), name)?;
        let (selected, goldens) = ((0..cases.len()).collect(), GoldenFile::default());
        let edition = goldens.edition();
        Ok(CaseFile { name: name.to_owned(), golden_path: None, goldens, cases, selected, path: path.into(), edition })
    }
}

impl<'f> Entry<'f> {
    pub fn goldens(&self) -> impl Iterator<Item = (&'f Release, &'f Golden)> + use<'f> {
        self.file.goldens.0.get(&self.case.name).into_iter().flatten()
    }

    /// The releases that were listed when this case's goldens were written, and have none.
    pub fn missing_releases(&self) -> Vec<Release> {
        let was_listed = |release: &Release| listed_edition(release).is_some_and(|since| since <= self.file.edition);
        let is_missing = |release: &Release| self.goldens().all(|(other, _)| other != release);
        listed_releases().filter(was_listed).filter(is_missing).collect()
    }

    /// Whether its goldens were last written with the first edition of `releases.txt`, and so by the first planproof.
    pub fn has_first_edition_goldens(&self) -> bool {
        self.file.edition == 1 && self.goldens().next().is_some()
    }

    /// The filter that selects this case again.
    pub fn filter(&self) -> &'f str {
        if self.file.golden_path.is_some() { &self.case.name } else { &self.file.name }
    }
}
