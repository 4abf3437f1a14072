//! What is wrong with a random scenario, in a form that stays the same while it is shrunk.

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::printer::Printer;
use planproof_releases::known::Kind;
use planproof_scenarios::Scenario;
use planproof_scenarios::known::Known;
use planproof_scenarios::laws::{Breach, Law};
use planproof_scenarios::random::{RandomScenario, scenario_of};

use super::batches::Seen;
use crate::hunt::{Cause, Features};

/// The name of a new cause has this many of the words that describe it.
const WORDS_IN_NAME: usize = 7;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symptom {
    /// The position of the tool that shows it.
    pub tool: usize,
    /// Without one, the tool differs from the first.
    pub law: Option<Law>,
    pub words: String,
    /// Until the scenario is shrunk, this is only a guess.
    pub known: Option<&'static str>,
}

/// A symptom in one scenario.
#[derive(Clone)]
pub struct Sighting {
    pub symptom: Symptom,
    pub step: usize,
    pub breach: Option<Breach>,
}

impl Sighting {
    /// The first sighting of each symptom. `reworded` is what came of the second scenario, if it has one.
    pub fn all_in(
        tools: &[&dyn Printer<Scenario>],
        case: &RandomScenario,
        seen: &Seen,
        reworded: Option<&Seen>,
    ) -> Result<Vec<Sighting>> {
        let effects = seen.effects.iter().zip(reworded.into_iter().flat_map(|other| &other.effects)).enumerate();
        let unlike =
            effects.filter_map(|(tool, (own, other))| Some((tool, own.breach(other, case.rewording?.in_words())?)));
        let mut breaches = seen.breaches.iter().cloned().chain(unlike).collect_vec();
        // An error in which a binary blames itself also fails its command, and that is not a second fault.
        let crashes =
            breaches.iter().filter(|(_, it)| it.law == Law::NoCrash).map(|(tool, it)| (*tool, it.step)).collect_vec();
        breaches.retain(|(tool, it)| it.law != Law::ApplySucceeds || !crashes.contains(&(*tool, it.step)));
        // Nor is an object that is missing from the state, once its create is.
        let breaches = breaches.into_iter().rev().unique_by(|(tool, it)| (*tool, it.step, it.law)).collect_vec();
        if breaches.is_empty() && seen.differences.is_empty() {
            return Ok(Vec::new());
        }
        let alone = scenario_of("random", "", &[case])?;
        let of_breach = |(tool, breach): (usize, Breach)| {
            let known = Known::behind_breach(tools[tool].release(), &alone, &breach).map(|it| it.name.as_str());
            let symptom = Symptom { tool, law: Some(breach.law), words: breach.message.clone(), known };
            Sighting { symptom, step: breach.step, breach: Some(breach) }
        };
        let differences = seen.differences.iter().map(|(tool, gap)| {
            let known = Known::behind_difference(tools[*tool].release(), tools[0].release(), &gap.title_in_general());
            let words = match gap.diagnostic() {
                Some((severity, summary)) => format!("the {severity} `{summary}`"),
                None => format!("{} {}", gap.view.name(), gap.field()).trim_end().to_owned(),
            };
            let symptom = Symptom { tool: *tool, law: None, words, known: known.map(|it| it.name.as_str()) };
            Sighting { symptom, step: gap.step, breach: None }
        });
        Ok(breaches.into_iter().map(of_breach).chain(differences).unique_by(|it| it.symptom.clone()).collect())
    }
}

impl Symptom {
    /// All of it but the guess at its cause.
    pub fn sign(&self) -> (usize, Option<Law>, &str) {
        (self.tool, self.law, &self.words)
    }

    /// Whether it is in what `show` or `output` does with the state, which a batch leaves out.
    pub fn needs_every_command(&self) -> bool {
        ["`show`", "`output`"].iter().any(|command| self.words.starts_with(command))
    }

    /// The scenarios with a known cause have no features, so that only the smallest of them is shrunk.
    pub fn features_in(&self, case: &RandomScenario) -> Features {
        if self.known.is_some() { Features::new() } else { case.features() }
    }

    pub fn cause(&self, tools: &[&dyn Printer<Scenario>]) -> Cause {
        if let Some(known) = self.known.and_then(Known::named) {
            return Cause {
                is_new: false,
                kind: known.kind,
                name: known.name.clone(),
                sentence: known.sentence.clone(),
            };
        }
        let tool = tools[self.tool].name();
        let (kind, start, sentence) = match self.law {
            Some(law) => (Kind::Fault, law.name(), format!("On {tool}, {}.", self.words)),
            None => {
                (Kind::Difference, "differs", format!("{tool} differs from {} in {}.", tools[0].name(), self.words))
            }
        };
        let telling = self.words.rsplit(": ").next().unwrap_or_default().to_lowercase();
        let words = telling.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| word.len() > 3);
        Cause { is_new: true, kind, name: [start].into_iter().chain(words.take(WORDS_IN_NAME)).join("-"), sentence }
    }
}
