//! A scenario with its goldens, which are the transcripts of real binaries.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use planproof_cases::printer::Answer;
use planproof_releases::{Product, Release};
use planproof_scenarios::{CONFIGURATION_FILE, MANIFEST_FILE, Scenario};
use planproof_surfaces::{Transcript, View, digest};

use super::first_recordings::FirstRecordings;
use super::folders::read_scenario;
use crate::folder::{Corpus, GOLDEN_EXTENSION};
use crate::golden::{Golden, GoldenFile, GoldenState, Provenance, lock};

/// The part by which an edit to the scenario is noticed.
const DIGEST_PART: &str = "digest of the scenario's files";

#[derive(Debug)]
pub struct StoredScenario {
    pub scenario: Scenario,
    pub goldens: BTreeMap<Release, Arc<Transcript>>,
    /// The releases that were recorded before the scenario was last edited.
    pub outdated: Vec<Release>,
    /// Those that were recorded once, and whose goldens have since been deleted.
    missing: Vec<Release>,
    folder: PathBuf,
    /// `None` outside the corpus.
    golden_path: Option<PathBuf>,
}

impl StoredScenario {
    pub(super) fn in_corpus(corpus: &Corpus, name: &str) -> Result<StoredScenario> {
        let path = corpus.goldens_folder().join(format!("{name}.{GOLDEN_EXTENSION}"));
        let mut stored = StoredScenario::at(name, &corpus.cases_folder().join(name), Some(path.clone()))?;
        stored.take_goldens(&GoldenFile::read(&path)?, &path).with_context(|| path.display().to_string())?;
        Ok(stored)
    }

    /// Its name is its path, which also selects it.
    pub(super) fn outside_corpus(folder: &str) -> Result<StoredScenario> {
        StoredScenario::at(folder.trim_end_matches('/'), Path::new(folder), None)
    }

    pub fn is_in_corpus(&self) -> bool {
        self.golden_path.is_some()
    }

    pub fn golden_state(&self) -> GoldenState {
        match &self.outdated {
            _ if !self.is_in_corpus() => GoldenState::OutsideCorpus,
            _ if self.goldens.is_empty() => GoldenState::Absent,
            outdated if outdated.len() == self.goldens.len() => GoldenState::CaseEdited,
            outdated => GoldenState::lacking([&self.missing[..], outdated].concat()),
        }
    }

    /// Adds to the goldens as they are on disk now, so that what another run has just written is kept.
    pub fn record(&mut self, transcripts: &[(&Release, &Transcript)]) -> Result<()> {
        let Some(path) = self.golden_path.clone().filter(|_| !transcripts.is_empty()) else { return Ok(()) };
        let manifest = if self.scenario.files.contains_key(MANIFEST_FILE) { MANIFEST_FILE } else { CONFIGURATION_FILE };
        let _lock = lock(&self.folder.join(manifest))?;
        let file = GoldenFile::update(&path, |file| {
            for (release, transcript) in transcripts {
                let parts = transcript.texts.iter().map(|(&(step, view), text)| (part_name(step, view), text.clone()));
                let parts = parts.chain([(DIGEST_PART.to_owned(), self.source_digest().into())]).collect();
                let golden = Golden { parts, ..Golden::new(Provenance::Binary, &Answer::UNKNOWN) };
                file.cases.entry(self.scenario.name.clone()).or_default().insert((*release).clone(), golden);
            }
            Ok(())
        })?;
        if file.cases.values().flat_map(BTreeMap::values).all(|golden| !golden.parts.is_empty()) {
            FirstRecordings::remove(&path)?;
        }
        self.take_goldens(&file, &path)
    }

    pub(crate) fn is_in_folder(&self, path: &str) -> bool {
        Path::new(path).canonicalize().is_ok_and(|path| self.folder.canonicalize().is_ok_and(|folder| folder == path))
    }

    fn at(name: &str, folder: &Path, golden_path: Option<PathBuf>) -> Result<StoredScenario> {
        let (scenario, folder) = (read_scenario(name, folder)?, folder.to_owned());
        Ok(StoredScenario {
            scenario,
            goldens: BTreeMap::new(),
            outdated: Vec::new(),
            missing: Vec::new(),
            folder,
            golden_path,
        })
    }

    fn source_digest(&self) -> String {
        format!("{:08x}\n", digest(&self.scenario.source()))
    }

    fn take_goldens(&mut self, file: &GoldenFile, path: &Path) -> Result<()> {
        let name = &self.scenario.name;
        ensure!(file.cases.keys().all(|case| case == name), "it has a golden for another case than {name}");
        let (first, source_digest) = (FirstRecordings::beside(path)?, self.source_digest());
        (self.goldens, self.outdated) = Default::default();
        for (release, golden) in file.cases.values().flatten() {
            let (transcript, recorded_digest) = match golden.parts.get(DIGEST_PART) {
                Some(recorded_digest) => (transcript_of(golden)?, &**recorded_digest),
                None => (first.transcript(&self.scenario, release, &golden.answer), &*first.source_digest),
            };
            self.outdated.extend((recorded_digest.trim() != source_digest.trim()).then(|| release.clone()));
            let (modules, is_opentofu) = (self.scenario.modules(), release.product() == Product::OpenTofu);
            self.goldens.insert(release.clone(), Arc::new(Transcript { modules, is_opentofu, ..transcript }));
        }
        let named = file.releases().iter().chain(first.releases());
        self.missing =
            itertools::Itertools::unique(named.filter(|it| !self.goldens.contains_key(it)).cloned()).collect();
        Ok(())
    }
}

fn part_name(step: usize, view: View) -> String {
    format!("step {step}: {}", view.name())
}

fn transcript_of(golden: &Golden) -> Result<Transcript> {
    let text = |(name, text): (&String, &Arc<str>)| {
        let (step, view) = name.strip_prefix("step ")?.split_once(": ")?;
        Some(((step.parse().ok()?, *View::ALL.iter().find(|known| known.name() == view)?), text.clone()))
    };
    let parts = golden.parts.iter().filter(|(name, _)| *name != DIGEST_PART);
    let texts = parts.map(|part| {
        text(part).with_context(|| format!("the part {:?} is of a newer format; upgrade planproof", part.0))
    });
    Ok(Transcript { texts: texts.collect::<Result<_>>()?, ..Transcript::default() })
}
