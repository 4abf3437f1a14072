//! Finds the case files under a root, reads them with their goldens, and picks cases by filter.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use planproof_cases::{Case, MAX_CASE_FILE_BYTES, ParsedCase, parse_cases};
use planproof_files::{MAX_FILE_BYTES, read_text};
use rayon::prelude::*;
use walkdir::WalkDir;

use crate::Goldens;

pub(crate) const CASE_EXTENSION: &str = "hcl";
pub(crate) const GOLDEN_EXTENSION: &str = "txt";

/// Holds whole configurations, which are not case files.
pub(crate) const CONFIGURATIONS: &str = "configurations";

/// A folder with `corpus/` and `golden/` in it.
#[derive(Clone, Debug)]
pub struct Corpus {
    root: PathBuf,
}

#[derive(Debug)]
pub struct CaseFile {
    /// The path in the corpus without its extension or, for a file elsewhere, the path as given.
    pub name: String,
    /// `None` for a file outside the corpus.
    pub golden_path: Option<PathBuf>,
    pub goldens: Goldens,
    pub cases: Vec<ParsedCase>,
    /// The positions in `cases` that the filters chose.
    pub selected: Vec<usize>,
}

/// One selected case.
#[derive(Clone, Copy)]
pub struct Entry<'f> {
    pub file: &'f CaseFile,
    pub case: &'f Case,
    pub source: &'f str,
}

impl Corpus {
    pub fn at(root: impl Into<PathBuf>) -> Corpus {
        Corpus { root: root.into() }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn cases_folder(&self) -> PathBuf {
        self.root.join("corpus")
    }

    pub fn goldens_folder(&self) -> PathBuf {
        self.root.join("golden")
    }

    /// The files that `filters` select from: each is a part of a name, or the path of a case file. None selects all.
    pub fn select(&self, filters: &[String]) -> Result<Vec<CaseFile>> {
        let (paths, parts): (Vec<_>, Vec<_>) = filters.iter().partition(|filter| is_path(filter));
        let mut files = Vec::new();
        if paths.is_empty() || !parts.is_empty() {
            let names = names_under(&self.cases_folder(), CASE_EXTENSION)?;
            files = names.par_iter().map(|name| self.read_named(name)).collect::<Result<_>>()?;
            narrow(&mut files, &parts);
        }
        for path in paths {
            let file = self.read_path(Path::new(path))?;
            files.retain(|other: &CaseFile| other.name != file.name);
            files.push(file);
        }
        Ok(files)
    }

    fn read_named(&self, name: &str) -> Result<CaseFile> {
        let mut file = CaseFile::read(&self.cases_folder().join(format!("{name}.{CASE_EXTENSION}")), name)?;
        let golden_path = self.goldens_folder().join(format!("{name}.{GOLDEN_EXTENSION}"));
        if golden_path.exists() {
            let text = read_text(&golden_path, MAX_FILE_BYTES)?;
            file.goldens = text.parse().with_context(|| golden_path.display().to_string())?;
        }
        Ok(CaseFile { golden_path: Some(golden_path), ..file })
    }

    fn read_path(&self, path: &Path) -> Result<CaseFile> {
        let in_corpus = || {
            let (path, folder) = (path.canonicalize().ok()?, self.cases_folder().canonicalize().ok()?);
            name_within(&path, &folder, CASE_EXTENSION)
        };
        in_corpus().map_or_else(|| CaseFile::read(path, &path.to_string_lossy()), |name| self.read_named(&name))
    }
}

impl CaseFile {
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let selected = self.selected.iter().map(|&index| &self.cases[index]);
        selected.map(|parsed| Entry { file: self, case: &parsed.case, source: &parsed.source })
    }

    fn read(path: &Path, name: &str) -> Result<CaseFile> {
        let cases = parse_cases(&read_text(path, MAX_CASE_FILE_BYTES)?, &path.to_string_lossy(), name)?;
        let selected = (0..cases.len()).collect();
        Ok(CaseFile { name: name.to_owned(), golden_path: None, goldens: Goldens::default(), cases, selected })
    }
}

impl<'f> Entry<'f> {
    pub fn goldens(&self) -> impl Iterator<Item = (&'f planproof_releases::Release, &'f crate::Golden)> + use<'f> {
        self.file.goldens.0.get(&self.case.name).into_iter().flatten()
    }

    /// The filter that selects this case again, quoted for a shell.
    pub fn filter(&self) -> String {
        let filter = if self.file.golden_path.is_some() { &self.case.name } else { &self.file.name };
        shlex::try_quote(filter).unwrap_or_default().into_owned()
    }
}

/// The names of the files with `extension` at any depth of `folder`, sorted. None if there is no such folder.
pub(crate) fn names_under(folder: &Path, extension: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    if folder.exists() {
        let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| entry.depth() != 1 || entry.file_name() != CONFIGURATIONS) {
            names.extend(name_within(entry?.path(), folder, extension));
        }
    }
    Ok(names)
}

fn name_within(path: &Path, folder: &Path, extension: &str) -> Option<String> {
    let name = path.strip_prefix(folder).ok()?.to_str()?.strip_suffix(extension)?.strip_suffix('.')?;
    Some(name.to_owned())
}

fn is_path(filter: &str) -> bool {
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
