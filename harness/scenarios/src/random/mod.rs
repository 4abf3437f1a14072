//! Random scenarios for the fuzzer: a typed model that is drawn, written as configurations, and made smaller.

mod blocks;
mod configuration;
mod cuts;
mod draw;
mod facts;
mod resource;
mod rewording;
mod tidy;
mod write;

use std::collections::BTreeSet;

use self::configuration::Configuration;
pub use self::cuts::Cut;
pub use self::draw::random_scenarios;
use self::facts::{Detail, Fact, MOST_RESOURCES, Subject, Type};
pub use self::rewording::Rewording;
pub use self::write::{module_name, scenario_of};

/// A process costs more than a resource, so this many scenarios share one, a module each.
pub const BATCH_SIZE: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RandomScenario {
    types: [Type; MOST_RESOURCES as usize],
    steps: Vec<BTreeSet<Fact>>,
    /// Otherwise it is inside a module, and can share a batch.
    pub is_at_root: bool,
    /// How many of its first steps only lead up to the others.
    setup_steps: usize,
    pub rewording: Option<Rewording>,
}

impl RandomScenario {
    /// What holds for a whole plan, at each step. Scenarios can share a batch only if they agree in this.
    pub fn outline(&self) -> String {
        let of_step = |facts: &BTreeSet<Fact>| {
            let shared = facts.iter().filter(|(subject, detail)| {
                matches!(detail, Detail::Targeted(_) | Detail::Excluded(_) | Detail::Fails(_))
                    || *subject == Subject::Plan && *detail != Detail::ThroughLocals
            });
            shared.map(|(_, detail)| detail.feature()).collect::<BTreeSet<_>>()
        };
        format!("{} {:?}", self.setup_steps, self.steps.iter().map(of_step).collect::<Vec<_>>())
    }

    /// The names of what it has besides plain resources.
    pub fn features(&self) -> BTreeSet<String> {
        let details = self.steps.iter().flatten().map(|(_, detail)| *detail);
        details.filter(|detail| *detail != Detail::Declared).map(Detail::feature).collect()
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    pub fn placed(self, is_at_root: bool, rewording: Option<Rewording>) -> RandomScenario {
        RandomScenario { is_at_root, rewording, ..self }.without(&[])
    }

    /// With the laws checked at every step.
    pub fn in_full(&self) -> RandomScenario {
        RandomScenario { setup_steps: 0, ..self.clone() }
    }

    fn at(&self, step: usize) -> Configuration<'_> {
        Configuration { scenario: self, step }
    }

    fn last(&self) -> Configuration<'_> {
        self.at(self.steps.len() - 1)
    }
}
