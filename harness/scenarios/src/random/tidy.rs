//! Drops the facts that make no sense beside the others, so that every random scenario is a valid configuration.

use std::collections::BTreeSet;

use super::RandomScenario;
use super::configuration::Configuration;
use super::facts::Detail::*;
use super::facts::{Detail, Extent, Fact, Failing, Form, Mark, Removal, Repetition, Spot, Subject, Type, Via};

impl RandomScenario {
    pub(super) fn tidy(&mut self) {
        for step in 0..self.steps.len() {
            loop {
                let kept = self.at(step).sound_facts();
                if kept == self.steps[step] {
                    break;
                }
                self.steps[step] = kept;
            }
        }
    }
}

impl Configuration<'_> {
    fn sound_facts(self) -> BTreeSet<Fact> {
        let mut edges = Vec::new();
        let mut is_acyclic = |&(subject, detail): &Fact| {
            let Some(other) = detail.referent() else { return true };
            // A reference across the module's border counts as one to or from the whole module.
            let is_local = self.is_in_module(subject) == self.is_in_module(other);
            let [from, to] =
                [subject, other].map(|it| if !is_local && self.is_in_module(it) { Subject::Module } else { it });
            let closes_cycle = leads(&edges, to, from);
            edges.extend((!closes_cycle).then_some((from, to)));
            !closes_cycle
        };
        let sound = self.facts().iter().filter(|(subject, detail)| self.allows(*subject, *detail));
        sound.filter(|fact| is_acyclic(fact)).copied().collect()
    }

    fn allows(self, subject: Subject, detail: Detail) -> bool {
        let Some(last) = self.last_declaring(subject) else { return false };
        let is_demo = self.type_of(subject) != Type::BuiltIn;
        let is_first_of_its_kind = || {
            let is_alike = |other: &Detail| std::mem::discriminant(other) == std::mem::discriminant(&detail);
            self.details(subject).find(is_alike) == Some(detail)
        };
        match detail {
            Removed(removal) => {
                let has_provisioner = removal == Removal::RunsProvisioner && subject == Subject::Module;
                !self.declares(subject) && !has_provisioner && is_first_of_its_kind()
            }
            RemovedByCaller => last.is_in_module(subject) && self.details(subject).any(|it| matches!(it, Removed(_))),
            Drifts(_) | Gone(_) | Fails(Failing::Provider(_)) => is_demo,
            Targeted(extent) => last.address(subject, extent).is_some(),
            // An exclusion that takes in one end of a move is refused.
            Excluded(extent) => last.address(subject, extent).is_some() && self.changed_addresses().is_empty(),
            _ if !self.declares(subject) => false,
            Output(Form::OneId, _) if self.address(subject, Extent::OneInstance).is_none() => false,
            Repeated(_) | Action(_) | Output(..) => is_first_of_its_kind(),
            RepeatedLike(other) => {
                let has_keys =
                    matches!(self.own_repetition(other), Some(Repetition::Count(_) | Repetition::ForEach(_)));
                let is_beside = self.declares(other) && self.is_in_module(subject) == self.is_in_module(other);
                has_keys && is_beside && self.own_repetition(subject).is_none() && is_first_of_its_kind()
            }
            Refers(other, via, form) => self.allows_reference(subject, other, via, form),
            Marked(spot, mark) => self.allows_mark(subject, spot, mark),
            NestedBlocks => self.type_of(subject) == Type::Cluster,
            Moved => self.movement(subject).is_some(),
            Imported => self.address(subject, Extent::OneInstance).is_some(),
            ReplaceOption => {
                let is_refused = [Destroy, RefreshOnly].iter().any(|mode| self.has(Subject::Plan, *mode));
                !is_refused && self.address(subject, Extent::OneInstance).is_some()
            }
            GeneratesConfig(_) => self.scenario.is_at_root && self.details(subject).count() == 1 && !self.is_partial(),
            _ => true,
        }
    }

    fn allows_reference(self, subject: Subject, other: Subject, via: Via, form: Form) -> bool {
        if !self.declares(other) || form == Form::OneId && self.address(other, Extent::OneInstance).is_none() {
            return false;
        }
        let is_beside = self.is_in_module(subject) == self.is_in_module(other);
        match via {
            // What configures the provider may not need the provider itself.
            _ if subject == Subject::Provider => {
                let is_plain = |it: Detail| it.referent().is_none() && !matches!(it, Marked(..) | Action(_));
                is_beside && self.type_of(other) == Type::BuiltIn && self.details(other).all(is_plain)
            }
            _ if subject == Subject::Module => is_beside,
            Via::ReplaceTriggeredBy => is_beside,
            Via::DependsOn => is_beside || self.is_in_module(other),
            Via::DynamicBlock => self.type_of(subject) == Type::Cluster,
            // `terraform_data` would copy a secret to its `output`, after which no law could look for it.
            Via::Input => form < Form::Value || form == Form::Value && self.type_of(other) != Type::Cluster,
            Via::Action => form < Form::Value && self.details(subject).any(|it| matches!(it, Action(_))),
            _ => true,
        }
    }

    fn allows_mark(self, subject: Subject, spot: Spot, mark: Mark) -> bool {
        let is_cluster = self.type_of(subject) == Type::Cluster;
        let fits = match spot {
            Spot::Nested | Spot::DynamicBlock | Spot::WriteOnly => is_cluster,
            Spot::Repetition => matches!(self.own_repetition(subject), Some(Repetition::Count(_))),
            Spot::Action => self.details(subject).any(|it| matches!(it, Action(_))),
            _ => true,
        };
        let is_stored = spot < Spot::Command || spot == Spot::Action;
        fits && (mark == Mark::Sensitive || !is_stored)
    }

    pub(super) fn is_partial(self) -> bool {
        self.facts().iter().any(|(_, detail)| matches!(detail, Targeted(_) | Excluded(_)))
    }

    /// Both ends of each move, also of one that adding or removing `count` implies. A target must take them in.
    pub(super) fn changed_addresses(self) -> Vec<String> {
        let Some(previous) = self.previous() else { return Vec::new() };
        let is_rekeyed = |it: &Subject| previous.declares(*it) && previous.key(*it, 0) != self.key(*it, 0);
        let subjects = self.resources().chain([Subject::Module]).filter(|it| self.declares(*it));
        let moving = subjects.filter(|it| self.has(*it, Moved) || is_rekeyed(it));
        let whole = |side: Self, it| side.local(if side.is_in_module(it) { Subject::Module } else { it });
        moving.flat_map(|it| [whole(previous, it), whole(self, it)]).collect()
    }
}

fn leads(edges: &[(Subject, Subject)], from: Subject, to: Subject) -> bool {
    from == to || edges.iter().any(|(start, end)| *start == from && leads(edges, *end, to))
}
