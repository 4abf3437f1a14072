//! The one fuzzer: it runs generated cases, groups what goes wrong, and shrinks and confirms one case of each group.

use std::collections::BTreeMap;
use std::hash::Hash;

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_releases::known::Kind;
use planproof_scenarios::Files;
use rayon::prelude::*;
use serde::Serialize;

use crate::hunt::suspects::{Features, Suspect, Suspects, shrink_suspects};
use crate::progress::Progress;

/// Cases are made this many at a time, so that memory does not grow with their number.
const ROUND: usize = 8000;

/// One kind of case on some tools, as the fuzzer needs to know it.
pub trait Quarry: Sync + Sized {
    type Case: Clone + Eq + Hash + Send + Sync;
    /// What is wrong with a case, in a form that stays the same while the case is shrunk.
    type Symptom: Clone + Ord + Send + Sync;
    /// What `findings.json` says of a finding of this kind.
    type Entry: Serialize + Send;
    /// What the cases are called, in the plural.
    const NAME: &str;
    /// One broken rule can show in many unlike ways. Beyond this many for one symptom, the rarest are not shrunk.
    const MOST_GROUPS: usize = usize::MAX;

    fn tool_names(&self) -> String;

    fn generate(&self, seed: u64) -> impl Iterator<Item = Self::Case>;

    /// Runs `cases` in as few batches as it can. There is one trial for each, in order.
    fn run(&self, cases: &[Self::Case], progress: &dyn Progress) -> Result<Vec<Trial<Self>>>;

    /// The first step of shrinking, for a kind that has a cheaper way than to run every smaller case.
    fn shrink_alone(&self, suspect: Suspect<Self>) -> Result<Suspect<Self>> {
        Ok(suspect)
    }

    /// The smaller cases that may have the symptom, the most promising first. Those of all suspects are run together.
    fn smaller(&self, _suspect: &Suspect<Self>) -> Vec<Self::Case> {
        Vec::new()
    }

    /// Runs a shrunk case alone, and names its cause. It is no finding if it turns out to be a false alarm.
    fn confirm(&self, suspect: &Suspect<Self>) -> Result<Option<Finding<Self::Entry>>>;

    /// Tells an entry under which name its case was written.
    fn note_name(_entry: &mut Self::Entry, _name: &str) {}

    /// Of the cases of one group, the one with the shortest text is shrunk.
    fn in_words(case: &Self::Case) -> String;
}

/// What came of running one case.
pub struct Trial<Q: Quarry> {
    pub outcome: Outcome,
    pub symptoms: Vec<(Q::Symptom, Features)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Compared,
    /// It is not as predicted. It counts as compared too.
    Mismatched,
    /// A binary refused it, which nothing predicts.
    Rejected,
    /// The release is known to be unable to plan it.
    Skipped,
    /// A binary was stopped, at a limit of time or memory.
    Stopped,
}

pub struct Hunt<E> {
    pub counts: BTreeMap<Outcome, usize>,
    pub stopped: Vec<String>,
    pub unconfirmed: Vec<String>,
    /// Those with one cause are next to each other, and new causes come first.
    pub findings: Vec<Finding<E>>,
}

/// It serializes as its entry in `findings.json`.
#[derive(Serialize)]
pub struct Finding<E> {
    #[serde(flatten)]
    pub cause: Cause,
    pub title: String,
    /// How many generated cases it stands for.
    pub times: usize,
    /// The name of its file or folder, at first without an extension.
    pub file: String,
    #[serde(skip)]
    pub source: Source,
    #[serde(flatten)]
    pub entry: E,
}

pub enum Source {
    File(String),
    Folder(Files),
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Cause {
    #[serde(rename = "new")]
    pub is_new: bool,
    pub kind: Kind,
    /// A new cause is named after its symptom.
    #[serde(rename = "cause")]
    pub name: String,
    pub sentence: String,
}

pub fn fuzz<Q: Quarry>(quarry: &Q, seed: u64, count: usize, progress: &dyn Progress) -> Result<Hunt<Q::Entry>> {
    let (mut counts, mut stopped, mut suspects) = (BTreeMap::new(), Vec::new(), Suspects::new());
    let tools = quarry.tool_names();
    progress.start(count, &format!("{} on {tools}", Q::NAME));
    for round in &quarry.generate(seed).take(count).chunks(ROUND) {
        let cases = round.collect_vec();
        for (case, Trial { outcome, symptoms }) in cases.iter().zip(quarry.run(&cases, progress)?) {
            *counts.entry(outcome).or_default() += 1;
            *counts.entry(Outcome::Compared).or_default() += usize::from(outcome == Outcome::Mismatched);
            stopped.extend((outcome == Outcome::Stopped).then(|| Q::in_words(case)));
            for (symptom, features) in symptoms {
                Suspect { symptom, features, case: case.clone(), count: 1 }.add_to(&mut suspects);
            }
        }
    }
    let has_run = counts.get(&Outcome::Compared) > Some(&0) || counts.contains_key(&Outcome::Rejected);
    ensure!(has_run, "nothing was compared, since {tools} planned none of these {}; try more --cases", Q::NAME);

    let shrunk = shrink_suspects(quarry, suspects, progress)?;
    progress.start(shrunk.len(), "findings confirmed");
    let confirm = |suspect| Ok(quarry.confirm(suspect)?.ok_or_else(|| Q::in_words(&suspect.case)));
    let confirmed = shrunk.par_iter().with_max_len(1).map(confirm).inspect(|_| progress.advance(1));
    let (mut findings, unconfirmed): (Vec<_>, _) =
        confirmed.collect::<Result<Vec<_>>>()?.into_iter().partition_result();
    findings.sort_by_cached_key(|finding| (!finding.cause.is_new, finding.cause.clone(), finding.title.clone()));
    Ok(Hunt { counts, stopped, unconfirmed, findings })
}

impl Cause {
    pub fn file_name(&self, suffix: &str) -> String {
        format!("{}-{}{suffix}", if self.is_new { "new" } else { "known" }, self.name)
    }
}
