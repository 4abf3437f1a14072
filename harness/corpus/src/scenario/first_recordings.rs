//! Opens version 1 of a configuration case's recordings, as transcripts that know only a part of one step.
//!
//! `NAME.txt` has the text of `show` and the outcome, and `NAME.json` has what that text is rendered from.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use planproof_cases::printer::Answer;
use planproof_files::{MAX_FILE_BYTES, read_text};
use planproof_plan::Json;
use planproof_releases::Release;
use planproof_scenarios::{Masks, Played, Scenario, outcome_of};
use planproof_surfaces::{Transcript, View, json_lines};

pub(super) const INPUTS_EXTENSION: &str = "json";

#[derive(Default)]
pub(super) struct FirstRecordings {
    pub source_digest: String,
    /// The plan JSON and the schemas, for each release that saved a plan that we model.
    inputs: BTreeMap<Release, Option<[String; 2]>>,
}

impl FirstRecordings {
    pub fn beside(golden: &Path) -> Result<FirstRecordings> {
        let path = golden.with_extension(INPUTS_EXTENSION);
        if !path.exists() {
            return Ok(FirstRecordings::default());
        }
        FirstRecordings::read(&read_text(&path, MAX_FILE_BYTES)?).with_context(|| path.display().to_string())
    }

    pub fn remove(golden: &Path) -> Result<()> {
        let path = golden.with_extension(INPUTS_EXTENSION);
        path.exists()
            .then(|| fs::remove_file(&path))
            .transpose()
            .with_context(|| format!("cannot remove {}", path.display()))?;
        Ok(())
    }

    pub fn releases(&self) -> impl Iterator<Item = &Release> {
        self.inputs.keys()
    }

    pub fn transcript(&self, scenario: &Scenario, release: &Release, answer: &Answer) -> Transcript {
        let (text, masks) = (answer.plain(), Masks::of(scenario, &Played::default()));
        let outcome = outcome_of(&text);
        let shown = text.strip_suffix(&outcome).unwrap_or(&text);
        let mut texts = vec![(View::Outcome, outcome.as_str())];
        texts.extend((!shown.is_empty()).then_some((View::ShownPlan, shown)));
        if let Some(Some([plan, schemas])) = self.inputs.get(release) {
            texts.extend([(View::PlanJson, plan.as_str()), (View::Schemas, schemas)]);
        }
        // The digest of the colours is of no use once a secret in the text is masked.
        let colours = answer
            .printed()
            .and_then(|it| it.coloured.last())
            .filter(|_| !shown.is_empty() && masks.text(shown) == shown);
        let colours = colours.map(|colours| format!("{:08x}\n", colours.digest()));
        texts.extend(colours.iter().map(|digest| (View::ShownColours, digest.as_str())));

        let is_known = |view: &View| {
            [View::Outcome, View::ShownPlan].contains(view) || *view == View::ShownColours && colours.is_some()
        };
        Transcript {
            texts: texts.into_iter().map(|(view, text)| ((1, view), masks.text(text).into())).collect(),
            unknown_views: View::ALL.iter().copied().filter(|view| !is_known(view)).collect(),
            ..Transcript::default()
        }
    }

    fn read(text: &str) -> Result<FirstRecordings> {
        let file = Json::parse(text)?;
        ensure!(
            file.get("version").and_then(Json::primitive_text) == Some("1"),
            "this file is of another format; upgrade planproof"
        );
        let words =
            |object: &Json<'_>, key: &str| object.get(key).and_then(Json::as_str).unwrap_or_default().to_owned();
        let mut inputs = BTreeMap::new();
        for shared in file.get("plans").map_or(&[][..], Json::elements) {
            let both = shared.get("plan").zip(shared.get("schemas")).context("a plan lacks its JSON or its schemas")?;
            for release in words(shared, "releases").split_whitespace() {
                inputs.insert(release.parse()?, Some(<[_; 2]>::from(both).map(json_lines::write)));
            }
        }
        for release in words(&file, "without_plan").split_whitespace() {
            inputs.insert(release.parse()?, None);
        }
        Ok(FirstRecordings { source_digest: words(&file, "source_digest"), inputs })
    }
}
