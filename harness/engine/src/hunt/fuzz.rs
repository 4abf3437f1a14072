//! Hunts with random cases: groups what goes wrong by its cause, and shrinks one case for each group.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_cases::printer::{Answer, Printer, Refusal};
use planproof_cases::random::random_case;
use planproof_cases::{Case, write_case};
use planproof_releases::Behaviour;
use rayon::prelude::*;

use crate::hunt::search::Search;
use crate::hunt::shrink::SmallerCases;
use crate::hunt::symptom::{Sign, Symptom};
use crate::judge::{Observation, name_predicted_findings, observe};
use crate::progress::Progress;

/// Cases are made this many at a time, so that memory does not grow with their number.
const ROUND: u64 = 4000;

/// One broken rule can show as many unlike mismatches. Beyond the commonest, they are counted but not shrunk.
const MOST_MISMATCH_GROUPS: usize = 12;

#[derive(Default)]
pub struct Hunt {
    pub compared: u64,
    /// Cases that the release is known to be unable to plan.
    pub skipped: u64,
    /// Cases that the binary refused to plan, which nothing predicts.
    pub rejected: u64,
    pub mismatched: u64,
    /// The new ones come first.
    pub found: Vec<Found>,
}

pub struct Found {
    /// Its title says what it shows, and its name says so in a form for a file's name.
    pub case: Case,
    pub is_known: bool,
    pub count: usize,
}

/// The cases that have one symptom.
struct Group {
    symptom: Symptom,
    /// The panic or the mismatch, as the smallest case had it.
    detail: String,
    smallest: Case,
    size: usize,
    count: usize,
}

pub fn fuzz(printer: &dyn Printer<Case>, seed: u64, count: u64, progress: &dyn Progress) -> Result<Hunt> {
    let name = printer.name();
    ensure!(printer.release().is_modelled(), "{name} has an older renderer, which planproof does not model");
    let mut hunt = Hunt::default();
    let mut groups: BTreeMap<(Symptom, Vec<String>), Group> = BTreeMap::new();
    progress.start(count as usize, &format!("cases on {name}"));
    for start in (0..count).step_by(ROUND as usize) {
        let indexes = (start..count.min(start + ROUND)).into_par_iter();
        let cases: Vec<_> = indexes.map(|index| random_case(seed, index)).collect();
        for (case, observation) in cases.iter().zip(observe(printer, &cases.iter().collect_vec(), progress)?) {
            hunt.count(&observation);
            for symptom in Symptom::all_in(&observation) {
                let seen = Group::of_one(symptom.clone(), case, &observation);
                let key = (symptom, changes(&observation));
                let joined = groups.remove(&key).into_iter().fold(seen, Group::joined);
                groups.insert(key, joined);
            }
        }
    }
    ensure!(hunt.skipped < count, "nothing was compared, since {name} can plan none of these cases; raise --cases");
    Ok(Hunt { found: shrink_groups(printer, groups.into_values().collect(), progress)?, ..hunt })
}

fn shrink_groups(printer: &dyn Printer<Case>, mut groups: Vec<Group>, progress: &dyn Progress) -> Result<Vec<Found>> {
    let most_pressing_first = |group: &Group| (group.symptom.is_known(), Reverse(group.count));
    groups.sort_by_key(most_pressing_first);
    let (mut mismatches, others): (Vec<_>, Vec<_>) = groups.into_iter().partition(Group::is_mismatch);
    mismatches.truncate(MOST_MISMATCH_GROUPS);

    progress.start(mismatches.len() + others.len(), "findings shrunk");
    let shrink = |group: Group| group.shrunk(printer).inspect(|_| progress.advance(1));
    let shrunk: Vec<Group> =
        mismatches.into_par_iter().chain(others).with_max_len(1).map(shrink).collect::<Result<_>>()?;

    // Groups that looked unlike can shrink to one symptom, or for a mismatch to one case.
    let mut distinct: Vec<Group> = Vec::new();
    for group in shrunk {
        let twin = distinct.iter().position(|other| {
            other.symptom == group.symptom && (!group.is_mismatch() || other.smallest.subject == group.smallest.subject)
        });
        let joined = twin.map(|position| distinct.remove(position)).into_iter().fold(group, Group::joined);
        distinct.push(joined);
    }
    distinct.sort_by_key(most_pressing_first);
    Ok(distinct.into_iter().map(|group| group.found(&printer.name())).collect())
}

