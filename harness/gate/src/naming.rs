//! Names the known faults behind the findings of a plan of any size.
//!
//! The engine finds a cause by printing again without it. That is done on one resource at a time, and it stops for
//! findings that are alike once enough of them have had the same cause.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use planproof_audit::{Finding, Kind, Severity};
use planproof_engine::Auditing;
use planproof_releases::Difference;

use crate::parts::Parts;

/// When this many alike findings have all had one cause, the others are given it without a test. `docs/audit.md` says so.
const ENOUGH_TO_TRUST: usize = 20;

/// What findings have in common that are probably the same thing, seen on many resources.
#[derive(PartialEq, Eq, Hash)]
struct Likeness<'f> {
    type_name: Option<&'f str>,
    attribute: &'f str,
    wording: Wording<'f>,
}

/// What a finding says, without the values and addresses that it quotes.
#[derive(PartialEq, Eq, Hash)]
pub struct Wording<'f>(Kind, Severity, Vec<&'f str>);

/// What the tests of alike findings have shown so far.
enum Record {
    Unanimous { causes: Vec<Difference>, count: usize },
    Mixed,
}

/// The causes of each finding, in the order of `findings`. A finding that no known fault explains has none.
pub fn causes_of(parts: &Parts<'_>, auditing: &Auditing<'_>, findings: &[Finding]) -> Result<Vec<Vec<Difference>>> {
    let mut by_subject: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (index, finding) in findings.iter().enumerate() {
        by_subject.entry(finding.subject.as_ref()).or_default().push(index);
    }
    let mut all_causes = vec![Vec::new(); findings.len()];
    let (mut records, mut suspects) = (HashMap::new(), Vec::new());
    for (subject, indexes) in by_subject {
        let mut to_test = Vec::new();
        for index in indexes {
            let likeness = Likeness::of(&findings[index], parts);
            match records.get(&likeness) {
                Some(Record::Unanimous { causes, count: ENOUGH_TO_TRUST.. }) => all_causes[index].clone_from(causes),
                _ => to_test.push((index, likeness)),
            }
        }
        if to_test.is_empty() {
            continue;
        }
        let asked = to_test.iter().map(|(index, _)| &findings[*index]);
        let tested = auditing.causes(&parts.part(subject), asked, &mut suspects)?;
        for ((index, likeness), found) in to_test.into_iter().zip(tested) {
            match records.entry(likeness).or_insert_with(|| Record::Unanimous { causes: found.clone(), count: 0 }) {
                Record::Unanimous { causes, count } if *causes == found => *count += 1,
                record => *record = Record::Mixed,
            }
            all_causes[index] = found;
        }
    }
    Ok(all_causes)
}

impl<'f> Likeness<'f> {
    fn of<'p: 'f>(finding: &'f Finding, parts: &Parts<'p>) -> Self {
        let type_name = parts.type_name(finding.subject.as_ref());
        // The path of an output starts with a key of the user's, and not with an attribute.
        let attribute = type_name.and(finding.path.split(['.', '[']).next()).unwrap_or_default();
        Likeness { type_name, attribute, wording: Wording::of(finding) }
    }
}

impl<'f> Wording<'f> {
    pub fn of(finding: &'f Finding) -> Self {
        let outside_quotes = finding.message.split('"').step_by(2);
        let words = outside_quotes.flat_map(|piece| piece.split([' ', ',']));
        let plain = words.filter(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase()));
        // An empty string is the sign of several faults, so it counts as a word.
        let empty_string = finding.message.contains("\"\"").then_some("\"\"");
        Wording(finding.kind, finding.severity, plain.chain(empty_string).collect())
    }
}
