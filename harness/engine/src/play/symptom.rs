//! One thing that is wrong with a written scenario, and the search for it in an edited one.

use std::fmt;

use anyhow::{Context, Result};
use itertools::Itertools;
use planproof_cases::printer::Printer;
use planproof_scenarios::{Cut, Scenario};

use super::{Broken, Play, play_one};
use crate::hunt::cut_by_cut;
use crate::progress::Silent;

/// How often a scenario is played before a symptom that must not be missed is given up. It may come from a race.
const MOST_PLAYS: usize = 12;

#[derive(Clone)]
pub struct Symptom<'t> {
    /// The one that breaks the law, or the two that differ.
    tools: Vec<&'t dyn Printer<Scenario>>,
    pub sign: Sign,
}

#[derive(Clone)]
pub enum Sign {
    Breach(Broken),
    Difference { title: String, module: Option<String> },
}

impl<'t> Symptom<'t> {
    /// The laws that `tools` break on `scenario`, those without a known fault first, and then how the tools differ.
    pub fn all_in(tools: &[&'t dyn Printer<Scenario>], scenario: &Scenario) -> Result<Vec<Symptom<'t>>> {
        let Play { results, differences, .. } = play_one(tools, scenario, &Silent)?;
        if let Some(result) = results.iter().find(|result| result.skipped.is_some()) {
            anyhow::bail!("{} cannot play {}: {}", result.tool, scenario.name, result.skipped.iter().join(""));
        }
        let broken =
            tools.iter().zip(results).flat_map(|(tool, result)| result.broken.into_iter().map(|it| (*tool, it)));
        let breaches = broken.sorted_by_key(|(_, it)| it.fault.is_some());
        let breaches = breaches.map(|(tool, it)| Symptom { tools: vec![tool], sign: Sign::Breach(it) });
        let differences = differences.into_iter().filter_map(|it| {
            let other = tools.iter().find(|tool| tool.name() == it.tool)?;
            Some(Symptom {
                tools: vec![tools[0], *other],
                sign: Sign::Difference { title: it.title, module: it.module },
            })
        });
        Ok(breaches.chain(differences).collect())
    }

    /// The first that `is_wanted`, in as many plays as a race may need.
    pub fn find(
        tools: &[&'t dyn Printer<Scenario>],
        scenario: &Scenario,
        is_wanted: impl Fn(&Sign) -> bool,
    ) -> Result<Option<Symptom<'t>>> {
        let plays = (0..MOST_PLAYS).map(|_| Symptom::all_in(tools, scenario));
        plays.flatten_ok().filter_ok(|symptom| is_wanted(&symptom.sign)).next().transpose()
    }

    pub fn shows_in(&self, scenario: &Scenario) -> Result<bool> {
        Ok(Symptom::all_in(&self.tools, scenario)?.iter().any(|other| other.sign.is_like(&self.sign)))
    }

    /// `scenario` with made-up secrets in place of its own.
    pub fn without_secrets(&self, scenario: &Scenario) -> Result<Scenario> {
        let masked = scenario.without_secrets().ok();
        let shows = match &masked {
            Some(masked) if masked.files == scenario.files => true,
            Some(masked) => Symptom::find(&self.tools, masked, |sign| sign.is_like(&self.sign))?.is_some(),
            None => false,
        };
        masked
            .filter(|_| shows)
            .context("the symptom is lost once the secrets are replaced; give made-up ones yourself")
    }

    /// `scenario` with only the module that the symptom is in, if that is enough to show it.
    pub fn in_its_module(&self, scenario: &Scenario) -> Result<Scenario> {
        let module = match &self.sign {
            Sign::Breach(broken) => planproof_scenarios::laws::module_of(&broken.place),
            Sign::Difference { module, .. } => module.as_deref(),
        };
        let alone = module.filter(|_| scenario.modules().len() > 1).and_then(|it| scenario.with_only(it).ok());
        Ok(self.kept_by(alone)?.unwrap_or_else(|| scenario.clone()))
    }

    /// The result has no part that can be cut.
    pub fn shrink(&self, scenario: &Scenario) -> Result<Scenario> {
        let only_for = if let Sign::Breach(broken) = &self.sign { vec![broken.law] } else { Vec::new() };
        let with_fewer_commands = self.kept_by(Some(Scenario { only_for, ..scenario.clone() }))?;
        let mut best = self.in_its_module(with_fewer_commands.as_ref().unwrap_or(scenario))?;
        loop {
            let without =
                |case: &Scenario, cut: &Cut| self.kept_by(case.without(cut).ok().filter(|it| it.files != case.files));
            let smaller = cut_by_cut(best.clone(), Scenario::cuts, without)?;
            if smaller.files == best.files {
                return Ok(Scenario { only_for: Vec::new(), ..best });
            }
            best = smaller;
        }
    }

    /// `edited`, if there is one and it shows the symptom.
    pub fn kept_by(&self, edited: Option<Scenario>) -> Result<Option<Scenario>> {
        let shows = edited.as_ref().map(|edited| self.shows_in(edited)).transpose()?;
        Ok(edited.filter(|_| shows == Some(true)))
    }
}

impl Sign {
    /// Whether the two are one symptom, though perhaps at different steps or of different objects.
    fn is_like(&self, other: &Sign) -> bool {
        match (self, other) {
            (Sign::Breach(one), Sign::Breach(other)) => {
                (one.law, &one.message, one.fault) == (other.law, &other.message, other.fault)
            }
            (Sign::Difference { title, .. }, Sign::Difference { title: other, .. }) => title == other,
            _ => false,
        }
    }
}

impl fmt::Display for Symptom<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tools = self.tools.iter().map(|tool| tool.name()).join(" and ");
        match &self.sign {
            Sign::Breach(Broken { law, message, .. }) => {
                write!(out, "{tools} breaks the law {}: {message}", law.name())
            }
            Sign::Difference { title, .. } => write!(out, "{tools} differ: {title}"),
        }
    }
}
