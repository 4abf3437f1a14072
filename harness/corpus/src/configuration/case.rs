//! Finds and reads the configurations of a corpus.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use planproof_cases::MAX_CASE_FILE_BYTES;
use planproof_cases::printer::digest;
use planproof_files::read_text;
use planproof_releases::Release;
use walkdir::WalkDir;

use crate::configuration::recordings::{INPUTS_EXTENSION, Recording, Recordings};
use crate::folder::{CONFIGURATIONS, Corpus, GOLDEN_EXTENSION};
use crate::golden::lock;

/// The source of the provider that planproof serves to configurations.
pub const DEMO_PROVIDER: &str = "planproof.invalid/test/demo";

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
    folder: PathBuf,
    /// The golden files' path, without an extension.
    golden_stem: PathBuf,
}

impl Corpus {
    /// The configurations that `filters` select, each by a part of its name, its whole name or its folder.
    pub fn configurations(&self, filters: &[String]) -> Result<Vec<Configuration>> {
        let names = self.configuration_names()?;
        let is_exactly =
            |name: &String, filter: &String| name == filter || is_same_folder(filter, &self.cases_folder().join(name));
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
    /// Whether `plan` is given `option`, with or without a value.
    pub fn has_plan_option(&self, option: &str) -> bool {
        self.plan_arguments.iter().any(|argument| argument.split('=').next() == Some(option))
    }

    pub fn uses_demo_provider(&self) -> bool {
        self.files.iter().any(|(_, text)| text.contains(DEMO_PROVIDER))
    }

    /// All its files as one text.
    pub fn source(&self) -> String {
        self.files.iter().map(|(name, text)| format!("# ==> {name} <==\n{text}")).join("\n")
    }

    pub fn was_edited_since_recording(&self) -> bool {
        self.recordings.source_digest != self.source_digest()
    }

    /// Applies `edit` to the recordings as they are on disk now, so that what another run has just written is kept.
    ///
    /// `edit` is told whether the configuration was edited since they were made, and says whether they now fit it.
    pub fn update_recordings(
        &mut self,
        edit: impl FnOnce(&mut BTreeMap<Release, Recording>, bool) -> Result<bool>,
    ) -> Result<()> {
        let _lock = lock(&self.folder.join(MAIN_FILE))?;
        self.recordings = Recordings::read(&self.golden_stem, &self.name)?;
        let mut updated = self.recordings.clone();
        if edit(&mut updated.by_release, self.was_edited_since_recording())? {
            updated.source_digest = self.source_digest();
        }
        if updated != self.recordings && !updated.by_release.is_empty() {
            updated.write(&self.golden_stem, &self.name)?;
            self.recordings = updated;
        }
        Ok(())
    }

    pub(crate) fn is_in_folder(&self, path: &str) -> bool {
        is_same_folder(path, &self.folder)
    }

    fn source_digest(&self) -> String {
        format!("{:08x}", digest(&self.source()))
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
            folder: folder.clone(),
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

pub(crate) fn orphaned_configuration_goldens(corpus: &Corpus) -> Result<Vec<String>> {
    let mut goldens = entries(&corpus.goldens_folder().join(CONFIGURATIONS))?;
    let cases = corpus.cases_folder().join(CONFIGURATIONS);
    goldens.retain(|path| {
        path.extension().is_some_and(|extension| extension == GOLDEN_EXTENSION || extension == INPUTS_EXTENSION)
            && !cases.join(path.file_stem().unwrap_or_default()).is_dir()
    });
    Ok(goldens.iter().map(|path| format!("{} has no configuration in corpus/", path.display())).collect())
}

fn is_same_folder(path: &str, folder: &Path) -> bool {
    Path::new(path).canonicalize().is_ok_and(|path| folder.canonicalize().is_ok_and(|folder| folder == path))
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
            files.push((path.strip_prefix(folder)?.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"), text));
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
