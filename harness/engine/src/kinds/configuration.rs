//! Cases that are whole configurations. Only a real binary can plan one, so its goldens say how each release does.

use std::borrow::Cow;

use anyhow::{Context, Result};
use itertools::Itertools;
use planproof_audit::audit;
use planproof_cases::printer::{Answer, Printer};
use planproof_corpus::{self as corpus, Configuration, GoldenState, Inputs, Provenance};
use planproof_releases::{Behaviour, Product, Release};
use planproof_report as report;

use crate::judge::{Judged, Mismatch, Observation, Standard, compare, name_findings, try_explain};
use crate::kinds::change::NEEDS_PROVIDER;
use crate::kinds::stored_change::newest_terraform;
use crate::kinds::suite::{CorpusCase, Decision, Heading, Recording, Replay, Suite};
use crate::printers::{Goldens, render_recording, settings_for};

impl Judged for Configuration {
    fn predicted(&self, release: &Release) -> Result<Answer> {
        let lacks_provider = self.uses_demo_provider() && !release.can_use_in_process_provider();
        Ok(if lacks_provider { Answer::cannot_be_planned(NEEDS_PROVIDER) } else { Answer::UNKNOWN })
    }

    /// Compares the binary's text with our rendering of its JSON, and audits that text.
    fn inspect(release: &Release, together: &mut [(&Configuration, Observation)]) -> Result<()> {
        for (configuration, observation) in together {
            let Some(shown) = observation.answer.shown_plan().filter(|_| release.is_modelled()) else { continue };
            let recording = match recording_of(release, &observation.answer) {
                Ok(recording) => recording,
                Err(error) => {
                    observation.mismatches.push(Mismatch::unusable_json(&error));
                    continue;
                }
            };
            let behaviour = Behaviour::of(release);
            let rendered = render_recording(configuration, &recording, behaviour)?;
            compare(Standard::Rendering, &rendered, &observation.answer).add_to(&mut observation.mismatches);
            if let Some((plan, schemas)) = recording.inputs.as_ref().map(Inputs::read).transpose()? {
                let findings = audit(&plan, Some(&schemas), &shown.plain);
                observation.findings =
                    name_findings(&plan, &schemas, settings_for(configuration, behaviour), findings)?;
            }
        }
        Ok(())
    }
}

impl Suite for Vec<Configuration> {
    type Input = Configuration;
    type Case<'s> = &'s Configuration;

    fn cases(&self) -> Vec<&Configuration> {
        self.iter().collect()
    }

    fn record(&mut self, recordings: &[Recording<'_>]) -> Result<usize> {
        let usable = recordings.iter().filter(|recording| recording.observation.answer.printed().is_some());
        let by_case = usable.into_group_map_by(|recording| recording.case_name);
        let mut refused = 0;
        for configuration in self.iter_mut() {
            let Some(recordings) = by_case.get(configuration.name.as_str()) else { continue };
            configuration.update_recordings(|stored, was_edited| {
                let mut is_current = true;
                for recording in recordings {
                    let Observation { answer, mismatches, .. } = recording.observation;
                    let new = recording_of(recording.release, answer)?;
                    let old = stored.get(recording.release).map(|old| &old.answer);
                    match recording.decide(old, &new.answer, was_edited && mismatches.is_empty()) {
                        Decision::Write | Decision::Keep => _ = stored.insert(recording.release.clone(), new),
                        Decision::Refuse => (refused, is_current) = (refused + 1, false),
                    }
                }
                Ok(is_current)
            })?;
        }
        Ok(refused)
    }
}

impl CorpusCase for &Configuration {
    type Input = Configuration;
    const KIND: report::CaseKind = report::CaseKind::Configuration;

    fn input(&self) -> &Configuration {
        self
    }

    fn heading(&self) -> Heading {
        Heading { name: self.name.clone(), title: self.title.clone(), source: self.source(), filter: self.name.clone() }
    }

    fn golden(&self, release: &Release) -> Result<Answer> {
        Goldens(release).answer(*self)
    }

