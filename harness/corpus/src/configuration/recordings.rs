//! What real binaries did with a configuration. `NAME.txt` is a golden file; `NAME.json` holds what each text is
//! rendered from.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use planproof_files::{MAX_FILE_BYTES, read_text, write_atomically};
use planproof_plan::Json;
use planproof_releases::Release;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Configuration, Inputs};
use crate::corpus::GOLDEN_EXTENSION;
use crate::file::digest;
use crate::{Expected, Golden, Goldens, Source};

pub(super) const INPUTS_EXTENSION: &str = "json";
const INPUTS_VERSION: u32 = 1;
/// Starts each line that says how the plan ended. No line of a plan's text does.
const OUTCOME_PREFIX: &str = "=> ";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recordings {
    pub by_release: BTreeMap<Release, Recording>,
    /// Of the configuration's files, when a binary last planned them.
    source_digest: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    /// The plan's text, if there is one that we model, and then its outcome.
    pub expected: Expected,
    pub inputs: Option<Inputs>,
}

#[derive(Serialize, Deserialize)]
struct InputsFile {
    version: u32,
    source_digest: String,
    plans: Vec<SharedInputs>,
}

#[derive(Serialize, Deserialize)]
struct SharedInputs {
    releases: String,
    plan: Box<RawValue>,
    schemas: Box<RawValue>,
}

impl Recording {
    /// The text of an outcome, from its lines.
    pub fn outcome_of(lines: impl IntoIterator<Item = String>) -> String {
        lines.into_iter().map(|line| format!("{OUTCOME_PREFIX}{line}\n")).collect()
    }

    /// Whether the plan succeeded, and with what errors.
    pub fn outcome(&self) -> String {
        self.expected.describe().split_inclusive('\n').filter(|line| line.starts_with(OUTCOME_PREFIX)).collect()
    }
}

impl Recordings {
    pub(super) fn read(stem: &Path, name: &str) -> Result<Recordings> {
        let [texts_path, inputs_path] = paths(stem);
        let mut recordings = Recordings::default();
        if texts_path.exists() {
            let text = read_text(&texts_path, MAX_FILE_BYTES)?;
            let mut goldens: Goldens = text.parse().with_context(|| texts_path.display().to_string())?;
            let own = goldens.0.remove(name).unwrap_or_default().into_iter();
            ensure!(goldens.0.is_empty(), "{} has a golden for another case than {name}", texts_path.display());
            recordings
                .by_release
                .extend(own.map(|(release, golden)| (release, Recording { expected: golden.expected, inputs: None })));
        }
        if inputs_path.exists() {
            let text = read_text(&inputs_path, MAX_FILE_BYTES)?;
            recordings.add_inputs(&text).with_context(|| inputs_path.display().to_string())?;
        }
        Ok(recordings)
    }

    fn add_inputs(&mut self, text: &str) -> Result<()> {
        let version = serde_json::from_str::<Json<'_>>(text)?.get("version").map(ToString::to_string);
        ensure!(version == Some(INPUTS_VERSION.to_string()), "this file is of another format; upgrade planproof");
        let file: InputsFile = serde_json::from_str(text)?;
        self.source_digest = file.source_digest;
        for shared in &file.plans {
            let compact = |raw: &RawValue| serde_json::from_str::<Json<'_>>(raw.get()).map(|json| json.to_string());
            let inputs = Inputs { plan: compact(&shared.plan)?, schemas: compact(&shared.schemas)? };
            for release in shared.releases.split(' ') {
                if let Some(recording) = self.by_release.get_mut(&release.parse()?) {
                    recording.inputs = Some(inputs.clone());
                }
            }
        }
        Ok(())
    }

    fn inputs_file(&self) -> Result<String> {
        let with_inputs =
            || self.by_release.iter().filter_map(|(release, found)| Some((release, found.inputs.as_ref()?)));
        let shared = |inputs: &Inputs| {
            let releases = with_inputs().filter(|(_, other)| *other == inputs).map(|(release, _)| release).join(" ");
            let [plan, schemas] = [&inputs.plan, &inputs.schemas].map(|text| RawValue::from_string(text.clone()));
            anyhow::Ok(SharedInputs { releases, plan: plan?, schemas: schemas? })
        };
        let distinct = with_inputs().map(|(_, inputs)| inputs).unique_by(|inputs| (&inputs.plan, &inputs.schemas));
        let plans = distinct.map(shared).try_collect()?;
        let file = InputsFile { version: INPUTS_VERSION, source_digest: self.source_digest.clone(), plans };
        Ok(serde_json::to_string_pretty(&file)? + "\n")
    }
}

impl Configuration {
    /// Stores what these releases did, and keeps the other releases' recordings.
    pub fn record(&mut self, seen: impl IntoIterator<Item = (Release, Recording)>) -> Result<()> {
        let mut recordings = Recordings { source_digest: self.source_digest(), ..self.recordings.clone() };
        recordings.by_release.extend(seen);
        if recordings == self.recordings || recordings.by_release.is_empty() {
            return Ok(());
        }
        let golden = |recording: &Recording| Golden { source: Source::Binary, expected: recording.expected.clone() };
        let goldens = recordings.by_release.iter().map(|(release, recording)| (release.clone(), golden(recording)));
        let [texts_path, inputs_path] = paths(&self.golden_stem);
        write_atomically(&inputs_path, recordings.inputs_file()?)?;
        write_atomically(&texts_path, Goldens([(self.name.clone(), goldens.collect())].into()).to_string())?;
        self.recordings = recordings;
        Ok(())
    }

    pub(super) fn has_changed_since_recording(&self) -> bool {
        self.recordings.source_digest != self.source_digest()
    }

    fn source_digest(&self) -> String {
        format!("{:08x}", digest(&self.source()))
    }
}

fn paths(stem: &Path) -> [PathBuf; 2] {
    [GOLDEN_EXTENSION, INPUTS_EXTENSION].map(|extension| format!("{}.{extension}", stem.display()).into())
}
