//! The resources and outputs of a plan, each of which can become a case.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use planproof_plan::{Action, Change, Json, Plan, RelevantAttribute, ResourceChange, ResourceMode};

use crate::redact::{Names, first_value};

pub enum Entry<'a> {
    Resource(ResourceEntry<'a>),
    Output { name: &'a str, change: &'a Change<'a> },
}

pub struct ResourceEntry<'a> {
    /// The planned change, or the drift if nothing is planned.
    pub resource: &'a ResourceChange<'a>,
    pub planned: Option<&'a Change<'a>>,
    /// Only drift that the plan's text shows.
    pub drift: Option<&'a ResourceChange<'a>>,
    pub relevant: Vec<RelevantAttribute>,
}

impl ResourceEntry<'_> {
    pub fn has_drifted(&self) -> bool {
        self.drift.is_some() || self.planned.is_none() && self.resource.moved_from().is_none()
    }
}

/// In the plan's order, except that deposed objects follow the current ones, whose addresses they share.
pub fn entries<'a>(plan: &'a Plan<'a>) -> Vec<Entry<'a>> {
    let drifted = plan.resource_drift.iter().filter(|drift| drift.change.before != drift.change.after);
    let drift: HashMap<&str, _> = drifted.map(|drift| (drift.address.as_str(), drift)).collect();
    let relevant = plan.relevant_attributes.iter().into_group_map_by(|attribute| attribute.resource.as_str());
    let entry = |resource: &'a ResourceChange<'a>, planned: Option<&'a Change<'a>>| {
        let address = resource.address.as_str();
        let relevant = match relevant.get(address).filter(|_| planned.is_some()) {
            Some(attributes) => attributes.iter().copied().cloned().collect(),
            // Only a refresh-only plan has drift without a change, and it shows all of it.
            None if planned.is_none() => vec![RelevantAttribute { resource: address.to_owned(), attribute: vec![] }],
            None => vec![],
        };
        let drift = drift.get(address).copied().filter(|_| !relevant.is_empty() && resource.deposed.is_none());
        Entry::Resource(ResourceEntry { resource, planned, drift, relevant })
    };

    let planned = plan.resource_changes.iter().filter(|resource| resource.mode != ResourceMode::Ephemeral);
    let addresses: HashSet<_> = planned.clone().map(|resource| &resource.address).collect();
    let planned = planned.sorted_by_key(|resource| resource.deposed.is_some());
    // A refresh-only plan also lists an object that has only moved, or whose marks have changed.
    let unplanned = plan
        .resource_drift
        .iter()
        .filter(|drift| !addresses.contains(&drift.address) && drift.mode != ResourceMode::Ephemeral);
    planned
        .map(|resource| entry(resource, Some(&resource.change)))
        .chain(unplanned.map(|drift| entry(drift, None)))
        .chain(plan.output_changes.iter().map(|(name, change)| Entry::Output { name, change }))
        .collect()
}

impl<'a> Entry<'a> {
    pub fn address(&self) -> String {
        match self {
            Entry::Resource(entry) => entry.resource.address.clone(),
            Entry::Output { name, .. } => format!("output.{name}"),
        }
    }

    /// What it is, in words that are public.
    pub fn what(&self, names: Names) -> &'a str {
        match self {
            Entry::Resource(entry) if names == Names::FromProvider => &entry.resource.type_name,
            Entry::Resource(_) => "resource",
            Entry::Output { .. } => "output",
        }
    }

    pub fn action(&self) -> Action {
        match self {
            Entry::Resource(entry) => entry.planned.map_or(Action::NoOp, |change| change.action),
            Entry::Output { change, .. } => change.action,
        }
    }

    pub fn has_changes(&self) -> bool {
        self.action() != Action::NoOp || matches!(self, Entry::Resource(entry) if entry.drift.is_some())
    }

    /// Whether the plan's text lists it. A resource that is moved or imported is listed even if nothing in it changes.
    pub fn is_listed(&self) -> bool {
        let Entry::Resource(ResourceEntry { resource, planned, .. }) = self else { return self.has_changes() };
        self.has_changes()
            || planned.is_none()
            || resource.moved_from().is_some()
            || resource.change.importing.is_some()
    }

    /// A plan that contains nothing else.
    pub fn alone(&self) -> Plan<'a> {
        let mut plan = Plan::default();
        match self {
            Entry::Output { name, change } => _ = plan.output_changes.insert((*name).to_owned(), (*change).clone()),
            Entry::Resource(entry) => {
                plan.resource_changes.extend(entry.planned.map(|_| entry.resource.clone()));
                if let Some(drift) = entry.drift {
                    plan.resource_drift.push(drift.clone());
                    plan.relevant_attributes.clone_from(&entry.relevant);
                    // Drift is printed only beside some change.
                    let change = Change { action: Action::Create, after: Json::Bool(true), ..Change::default() };
                    plan.output_changes.insert("drifted".to_owned(), change);
                }
            }
        }
        plan
    }

    /// The `for_each` keys in its address: its own first, then those of its modules.
    pub fn instance_keys(&self) -> Vec<String> {
        let Entry::Resource(ResourceEntry { resource, .. }) = self else { return Vec::new() };
        let modules = resource.module_address.as_deref().unwrap_or_default();
        let quoted = modules.match_indices("[\"").map(|(bracket, _)| &modules[bracket + 1..]);
        resource.index.as_deref().into_iter().chain(quoted).filter_map(|key| Some(first_value(key)?.0)).collect()
    }

    /// Its strings, numbers, keys and import ID, as the plan's JSON has them.
    pub fn texts(&self) -> Vec<String> {
        let changes = match self {
            Entry::Output { change, .. } => vec![*change],
            Entry::Resource(entry) => entry.planned.into_iter().chain(entry.drift.map(|drift| &drift.change)).collect(),
        };
        let mut texts = self.instance_keys();
        texts.extend(changes.iter().filter_map(|change| change.importing.as_ref()?.id.clone()));
        let mut pending =
            changes.iter().flat_map(|change| [&change.before, &change.after, &change.after_unknown]).collect_vec();
        while let Some(json) = pending.pop() {
            match json {
                Json::Number(text) | Json::String(text) => texts.push(text.to_string()),
                _ => pending.extend(json.elements()),
            }
            for (key, member) in json.members() {
                texts.push(key.to_owned());
                pending.push(member);
            }
        }
        texts
    }
}
