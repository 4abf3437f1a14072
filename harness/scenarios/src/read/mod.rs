//! Makes a scenario of the files in its folder.

mod configuration_case;
mod declared;
mod secrets;

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use planproof_releases::Feature;
use serde::{Deserialize, Serialize};

pub use self::declared::Declared;
pub(crate) use self::secrets::Secrets;
use crate::model::{Files, Scenario, Step};
use crate::options::Options;

pub const MANIFEST_FILE: &str = "scenario.toml";
/// The file that a configuration case has in place of a manifest.
pub const CONFIGURATION_FILE: &str = "main.tf";

const MAX_STEPS: usize = 100;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Manifest {
    pub title: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub needs: Vec<Feature>,
    #[serde(default)]
    pub step: Vec<Step>,
}

impl Scenario {
    /// `folder` is how errors name the folder that the files are in.
    pub fn read(name: &str, folder: &str, files: Files) -> Result<Scenario> {
        match files.get(MANIFEST_FILE) {
            Some(manifest) => {
                let Manifest { title, needs, step: mut steps } =
                    read_manifest(manifest).with_context(|| format!("{folder}/{MANIFEST_FILE}"))?;
                add_files(&mut steps, folder, &files)?;
                Ok(Scenario {
                    name: name.to_owned(),
                    title,
                    needs,
                    steps,
                    files,
                    outcome_has_marks: None,
                    only_for: Vec::new(),
                })
            }
            None => configuration_case::read(name, folder, files),
        }
    }

    /// The files of a scenario whose steps have their own.
    pub fn files_of(title: &str, needs: &[Feature], steps: &[Step]) -> Result<Files> {
        let manifest =
            toml::to_string(&Manifest { title: title.to_owned(), needs: needs.to_vec(), step: steps.to_vec() })?;
        let mut files = Files::from([(MANIFEST_FILE.to_owned(), manifest)]);
        for (index, step) in steps.iter().enumerate() {
            if index == 0 || step.files != steps[index - 1].files {
                files.extend(step.files.iter().map(|(name, text)| (format!("{}/{name}", index + 1), text.clone())));
            }
        }
        Ok(files)
    }
}

fn read_manifest(text: &str) -> Result<Manifest> {
    let mut manifest: Manifest = toml::from_str(text).map_err(|error| without_values(&error, text))?;
    ensure!(!manifest.step.is_empty(), "there is no `[[step]]`");
    ensure!(manifest.step.len() <= MAX_STEPS, "there are more than {MAX_STEPS} of `[[step]]`, which is the limit");
    for (number, step) in (1..).zip(&mut manifest.step) {
        for (key, options) in [("options", &mut step.options), ("apply_options", &mut step.apply_options)] {
            let checked = Options::checked(options.words().map(str::to_owned));
            *options = checked.with_context(|| format!("step {number}, `{key}`"))?;
        }
        for (name, value) in &step.env {
            let is_variable = name.starts_with("TF_VAR_") && !name.contains(['=', '\0']) && !value.contains('\0');
            ensure!(
                is_variable,
                "step {number}, `env`: {name:?} is not allowed; a scenario sets only TF_VAR_ variables"
            );
        }
        let never_applies = !step.apply && step.fails == Some(crate::Phase::Apply);
        ensure!(!never_applies, "step {number}, `fails`: the apply cannot fail, since `apply` is false");
    }
    Ok(manifest)
}

/// The parser's own message would quote the line, which may give a secret.
fn without_values(error: &toml::de::Error, text: &str) -> anyhow::Error {
    let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
    let line = before.rsplit('\n').next().unwrap_or_default();
    let key = line.split_once('=').map(|(key, _)| format!(", `{}`", key.trim())).unwrap_or_default();
    let message = match error.message().split_once(", expected ") {
        Some((found, expected)) if found.starts_with("invalid ") => format!("expected {expected}"),
        _ => error.message().to_owned(),
    };
    anyhow!("line {}{key}: {message}", before.matches('\n').count() + 1)
}

/// A step without a folder keeps the last one.
fn add_files(steps: &mut [Step], folder: &str, files: &Files) -> Result<()> {
    let mut numbers = files.keys().filter_map(|name| Some(name.split_once('/')?.0));
    let idle = numbers.find(|number| !(1..=steps.len()).any(|step| step.to_string() == *number));
    ensure!(idle.is_none(), "{folder}/{}: {MANIFEST_FILE} has no `[[step]]` for this folder", idle.unwrap_or_default());
    let mut last = None;
    for (number, step) in (1..).zip(steps) {
        let prefix = format!("{number}/");
        let own = files.iter().filter_map(|(name, text)| Some((name.strip_prefix(&prefix)?.to_owned(), text.clone())));
        let own: Files = own.collect();
        if !own.is_empty() {
            last = Some((Arc::new(Declared::read(&format!("{folder}/{number}"), &own, true)?), Arc::new(own)));
        }
        (step.declared, step.files) = last
            .clone()
            .with_context(|| format!("{folder}/1: the first step needs its configuration in this folder"))?;
    }
    Ok(())
}
