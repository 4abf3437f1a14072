//! Renders each recorded plan of a configuration, and holds that against the text that the binary printed.

use anyhow::Result;
use planproof_releases::{Behaviour, Release};
use planproof_renderer::Settings;

use super::recordings::INPUTS_EXTENSION;
use super::{Configuration, Recording, entries};
use crate::check::by_releases;
use crate::corpus::{CONFIGURATIONS, GOLDEN_EXTENSION};
use crate::diff::{unified, visible};
use crate::{CaseCheck, Corpus, Expected};

impl Configuration {
    /// `command` is what reruns a case when its filter is appended. A release that saved no plan is skipped.
    pub fn check(&self, command: &str) -> CaseCheck {
        let mut check = CaseCheck::default();
        let mut mismatches = Vec::new();
        for (release, recording) in &self.recordings.by_release {
            match self.mismatch(release, recording) {
                Some(mismatch) => mismatches.push((release, mismatch)),
                None if recording.inputs.is_some() => check.passed += 1,
                None => check.skipped += 1,
            }
        }
        let record = format!("`planproof matrix --record {}`", self.filter());
        let problem = if self.recordings.by_release.is_empty() {
            format!("It has no golden. Only a real binary can plan a configuration: record one with {record}.\n")
        } else if self.has_changed_since_recording() {
            format!("It has changed since its golden was recorded. Record it again with {record}.\n")
        } else if mismatches.is_empty() {
            return check;
        } else {
            by_releases(&mismatches)
        };
        let (name, title) = (visible(&self.name), visible(&self.title));
        let failure = format!("FAILED {name}{title}\n{problem}\nRerun: {command} {}\n", self.filter());
        CaseCheck { failed: mismatches.len().max(1), failure: Some(failure), ..check }
    }

    /// Our text for a recording's plan, followed by its outcome.
    pub fn render(&self, recording: &Recording, behaviour: Behaviour, colour: bool) -> Result<String> {
        let settings = self.settings(behaviour).coloured(colour);
        let text = recording.inputs.as_ref().map(|inputs| inputs.render(&settings)).transpose()?;
        Ok(text.unwrap_or_default() + &recording.outcome())
    }

    pub fn settings(&self, behaviour: Behaviour) -> Settings {
        Settings { mode: self.mode(), ..Settings::new(behaviour) }
    }

    fn mismatch(&self, release: &Release, recording: &Recording) -> Option<String> {
        let [plain, coloured] = [false, true].map(|colour| self.render(recording, Behaviour::of(release), colour));
        let (plain, coloured) = match (plain, coloured) {
            (Ok(plain), Ok(coloured)) => (plain, coloured),
            (Err(error), _) | (_, Err(error)) => return Some(format!("Its recorded plan cannot be used: {error}\n")),
        };
        let golden = recording.expected.describe();
        if golden != plain {
            return Some(unified("golden, recorded from the real binary", &golden, "renderer", &plain));
        }
        (Expected::text(&plain, &coloured) != recording.expected)
            .then(|| format!("Only the colours differ from the golden. The renderer's are:\n{}", visible(&coloured)))
    }
}

pub fn orphaned_configuration_goldens(corpus: &Corpus) -> Result<Vec<String>> {
    let mut goldens = entries(&corpus.goldens_folder().join(CONFIGURATIONS))?;
    let cases = corpus.cases_folder().join(CONFIGURATIONS);
    goldens.retain(|path| {
        path.extension().is_some_and(|extension| extension == GOLDEN_EXTENSION || extension == INPUTS_EXTENSION)
            && !cases.join(path.file_stem().unwrap_or_default()).is_dir()
    });
    Ok(goldens.iter().map(|path| format!("{} has no configuration in corpus/", path.display())).collect())
}
