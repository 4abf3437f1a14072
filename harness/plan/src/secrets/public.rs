//! Lists the values of a plan that are public, even if some sensitive value contains them too.
//!
//! Terraform carries a mark through every expression, and loses it only where a value passes through a resource. So an
//! unmarked argument that refers to no resource was given in clear.

use std::collections::{HashMap, HashSet};

use super::names::Label;
use super::values::{Owner, scalar_text};
use crate::{Argument, Body, Change, Json, Plan, Subject};

/// Why a value is taken to be public.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// It is a resource's ID.
    Id,
    /// It is a resource's name, host or the like.
    Name,
    /// It comes from a local value or a module's variable, which the plan does not trace further. Or it is the old
    /// value of an argument, which may have been given in another way.
    Indirect,
    /// It is written out, or comes from variables of the root module that are not sensitive.
    Written,
}

/// Calls `visit` with the address, the text and the evidence of each public value.
pub fn for_each<'p>(plan: &'p Plan<'p>, owners: &[Owner<'p>], mut visit: impl FnMut(&str, &'p str, Evidence)) {
    let configured = plan.configuration.resources();
    let owner_of: HashMap<&Subject, &Owner<'p>> =
        owners.iter().filter_map(|owner| Some((owner.subject.as_ref()?, owner))).collect();
    let mut walk = |subject: Subject, address: &str, change: &'p Change<'p>, given: Given<'_>| {
        let values = owner_of.get(&subject).into_iter().flat_map(|owner| &owner.values);
        let mut walk = Walk {
            owner_of: &owner_of,
            is_in_module: address.starts_with("module."),
            marked: values.map(|value| (&*value.text, value.keys.iter().map(|key| &**key).collect())).collect(),
            keys: Vec::new(),
            visit: &mut |text, evidence| visit(address, text, evidence),
        };
        let of_old = if change.after.is_null() { Evidence::Written } else { Evidence::Indirect };
        for (side, at_most) in [(&change.before, of_old), (&change.after, Evidence::Written)] {
            match given {
                Given::Resource(body) => {
                    walk.names(side);
                    walk.block(side, body.as_slice(), at_most);
                }
                Given::Output(argument) => walk.output(side, argument, at_most),
            }
        }
    };
    for (index, resource) in plan.resource_changes.iter().enumerate() {
        let body = configured.get(&resource.address);
        walk(Subject::Change(index), &resource.address, &resource.change, Given::Resource(body));
    }
    for (name, change) in &plan.output_changes {
        if let Some(argument) = configured.output(name) {
            walk(Subject::Output(name.clone()), &format!("output.{name}"), change, Given::Output(argument));
        }
    }
}

/// What the configuration has of a resource or an output.
#[derive(Clone, Copy)]
enum Given<'c> {
    Resource(Option<&'c Body<'c>>),
    Output(&'c Argument<'c>),
}

/// A walk through the values of one resource or output.
struct Walk<'w, 'p> {
    owner_of: &'w HashMap<&'w Subject, &'w Owner<'p>>,
    is_in_module: bool,
    /// The text and keys of each of its sensitive values.
    marked: HashSet<(&'w str, Vec<&'w str>)>,
    keys: Vec<&'p str>,
    visit: &'w mut dyn FnMut(&'p str, Evidence),
}

impl<'p> Walk<'_, 'p> {
    fn names(&mut self, resource: &'p Json<'p>) {
        for (name, value) in resource.members().filter(|(_, value)| value.as_str().is_some()) {
            if Label::of(name) == Label::Public {
                let evidence = if name == "id" || name.ends_with("_id") { Evidence::Id } else { Evidence::Name };
                self.under(name, |walk| walk.scalars(value, evidence));
            }
        }
    }

    /// The plan reorders a set of blocks, so `value` may have come from any of `bodies`.
    fn block(&mut self, value: &'p Json<'p>, bodies: &[&Body<'_>], at_most: Evidence) {
        let mut arguments: HashMap<&str, Vec<_>> = HashMap::new();
        for (name, argument) in bodies.iter().copied().flatten() {
            arguments.entry(name).or_default().push(argument);
        }
        let blocks = if matches!(value, Json::Array(_)) { value.elements() } else { std::slice::from_ref(value) };
        for (name, arguments) in arguments {
            let members = blocks.iter().flat_map(Json::members).filter(|(key, _)| *key == name);
            let evidence = self.evidence_of(&arguments);
            for (key, member) in members {
                self.under(key, |walk| match evidence {
                    Some(evidence) => walk.scalars(member, evidence.min(at_most)),
                    None => walk.block(member, &nested_bodies(&arguments), at_most),
                });
            }
        }
    }

    fn output(&mut self, value: &'p Json<'p>, argument: &Argument<'_>, at_most: Evidence) {
        if let Some(evidence) = self.evidence_of(&[argument]) {
            self.scalars(value, evidence.min(at_most));
        }
    }

    /// The weakest evidence that any of `arguments` gives.
    fn evidence_of(&self, arguments: &[&Argument<'_>]) -> Option<Evidence> {
        let of_reference = |reference: &String| {
            let mut steps = reference.split(['.', '[']);
            match (steps.next()?, steps.next()?) {
                ("var", _) if self.is_in_module => Some(Evidence::Indirect),
                ("var", name) if self.owner_of.contains_key(&Subject::Variable(name.to_owned())) => None,
                ("var" | "count" | "path" | "terraform" | "tofu", _) => Some(Evidence::Written),
                ("local" | "each", _) => Some(Evidence::Indirect),
                _ => None,
            }
        };
        let of_argument = |argument: &&Argument<'_>| match argument {
            Argument::Constant(_) => Some(Evidence::Written),
            Argument::Expression { references } => {
                references.iter().map(of_reference).min().unwrap_or(Some(Evidence::Written))
            }
            Argument::Blocks { .. } => None,
        };
        arguments.iter().map(of_argument).min()?
    }

    fn scalars(&mut self, value: &'p Json<'p>, evidence: Evidence) {
        if let Some(text) = scalar_text(value).filter(|text| !self.marked.contains(&(*text, self.keys.clone()))) {
            (self.visit)(text, evidence);
        }
        value.elements().iter().for_each(|element| self.scalars(element, evidence));
        value.members().for_each(|(key, member)| self.under(key, |walk| walk.scalars(member, evidence)));
    }

    fn under(&mut self, key: &'p str, walk: impl FnOnce(&mut Self)) {
        self.keys.push(key);
        walk(self);
        self.keys.pop();
    }
}

fn nested_bodies<'a, 'c>(arguments: &[&'a Argument<'c>]) -> Vec<&'a Body<'c>> {
    let bodies = |argument: &&'a Argument<'c>| match argument {
        Argument::Blocks { bodies, .. } => &bodies[..],
        _ => &[],
    };
    arguments.iter().flat_map(bodies).collect()
}
