//! The ways to make a random scenario smaller. Several can be made at once.

use itertools::{Itertools, chain};

use super::RandomScenario;
use super::facts::{Detail, Fact, Form, Repetition, Subject, Type, Via};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    Step(usize),
    /// From every step.
    Fact(Fact),
    FactOfStep(Fact, usize),
    /// A fact gives way to a plainer one.
    Plainer(Fact, Detail),
    /// The resource becomes a `terraform_data`.
    BuiltIn(u8),
}

impl RandomScenario {
    /// The largest first. Each gives another scenario.
    pub fn cuts(&self) -> Vec<Cut> {
        let facts = self.steps.iter().flatten().copied().unique().sorted_by_key(|(_, it)| *it != Detail::Declared);
        let of_provider = facts.clone().filter_map(|fact| match fact {
            (subject @ Subject::Resource(number), Detail::Declared)
                if self.last().type_of(subject) != Type::BuiltIn =>
            {
                Some(number)
            }
            _ => None,
        });
        let coarse = chain!(
            (0..self.steps.len() - 1).map(Cut::Step),
            facts.clone().map(Cut::Fact),
            of_provider.map(Cut::BuiltIn)
        );
        let steps_with = |fact: Fact| self.steps.iter().positions(move |it| it.contains(&fact));
        let repeated = facts.clone().filter(|fact| steps_with(*fact).count() > 1);
        let single = repeated.flat_map(|fact| steps_with(fact).map(move |step| Cut::FactOfStep(fact, step)));
        let plainer = facts.filter_map(|fact| Some(Cut::Plainer(fact, plainer(fact.1)?)));
        let whole = self.without(&[]);
        let cuts = chain!(coarse, plainer, single).map(|cut| (cut, self.without(&[cut])));
        cuts.filter(|(_, smaller)| *smaller != whole)
            .unique_by(|(_, smaller)| smaller.clone())
            .map(|(cut, _)| cut)
            .collect()
    }

    pub fn is_small(&self) -> bool {
        self.steps.len() <= 2
            && self.steps.iter().flatten().unique().count() <= 6
            && self.types_in_use().all(|it| it == Type::BuiltIn)
    }

    fn types_in_use(&self) -> impl Iterator<Item = Type> {
        self.steps.iter().flatten().map(|(subject, _)| self.last().type_of(*subject))
    }

    /// All its steps but the last then only lead up to that one.
    pub fn without(&self, cuts: &[Cut]) -> RandomScenario {
        let mut smaller = self.clone();
        for cut in cuts {
            match *cut {
                Cut::Step(_) => {}
                Cut::Fact(fact) => smaller.steps.iter_mut().for_each(|facts| _ = facts.remove(&fact)),
                Cut::FactOfStep(fact, step) => _ = smaller.steps[step].remove(&fact),
                Cut::Plainer(fact, detail) => {
                    for facts in &mut smaller.steps {
                        let was_there = facts.remove(&fact);
                        facts.extend(was_there.then_some((fact.0, detail)));
                    }
                }
                Cut::BuiltIn(number) => smaller.types[usize::from(number)] = Type::BuiltIn,
            }
        }
        let mut steps = 0..;
        smaller.steps.retain(|_| steps.next().is_some_and(|step| !cuts.contains(&Cut::Step(step))));
        smaller.setup_steps = smaller.steps.len() - 1;
        smaller.tidy();
        smaller
    }

    /// Its first `count` steps.
    pub fn up_to(&self, count: usize) -> RandomScenario {
        RandomScenario { steps: self.steps[..count].to_vec(), ..self.clone() }.without(&[])
    }
}

fn plainer(detail: Detail) -> Option<Detail> {
    let plainer = match detail {
        Detail::Repeated(Repetition::ForEach(keys)) => Detail::Repeated(Repetition::Count(keys.count_ones() as u8)),
        Detail::Repeated(Repetition::Count(2)) => Detail::Repeated(Repetition::Count(1)),
        Detail::Refers(other, ..) | Detail::RepeatedLike(other) => Detail::Refers(other, Via::DependsOn, Form::Whole),
        Detail::ReplaceOption => Detail::Replaced,
        _ => return None,
    };
    (plainer != detail).then_some(plainer)
}