    fn golden_state(&self) -> GoldenState {
        match &self.recordings {
            recordings if recordings.by_release.is_empty() => GoldenState::Absent,
            _ if self.was_edited_since_recording() => GoldenState::CaseEdited,
            recordings => GoldenState::lacking(recordings.missing_releases().into_iter().cloned().collect()),
        }
    }

    /// A release that saved no plan has no text to compare.
    fn replays(&self) -> Result<Vec<Replay<'_>>> {
        let replays = self.recordings.by_release.iter().map(|(release, recording)| {
            let mut rendered = render_recording(self, recording, Behaviour::of(release))
                .with_context(|| format!("the plan that {release} made of {} cannot be rendered", self.name))?;
            if recording.inputs.is_none() && compare(Standard::Golden, &recording.answer, &rendered).agrees() {
                rendered = Answer::UNKNOWN;
            }
            Ok(Replay { release, provenance: Provenance::Binary, golden: Cow::Borrowed(&recording.answer), rendered })
        });
        replays.collect()
    }

    fn recorded_releases(&self) -> Vec<Release> {
        self.recordings.by_release.keys().cloned().collect()
    }

    fn reference(&self) -> Result<String> {
        let recordings = &self.recordings.by_release;
        let newest =
            recordings.range(..=Release::newest(Product::Terraform)).next_back().or(recordings.last_key_value());
        newest.map_or(Ok(String::new()), |(_, recording)| as_newest_terraform(self, recording))
    }

    fn differences(&self, release: &Release, answer: &Answer) -> Result<Vec<String>> {
        let recording = recording_of(release, answer)?;
        let is_planned_otherwise = as_newest_terraform(self, &recording)? != self.reference()?;
        let render = |behaviour| render_recording(self, &recording, behaviour);
        let in_text = try_explain(Behaviour::of(release), newest_terraform(), render)?;
        let in_planning = is_planned_otherwise.then(|| planning_difference_name(self));
        Ok(in_planning.into_iter().chain(in_text.iter().map(ToString::to_string)).collect())
    }

    /// One difference stands for all the releases that plan this configuration otherwise than the newest Terraform.
    fn own_differences(&self) -> Result<Vec<report::Difference>> {
        let (reference, mut others) = (self.reference()?, Vec::new());
        for (release, recording) in &self.recordings.by_release {
            if release.is_modelled() && as_newest_terraform(self, recording)? != reference {
                others.push(release);
            }
        }
        Ok(vec![report::Difference {
            name: planning_difference_name(self),
            sentence: self.title.clone(),
            phrase: format!("planned otherwise, or refused, by {}", others.iter().join(", ")),
            sides: Vec::new(),
        }])
    }

    /// Of a release whose text is not modelled, a golden keeps only how the plan ended.
    fn recorded_part<'a>(release: &Release, answer: &'a Answer) -> Cow<'a, Answer> {
        if release.is_modelled() || answer.printed().is_none() {
            return Cow::Borrowed(answer);
        }
        let outcome = corpus::Recording::outcome_in(&answer.plain());
        Cow::Owned(Answer::text(&outcome, &outcome))
    }
}

fn recording_of(release: &Release, answer: &Answer) -> Result<corpus::Recording> {
    let recording =
        corpus::Recording { answer: <&Configuration>::recorded_part(release, answer).as_golden(), inputs: None };
    let shown = answer.shown_plan().filter(|_| release.is_modelled());
    let inputs = shown.map(|shown| Inputs::trimmed(&shown.plan_json, &shown.schema_json, recording.has_failed()));
    Ok(corpus::Recording { inputs: inputs.transpose()?, ..recording })
}

fn as_newest_terraform(configuration: &Configuration, recording: &corpus::Recording) -> Result<String> {
    Ok(render_recording(configuration, recording, newest_terraform())?.coloured())
}

fn planning_difference_name(configuration: &Configuration) -> String {
    format!("planning-{}", configuration.name.rsplit('/').next().unwrap_or_default())
}
