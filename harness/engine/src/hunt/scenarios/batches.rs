//! Plays random scenarios in batches, and tells which of them each broken law and each difference belongs to.

use std::ops::ControlFlow;

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::printer::Printer;
use planproof_cases::printer::splitting::{Attempt, Batched, settle};
use planproof_releases::Behaviour;
use planproof_scenarios::Scenario;
use planproof_scenarios::known::Known;
use planproof_scenarios::laws::metamorphic::{Effects, failed_plan};
use planproof_scenarios::laws::{Breach, Law, broken_in};
use planproof_scenarios::random::{BATCH_SIZE, RandomScenario, module_name, scenario_of};
use planproof_surfaces::{Gap, causes, gaps};
use rayon::prelude::*;

use crate::play::transcript_of;
use crate::printers::with_texts_of;

/// What came of one random scenario. Nothing after a plan that failed counts.
#[derive(Clone, Default)]
pub struct Seen {
    /// Each with the position of its tool.
    pub breaches: Vec<(usize, Breach)>,
    /// How later tools differ from the first.
    pub differences: Vec<(usize, Gap)>,
    /// Those of each tool.
    pub effects: Vec<Effects>,
    pub has_failed_plan: bool,
}

/// One result for each scenario, in order. One at the root runs every command, unless only one law is asked for.
///
/// `advance` is told the positions of those that are done.
pub fn play_in_batches(
    tools: &[&dyn Printer<Scenario>],
    scenarios: &[&RandomScenario],
    only_for: &[Law],
    advance: &(dyn Fn(&[usize]) + Sync),
) -> Result<Vec<Seen>> {
    let alike =
        (0..scenarios.len()).into_group_map_by(|&at| (scenarios[at].is_at_root.then_some(at), scenarios[at].outline()));
    let groups = alike.into_values().sorted_by_key(|group| (std::cmp::Reverse(group.len()), group[0])).collect_vec();
    let evenly = |group: &Vec<usize>| {
        let count = group.len().div_ceil(BATCH_SIZE + BATCH_SIZE / 2);
        group.chunks(group.len().div_ceil(count)).map(<[_]>::to_vec).collect_vec()
    };
    let play = |batch: Vec<usize>| {
        let mut settled = Vec::new();
        let receive = |results| {
            settled.extend(results);
            Ok(ControlFlow::Continue(()))
        };
        let _ = settle(&mut Batch { tools, scenarios, only_for }, vec![batch.clone()], true, receive)?;
        advance(&batch);
        Ok(settled)
    };
    let batches = groups.iter().flat_map(evenly).collect_vec();
    let settled: Vec<Vec<(usize, Seen)>> = batches.into_par_iter().with_max_len(1).map(play).collect::<Result<_>>()?;
    Ok(settled.into_iter().flatten().sorted_by_key(|(at, _)| *at).map(|(_, seen)| seen).collect())
}

struct Batch<'b> {
    tools: &'b [&'b dyn Printer<Scenario>],
    scenarios: &'b [&'b RandomScenario],
    only_for: &'b [Law],
}

impl Batched for Batch<'_> {
    type Result = Seen;
    const SUSPECTS_TOGETHER: usize = 1;

    fn attempt(&mut self, batch: &[usize], _is_suspected: bool) -> Result<Attempt<Seen>> {
        let members = batch.iter().map(|at| self.scenarios[*at]).collect_vec();
        let only_for =
            if members[0].is_at_root && self.only_for.len() > 1 { Vec::new() } else { self.only_for.to_vec() };
        let scenario = Scenario { only_for, ..scenario_of("batch", "A batch", &members)? };
        let modules = (0..batch.len()).map(module_name).collect_vec();
        let transcripts: Vec<_> = self.tools.iter().map(|tool| transcript_of(*tool, &scenario)).try_collect()?;
        let failure = transcripts.iter().filter_map(|transcript| failed_plan(transcript)).min();
        let counts = |step: usize| failure.as_ref().is_none_or(|(failed, _)| step <= *failed);
        let owner =
            |module: Option<&str>| modules.iter().position(|it| batch.len() == 1 || Some(it.as_str()) == module);

        let mut seen = vec![Seen { has_failed_plan: failure.is_some(), ..Seen::default() }; batch.len()];
        for (column, (tool, transcript)) in self.tools.iter().zip(&transcripts).enumerate() {
            for breach in broken_in(transcript)?.into_iter().filter(|breach| counts(breach.step)) {
                let is_known = || Known::behind_breach(tool.release(), &scenario, &breach).is_some();
                match owner(breach.module()) {
                    Some(position) => seen[position].breaches.push((column, breach)),
                    // The scenarios that are played alone find it often enough.
                    None if breach.law != Law::NoCrash && is_known() => {}
                    None => return Ok(Attempt::failed(Seen::default())),
                }
            }
            for (own, module) in seen.iter_mut().zip(&modules) {
                own.effects.push(Effects::of(transcript, (!members[0].is_at_root).then_some(module)));
            }
            // How a release is known to print a plan is for the other fuzzer to test.
            let as_first =
                (column > 0).then(|| with_texts_of(&scenario, transcript, Behaviour::of(self.tools[0].release())));
            let found = as_first.transpose()?.map(|own| causes(gaps(&transcripts[0], &own))).unwrap_or_default();
            for gap in found.into_iter().map(|cause| cause.gap).filter(|gap| counts(gap.step)) {
                seen[owner(gap.module.as_deref()).unwrap_or_default()].differences.push((column, gap));
            }
        }
        let mut settled = seen.into_iter().enumerate().collect_vec();
        // The plan of all has failed, so those that its errors do not name are played again.
        settled.retain(|(at, _)| {
            batch.len() == 1 || failure.as_ref().is_none_or(|(_, errors)| errors.contains(&modules[*at]))
        });
        Ok(if settled.is_empty() { Attempt::failed(Seen::default()) } else { Attempt::settled(settled) })
    }

    fn fails_on_everything(&mut self) -> Result<Option<Seen>> {
        Ok(None)
    }

    fn width(_failure: &Seen) -> usize {
        3
    }
}
