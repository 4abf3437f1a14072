//! Scenarios. Only a real binary can play one, so its goldens are transcripts, and the laws judge what it does.

use std::borrow::Cow;
use std::sync::Arc;

use anyhow::{Context, Result};
use itertools::Itertools;
use planproof_audit::audit;
use planproof_cases::printer::Answer;
use planproof_corpus::{GoldenState, Provenance, StoredScenario};
use planproof_releases::{Behaviour, Product, Release};
use planproof_report as report;
use planproof_scenarios::Scenario;
use planproof_scenarios::known::Known;
use planproof_scenarios::laws::broken_in;
use planproof_surfaces::{Cause, Transcript, View, causes, gaps};
use rayon::prelude::*;

use crate::judge::{Judged, Mismatch, NamedFinding, Observation, Standard, compare, name_findings, try_explain};
use crate::kinds::stored_change::newest_terraform;
use crate::kinds::suite::{CorpusCase, Decision, Heading, Recording, Replay, Suite};
use crate::printers::{RecordedPlan, RecordedState, expected_transcript, render_transcript, with_texts_of};

/// Stands for a difference that the goldens record and the table of scenarios does not name.
pub const UNNAMED_SCENARIO_DIFFERENCE: &str = "unnamed-scenario-difference";

impl Judged for Scenario {
    fn predicted(&self, release: &Release) -> Result<Answer> {
        Ok(self.beyond(release).map_or(Answer::UNKNOWN, Answer::cannot_be_planned))
    }

    fn without_races(&self, releases: [&Release; 2], printed: Answer) -> Answer {
        let unknown_views = Known::varying_views(&releases, self);
        match printed.transcript().filter(|_| !unknown_views.is_empty()) {
            Some(transcript) => Answer::of_transcript(Transcript { unknown_views, ..Transcript::clone(transcript) }),
            None => printed,
        }
    }

    /// Compares the binary's texts with our rendering of its JSON, and audits them.
    fn inspect(release: &Release, together: &mut [(&Scenario, Observation)]) -> Result<()> {
        for (scenario, observation) in together.iter_mut().filter(|_| release.is_modelled()) {
            let Some(transcript) = observation.answer.transcript().cloned() else { continue };
            let behaviour = Behaviour::of(release);
            let rendered = match render_transcript(scenario, &transcript, behaviour) {
                Ok(rendered) => Answer::of_transcript(rendered),
                Err(error) => {
                    observation.mismatches.push(Mismatch::unusable_json(&error));
                    continue;
                }
            };
            compare(Standard::Rendering, &rendered, &observation.answer).add_to(&mut observation.mismatches);
            for recorded in RecordedPlan::all_in(scenario, &transcript) {
                let Some(shown) = transcript.get(recorded.step, View::ShownPlan) else { continue };
                let (plan, schemas) = recorded.read()?;
                let findings = audit(&plan, Some(&schemas), shown);
                observation.findings.extend(name_findings(&plan, &schemas, recorded.settings(behaviour), findings)?);
            }
            for state in RecordedState::all_in(&transcript) {
                for finding in state.leaks_in(state.printed)? {
                    let has_it = |behaviour| Ok(state.leaks_in(&state.text(behaviour)?)?.contains(&finding));
                    let causes = try_explain(behaviour, Behaviour::faithful(), has_it)?;
                    observation.findings.push(NamedFinding { finding, causes });
                }
            }
        }
        Ok(())
    }
}

impl Suite for Vec<StoredScenario> {
    type Input = Scenario;
    type Case<'s> = &'s StoredScenario;

    fn cases(&self) -> Vec<&StoredScenario> {
        self.iter().collect()
    }

