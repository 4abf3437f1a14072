//! Second ways to say what a random scenario says. The law `metamorphic` expects the same of both.

use super::RandomScenario;
use super::facts::{Detail, Repetition, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rewording {
    Wrapping,
    Move,
    Enabled,
    Locals,
}

impl Rewording {
    /// How the second scenario differs from the first.
    pub fn in_words(self) -> &'static str {
        match self {
            Rewording::Wrapping => "inside a module",
            Rewording::Move => "with renamed resources and `moved` blocks",
            Rewording::Enabled => "with `enabled = true`",
            Rewording::Locals => "with its references in local values",
        }
    }
}

impl RandomScenario {
    /// The second scenario, if there is a rewording that can be made.
    pub fn reworded(&self) -> Option<RandomScenario> {
        let mut other = RandomScenario { rewording: None, ..self.clone() };
        let (last, end) = (self.last(), self.steps.len() - 1);
        match self.rewording? {
            Rewording::Wrapping => other.is_at_root = false,
            Rewording::Locals => {
                other.steps.iter_mut().for_each(|it| _ = it.insert((Subject::Plan, Detail::ThroughLocals)))
            }
            Rewording::Enabled => {
                let is_single = |it: &Subject| (0..=end).all(|step| self.at(step).repetition(*it).is_none());
                for (step, facts) in other.steps.iter_mut().enumerate() {
                    let single = self.at(step).resources().filter(is_single);
                    facts.extend(single.map(|it| (it, Detail::Repeated(Repetition::Enabled(true)))));
                }
            }
            // A target would have to take in the moves, and so take in more.
            Rewording::Move if last.is_partial() => return None,
            Rewording::Move => {
                let is_settled = |subject: &Subject| {
                    let address = |step| self.at(step).keyless(*subject) + &self.at(step).key(*subject, 0);
                    (0..=end).all(|step| self.at(step).declares(*subject) && address(step) == address(0))
                };
                let settled =
                    last.resources().filter(is_settled).filter(|it| end > 0 && !last.has(*it, Detail::Renamed));
                other.steps[end].extend(settled.flat_map(|it| [(it, Detail::Renamed), (it, Detail::Moved)]));
            }
        }
        let generates = |(_, detail): &(Subject, Detail)| matches!(detail, Detail::GeneratesConfig(_));
        let is_the_same = other.steps == self.steps && other.is_at_root == self.is_at_root;
        (!is_the_same && !self.steps.iter().flatten().any(generates)).then_some(other)
    }
}
