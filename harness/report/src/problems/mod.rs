//! Groups the cells that fail into problems, one for each cause. `docs/reports.md` gives the rule.
//!
//! [`failures`] lists the changes in each cell, [`splitting`] takes neighbouring changes apart, and [`grouping`] joins
//! those that have one cause.

mod example;
pub mod failures;
mod grouping;
mod splitting;
mod title;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use indexmap::IndexMap;
use itertools::Itertools;

pub use self::example::{Example, shortened};
use self::failures::{Cause, Failure, failures};
use self::grouping::{Membership, Site};
use crate::changes::Change;
use crate::classes::{Harm, finding_in_words, is_law};
use crate::extent::Extent;
use crate::mismatch::MismatchKind;
use crate::model::{CaseKind, Results};

/// Each list has its leaks first, and then the most widespread first.
pub struct Problems<'r> {
    pub failing: Vec<Problem<'r>>,
    /// What would be problems if the `--accepted` file did not list them.
    pub accepted: Vec<Problem<'r>>,
}

pub struct Problem<'r> {
    /// What changed, in one line that is safe for a terminal and quotes no sensitive value.
    pub title: String,
    pub is_leak: bool,
    pub is_crash: bool,
    /// Each as a case and a column.
    pub cells: BTreeSet<(usize, usize)>,
    pub extent: Extent,
    pub example: Example<'r>,
    /// The surfaces that it shows on.
    pub surfaces: Vec<&'r str>,
    /// The law that it makes a binary break.
    pub law: Option<&'r str>,
    /// Whether it failed to happen again in a scenario that was played once more.
    pub is_varying: bool,
    /// The modules of scenarios that it is in.
    pub modules: Vec<&'r str>,
    /// What is newly found in the changed text.
    pub findings: BTreeSet<String>,
}

/// One cause of one failure.
#[derive(Clone, Copy)]
struct Instance<'f, 'r> {
    failure_index: usize,
    failure: &'f Failure<'r>,
    cause: &'f Cause,
}

