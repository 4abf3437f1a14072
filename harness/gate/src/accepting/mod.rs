//! Applies the `--accepted` file to the findings of one plan. `docs/accepting.md` says what an entry covers.

mod places;
mod root;
mod version_1;

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use planproof_accepted::{AcceptedFile, Key, Listed, Occurrence};
use planproof_audit::{Finding, Kind, WHOLE_PLAN};
use planproof_plan::Plan;

use self::places::{Examined, place};
use crate::report::Reported;

const ROOT: &str = "root";

/// What the reader should know about the file.
#[derive(Default)]
pub struct Remarks {
    pub warnings: Vec<String>,
    pub no_longer_found: Vec<String>,
}

/// Marks the findings that `file` lists, after rewriting it if `--accept` was given.
pub fn review(findings: &mut [Reported], plan: &Plan<'_>, root: &Path, file: AcceptedFile) -> Result<Remarks> {
    let root = root::name(root, file.path())?;
    let all = findings.iter().map(|reported| &reported.finding).collect_vec();
    let each = all.iter().map(|finding| occurrences(finding, &root)).collect_vec();
    let found = each.concat();

    let is_whole = !all.iter().any(|finding| finding.kind == Kind::Crash || leaves_plan_unread(finding));
    let examined = Examined::of(plan, &all);
    let sentences: HashSet<_> = found.iter().filter_map(|it| Some((it.in_version_1.as_ref()?, &it.place))).collect();
    let was_examined = |Listed { key, what, place }: &Listed| match key {
        Some(key) => {
            key.part(ROOT) == Some(&root) && is_whole && examined.includes(place, key.part("kind").unwrap_or_default())
        }
        // Version 1 does not say which root an entry is for, so in a shared file another root may still need it.
        None if root != root::BESIDE_THE_FILE => false,
        None => {
            let kind = what.split(' ').next().unwrap_or_default();
            sentences.contains(&(what, place)) || is_whole && examined.includes(place, kind)
        }
    };
    let review = file.review(&found, was_examined)?;

    let mut warnings = Vec::new();
    for (reported, occurrences) in findings.iter_mut().zip(&each) {
        reported.is_accepted = !occurrences.is_empty() && occurrences.iter().all(|it| review.accepts(it));
        let finding = &reported.finding;
        if review.is_written && occurrences.is_empty() {
            warnings.push(format!("this cannot be accepted, since it would excuse any plan: {}", finding.message));
        } else if review.is_written && finding.kind == Kind::SecretShown {
            warnings.push(format!("accepted a leak: whoever reads the text sees a secret in {}", place(finding)));
        }
    }
    Ok(Remarks { warnings, no_longer_found: review.gone_in_words() })
}

/// Whether the finding says that a part of the text, which may be about anything, was not checked.
fn leaves_plan_unread(finding: &Finding) -> bool {
    matches!(finding.rule, "no-plan" | "no-summary" | "unreadable" | "crash")
        && [WHOLE_PLAN, "output"].contains(&finding.address.as_str())
}

/// One for each leak that the finding stands for, and none if it cannot be accepted.
///
/// The fault's name is left out, so that an entry survives when planproof learns a name for it.
fn occurrences(finding: &Finding, root: &str) -> Vec<Occurrence> {
    if leaves_plan_unread(finding) {
        return Vec::new();
    }
    let Finding { kind, severity, message, rule, facts, .. } = finding;
    let key = Key::new(kind.to_string()).with("rule", *rule).with("severity", severity.to_string()).with(ROOT, root);
    let key = facts.iter().fold(key, |key, (name, fact)| key.with(name, fact));
    let label = if *kind == Kind::SecretShown { "a leak, " } else { "" };
    let what = format!("{label}{kind} ({severity}): {message}");
    let first = Occurrence { key, what, place: place(finding), in_version_1: version_1::sentence(finding) };
    let further = (2..finding.further_leaks + 2).map(|number| Occurrence {
        key: first.key.clone().with("number", number.to_string()),
        what: format!("{} (number {number})", first.what),
        ..first.clone()
    });
    [first.clone()].into_iter().chain(further).collect()
}
