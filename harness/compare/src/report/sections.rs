//! Sorts the results into sections by verdict, and counts them.

use std::collections::BTreeMap;

use itertools::Itertools;
use planproof_display::counted;

use super::groups::{Group, Member, causes_of_steps, causes_of_verdict, causes_of_warnings, merged};
use super::notes::notes;
use crate::verdict::{Entry, Failing, UncalledModule, Verdict};

const UNCALLED: &str =
    "Nothing calls these modules, and they cannot be planned alone. Name one on the command line if it is a root.";

/// The most urgent first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    NewlyFails,
    PlanDiffers,
    NoLongerFails,
    FailsOnAll,
    Skipped,
    UpgradeSteps,
    NewWarnings,
    TextOnly,
    Accepted,
    Same,
    UncalledModules,
}

pub struct Summary {
    pub sections: Vec<Section>,
    pub advice: Option<&'static str>,
    /// The closing line.
    pub counts: String,
}

pub struct Section {
    pub heading: Heading,
    /// How many configurations are in it.
    pub count: usize,
    /// The commonest cause first.
    pub groups: Vec<Group>,
}

impl Heading {
    pub fn of(entry: &Entry) -> Heading {
        if entry.accepted { Heading::Accepted } else { Heading::of_verdict(&entry.verdict) }
    }

    pub fn of_verdict(verdict: &Verdict) -> Heading {
        match verdict {
            Verdict::Same => Heading::Same,
            Verdict::TextOnly { .. } => Heading::TextOnly,
            Verdict::PlanDiffers { .. } => Heading::PlanDiffers,
            Verdict::Fails { failing: Failing::Newly, .. } => Heading::NewlyFails,
            Verdict::Fails { failing: Failing::NoLonger, .. } => Heading::NoLongerFails,
            Verdict::Fails { failing: Failing::OnAll, .. } => Heading::FailsOnAll,
            Verdict::Skipped { .. } => Heading::Skipped,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Heading::NewlyFails => "newly fails",
            Heading::PlanDiffers => "plan-differs",
            Heading::NoLongerFails => "no longer fails",
            Heading::FailsOnAll => "fails on all",
            Heading::Skipped => "skipped",
            Heading::UpgradeSteps => "steps of the upgrade",
            Heading::NewWarnings => "new warnings",
            Heading::TextOnly => "text-only",
            Heading::Accepted => "accepted",
            Heading::Same => "same",
            Heading::UncalledModules => "uncalled modules",
        }
    }
}

impl Summary {
    pub fn new(
        tools: &[String],
        entries: &[Entry],
        modules: &[UncalledModule],
        advice: Option<&'static str>,
    ) -> Summary {
        let mut listed: BTreeMap<Heading, Vec<Vec<Group>>> = BTreeMap::new();
        for entry in entries {
            let mut causes = causes_of_verdict(&tools[0], entry);
            causes
                .iter_mut()
                .flat_map(|group| &mut group.members)
                .for_each(|member| member.notes = notes(entry, tools));
            listed.entry(Heading::of(entry)).or_default().push(causes);
            let besides =
                [(Heading::UpgradeSteps, causes_of_steps(entry)), (Heading::NewWarnings, causes_of_warnings(entry))];
            for (heading, causes) in besides.into_iter().filter(|(_, causes)| !causes.is_empty()) {
                listed.entry(heading).or_default().push(causes);
            }
        }
        for module in modules {
            let members = vec![Member { label: module.path.clone(), ..Member::default() }];
            let group = Group { cause: vec![UNCALLED.to_owned()], first_differing: None, members };
            listed.entry(Heading::UncalledModules).or_default().push(vec![group]);
        }
        let section =
            |(heading, groups): (_, Vec<Vec<Group>>)| Section { heading, count: groups.len(), groups: merged(groups) };
        let sections: Vec<_> = listed.into_iter().map(section).collect();
        Summary { advice, counts: counts(entries, &sections, &tools[0]), sections }
    }
}

fn counts(entries: &[Entry], sections: &[Section], baseline: &str) -> String {
    let count = |heading| sections.iter().find(|section| section.heading == heading).map_or(0, |section| section.count);
    let present = |headings: &[Heading]| {
        let headings = headings.iter().filter(|&&heading| count(heading) > 0);
        headings.map(|&heading| format!("{} {}", count(heading), heading.title())).collect_vec()
    };
    let failing = [Heading::NewlyFails, Heading::NoLongerFails, Heading::FailsOnAll];
    let kinds = present(&failing).join(", ");
    let mut parts = vec![
        format!("{} same", count(Heading::Same)),
        format!("{} text-only", count(Heading::TextOnly)),
        format!("{} plan-differs", count(Heading::PlanDiffers)),
        if kinds.is_empty() {
            "0 fails".to_owned()
        } else {
            format!("{} fails ({kinds})", failing.map(count).iter().sum::<usize>())
        },
    ];
    parts.extend(present(&[Heading::Skipped, Heading::Accepted]));

    let mut line = format!("{}: {}", counted(entries.len(), "configuration"), parts.join(", "));
    let changing = entries.iter().filter(|entry| entry.has_changes_after(baseline)).count();
    if changing > 0 {
        line += &format!("; {changing} with changes to apply");
    }
    if count(Heading::NewWarnings) > 0 {
        line += &format!("; {} with new warnings", count(Heading::NewWarnings));
    }
    let accepted_warnings = entries.iter().flat_map(|entry| &entry.warnings).filter(|warning| warning.accepted).count();
    if accepted_warnings > 0 {
        line += &format!("; {} accepted", counted(accepted_warnings, "warning"));
    }
    line
}
