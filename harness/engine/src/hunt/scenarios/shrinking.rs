//! Makes a random scenario smaller for as long as it keeps a symptom.

use anyhow::Result;
use itertools::Itertools;
use planproof_scenarios::laws::Law;
use planproof_scenarios::random::{Cut, RandomScenario};

use super::Scenarios;
use super::symptom::{Sighting, Symptom};
use crate::hunt::cut_by_cut;
use crate::progress::Silent;

pub struct Shrinker<'s> {
    pub hunt: &'s Scenarios<'s>,
    pub symptom: &'s Symptom,
}

type Showing = (RandomScenario, Sighting);

impl Shrinker<'_> {
    /// `None` if the symptom does not show again. The result is at the root, unless the symptom needs a module.
    pub fn shrink(&self, case: &RandomScenario) -> Result<Option<Showing>> {
        let rewording = case.rewording.filter(|_| self.symptom.law == Some(Law::Metamorphic));
        let places = [case.is_at_root && rewording.is_some(), case.is_at_root].into_iter().dedup();
        let starts = places
            .cartesian_product(1..=case.step_count())
            .map(|(root, count)| case.up_to(count).placed(root, rewording));
        let Some(mut best) = self.first_showing(starts)? else { return Ok(None) };
        let names_its_module =
            best.1.breach.as_ref().is_some_and(|it| it.module().is_some() || it.law == Law::Metamorphic);
        if names_its_module && !best.0.is_at_root {
            best = self.in_batches(best)?;
        }
        let at_root = Some(best.0.clone().placed(true, rewording)).filter(|_| !best.0.is_at_root);
        best = self.first_showing(at_root)?.unwrap_or(best);
        self.cut_by_cut(best).map(Some)
    }

    /// Plays them one at a time.
    pub fn first_showing(&self, cases: impl IntoIterator<Item = RandomScenario>) -> Result<Option<Showing>> {
        let showing =
            |case: RandomScenario| Ok(self.showing(std::slice::from_ref(&case))?.remove(0).map(|it| (case, it)));
        cases.into_iter().map(showing).find_map(Result::transpose).transpose()
    }

    /// Plays every single cut in one batch, and then ever more of those that kept the symptom in another.
    fn in_batches(&self, (case, sighting): Showing) -> Result<Showing> {
        let shares_a_batch = |cut: &Cut| case.without(&[*cut]).outline() == case.outline();
        let cuts = case
            .cuts()
            .into_iter()
            .filter(|cut| !matches!(cut, Cut::FactOfStep(..)) && shares_a_batch(cut))
            .collect_vec();
        let shown = self.showing(&cuts.iter().map(|cut| case.without(&[*cut])).collect_vec())?;
        let harmless = cuts.into_iter().zip(shown).filter_map(|(cut, shown)| shown.map(|_| cut)).collect_vec();
        if let Some(all) = self.first_showing([case.without(&harmless)])? {
            return Ok(all);
        }
        let ever_more = (1..harmless.len()).map(|count| case.without(&harmless[..count])).dedup().collect_vec();
        let ever_more = ever_more.into_iter().filter(|it| it.outline() == case.outline()).collect_vec();
        let shown = self.showing(&ever_more)?;
        Ok(ever_more
            .into_iter()
            .zip(shown)
            .rev()
            .find_map(|(it, shown)| Some((it, shown?)))
            .unwrap_or((case, sighting)))
    }

    /// That a known cause is found is enough, so its scenario is not made the very smallest.
    fn cut_by_cut(&self, best: Showing) -> Result<Showing> {
        let cuts = |(case, sighting): &Showing| {
            if sighting.symptom.known.is_some() && case.is_small() { Vec::new() } else { case.cuts() }
        };
        cut_by_cut(best, cuts, |(case, _), cut| self.first_showing([case.without(&[*cut])]))
    }

    fn showing(&self, cases: &[RandomScenario]) -> Result<Vec<Option<Sighting>>> {
        let only_for = Vec::from_iter(self.symptom.law.filter(|_| !self.symptom.needs_every_command()));
        let own = |(_, all): (_, Vec<Sighting>)| all.into_iter().find(|it| it.symptom.sign() == self.symptom.sign());
        Ok(self.hunt.sightings(cases, &only_for, &Silent)?.into_iter().map(own).collect())
    }
}
