//! Groups the configurations that change for one reason.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use itertools::Itertools;

use crate::verdict::{Entry, Message, PlanDifference, TextDifference, Verdict};

const MAX_LISTED_CHANGES: usize = 20;
const ONLY_IN_BASE: &str = "Only the base has this root. Nothing manages what is in its state any more.";
const ONLY_TODAY: &str = "Only the working tree has this root, so there is no earlier plan to compare with.";
const VARYING: &str = "The plans are the same but for what varies from one plan to the next, such as a time.";

pub struct Group {
    /// The lines that say what changes. There are none where the heading says it all.
    pub cause: Vec<String>,
    /// With `--bisect`.
    pub first_differing: Option<String>,
    pub members: Vec<Member>,
}

#[derive(Default)]
pub struct Member {
    pub label: String,
    /// The files and lines, or the resources, in which the cause is.
    pub places: Vec<String>,
    /// What its sides would do, and the versions in which they differ.
    pub notes: Vec<String>,
    /// With `--diff`, diagnostics or diffs. One that an earlier member of the group has too is left out.
    pub details: Vec<String>,
}

/// How the results name a configuration.
pub fn label(entry: &Entry) -> String {
    match &entry.var_file {
        Some(Some(file)) => format!("{} with {file}", entry.path),
        _ => entry.path.clone(),
    }
}

/// `path` without `.`, and without each folder that a `..` leaves again.
pub fn tidied(path: &Path) -> String {
    let mut tidy = PathBuf::new();
    for component in path.components() {
        match component {
            Component::ParentDir if tidy.file_name().is_some() => _ = tidy.pop(),
            Component::CurDir => {}
            _ => tidy.push(component),
        }
    }
    tidy.display().to_string()
}

/// Joins the groups that have one cause. The commonest cause comes first.
pub fn merged(groups: Vec<Vec<Group>>) -> Vec<Group> {
    let mut by_cause: BTreeMap<_, Vec<Member>> = BTreeMap::new();
    for Group { cause, first_differing, members } in groups.into_iter().flatten() {
        by_cause.entry((cause, first_differing)).or_default().extend(members);
    }
    let group = |((cause, first_differing), mut members): (_, Vec<Member>)| {
        let mut seen = BTreeSet::new();
        members.iter_mut().for_each(|member| member.details.retain(|detail| seen.insert(detail.clone())));
        Group { cause, first_differing, members }
    };
    by_cause.into_iter().map(group).sorted_by_key(|group| Reverse(group.members.len())).collect()
}

/// A group of one for each cause of the entry's verdict that is not accepted.
pub fn causes_of_verdict(baseline: &str, entry: &Entry) -> Vec<Group> {
    let diffs = || entry.diffs.iter().map(|diff| diff.diff.clone()).collect();
    let bare = |cause| vec![Group { first_differing: None, ..alone(entry, cause, Vec::new(), Vec::new()) }];
    match &entry.verdict {
        Verdict::Skipped { reason } => bare(vec![reason.clone()]),
        _ if entry.accepted => bare(Vec::new()),
        Verdict::Same if entry.varying.is_empty() => bare(Vec::new()),
        Verdict::Same => {
            let varying = entry.varying.iter().take(MAX_LISTED_CHANGES).cloned().collect();
            vec![Group { first_differing: None, ..alone(entry, vec![VARYING.to_owned()], varying, Vec::new()) }]
        }
        Verdict::PlanDiffers { .. } if entry.only_in == Some("base") => bare(vec![ONLY_IN_BASE.to_owned()]),
        Verdict::PlanDiffers { .. } if entry.only_in.is_some() => bare(vec![ONLY_TODAY.to_owned()]),
        Verdict::Fails { failures, .. } => message_causes(entry, failures),
        Verdict::TextOnly { differences } => {
            let by_name = differences
                .iter()
                .filter(|found| !found.accepted)
                .into_group_map_by(|found| (found.name, found.description));
            let group = |((name, description), found): (_, Vec<&TextDifference>)| {
                let tools = found.iter().map(|found| &found.tool).join(", ");
                alone(entry, vec![format!("{name} ({tools}): {description}")], Vec::new(), diffs())
            };
            by_name.into_iter().map(group).collect()
        }
        Verdict::PlanDiffers { changes } => {
            let changes = changes.iter().filter(|change| !change.accepted);
            let mut lines: Vec<_> = changes.clone().map(|change| change_in_words(baseline, change)).unique().collect();
            if lines.len() > MAX_LISTED_CHANGES {
                let more = lines.drain(MAX_LISTED_CHANGES..).count();
                lines.push(format!("and {more} more; `--format json` lists all"));
            }
            let addresses = changes.map(|change| &change.address).filter(|address| within_module(address) != *address);
            vec![alone(entry, lines, addresses.unique().take(MAX_LISTED_CHANGES).cloned().collect(), diffs())]
        }
    }
}

