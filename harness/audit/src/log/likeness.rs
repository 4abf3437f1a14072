//! Tells this plan's text, however wrong it is, from the text of another plan.
//!
//! Values are left aside, since a false value is what the audit looks for. What counts is which resources are listed.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use planproof_plan::{Action, Change, ResourceChange};

use crate::auditor::Auditor;
use crate::rules::{heading, summary};
use crate::subjects::{is_listed, pairing_key};
use crate::text::{Document, Entry};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It has nothing that a plan has, such as a sentence that a script quotes.
    NoPlan,
    /// It lists no change, and this plan has some.
    Empty,
    Other,
    /// Another plan that has at least half of its changes in common with this one, or else a forged copy.
    Close,
    Same,
}

/// What the text of the audited plan has to list.
pub struct Outline<'a> {
    auditor: &'a Auditor<'a>,
    resources: HashMap<Cow<'a, str>, Vec<&'a ResourceChange<'a>>>,
    names: HashSet<(&'a str, &'a str)>,
    changes: Vec<&'a Change<'a>>,
    drift: HashSet<Cow<'a, str>>,
}

impl<'a> Outline<'a> {
    pub fn of(auditor: &'a Auditor<'a>) -> Self {
        let key = |resource: &'a ResourceChange<'a>| pairing_key(auditor, &resource.address);
        let listed = || auditor.plan.resource_changes.iter().filter(|resource| is_listed(resource));
        let mut resources: HashMap<_, Vec<_>> = HashMap::new();
        listed().for_each(|resource| resources.entry(key(resource)).or_default().push(resource));
        Outline {
            auditor,
            resources,
            names: listed().map(|resource| (resource.type_name.as_str(), resource.name.as_str())).collect(),
            changes: listed().map(|resource| &resource.change).collect(),
            drift: auditor.plan.resource_drift.iter().map(key).collect(),
        }
    }

    pub fn likeness(&self, text: &Document<'_>) -> Likeness {
        if !text.has_plan() {
            return Likeness::NoPlan;
        }
        let other = if text.no_changes.is_some() { Likeness::Empty } else { Likeness::Other };
        if self.changes.is_empty() && text.changes.is_empty() {
            return if self.has_same_outputs_or_drift(text) { Likeness::Same } else { other };
        }
        let (planned, shown) = (self.changes.len(), text.changes.len());
        let named = text.changes.iter().filter(|entry| self.is_named(entry, |_| true)).count();
        let is_alike = |entry: &&Entry<'_>| self.is_named(entry, |resource| heading::has_symbol_of(entry, resource));
        let alike = text.changes.iter().filter(is_alike).count();
        let invocations = self.auditor.plan.action_invocations.len();
        let is_true = |(_, line): &(_, &str)| summary::check(line, &self.changes, invocations).is_empty();
        let has_true_summary = text.summaries.iter().any(is_true);
        // A true plan agrees with its own summary. So if that is ours, or is missing, the text has lost or gained.
        let is_damaged = (has_true_summary || text.summaries.is_empty() && named > 0)
            && (named == shown || named >= planned)
            && planned > 0;
        match () {
            () if alike == shown && shown == planned || is_damaged => Likeness::Same,
            () if 3 * alike >= planned + shown => Likeness::Close,
            () => other,
        }
    }

    /// A heading that contradicts the line under it is forged, and then that line says which resource it is.
    fn is_named(&self, entry: &Entry<'_>, fits: impl Fn(&ResourceChange<'_>) -> bool) -> bool {
        let (type_name, name) = (entry.type_name.as_str(), entry.name.as_str());
        let is_forged = || {
            let own = format!("{type_name}.{name}");
            !planproof_plan::without_instance_keys(entry.address).ends_with(&own)
        };
        match self.resources.get(&pairing_key(self.auditor, entry.address)) {
            Some(resources) => resources.iter().any(|resource| fits(resource)),
            None => self.names.contains(&(type_name, name)) && is_forged(),
        }
    }

    fn has_same_outputs_or_drift(&self, text: &Document<'_>) -> bool {
        let outputs = &self.auditor.plan.output_changes;
        let is_planned = |name: &str| outputs.get(name).is_some_and(|change| change.action != Action::NoOp);
        let is_drifted = |entry: &Entry<'_>| self.drift.contains(&pairing_key(self.auditor, entry.address));
        let has_outputs = outputs.keys().any(|name| is_planned(name));
        text.outputs.iter().filter_map(|line| line.name()).any(is_planned)
            || text.unreadable_output.is_some() && has_outputs
            || text.drift.iter().any(is_drifted)
            || text.outputs.is_empty() && text.drift.is_empty() && !has_outputs
    }
}
