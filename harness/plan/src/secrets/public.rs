//! Lists the values of a plan that are public, even if some sensitive value contains them too.
//!
//! Terraform carries a mark through every expression, and loses it only where a value passes through a resource. So an
//! unmarked argument that refers to no resource was given in clear.

use std::collections::{HashMap, HashSet};

use super::names::Label;
use super::prior_state::PriorState;
use super::values::{Marked, Owner, SensitiveValue, scalar_text};
use crate::{Argument, Body, ConfiguredResources, Json, Plan, ResourceChange};

/// Why a value is taken to be public.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// It is a resource's ID.
    Id,
    /// It is a resource's name, host or the like.
    Name,
    /// A provider computed it for a resource that has nothing sensitive, such as a random suffix.
    Computed,
    /// It comes from a local value or a module's variable, which the plan does not trace further. Or it is the old
    /// value of an argument, which may have been given in another way.
    Indirect,
    /// It is written out, or comes from variables of the root module that are not sensitive.
    Written,
}

/// Calls `visit` with the address, the text and the evidence of each public value.
pub fn for_each(
    plan: &Plan<'_>,
    configured: &ConfiguredResources<'_>,
    owners: &[Owner<'_>],
    mut visit: impl FnMut(&str, &str, Evidence),
) {
    let mut owners_at: HashMap<&str, Vec<&Owner<'_>>> = HashMap::new();
    owners.iter().for_each(|owner| owners_at.entry(&owner.address).or_default().push(owner));
    let mut walk = |address: &str, sides: [&Json<'_>; 2], given: Given<'_>| {
        let values = || owners_at.get(address).into_iter().flatten().flat_map(|owner| &owner.values);
        let mut walk = Walk {
            variables: &plan.variables,
            owners_at: &owners_at,
            is_in_module: address.starts_with("module."),
            marked: values().map(|value| (&*value.text, value.keys.iter().map(|key| &**key).collect())).collect(),
            marked_attributes: values().filter_map(|value| Some(&**value.keys.first()?)).collect(),
            keys: Vec::new(),
            visit: &mut |text, evidence| visit(address, text, evidence),
        };
        let of_old = if sides[1].is_null() { Evidence::Written } else { Evidence::Indirect };
        for (side, at_most) in sides.into_iter().zip([of_old, Evidence::Written]) {
            match given {
                Given::Resource(body) => {
                    walk.names(side);
                    walk.computed(side, address, body);
                    walk.block(side, body.as_slice(), at_most);
                }
                Given::Output(argument) => walk.output(side, argument, at_most),
            }
        }
        if let Given::Resource(Some(body)) = given {
            let is_own_mark = |value: &&SensitiveValue<'_>| value.marked == Marked::Itself || value.keys.len() < 2;
            walk.constants_in_blocks(body, &values().filter(is_own_mark).map(|value| &*value.text).collect());
        }
    };
    for ResourceChange { address, change, .. } in &plan.resource_changes {
        walk(address, [&change.before, &change.after], Given::Resource(configured.get(address)));
    }
    let listed: HashSet<&str> = plan.resource_changes.iter().map(|resource| &*resource.address).collect();
    for stored in PriorState::of(plan).resources.iter().filter(|stored| !listed.contains(&*stored.address)) {
        walk(&stored.address, [&stored.values(), &Json::Null], Given::Resource(configured.get(&stored.address)));
    }
    for (name, change) in &plan.output_changes {
        if let Some(argument) = configured.output(name) {
            walk(&format!("output.{name}"), [&change.before, &change.after], Given::Output(argument));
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
struct Walk<'w> {
    variables: &'w Json<'w>,
    owners_at: &'w HashMap<&'w str, Vec<&'w Owner<'w>>>,
    is_in_module: bool,
    /// The text and keys of each of its sensitive values.
    marked: HashSet<(&'w str, Vec<&'w str>)>,
    marked_attributes: HashSet<&'w str>,
    keys: Vec<&'w str>,
    visit: &'w mut dyn FnMut(&str, Evidence),
}

impl<'p> Walk<'p> {
    fn names(&mut self, resource: &'p Json<'p>) {
        for (name, value) in resource.members().filter(|(_, value)| value.as_str().is_some()) {
            if Label::of(name) == Label::Public {
                let evidence = if name == "id" || name.ends_with("_id") { Evidence::Id } else { Evidence::Name };
                self.under(name, |walk| walk.scalars(value, evidence));
            }
        }
    }

    /// Of a resource that has left the configuration, only the `random` provider's attributes are known to be computed.
    fn computed(&mut self, resource: &'p Json<'p>, address: &str, body: Option<&Body<'_>>) {
        let is_random = || address.split('.').any(|step| step.starts_with("random_"));
        if !self.marked.is_empty() || body.is_none() && !is_random() {
            return;
        }
        let texts = resource.members().filter_map(|(name, value)| Some((name, value.as_str()?)));
        let (given, computed): (Vec<_>, Vec<_>) =
            texts.partition(|(name, _)| body.is_some_and(|body| body.contains_key(*name)));
        let given: HashSet<_> = given.into_iter().map(|(_, text)| text).collect();
        for (_, text) in computed.into_iter().filter(|(_, text)| !given.contains(text)) {
            (self.visit)(text, Evidence::Computed);
        }
    }

    /// A set of blocks is marked as a whole for the sake of one value, but a constant beside that value has no mark.
    fn constants_in_blocks(&mut self, body: &'p Body<'p>, marked_itself: &HashSet<&str>) {
        for inner in nested_bodies(&body.values().collect::<Vec<_>>()) {
            for argument in inner.values() {
                if let Argument::Constant(constant) = argument {
                    let texts = constant.elements().iter().chain([constant]).filter_map(scalar_text);
                    texts
                        .filter(|text| !marked_itself.contains(text))
                        .for_each(|text| (self.visit)(text, Evidence::Written));
                }
            }
            self.constants_in_blocks(inner, marked_itself);
        }
    }

    /// An argument that refers to resources may have a secret in it, but what it takes from a variable is in clear.
    fn variables_in(&mut self, arguments: &[&Argument<'_>]) {
        if self.is_in_module || self.keys.first().is_some_and(|attribute| self.marked_attributes.contains(attribute)) {
            return;
        }
        for argument in arguments {
            let Argument::Expression { references } = argument else { continue };
            let open = references.iter().filter(|reference| !self.owners_at.contains_key(reference.as_str()));
            let values = open.filter_map(|reference| self.variables.get(reference.strip_prefix("var.")?)?.get("value"));
            values.filter_map(scalar_text).for_each(|text| (self.visit)(text, Evidence::Written));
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
                    None => {
                        walk.variables_in(&arguments);
                        walk.block(member, &nested_bodies(&arguments), at_most);
                    }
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
                ("var", name) if self.owners_at.contains_key(&*format!("var.{name}")) => None,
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
