//! Finds a plan's text in the log of a pipeline, so that nothing around it is read as part of it, and audits it.
//!
//! - `printouts` finds where each plan starts and ends, behind the `prefix` of its lines;
//! - `atlantis` puts back the symbols that Atlantis moves;
//! - `likeness` says which printouts are of this plan. If none is, there is a `refusal`.

mod atlantis;
mod likeness;
mod prefix;
mod printouts;
mod refusal;

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use itertools::Itertools;
use planproof_plan::secrets::Secrets;
use planproof_plan::{Plan, Schemas};

use self::atlantis::PlannedLines;
use self::likeness::{Likeness, Outline};
use self::printouts::Printout;
pub use self::refusal::Refusal;
use crate::auditor::Auditor;
use crate::finding::{Finding, Kind, Lines};
use crate::text::{self, Span, plain_text, without_decoration};
use crate::{audit_with, subjects};

/// Each copy is compared with the whole plan.
const MAX_COPIES: usize = 100;

/// What the audit makes of a log.
#[derive(Default)]
pub struct AuditedLog {
    /// Each copy of the plan as the binary printed it, and then a line for each leak around them.
    pub text: String,
    /// The number in the log of each line of `text`.
    pub line_numbers: Vec<usize>,
    /// Their lines are those of `text`. With a refusal there are only the leaks.
    pub findings: Vec<Finding>,
    /// How many other plans the log has. They are only searched for this plan's secrets.
    pub other_plans: usize,
    pub refusal: Option<Refusal>,
}

/// A printout as its binary printed it.
struct Restored {
    text: String,
    /// The index in the log of each line.
    indexes: Vec<usize>,
    /// The indexes of the log's lines that continue one of those.
    continuations: Vec<usize>,
    unit: Option<String>,
    likeness: Likeness,
    /// Whether it goes on to its summary. A script may print an extract besides the whole.
    is_whole: bool,
    is_quoted: bool,
}

/// What the caller knows that helps to tell which of a log's plans is the audited one.
#[derive(Clone, Copy)]
pub struct Hints<'h> {
    /// The full path of the root module, after which Terragrunt names its unit.
    pub root: &'h Path,
    /// Whether the release is known to print "No changes." for this plan, whatever it changes. It is seldom asked.
    pub is_shown_as_empty: &'h dyn Fn() -> bool,
}

/// Audits each copy of `plan` in `log`, and searches the rest for its secrets.
pub fn audit_log(
    plan: &Plan<'_>,
    schemas: Option<&Schemas>,
    secrets: &Secrets<'_>,
    log: &str,
    hints: Hints<'_>,
) -> AuditedLog {
    let log = without_decoration(log);
    let mut auditor = Auditor::new(plan, schemas, secrets, &log);
    let (outline, planned_lines) = (Outline::of(&auditor), PlannedLines::of(plan));
    let restored = printouts::find(&log, plan).into_iter().map(|printout| restore(&printout, &outline, &planned_lines));
    let mut plans = restored.filter(|one| one.likeness != Likeness::NoPlan).collect_vec();
    let is_likely_empty = plans.iter().all(|one| one.likeness != Likeness::Same)
        && plans.iter().any(|one| one.likeness == Likeness::Empty);
    if is_likely_empty && (hints.is_shown_as_empty)() {
        plans.iter_mut().filter(|one| one.likeness == Likeness::Empty).for_each(|one| one.likeness = Likeness::Same);
    }

    let audit = |copy: &Restored| audit_with(plan, schemas, secrets, &copy.text);
    let mut audited = AuditedLog::default();
    let copies =
        choose(&plans, &log, hints.root).and_then(|copies| audited.add_copies(&copies, audit).map(|()| copies));
    let copies = copies.map_err(|refusal| audited.refusal = Some(refusal)).unwrap_or_default();
    audited.other_plans = plans.iter().filter(|one| one.likeness != Likeness::Same && !one.is_quoted).count();

    let audited_lines: HashSet<usize> =
        copies.iter().flat_map(|copy| copy.indexes.iter().chain(&copy.continuations)).copied().collect();
    let mut start = 0;
    for (index, line) in log.split_inclusive('\n').enumerate() {
        if audited_lines.contains(&index) {
            auditor.pass_over(Span { start, end: start + line.len() });
        }
        start += line.len();
    }
    subjects::search_unread_lines(&mut auditor);
    for leak in auditor.into_findings() {
        let index = leak.lines.map_or(0, |lines| lines.first - 1);
        let lines = Some(Lines { first: 1, last: 1 });
        // The line itself is never shown.
        audited.append("withheld\n", &[index], vec![Finding { lines, entry_lines: lines, ..leak }]);
    }
    let wording = |found: &Finding| (found.kind, found.address.clone(), found.path.clone(), found.message.clone());
    audited.findings = audited.findings.into_iter().unique_by(wording).collect();
    audited
}