    fn record(&mut self, recordings: &[Recording<'_>]) -> Result<usize> {
        let by_case = recordings.iter().into_group_map_by(|recording| recording.case_name);
        let record_one = |stored: &mut StoredScenario| {
            let (mut written, mut refused) = (Vec::new(), 0);
            for recording in by_case.get(stored.scenario.name.as_str()).into_iter().flatten() {
                let (release, Observation { answer, mismatches, .. }) = (recording.release, recording.observation);
                let Some(transcript) = answer.transcript() else { continue };
                let was_edited = stored.outdated.contains(release);
                let old = stored.goldens.contains_key(release).then(|| (&*stored).golden(release)).transpose()?;
                // A first recording of a configuration case knows only a few views, and gains the others.
                let is_whole = stored.goldens.get(release).is_some_and(|old| old.unknown_views.is_empty());
                match recording.decide(old.as_ref(), answer, was_edited && mismatches.is_empty()) {
                    Decision::Keep if is_whole && !was_edited && !recording.is_forced => {}
                    Decision::Keep | Decision::Write => written.push((release, &**transcript)),
                    Decision::Refuse => refused += 1,
                }
            }
            stored.record(&written).map(|()| refused)
        };
        self.par_iter_mut().map(record_one).sum()
    }
}

impl CorpusCase for &StoredScenario {
    type Input = Scenario;
    const KIND: report::CaseKind = report::CaseKind::Scenario;

    fn input(&self) -> &Scenario {
        &self.scenario
    }

    fn heading(&self) -> Heading {
        let Scenario { name, title, .. } = &self.scenario;
        Heading {
            name: name.clone(),
            title: title.clone(),
            source: self.scenario.masked_source(),
            filter: name.clone(),
        }
    }

    fn golden(&self, release: &Release) -> Result<Answer> {
        Ok(expected_transcript(self, release)?.map_or(Answer::UNKNOWN, Answer::of_transcript))
    }

    fn golden_state(&self) -> GoldenState {
        StoredScenario::golden_state(self)
    }

    /// A release that saved no plan has no text to compare.
    fn replays(&self) -> Result<Vec<Replay<'_>>> {
        let replays = self.goldens.iter().map(|(release, golden)| {
            let rendered = render_transcript(&self.scenario, golden, Behaviour::of(release))
                .with_context(|| format!("what {release} made of {} cannot be rendered", self.scenario.name))?;
            // Where `show -json` failed there is nothing to render, and the exit codes say so.
            let has_json =
                |step| golden.get(step, View::ExitCodes).is_none_or(|it| it.contains("\"show -json PLAN\":0"));
            let is_rendered =
                |key: &(usize, View)| rendered.texts.contains_key(key) || key.1 == View::ShownPlan && has_json(key.0);
            let recorded =
                golden.texts.iter().filter(|(key, _)| is_rendered(key)).map(|(key, text)| (*key, text.clone()));
            let recorded = Transcript { texts: recorded.collect(), ..rendered.clone() };
            let rendered = if recorded.texts.is_empty() { Answer::UNKNOWN } else { Answer::of_transcript(rendered) };
            Ok(Replay {
                release,
                provenance: Provenance::Binary,
                golden: Cow::Owned(Answer::of_transcript(recorded)),
                rendered,
            })
        });
        replays.collect()
    }

    fn recorded_releases(&self) -> Vec<Release> {
        self.goldens.keys().cloned().collect()
    }

    fn reference(&self) -> Result<String> {
        Ok(newest(self).map(|(_, transcript)| transcript.in_brief()).unwrap_or_default())
    }

    fn differences(&self, release: &Release, answer: &Answer) -> Result<Vec<String>> {
        let Some(transcript) = answer.transcript() else { return Ok(Vec::new()) };
        let reference = newest(self).map_or(newest_terraform(), |(newest, _)| Behaviour::of(newest));
        let render = |behaviour| render_transcript(&self.scenario, transcript, behaviour);
        let in_text = try_explain(Behaviour::of(release), reference, render)?;
        let named = named_causes(self, release, transcript)?.into_iter().map(|(name, _)| name);
        Ok(named.chain(in_text.iter().map(ToString::to_string)).unique().collect())
    }

