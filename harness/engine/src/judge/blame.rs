//! Finds the cases to blame for a mismatch in what a whole batch shares, such as its summary or its standard error.
//!
//! At first every case of the batch has the mismatch. Planning each alone would take half an hour for the corpus, so
//! cases with the same outline are planned together, and are taken to be alike if two of them have it alone.

use std::ops::ControlFlow;

use anyhow::Result;
use itertools::Itertools;
use planproof_report::MismatchKind;
use rayon::prelude::*;

use crate::hunt::{Simplify, shrink};
use crate::judge::comparison::Mismatch;
use crate::judge::groups::pick;
use crate::judge::observation::{Judged, Observation};

/// Plans some cases again, and compares them as before.
pub type ObserveAgain<'o, C> = dyn Fn(&[&C]) -> Result<Vec<Observation>> + Sync + 'o;

/// Takes each shared mismatch away from the cases that do not cause it. Some case always keeps it.
pub fn narrow_blame<C: Judged>(
    cases: &[&C],
    observations: &mut [Observation],
    again: &ObserveAgain<'_, C>,
) -> Result<()> {
    let shared = observations.iter().flat_map(|observation| &observation.mismatches).filter(|it| it.is_surrounding);
    for kind in shared.map(|mismatch| mismatch.kind).unique().collect_vec() {
        if cases.len() > 1 {
            Inquiry { cases, again, kind }.narrow(observations)?;
        }
    }
    Ok(())
}

/// The search for the causes of one kind of shared mismatch.
struct Inquiry<'i, C> {
    cases: &'i [&'i C],
    again: &'i ObserveAgain<'i, C>,
    kind: MismatchKind,
}

/// A case that keeps the mismatch, and the cases beside which it is sure to have it again.
type Blamed = (usize, Vec<usize>);

impl<C: Judged> Inquiry<'_, C> {
    fn narrow(&self, observations: &mut [Observation]) -> Result<()> {
        let holders = observations.iter().positions(|it| self.mismatches(it).next().is_some()).collect_vec();
        // A case that fails by its own lines is the likely cause, but it is not called a leak without a trial.
        let is_suspect = |&position: &usize| {
            self.kind.is_leak() || observations[position].mismatches.iter().all(|mismatch| mismatch.is_surrounding)
        };
        let (suspects, failing): (Vec<usize>, Vec<usize>) = holders.iter().copied().partition(is_suspect);
        let alike = suspects.into_iter().into_group_map_by(|&position| self.cases[position].outline());
        let blame_among = |group: Vec<usize>| {
            let mut blamed = Vec::new();
            self.blame_among(&group, &mut blamed).map(|_| blamed)
        };
        let blamed: Vec<Vec<Blamed>> = alike.into_values().par_bridge().map(blame_among).collect::<Result<_>>()?;
        let mut blamed = blamed.concat();
        blamed.extend(failing.into_iter().map(|position| (position, Vec::new())));

        let texts =
            |&position: &usize| self.mismatches(&observations[position]).map(|it| &it.texts).dedup().collect_vec();
        for sharing in holders.iter().copied().into_group_map_by(texts).into_values() {
            if !blamed.iter().any(|(position, _)| sharing.binary_search(position).is_ok()) {
                let fewest = self.fewest_together(sharing)?;
                let others = |position: usize| fewest.iter().copied().filter(|&other| other != position).collect();
                blamed.extend(fewest.iter().map(|&position| (position, others(position))));
            }
        }
        blamed.sort();
        for position in holders {
            let observation = &mut observations[position];
            match blamed.binary_search_by_key(&position, |(position, _)| *position) {
                Ok(found) => observation.companions.extend(&blamed[found].1),
                Err(_) => observation.mismatches.retain(|mismatch| !self.is_about(mismatch)),
            }
        }
        Ok(())
    }

    /// Breaks on meeting a mismatch that takes several cases, since each further part of `group` may well have it.
    fn blame_among(&self, group: &[usize], blamed: &mut Vec<Blamed>) -> Result<ControlFlow<()>> {
        let (first, last) = (group[0], group[group.len() - 1]);
        if self.shows(&[first])? && (first == last || self.shows(&[last])?) {
            let companions = |position| if position == first || position == last { Vec::new() } else { vec![first] };
            blamed.extend(group.iter().map(|&position| (position, companions(position))));
        } else if first != last && self.shows(group)? {
            let earlier = blamed.len();
            for half in <[_; 2]>::from(group.split_at(group.len() / 2)) {
                if self.blame_among(half, blamed)?.is_break() {
                    return Ok(ControlFlow::Break(()));
                }
            }
            if blamed.len() == earlier {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// For a mismatch that no case has alone, such as another order. If it does not happen again, all of them keep it.
    fn fewest_together(&self, group: Vec<usize>) -> Result<Vec<usize>> {
        if !self.shows(&group)? {
            return Ok(group);
        }
        shrink(group, &FewerCases, |smaller| {
            smaller.map(|part| Ok(self.shows(&part)?.then_some(part))).find_map(Result::transpose).transpose()
        })
    }

    fn shows(&self, positions: &[usize]) -> Result<bool> {
        let observations = (self.again)(&pick(self.cases, positions))?;
        // Among fewer cases, a secret that had strayed may land in its own case's lines.
        let is_same =
            |mismatch: &Mismatch| self.is_about(mismatch) || mismatch.kind == self.kind && self.kind.is_leak();
        Ok(observations.iter().flat_map(|observation| &observation.mismatches).any(is_same))
    }

    fn mismatches<'o>(&self, observation: &'o Observation) -> impl Iterator<Item = &'o Mismatch> {
        observation.mismatches.iter().filter(|mismatch| self.is_about(mismatch))
    }

    fn is_about(&self, mismatch: &Mismatch) -> bool {
        mismatch.is_surrounding && mismatch.kind == self.kind
    }
}

/// Leaves out a half or a quarter of the cases.
struct FewerCases;

impl Simplify<Vec<usize>> for FewerCases {
    fn smaller(&self, group: &Vec<usize>) -> impl Iterator<Item = Vec<usize>> {
        let sizes = [2, 4].into_iter().map(|parts| group.len().div_ceil(parts)).dedup();
        let parts = sizes.flat_map(|size| group.chunks(size)).filter(|part| part.len() < group.len());
        parts.map(|part| group.iter().copied().filter(|position| !part.contains(position)).collect())
    }
}