impl Hunt {
    fn count(&mut self, observation: &Observation) {
        match &observation.answer {
            Answer::Refused(Refusal::Rejected(_)) => self.rejected += 1,
            Answer::Refused(_) => self.skipped += 1,
            Answer::Printed(_) | Answer::Crashed(_) => {
                self.compared += 1;
                self.mismatched += u64::from(!observation.mismatches.is_empty());
            }
        }
    }
}

impl Group {
    fn of_one(symptom: Symptom, case: &Case, observation: &Observation) -> Group {
        let panic = observation.answer.crash().map(|crash| &crash.panic);
        let detail = panic.or(observation.mismatches.first().map(|mismatch| &mismatch.message));
        let detail = detail.cloned().unwrap_or_default();
        Group { symptom, detail, smallest: case.clone(), size: write_case(case).len(), count: 1 }
    }

    fn joined(self, other: Group) -> Group {
        let count = self.count + other.count;
        Group { count, ..if self.size < other.size { self } else { other } }
    }

    fn is_mismatch(&self) -> bool {
        matches!(self.symptom.sign, Sign::Mismatch { .. })
    }

    fn shrunk(self, printer: &dyn Printer<Case>) -> Result<Group> {
        let search = Search { symptoms: std::slice::from_ref(&self.symptom), printer, baseline: None };
        let smallest = search.shrink(self.smallest, &SmallerCases)?;
        let mut symptom = self.symptom;
        // A finding that had several causes may need fewer in the smaller case.
        if matches!(symptom.sign, Sign::Finding(_)) && symptom.causes.len() > 1 {
            let findings = name_predicted_findings(&smallest, Behaviour::of(printer.release()))?;
            let mut left = findings.iter().map(Symptom::of_finding).filter(Symptom::is_known);
            symptom = left.find(|other| other.sign == symptom.sign).unwrap_or(symptom);
        }
        Ok(Group { symptom, size: write_case(&smallest).len(), smallest, ..self })
    }

    fn found(self, printer: &str) -> Found {
        let Group { symptom, detail, smallest, count, .. } = self;
        let (is_known, causes) = (symptom.is_known(), symptom.causes.iter());
        let known = if is_known { format!("known: {}", causes.clone().join(", ")) } else { "new".to_owned() };
        let (what, title) = match &symptom.sign {
            Sign::Crash(_) => ("crash".to_owned(), format!("crash in {printer} ({known}): {detail}")),
            Sign::Rejection => ("rejection".to_owned(), format!("rejection by {printer} ({known}): {detail}")),
            Sign::Finding(kind) => (kind.to_string(), format!("{kind} in {printer} ({known})")),
            Sign::NoCrash | Sign::Mismatch { .. } => {
                ("mismatch".to_owned(), format!("mismatch with {printer} ({known}): {detail}"))
            }
        };
        let name = if is_known { format!("known-{what}-{}", causes.format("-and-")) } else { format!("new-{what}") };
        Found { case: Case { name, title, ..smallest }, is_known, count }
    }
}

/// What changed in the first text that differs, in the words by which `matrix` tells its problems apart.
fn changes(observation: &Observation) -> Vec<String> {
    let texts = observation.mismatches.first().and_then(|first| first.texts.as_ref());
    texts.map(|(expected, printed)| planproof_report::causes(expected, printed)).unwrap_or_default()
}