    /// One difference stands for all the releases that plan a configuration case otherwise than the newest Terraform.
    fn own_differences(&self) -> Result<Vec<report::Difference>> {
        let (name, mut others) = (planning_difference_name(&self.scenario), Vec::new());
        for (release, golden) in
            self.goldens.iter().filter(|(it, _)| it.is_modelled() && self.scenario.outcome_has_marks.is_some())
        {
            others.extend(plans_otherwise(self, golden)?.then_some(release));
        }
        let phrase = format!("planned otherwise, or refused, by {}", others.iter().join(", "));
        let difference = report::Difference { name, sentence: self.scenario.title.clone(), phrase, sides: Vec::new() };
        Ok(Vec::from_iter((!others.is_empty()).then_some(difference)))
    }

    fn own_findings(&self, release: &Release, answer: &Answer) -> Result<Vec<report::Finding>> {
        let broken = answer.transcript().map(|transcript| broken_in(transcript)).transpose()?.unwrap_or_default();
        let findings = broken.into_iter().map(|breach| report::Finding {
            kind: breach.law.name().to_owned(),
            path: [format!("step {}", breach.step), breach.place.clone()].iter().filter(|it| !it.is_empty()).join(", "),
            faults: Vec::from_iter(Known::behind_breach(release, &self.scenario, &breach).map(|it| it.name.clone())),
            message: breach.message,
        });
        Ok(findings.collect())
    }

    fn is_judged_by_rules_alone(&self) -> bool {
        !self.is_in_corpus()
    }
}

/// The newest Terraform that has a golden, or else the newest OpenTofu.
fn newest(stored: &StoredScenario) -> Option<(&Release, &Arc<Transcript>)> {
    stored.goldens.range(..=Release::newest(Product::Terraform)).next_back().or(stored.goldens.last_key_value())
}

/// `transcript` with its texts as the reference would print them, so that the renderer's differences are set aside.
fn beside_reference(stored: &StoredScenario, transcript: &Transcript) -> Result<Vec<Cause>> {
    let Some((release, reference)) = newest(stored) else { return Ok(Vec::new()) };
    Ok(causes(gaps(reference, &with_texts_of(&stored.scenario, transcript, Behaviour::of(release))?)))
}

fn plans_otherwise(stored: &StoredScenario, transcript: &Transcript) -> Result<bool> {
    let Some((release, reference)) = newest(stored) else { return Ok(false) };
    let own = with_texts_of(&stored.scenario, transcript, Behaviour::of(release))?;
    Ok([View::Outcome, View::ShownPlan].into_iter().any(|view| own.get(1, view) != reference.get(1, view)))
}

/// How `transcript` differs from the reference, apart from how it is rendered: each cause's name, and its symptom.
pub fn named_causes(
    stored: &StoredScenario,
    release: &Release,
    transcript: &Transcript,
) -> Result<Vec<(String, String)>> {
    let (scenario, Some((reference, _))) = (&stored.scenario, newest(stored)) else { return Ok(Vec::new()) };
    if let Some(known) = [release, reference].into_iter().find_map(|it| Known::behind_variation(it, &scenario.name)) {
        return Ok(Vec::from_iter(
            (release != reference).then(|| (known.name.clone(), format!("it varies, in {}", scenario.name))),
        ));
    }
    if scenario.outcome_has_marks.is_some() && plans_otherwise(stored, transcript)? {
        return Ok(vec![(planning_difference_name(scenario), String::new())]);
    }
    let named = |Cause { gap, .. }: &Cause| {
        let module = gap.module.as_deref().unwrap_or_default();
        let symptom = format!("{}, in {} {module}", gap.title_in_general(), scenario.name);
        let known = Known::behind_difference(release, reference, &symptom);
        (known.map_or(UNNAMED_SCENARIO_DIFFERENCE, |known| &known.name).to_owned(), symptom)
    };
    let is_known_whole = transcript.unknown_views.is_empty();
    Ok(beside_reference(stored, transcript)?.iter().filter(|_| is_known_whole).map(named).unique().collect())
}

fn planning_difference_name(scenario: &Scenario) -> String {
    format!("planning-{}", scenario.name.rsplit('/').next().unwrap_or_default())
}