pub fn causes_of_steps(entry: &Entry) -> Vec<Group> {
    let causes = entry.steps.iter().map(|step| format!("{} needs {} once", step.tool, step.command));
    causes.map(|cause| Group { first_differing: None, ..alone(entry, vec![cause], Vec::new(), Vec::new()) }).collect()
}

pub fn causes_of_warnings(entry: &Entry) -> Vec<Group> {
    let mut groups = message_causes(entry, &entry.warnings);
    // The search was for the release that changes the verdict, and the warnings may have begun at another.
    if entry.verdict != Verdict::Same {
        groups.iter_mut().for_each(|group| group.first_differing = None);
    }
    groups
}

fn message_causes(entry: &Entry, messages: &[Message]) -> Vec<Group> {
    let cause = |message: &&Message| match &message.required_version {
        Some(constraint) => format!("excluded by required_version = \"{constraint}\" ({})", message.summary),
        None if message.step == "plan" => message.summary.clone(),
        None => format!("{} (in {})", message.summary, message.step),
    };
    // A path that the user can open, so that a shared module has one name under every configuration.
    let place = |message: &&Message| {
        let file = tidied(&Path::new(&entry.path).join(message.file.as_ref()?));
        Some(format!("{file}{}", message.line.map(|line| format!(":{line}")).unwrap_or_default()))
    };
    let group = |(cause, messages): (String, Vec<&Message>)| {
        let tools = messages.iter().map(|message| &message.tool).unique().join(", ");
        let details = messages.iter().filter_map(|message| message.detail.clone()).filter(|detail| !detail.is_empty());
        alone(
            entry,
            vec![format!("{tools}: {cause}")],
            messages.iter().filter_map(place).unique().collect(),
            details.collect(),
        )
    };
    messages.iter().filter(|message| !message.accepted).into_group_map_by(cause).into_iter().map(group).collect()
}

fn alone(entry: &Entry, cause: Vec<String>, places: Vec<String>, details: Vec<String>) -> Group {
    let members = vec![Member { label: label(entry), places, notes: Vec::new(), details }];
    Group { cause, first_differing: entry.first_differing.clone().flatten(), members }
}

/// It names the resource as its module does, so that a change in a shared module reads the same in every root.
fn change_in_words(baseline_tool: &str, change: &PlanDifference) -> String {
    let PlanDifference { tool, address, path, baseline, planned, .. } = change;
    let subject = std::iter::once(within_module(address)).chain(path.as_deref()).join(", ");
    format!("{subject}: {baseline} with {baseline_tool}, but {planned} with {tool}")
}

/// `address` without the module calls before it, and without its instance key.
fn within_module(address: &str) -> &str {
    let mut rest = address;
    while let Some(call) = rest.strip_prefix("module.") {
        let end_of_call = if call.split('.').next().is_some_and(|name| name.contains("[\"")) { "\"]." } else { "." };
        let Some((_, inside)) = call.split_once(end_of_call) else { break };
        rest = inside;
    }
    rest.split_once('[').filter(|_| rest.ends_with(']')).map_or(rest, |(resource, _)| resource)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resource_is_named_as_in_its_module() {
        assert_eq!(within_module(r#"module.a["x.y"].module.b[0].data.t.n["k"]"#), "data.t.n");
        assert_eq!(within_module("output.o"), "output.o");
    }
}
