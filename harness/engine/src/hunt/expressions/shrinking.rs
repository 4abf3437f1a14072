//! Shrinks suspects side by side, because one plan evaluates the next steps of them all.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;
use itertools::Itertools;
use planproof_expressions::known::features;
use planproof_expressions::{Evaluator, Query, smaller_queries};

use super::symptom::{Symptom, evaluate_on_all};
use crate::hunt::shrink::{Simplify, shrink};
use crate::progress::{Progress, Silent};

/// The shortest of the expressions that have one symptom and use the same functions and constructs.
pub(super) struct Suspect {
    pub symptom: Symptom,
    pub query: Query,
    /// How many generated expressions it stands for.
    pub count: usize,
    features: BTreeSet<String>,
}

type Suspects = BTreeMap<(Symptom, BTreeSet<String>), Suspect>;

impl Suspect {
    pub fn new(symptom: Symptom, query: Query, count: usize) -> Suspect {
        Suspect { symptom, features: features(&query), query, count }
    }

    pub fn add_to(mut self, suspects: &mut Suspects) {
        let key = (self.symptom.clone(), self.features.clone());
        if let Some(twin) = suspects.remove(&key) {
            self.count += twin.count;
            if twin.query.expression.text().len() <= self.query.expression.text().len() {
                self.query = twin.query;
            }
        }
        suspects.insert(key, self);
    }

    /// Whether `other` has this symptom and all that this one uses, and so is taken to be the same finding.
    fn accounts_for(&self, other: &Suspect) -> bool {
        self.symptom == other.symptom && self.features.is_subset(&other.features)
    }
}

/// Shrinks the suspects that no other accounts for. Those that remain are distinct.
pub(super) fn shrink_suspects(
    tools: &[&dyn Evaluator],
    suspects: Vec<Suspect>,
    progress: &dyn Progress,
) -> Result<Vec<Suspect>> {
    let mut pending = simplest(suspects);
    let (mut seen, mut shrunk) = (HashMap::new(), Suspects::new());
    progress.start(pending.len(), "findings shrunk");
    while !pending.is_empty() {
        let (mut untried, mut unfinished) = (Vec::new(), Vec::new());
        for Suspect { symptom, query, count, .. } in pending {
            let (query, next_steps) = shrink_by_what_was_seen(query, &symptom, &seen)?;
            let suspect = Suspect::new(symptom, query, count);
            if next_steps.is_empty() {
                progress.advance(1);
                suspect.add_to(&mut shrunk);
            } else {
                untried.extend(next_steps);
                unfinished.push(suspect);
            }
        }
        for (query, evaluations) in evaluate_on_all(tools, untried.into_iter().unique().collect(), &Silent)? {
            seen.insert(query, Symptom::all_in(tools, &evaluations));
        }
        pending = unfinished;
    }
    Ok(simplest(shrunk.into_values().collect()))
}

/// Gives the smallest query that is known to have `symptom`, and the smaller ones that have yet to be evaluated.
fn shrink_by_what_was_seen(
    query: Query,
    symptom: &Symptom,
    seen: &HashMap<Query, Vec<Symptom>>,
) -> Result<(Query, Vec<Query>)> {
    let mut untried = Vec::new();
    let smallest = shrink(query, &SmallerQueries, |candidates| {
        let (tried, others): (Vec<_>, Vec<_>) =
            candidates.filter(|query| symptom.is_possible_in(query)).partition(|query| seen.contains_key(query));
        untried = others;
        Ok(tried.into_iter().find(|query| seen[query].contains(symptom)))
    })?;
    Ok((smallest, untried))
}

/// Each suspect that a simpler one accounts for is counted with that one.
fn simplest(suspects: Vec<Suspect>) -> Vec<Suspect> {
    let mut kept: Vec<Suspect> = Vec::new();
    for suspect in suspects.into_iter().sorted_by_key(|suspect| suspect.features.len()) {
        match kept.iter_mut().find(|simpler| simpler.accounts_for(&suspect)) {
            Some(simpler) => simpler.count += suspect.count,
            None => kept.push(suspect),
        }
    }
    kept
}

struct SmallerQueries;

impl Simplify<Query> for SmallerQueries {
    fn smaller(&self, query: &Query) -> impl Iterator<Item = Query> {
        smaller_queries(query).into_iter()
    }
}
