//! What real binaries did with a configuration. `NAME.txt` is a golden file; `NAME.json` contains what each text is
//! rendered from.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use planproof_cases::printer::Answer;
use planproof_files::{MAX_FILE_BYTES, read_text, write_atomically};
use planproof_plan::Json;
use planproof_releases::Release;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::configuration::inputs::Inputs;
use crate::folder::GOLDEN_EXTENSION;
use crate::golden::{Golden, GoldenFile, Provenance};

pub(super) const INPUTS_EXTENSION: &str = "json";
const INPUTS_VERSION: u32 = 1;
/// Starts each line that says how the plan ended. No line of a plan's text does.
const OUTCOME_PREFIX: &str = "=> ";
const PLANNED: &str = "planned";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recordings {
    pub by_release: BTreeMap<Release, Recording>,
    /// Of the configuration's files, when a binary last planned them.
    pub(super) source_digest: String,
    /// The releases that `NAME.json` names, each of which must have an entry in `NAME.txt`.
    named_in_json: BTreeSet<Release>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    /// The plan's text, if there is one that we model, and then its outcome.
    pub answer: Answer,
    pub inputs: Option<Inputs>,
}

#[derive(Serialize, Deserialize)]
struct InputsFile {
    version: u32,
    source_digest: String,
    plans: Vec<SharedInputs>,
    /// The releases that saved no plan that we model. They are named so that a deleted golden is noticed.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    without_plan: String,
}

#[derive(Serialize, Deserialize)]
struct SharedInputs {
    releases: String,
    plan: Box<RawValue>,
    schemas: Box<RawValue>,
}

impl Recording {
    /// The lines of `text` that say whether the plan succeeded, and with what errors.
    pub fn outcome_in(text: &str) -> String {
        text.split_inclusive('\n').filter(|line| line.starts_with(OUTCOME_PREFIX)).collect()
    }

    /// The text of an outcome: the `errors` of a plan that failed, and then any further `remarks`.
    pub fn outcome_of(errors: Vec<String>, remarks: Vec<String>) -> String {
        let ending = if errors.is_empty() { vec![PLANNED.to_owned()] } else { errors };
        ending.into_iter().chain(remarks).map(|line| format!("{OUTCOME_PREFIX}{line}\n")).collect()
    }

    pub fn outcome(&self) -> String {
        Recording::outcome_in(&self.answer.plain())
    }

    pub fn has_failed(&self) -> bool {
        !self.outcome().starts_with(&Recording::outcome_of(Vec::new(), Vec::new()))
    }
}

impl Recordings {
    pub(super) fn read(stem: &Path, name: &str) -> Result<Recordings> {
        let [texts_path, inputs_path] = paths(stem);
        let mut recordings = Recordings::default();
        let mut goldens = GoldenFile::read(&texts_path)?;
        let own = goldens.cases.remove(name).unwrap_or_default().into_iter();
        ensure!(goldens.cases.is_empty(), "{} has a golden for another case than {name}", texts_path.display());
        let without_inputs =
            |(release, golden): (_, Golden)| (release, Recording { answer: golden.answer, inputs: None });
        recordings.by_release.extend(own.map(without_inputs));
        if inputs_path.exists() {
            let text = read_text(&inputs_path, MAX_FILE_BYTES)?;
            recordings.add_inputs(&text).with_context(|| inputs_path.display().to_string())?;
        }
        Ok(recordings)
    }

    /// The releases that were recorded once, and whose text has since been deleted.
    pub fn missing_releases(&self) -> Vec<&Release> {
        self.named_in_json.iter().filter(|release| !self.by_release.contains_key(release)).collect()
    }

    pub(super) fn write(&self, stem: &Path, name: &str) -> Result<()> {
        let golden = |recording: &Recording| Golden::new(Provenance::Binary, &recording.answer);
        let goldens = self.by_release.iter().map(|(release, recording)| (release.clone(), golden(recording)));
        let [texts_path, inputs_path] = paths(stem);
        write_atomically(&inputs_path, self.inputs_file()?)?;
        GoldenFile::update(&texts_path, |file| {
            file.cases.insert(name.to_owned(), goldens.collect());
            Ok(())
        })?;
        Ok(())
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
                let release = release.parse()?;
                if let Some(recording) = self.by_release.get_mut(&release) {
                    recording.inputs = Some(inputs.clone());
                }
                self.named_in_json.insert(release);
            }
        }
        for release in file.without_plan.split_whitespace() {
            self.named_in_json.insert(release.parse()?);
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
        let without_plan =
            self.by_release.iter().filter(|(_, found)| found.inputs.is_none()).map(|(release, _)| release).join(" ");
        let file =
            InputsFile { version: INPUTS_VERSION, source_digest: self.source_digest.clone(), plans, without_plan };
        Ok(serde_json::to_string_pretty(&file)? + "\n")
    }
}

fn paths(stem: &Path) -> [PathBuf; 2] {
    [GOLDEN_EXTENSION, INPUTS_EXTENSION].map(|extension| format!("{}.{extension}", stem.display()).into())
}