fn restore(printout: &Printout<'_>, outline: &Outline<'_>, planned_lines: &PlannedLines<'_>) -> Restored {
    let (mut lines, continuations) = atlantis::joined(&printout.lines);
    if printout.is_diff {
        atlantis::restore_symbols(&mut lines, planned_lines);
    }
    let text = plain_text(&lines.iter().flat_map(|(_, line)| [line, "\n"]).collect::<String>()).into_owned();
    let document = text::read(&text);
    let likeness = if printout.has_own_import { Likeness::Same } else { outline.likeness(&document) };
    let is_whole = !document.summaries.is_empty() || document.changes.is_empty();
    let indexes = lines.iter().map(|(index, _)| *index).collect();
    Restored {
        text,
        indexes,
        continuations,
        unit: printout.prefix.unit(),
        likeness,
        is_whole,
        is_quoted: printout.is_quoted,
    }
}

/// The printouts that are copies of the audited plan.
fn choose<'r>(plans: &'r [Restored], log: &str, root: &Path) -> Result<Vec<&'r Restored>, Refusal> {
    let depth_of_own = |one: &Restored| {
        let names = Path::new(one.unit.as_ref()?).components().filter(|part| matches!(part, Component::Normal(_)));
        Some(names.collect::<PathBuf>()).filter(|unit| root.ends_with(unit)).map(|unit| unit.iter().count())
    };
    // A name in brackets that happens to be a folder's is no unit's, unless it has something of this plan.
    let is_related = |one: &&Restored| one.likeness > Likeness::Other;
    let own_depth = plans.iter().filter(is_related).filter_map(depth_of_own).max();
    let is_own_unit = |one: &&Restored| own_depth.is_none() || one.unit.is_none() || depth_of_own(one) == own_depth;
    let mut plans = plans.iter().filter(is_own_unit).collect_vec();
    if plans.iter().any(|one| !one.is_quoted && one.likeness == Likeness::Same) {
        plans.retain(|one| !one.is_quoted);
    }

    let (copies, others): (Vec<_>, Vec<_>) = plans.into_iter().partition(|one| one.likeness == Likeness::Same);
    let Some(first) = copies.first() else {
        let closest = others.iter().rev().max_by_key(|other| other.likeness);
        return Err(closest.map_or_else(|| Refusal::without_plan(log), |it| Refusal::AnotherPlan { line: it.start() }));
    };
    match others.iter().find(|other| other.likeness == Likeness::Close && other.unit == first.unit) {
        Some(close) => Err(Refusal::SeveralPlans { lines: [first.start(), close.start()] }),
        None => Ok(copies),
    }
}

impl Restored {
    fn start(&self) -> usize {
        self.indexes[0] + 1
    }
}

impl AuditedLog {
    /// Adds nothing if it refuses.
    fn add_copies(&mut self, copies: &[&Restored], audit: impl Fn(&Restored) -> Vec<Finding>) -> Result<(), Refusal> {
        let has_whole = copies.iter().any(|copy| copy.is_whole);
        let distinct = copies.iter().unique_by(|copy| &copy.text).collect_vec();
        if distinct.len() > MAX_COPIES {
            return Err(Refusal::TooManyCopies(MAX_COPIES));
        }
        let audited = distinct.into_iter().map(|copy| {
            let mut findings = audit(copy);
            findings.retain(|found| copy.is_whole || !has_whole || found.kind != Kind::HiddenChange);
            (copy, findings)
        });
        let audited = audited.collect_vec();
        // Units that call one module list the same resources, so a difference between them proves nothing.
        let says = |found: &Finding| (found.address.clone(), found.path.clone(), found.message.clone());
        let of_units = audited.iter().filter(|(copy, _)| copy.unit.is_some());
        let differing = of_units
            .tuple_combinations::<(_, _)>()
            .find(|(one, other)| one.0.unit != other.0.unit && !one.1.iter().map(says).eq(other.1.iter().map(says)));
        if let Some((one, other)) = differing {
            return Err(Refusal::SeveralUnits { lines: [one.0.start(), other.0.start()] });
        }
        audited.into_iter().for_each(|(copy, findings)| self.append(&copy.text, &copy.indexes, findings));
        Ok(())
    }

    fn append(&mut self, text: &str, indexes: &[usize], findings: Vec<Finding>) {
        let earlier = self.line_numbers.len();
        let moved = |lines: Lines| Lines { first: lines.first + earlier, last: lines.last + earlier };
        let placed = |found: Finding| Finding {
            lines: found.lines.map(moved),
            entry_lines: found.entry_lines.map(moved),
            ..found
        };
        self.findings.extend(findings.into_iter().map(placed));
        self.text += text;
        self.line_numbers.extend(indexes.iter().map(|index| index + 1));
    }
}
