//! Cases that are whole configurations: a folder each under `corpus/configurations/`.

mod check;
mod inputs;
mod recordings;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use planproof_cases::MAX_CASE_FILE_BYTES;
use planproof_files::read_text;
use planproof_renderer::Mode;
use walkdir::WalkDir;

pub(crate) use self::check::orphaned_configuration_goldens;
pub use self::inputs::Inputs;
pub use self::recordings::{Recording, Recordings};
use crate::Corpus;
use crate::corpus::CONFIGURATIONS;

const MAIN_FILE: &str = "main.tf";

#[derive(Debug)]
pub struct Configuration {
    /// Such as `configurations/imports`.
    pub name: String,
    pub title: String,
    /// Each file's path within the folder, and its text; `main.tf` first.
    pub files: Vec<(String, String)>,
    pub plan_arguments: Vec<String>,
    pub shows_sensitive_values: bool,
    pub recordings: Recordings,
    /// The golden files' path, without an extension.
    golden_stem: PathBuf,
}

impl Corpus {
    /// The configurations that `filters` select, each by a part of its name, its whole name or its folder.
    pub fn configurations(&self, filters: &[String]) -> Result<Vec<Configuration>> {
        let names = self.configuration_names()?;
        let is_exactly = |name: &String, filter: &String| {
            let real = |path: &Path| path.canonicalize().ok();
            name == filter
                || real(Path::new(filter)).is_some_and(|path| Some(path) == real(&self.cases_folder().join(name)))
        };
        let selects = |name: &String, filter: &String| {
            is_exactly(name, filter) || name.contains(filter) && !names.iter().any(|other| is_exactly(other, filter))
        };
        let chosen =
            names.iter().filter(|name| filters.is_empty() || filters.iter().any(|filter| selects(name, filter)));
        chosen.map(|name| Configuration::read(self, name)).collect()
    }

    fn configuration_names(&self) -> Result<Vec<String>> {
        let folders = entries(&self.cases_folder().join(CONFIGURATIONS))?.into_iter().filter(|path| path.is_dir());
        Ok(folders.filter_map(|path| Some(format!("{CONFIGURATIONS}/{}", path.file_name()?.to_str()?))).collect())
    }
}

impl Configuration {
    pub fn mode(&self) -> Mode {
        let has = |option| self.plan_arguments.iter().any(|argument| argument.split('=').next() == Some(option));
        let modes = [("-destroy", Mode::Destroy), ("-refresh-only", Mode::RefreshOnly), ("-invoke", Mode::RefreshOnly)];
        modes.into_iter().find(|(option, _)| has(*option)).map_or(Mode::Normal, |(_, mode)| mode)
    }

    /// All its files as one text.
    pub fn source(&self) -> String {
        self.files.iter().map(|(name, text)| format!("# ==> {name} <==\n{text}")).join("\n")
    }

    /// The filter that selects this case again, quoted for a shell.
    pub fn filter(&self) -> String {
        shlex::try_quote(&self.name).unwrap_or_default().into_owned()
    }

    fn read(corpus: &Corpus, name: &str) -> Result<Configuration> {
        let folder = corpus.cases_folder().join(name);
        let golden_stem = corpus.goldens_folder().join(name);
        let mut configuration = Configuration {
            name: name.to_owned(),
            title: String::new(),
            files: read_files(&folder)?,
            plan_arguments: Vec::new(),
            shows_sensitive_values: false,
            recordings: Recordings::read(&golden_stem, name)?,
            golden_stem,
        };
        configuration.read_heading().with_context(|| folder.join(MAIN_FILE).display().to_string())?;
        Ok(configuration)
    }

    /// The comment at the top of `main.tf`: a title, then options and any other text.
    fn read_heading(&mut self) -> Result<()> {
        let (_, main) =
            self.files.iter().find(|(name, _)| name == MAIN_FILE).context("a configuration needs this file")?;
        let mut comments = (1..).zip(main.lines().map_while(|line| Some(line.strip_prefix('#')?.trim())));
        self.title = comments.next().context("line 1: expected a comment with the case's title")?.1.to_owned();
        for (number, comment) in comments {
            match comment.split_once(": ") {
                Some(("plan", words)) => {
                    self.plan_arguments =
                        shlex::split(words).with_context(|| format!("line {number}: a quote is open"))?;
                }
                Some(("show", "sensitive_values")) => self.shows_sensitive_values = true,
                Some(("show", _)) => bail!("line {number}: expected `# show: sensitive_values`"),
                _ => {}
            }
        }
        Ok(())
    }
}

/// Hidden files are left out, such as what trying the configuration by hand leaves.
fn read_files(folder: &Path) -> Result<Vec<(String, String)>> {
    let is_visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).into_iter().filter_entry(is_visible) {
        let path = entry?.into_path();
        if path.is_file() {
            let text = read_text(&path, MAX_CASE_FILE_BYTES)?.replace("\r\n", "\n");
            files.push((path.strip_prefix(folder)?.to_string_lossy().into_owned(), text));
        }
    }
    files.sort_by_key(|(name, _)| (name != MAIN_FILE, name.clone()));
    Ok(files)
}

/// Sorted. None if there is no such folder.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let paths: Vec<_> = fs::read_dir(folder)?.map_ok(|entry| entry.path()).try_collect()?;
    Ok(paths.into_iter().sorted().collect())
}