impl Results {
    /// The case and the column that stand for each problem.
    pub fn examples(&self) -> Vec<(usize, usize)> {
        let position = |example: Example<'_>| {
            Some((self.cases.iter().position(|case| std::ptr::eq(case, example.case))?, example.column))
        };
        self.problems().failing.into_iter().filter_map(|problem| position(problem.example)).unique().collect()
    }

    /// The title of each problem, the kind of comparison that shows it, and the names of its cases, the smallest first.
    pub fn problems_in_brief(&self) -> Vec<(String, MismatchKind, Vec<&str>)> {
        let in_brief = |Problem { title, example, extent, .. }| {
            let others = extent.cases.iter().map(|case: &usize| self.cases[*case].name.as_str());
            let cases = [example.case.name.as_str()].into_iter().chain(others).unique().collect();
            (title, example.comparison.map(|it| it.kind).unwrap_or_default(), cases)
        };
        self.problems().failing.into_iter().map(in_brief).collect()
    }

    pub(crate) fn problems(&self) -> Problems<'_> {
        let listed: HashSet<&str> = self.cells().flat_map(|cell| &cell.accepted_changes).map(String::as_str).collect();
        let (mut failing, mut accepted) = (Vec::new(), Vec::new());
        let failures = failures(self, &listed);
        for (failure_index, failure) in failures.iter().enumerate() {
            let instances = failure.causes.iter().map(|cause| Instance { failure_index, failure, cause });
            let is_accepted = |instance: &Instance| {
                failure.cell.accepted || failure.cell.accepted_changes.contains(&instance.cause.occurrence.what)
            };
            let (listed, unlisted): (Vec<_>, Vec<_>) = instances.partition(is_accepted);
            if unlisted.is_empty() && !failure.cell.accepted {
                // The shard that judged this cell knew fewer changes, and split them otherwise. Its verdict stands.
                failing.extend(without_side_effects(listed));
            } else {
                failing.extend(without_side_effects(unlisted));
                accepted.extend(without_side_effects(listed));
            }
        }
        Problems { failing: self.grouped(&failing), accepted: self.grouped(&accepted) }
    }

    fn grouped<'r>(&'r self, instances: &[Instance<'_, 'r>]) -> Vec<Problem<'r>> {
        let mut changes: IndexMap<&Change, Vec<Site>> = IndexMap::new();
        let (mut change_indices, mut parts) = (Vec::new(), IndexMap::new());
        for Instance { failure_index, failure, cause } in instances {
            let entry = changes.entry(&cause.edit.change);
            change_indices.push(entry.index());
            // In a scenario, what always changes together on one surface of a step and a module has one cause.
            entry.or_default().push(match failure.comparisons.get(cause.comparison).and_then(|it| it.site) {
                Some(site) => [
                    *failure_index,
                    usize::MAX - site.step,
                    *parts.entry((site.surfaces.first(), &site.module)).or_insert(change_indices.len()),
                ],
                None => [*failure_index, cause.comparison, cause.edit.phrase],
            });
        }
        let memberships = grouping::group(&changes);

        let mut by_problem: BTreeMap<usize, Vec<(usize, Instance)>> = BTreeMap::new();
        for (instance, change) in instances.iter().zip(change_indices) {
            let Membership { likeness, problem } = memberships[change];
            by_problem.entry(problem).or_default().push((likeness, *instance));
        }
        let failures_of =
            |members: &Vec<(usize, Instance)>| members.iter().map(|(_, it)| it.failure_index).dedup().collect_vec();
        let problems_in_failure = by_problem.values().flat_map(failures_of).counts();
        let problems =
            by_problem.values().map(|members| self.problem(members, |failure| problems_in_failure[&failure]));
        problems
            .sorted_by_cached_key(|problem| {
                (!problem.is_leak, Reverse(problem.extent.cases.len()), problem.title.clone())
            })
            .collect()
    }

    /// `members` are each given with their group of like changes.
    fn problem<'r>(
        &'r self,
        members: &[(usize, Instance<'_, 'r>)],
        problems_in: impl Fn(usize) -> usize,
    ) -> Problem<'r> {
        let instances = || members.iter().map(|(_, instance)| instance);
        let failures = || instances().dedup_by(|left, right| left.failure_index == right.failure_index);
        let cells: BTreeSet<_> =
            failures().flat_map(|it| it.failure.columns.iter().map(|&column| (it.failure.case, column))).collect();

        // The clearest example has nothing else wrong with it, and is short.
        let size = |it: &&Instance| {
            let case = &self.cases[it.failure.case];
            let others = (problems_in(it.failure_index), it.failure.cell.accepted_changes.len());
            (others, case.reference.lines().count(), it.failure.cell.findings.len(), case.source.len(), &case.name)
        };
        let Instance { failure, cause, .. } = failures().min_by_key(size).expect("a problem has a cause");
        let example = Example {
            case: &self.cases[failure.case],
            column: *failure.columns.last().expect("a failure has a cell"),
            comparison: failure.comparisons.get(cause.comparison).copied(),
            line: cause.edit.line,
        };
        let only_this = failures().filter(|it| {
            example.texts().is_some()
                && problems_in(it.failure_index) == 1
                && it.failure.cell.accepted_changes.is_empty()
        });
        let findings = only_this.flat_map(|it| &it.failure.cell.findings).filter(|finding| finding.is_new());
        let comparisons = || instances().map(|it| (it.failure, it.failure.comparisons.get(it.cause.comparison)));
        let sites = || comparisons().filter_map(|(_, comparison)| comparison?.site);
        let surfaces = comparisons().flat_map(|(failure, comparison)| match comparison.map(|it| (it.site, it.kind)) {
            Some((Some(site), _)) => site.surfaces.iter().map(String::as_str).collect(),
            Some((None, MismatchKind::Json | MismatchKind::UnusableJson)) => vec!["json"],
            _ if self.cases[failure.case].kind == Some(CaseKind::Change) => vec!["plan"],
            _ => Vec::new(),
        });
        let found = || {
            instances().filter_map(|it| {
                let Change::Finding { kind, .. } = &it.cause.edit.change else { return None };
                it.failure.cell.findings.iter().map(|finding| finding.kind.as_str()).find(|own| own == kind)
            })
        };
        let is_varying = sites().any(|site| site.varying);
        let title = title::of(members.iter().map(|(likeness, instance)| (*likeness, instance.cause)));
        Problem {
            title: if is_varying { title + " (this varies from run to run)" } else { title },
            surfaces: surfaces.unique().collect(),
            law: sites().find_map(|site| site.law.as_deref()).or_else(|| found().find(|kind| is_law(kind))),
            is_crash: found().any(|kind| Harm::of_finding(kind) == Harm::Crashes)
                || comparisons().any(|(_, comparison)| comparison.is_some_and(|it| it.kind == MismatchKind::Crash)),
            is_varying,
            modules: sites().filter_map(|site| site.module.as_deref()).sorted().dedup().collect(),
            is_leak: instances().any(|it| it.cause.edit.change.is_leak()),
            extent: cells.iter().copied().collect(),
            cells,
            findings: findings.map(|finding| finding_in_words(&finding.kind)).collect(),
            example,
        }
    }
}

/// The causes of one failure, without those that follow from the others.
fn without_side_effects<'f, 'r>(mut instances: Vec<Instance<'f, 'r>>) -> Vec<Instance<'f, 'r>> {
    if instances.iter().any(|instance| !instance.cause.edit.is_side_effect) {
        instances.retain(|instance| !instance.cause.edit.is_side_effect);
    }
    instances
}
