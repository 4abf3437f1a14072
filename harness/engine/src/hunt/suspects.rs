//! Reduces the many cases that have a symptom to a few small ones.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;
use itertools::Itertools;
use rayon::prelude::*;

use crate::hunt::fuzz::{Quarry, Trial};
use crate::progress::{Progress, Silent};

/// What tells apart cases with one symptom, such as the functions that they use. One that has all the features of a
/// simpler one is taken to be the same finding.
pub type Features = BTreeSet<String>;

/// The smallest of the cases that have one symptom and the same features.
pub struct Suspect<Q: Quarry> {
    pub symptom: Q::Symptom,
    pub features: Features,
    pub case: Q::Case,
    /// How many generated cases it stands for.
    pub count: usize,
}

pub(super) type Suspects<Q> = BTreeMap<(<Q as Quarry>::Symptom, Features), Suspect<Q>>;

/// Shrinks the suspects side by side, so that one batch runs the next steps of them all.
pub(super) fn shrink_suspects<Q: Quarry>(
    quarry: &Q,
    all: Suspects<Q>,
    progress: &dyn Progress,
) -> Result<Vec<Suspect<Q>>> {
    let sorted = simplest(all).into_iter().sorted_by_key(|it| (it.symptom.clone(), Reverse(it.count)));
    let by_symptom = sorted.chunk_by(|it| it.symptom.clone());
    let commonest = by_symptom.into_iter().flat_map(|(_, group)| group.take(Q::MOST_GROUPS)).collect_vec();
    progress.start(2 * commonest.len(), "steps of shrinking");
    let alone = commonest.into_par_iter().with_max_len(1).map(|suspect| quarry.shrink_alone(suspect));
    let mut pending: Vec<_> = alone.inspect(|_| progress.advance(1)).collect::<Result<_>>()?;

    let (mut tried, mut shrunk) = (HashMap::new(), Suspects::new());
    while !pending.is_empty() {
        let mut untried = Vec::new();
        for mut suspect in std::mem::take(&mut pending) {
            let next_steps = suspect.shrink_by(&tried, quarry);
            if next_steps.is_empty() {
                progress.advance(1);
                suspect.add_to(&mut shrunk);
            } else {
                untried.extend(next_steps);
                pending.push(suspect);
            }
        }
        let untried = untried.into_iter().unique().collect_vec();
        let trials = quarry.run(&untried, &Silent)?;
        tried.extend(untried.into_iter().zip(trials));
    }
    Ok(simplest(shrunk))
}

/// Each suspect that a simpler one accounts for is counted with that one.
fn simplest<Q: Quarry>(suspects: Suspects<Q>) -> Vec<Suspect<Q>> {
    let mut kept: Vec<Suspect<Q>> = Vec::new();
    for suspect in suspects.into_values().sorted_by_key(|suspect| suspect.features.len()) {
        match kept.iter_mut().find(|it| it.symptom == suspect.symptom && it.features.is_subset(&suspect.features)) {
            Some(simpler) => simpler.count += suspect.count,
            None => kept.push(suspect),
        }
    }
    kept
}

impl<Q: Quarry> Suspect<Q> {
    pub(super) fn add_to(mut self, suspects: &mut Suspects<Q>) {
        let key = (self.symptom.clone(), self.features.clone());
        if let Some(twin) = suspects.remove(&key) {
            self.count += twin.count;
            self.case = std::cmp::min_by_key(twin.case, self.case, |case| Q::in_words(case).len());
        }
        suspects.insert(key, self);
    }

    /// Takes the smallest case that is known to have the symptom, and gives the smaller ones that have yet to be run.
    fn shrink_by(&mut self, tried: &HashMap<Q::Case, Trial<Q>>, quarry: &Q) -> Vec<Q::Case> {
        loop {
            let (known, untried): (Vec<_>, _) = quarry.smaller(self).into_iter().partition(|it| tried.contains_key(it));
            let showing = known.into_iter().find_map(|case| {
                let (_, features) = tried[&case].symptoms.iter().find(|(symptom, _)| *symptom == self.symptom)?;
                Some((case, features.clone()))
            });
            let Some(showing) = showing else { return untried };
            (self.case, self.features) = showing;
        }
    }
}
