//! Finds scenarios, and reads their folders.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use planproof_cases::MAX_CASE_FILE_BYTES;
use planproof_files::read_text;
use planproof_scenarios::{CONFIGURATION_FILE, Files, MANIFEST_FILE, Scenario};
use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

use super::first_recordings::INPUTS_EXTENSION;
use super::stored::StoredScenario;
use crate::folder::{CONFIGURATIONS, Corpus, GOLDEN_EXTENSION, SCENARIOS, names_in_subfolder};

const MAX_FILES: usize = 10_000;
const MAX_BYTES: usize = 64 << 20;

impl Corpus {
    /// The scenarios that `filters` select, each by a part of its name, its whole name or its folder.
    pub fn scenarios(&self, filters: &[String]) -> Result<Vec<StoredScenario>> {
        let names = self.scenario_names()?;
        let name_of = |filter: &String| {
            let folder = Path::new(filter).canonicalize().ok();
            let is_it =
                |name: &&String| folder.is_some() && folder == self.cases_folder().join(name).canonicalize().ok();
            names.iter().find(|name| *name == filter).or_else(|| names.iter().find(is_it))
        };
        let (mut chosen, mut outside) = (Vec::from_iter(names.iter().filter(|_| filters.is_empty())), Vec::new());
        for filter in filters {
            match name_of(filter) {
                Some(name) => chosen.push(name),
                None if is_scenario_folder(filter) => outside.push(filter),
                None => chosen.extend(names.iter().filter(|name| name.contains(filter))),
            }
        }
        chosen.sort();
        chosen.dedup();
        let stored = chosen.par_iter().map(|name| StoredScenario::in_corpus(self, name));
        stored.chain(outside.par_iter().map(|folder| StoredScenario::outside_corpus(folder))).collect()
    }

    fn scenario_names(&self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for subfolder in [CONFIGURATIONS, SCENARIOS].into_iter().filter(|it| self.cases_folder().join(it).is_dir()) {
            let mut walk =
                WalkDir::new(self.cases_folder().join(subfolder)).min_depth(1).sort_by_file_name().into_iter();
            while let Some(entry) = walk.next().transpose()? {
                // Any other folder with files in it is a scenario that lacks its manifest, and is reported as one.
                let is_group = || {
                    entry.path().read_dir().is_ok_and(|mut entries| {
                        entries.all(|it| {
                            it.is_ok_and(|it| {
                                it.file_name() != "1"
                                    && it.file_name() != MANIFEST_FILE
                                    && it.file_name() != CONFIGURATION_FILE
                            })
                        })
                    })
                };
                if entry.file_type().is_dir() && (subfolder == CONFIGURATIONS || !is_group()) {
                    names.push(with_slashes(entry.path().strip_prefix(self.cases_folder())?));
                    walk.skip_current_dir();
                }
            }
        }
        Ok(names)
    }
}

pub(crate) fn is_scenario_folder(path: &str) -> bool {
    Path::new(path).join(MANIFEST_FILE).is_file()
}

/// Hidden files are left out, such as what trying a configuration by hand leaves.
pub fn read_scenario(name: &str, folder: &Path) -> Result<Scenario> {
    ensure!(folder.is_dir(), "{} is not a folder; give the folder that has {MANIFEST_FILE}", folder.display());
    let has_steps = folder.join(MANIFEST_FILE).exists();
    ensure!(has_steps || folder.join(CONFIGURATION_FILE).exists(), "{} has no {MANIFEST_FILE}", folder.display());
    let belongs = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_beside = has_steps && entry.depth() == 1 && name != MANIFEST_FILE && name.parse::<usize>().is_err();
        entry.depth() == 0 || !name.starts_with('.') && !is_beside
    };
    let (mut files, mut bytes) = (Files::new(), 0);
    for entry in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(belongs) {
        let entry = entry?;
        let path = entry.path();
        ensure!(!entry.path_is_symlink(), "{} is a link, and a scenario may have none", path.display());
        if entry.file_type().is_file() {
            let text = read_text(path, MAX_CASE_FILE_BYTES)?.replace("\r\n", "\n");
            bytes += text.len();
            files.insert(with_slashes(path.strip_prefix(folder)?), text);
            let is_within = files.len() <= MAX_FILES && bytes <= MAX_BYTES;
            ensure!(
                is_within,
                "{} has more than {MAX_FILES} files or {} MiB, which is the limit",
                folder.display(),
                MAX_BYTES >> 20
            );
        }
    }
    Scenario::read(name, folder.to_string_lossy().trim_end_matches('/'), files)
}

pub(crate) fn orphaned_scenario_goldens(corpus: &Corpus) -> Result<Vec<String>> {
    let (names, mut orphans) = (corpus.scenario_names()?, Vec::<PathBuf>::new());
    for (subfolder, extension) in
        itertools::iproduct!([CONFIGURATIONS, SCENARIOS], [GOLDEN_EXTENSION, INPUTS_EXTENSION])
    {
        let found = names_in_subfolder(&corpus.goldens_folder(), &format!("{subfolder}/"), extension)?;
        orphans.extend(
            found
                .iter()
                .filter(|name| !names.contains(name))
                .map(|name| corpus.goldens_folder().join(format!("{name}.{extension}"))),
        );
    }
    Ok(orphans.iter().map(|path| format!("{} has no scenario in corpus/", path.display())).collect())
}

fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
