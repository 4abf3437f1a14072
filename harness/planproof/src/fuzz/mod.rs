//! Hunts with random cases: groups what goes wrong by its cause, and shrinks one case for each.

mod minimise;
mod symptom;

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;
use planproof_binaries::Tool;
use planproof_cases::random::random_case;
use planproof_cases::{Case, write_case};
use rayon::prelude::*;

use self::minimise::minimise;
use self::symptom::{Symptom, symptoms};
use crate::matrix::{Seen, observe};
use crate::terminal;

/// Cases are made this many at a time, so that memory does not grow with their number.
const ROUND: u64 = 4000;

/// One broken rule can show as many unlike mismatches. Beyond the commonest, they are counted but not shrunk.
const MOST_MISMATCH_GROUPS: usize = 12;

#[derive(Default)]
pub struct Hunt {
    pub compared: u64,
    pub mismatched: u64,
    pub rejected: u64,
    /// New ones first.
    pub found: Vec<Found>,
}

pub struct Found {
    /// Named for its file, and titled for what it shows.
    pub case: Case,
    pub is_known: bool,
    pub count: usize,
}

struct Group {
    smallest: Case,
    size: usize,
    count: usize,
}

pub fn hunt(tool: &Tool, seed: u64, count: u64) -> Result<Hunt> {
    let mut hunt = Hunt::default();
    let mut groups: BTreeMap<Symptom, Group> = BTreeMap::new();
    let progress = terminal::Progress::new(count as usize, &format!("cases on {tool}"));
    for start in (0..count).step_by(ROUND as usize) {
        let cases: Vec<_> =
            (start..count.min(start + ROUND)).into_par_iter().map(|index| random_case(seed, index)).collect();
        let observations = observe(tool, &cases.iter().collect::<Vec<_>>(), &|done| progress.advance(done))?;
        for (case, observation) in cases.iter().zip(observations) {
            hunt.compared += u64::from(matches!(observation.seen, Seen::Printed { .. } | Seen::Crashed(_)));
            hunt.rejected += u64::from(matches!(observation.seen, Seen::Rejected(_)));
            hunt.mismatched += u64::from(!observation.mismatches.is_empty());
            for symptom in symptoms(&observation) {
                let size = write_case(case).len();
                let group = groups.entry(symptom).or_insert_with(|| Group { smallest: case.clone(), size, count: 0 });
                group.count += 1;
                if size < group.size {
                    (group.smallest, group.size) = (case.clone(), size);
                }
            }
        }
    }
    drop(progress);
    Ok(Hunt { found: shrink_groups(tool, groups)?, ..hunt })
}

fn shrink_groups(tool: &Tool, groups: BTreeMap<Symptom, Group>) -> Result<Vec<Found>> {
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(symptom, group)| (symptom.is_known(), std::cmp::Reverse(group.count)));
    let mut mismatches = 0;
    groups.retain(|(symptom, _)| {
        mismatches += usize::from(symptom.is_mismatch());
        !symptom.is_mismatch() || mismatches <= MOST_MISMATCH_GROUPS
    });

    let progress = terminal::Progress::new(groups.len(), "findings shrunk");
    let shrunk = groups
        .par_iter()
        .with_max_len(1)
        .map(|(symptom, group)| minimise(tool, symptom, group.smallest.clone()).inspect(|_| progress.advance(1)));
    let shrunk: Vec<Case> = shrunk.collect::<Result<_>>()?;

    let (mut found, mut names, mut seen) = (Vec::new(), HashSet::new(), HashSet::new());
    for ((symptom, group), case) in groups.iter().zip(shrunk) {
        let title = symptom.title(tool);
        if seen.insert((title.clone(), case.subject.clone())) {
            let stem = format!("{}-{}", symptom.file_stem(), tool.to_string().replace('@', "-"));
            let mut numbered = (2..).map(|number| format!("{stem}-{number}"));
            let name = [stem.clone()].into_iter().chain(&mut numbered).find(|name| names.insert(name.clone()));
            let case = Case { name: name.unwrap_or_default(), title, ..case };
            found.push(Found { case, is_known: symptom.is_known(), count: group.count });
        }
    }
    Ok(found)
}
