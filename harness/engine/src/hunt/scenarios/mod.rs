//! Hunts with random scenarios, for broken laws and for tools that disagree.

mod batches;
mod shrinking;
mod symptom;

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::printer::Printer;
use planproof_display::counted;
use planproof_scenarios::Scenario;
use planproof_scenarios::known::Known;
use planproof_scenarios::laws::Law;
use planproof_scenarios::random::{RandomScenario, random_scenarios, scenario_of};
use serde::Serialize;

use self::batches::play_in_batches;
use self::shrinking::Shrinker;
use self::symptom::{Sighting, Symptom};
use crate::hunt::{Finding, Outcome, Quarry, Source, Suspect, Trial};
use crate::play::{Broken, Difference, ToolResult, play_one};
use crate::progress::{Progress, Silent};

/// Of the scenarios that are sure to show a known fault, one in this many is played.
const ONE_CERTAIN_IN: usize = 8;
/// The folder, inside a finding of the law `metamorphic`, that has the second scenario.
const REWORDED_FOLDER: &str = "reworded";

/// The commands of these serve every law but `deterministic`, and are half of all.
const LAWS_OF_A_BATCH: [Law; 2] = [Law::NoCrash, Law::ApplyKeepsPlan];

pub struct Scenarios<'t>(pub &'t [&'t dyn Printer<Scenario>]);

/// What `play` says of a finding.
#[derive(Serialize)]
pub struct Entry {
    name: String,
    differences: Vec<Difference>,
    results: Vec<ToolResult>,
}

impl Quarry for Scenarios<'_> {
    type Case = RandomScenario;
    type Symptom = Symptom;
    type Entry = Entry;
    const NAME: &'static str = "scenarios";
    const MOST_GROUPS: usize = 2;

    fn tool_names(&self) -> String {
        self.0.iter().map(|tool| tool.name()).join(", ")
    }

    fn generate(&self, seed: u64) -> impl Iterator<Item = RandomScenario> {
        let mut certain = 0;
        let drawn = random_scenarios(seed, |feature| self.0.iter().all(|tool| tool.release().has_feature(feature)));
        drawn.filter(move |case| {
            let is_certain = |it: Scenario| self.0.iter().any(|tool| Known::is_certain_in(tool.release(), &it));
            let is_certain = scenario_of("random", "", &[case]).is_ok_and(is_certain);
            certain += usize::from(is_certain);
            !is_certain || certain % ONE_CERTAIN_IN == 1
        })
    }

    fn run(&self, cases: &[RandomScenario], progress: &dyn Progress) -> Result<Vec<Trial<Self>>> {
        let trial = |(case, (outcome, sightings)): (&RandomScenario, (Outcome, Vec<Sighting>))| {
            let with_features = |it: Sighting| (it.symptom.clone(), it.symptom.features_in(case));
            Trial { outcome, symptoms: sightings.into_iter().map(with_features).collect() }
        };
        Ok(cases.iter().zip(self.sightings(cases, &LAWS_OF_A_BATCH, progress)?).map(trial).collect())
    }

    fn shrink_alone(&self, suspect: Suspect<Self>) -> Result<Suspect<Self>> {
        let Some((case, sighting)) = (Shrinker { hunt: self, symptom: &suspect.symptom }).shrink(&suspect.case)? else {
            return Ok(suspect);
        };
        Ok(Suspect {
            features: sighting.symptom.features_in(&case),
            symptom: sighting.symptom,
            case,
            count: suspect.count,
        })
    }

    fn confirm(&self, Suspect { symptom, case, count, .. }: &Suspect<Self>) -> Result<Option<Finding<Entry>>> {
        let case = case.in_full();
        let Some((_, Sighting { symptom, step, breach })) =
            (Shrinker { hunt: self, symptom }).first_showing([case.clone()])?
        else {
            return Ok(None);
        };
        let cause = symptom.cause(self.0);
        let scenario = scenario_of(&cause.name, &cause.sentence, &[&case])?;
        let mut played = play_one(self.0, &scenario, &Silent)?;
        let mut files = scenario.files;
        if let Some(breach) = breach.filter(|breach| breach.law == Law::Metamorphic) {
            let other =
                case.reworded().map(|other| scenario_of(&cause.name, &cause.sentence, &[&other])).transpose()?;
            files.extend(
                other
                    .into_iter()
                    .flat_map(|it| it.files)
                    .map(|(name, text)| (format!("{REWORDED_FOLDER}/{name}"), text)),
            );
            let broken =
                Broken { law: breach.law, step, fault: symptom.known, message: breach.message, place: breach.place };
            played.results[symptom.tool].broken.push(broken);
        }
        let title = match symptom.law {
            Some(law) => format!("it breaks {} in {}", law.name(), Self::in_words(&case)),
            None => format!("it differs in {}", Self::in_words(&case)),
        };
        let entry = Entry { name: String::new(), differences: played.differences, results: played.results };
        Ok(Some(Finding {
            file: cause.file_name(""),
            cause,
            title,
            times: *count,
            source: Source::Folder(files),
            entry,
        }))
    }

    fn note_name(entry: &mut Entry, name: &str) {
        entry.name = name.to_owned();
    }

    fn in_words(case: &RandomScenario) -> String {
        let features = Some(case.features().iter().join(", ")).filter(|it| !it.is_empty());
        format!("{} with {}", counted(case.step_count(), "step"), features.as_deref().unwrap_or("plain resources"))
    }
}

impl Scenarios<'_> {
    fn sightings(
        &self,
        cases: &[RandomScenario],
        only_for: &[Law],
        progress: &dyn Progress,
    ) -> Result<Vec<(Outcome, Vec<Sighting>)>> {
        let reworded = cases.iter().map(RandomScenario::reworded).collect_vec();
        let all = cases.iter().chain(reworded.iter().flatten()).collect_vec();
        let seen = play_in_batches(self.0, &all, only_for, &|done| {
            progress.advance(done.iter().filter(|at| **at < cases.len()).count())
        })?;
        let mut of_reworded = seen[cases.len()..].iter();
        let judge = |((case, reworded), seen): ((_, &Option<_>), &batches::Seen)| {
            let sightings = Sighting::all_in(self.0, case, seen, reworded.as_ref().and_then(|_| of_reworded.next()))?;
            Ok((
                if seen.has_failed_plan && sightings.is_empty() { Outcome::Rejected } else { Outcome::Compared },
                sightings,
            ))
        };
        cases.iter().zip(&reworded).zip(&seen).map(judge).collect()
    }
}
