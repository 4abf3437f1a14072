//! The lines that say of one configuration what its sides would do, and with which versions.

use itertools::Itertools;

use crate::verdict::{Entry, PlanSummary, VersionDifference};

const MAX_LISTED_RESOURCES: usize = 10;

/// `tools` are the names of the sides.
pub fn notes(entry: &Entry, tools: &[String]) -> Vec<String> {
    let in_words = entry.plans.iter().map(plan_in_words).collect_vec();
    let plans = if entry.plans.len() == tools.len() && in_words.iter().all_equal() {
        in_words[..1].to_vec()
    } else {
        entry.plans.iter().zip(in_words).map(|(plan, words)| format!("{}: {words}", plan.side)).collect()
    };
    let version = |VersionDifference { tool, name, baseline, used }: &VersionDifference| {
        let [baseline, used] = [baseline, used].map(|version| version.as_deref().unwrap_or("not used"));
        format!("{name}: {baseline} with {}, but {used} with {tool}", tools[0])
    };
    plans.into_iter().chain(entry.versions.iter().map(version)).collect()
}

fn plan_in_words(plan: &PlanSummary) -> String {
    let others = [(plan.import, "import"), (plan.moved, "move"), (plan.forget, "forget")];
    let counts = [(plan.add, "add"), (plan.change, "change"), (plan.destroy, "destroy")].into_iter();
    let counts = counts.chain(others.into_iter().filter(|(count, _)| *count > 0)).collect_vec();
    let changes = if plan.empty {
        "no changes".to_owned()
    } else if counts.iter().all(|(count, _)| *count == 0) {
        "changes no resource, but the plan is not empty".to_owned()
    } else {
        counts.iter().map(|(count, verb)| format!("{count} to {verb}")).join(", ")
    };
    let list = |(verb, addresses): (&str, &Vec<String>)| {
        let more = addresses.len().saturating_sub(MAX_LISTED_RESOURCES);
        let more = if more > 0 { format!(" and {more} more") } else { String::new() };
        format!("{verb} {}{more}", addresses.iter().take(MAX_LISTED_RESOURCES).join(", "))
    };
    let lists = [("replaces", &plan.replaced), ("destroys", &plan.destroyed)].into_iter();
    let lists = lists.filter(|(_, addresses)| !addresses.is_empty()).map(list);
    (!plan.has_state).then(|| "no state yet".to_owned()).into_iter().chain([changes]).chain(lists).join("; ")
}
