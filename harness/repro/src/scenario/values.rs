//! The values of several entries, redacted together, so that a copy in one is still equal to its source in another.

use anyhow::{Result, ensure};
use itertools::Itertools;
use planproof_cases::{Output, Shape, Subject, Value};

use crate::entry::Entry;
use crate::extract::Marked;
use crate::redact::{Fidelity, Names, has_only_replacements, redact};

/// For each entry, its value before and after. No schema is kept, so the names of attributes are replaced too.
pub fn redacted(entries: &[&Entry<'_>]) -> Result<Vec<[Value; 2]>> {
    let changes = entries.iter().map(|entry| match entry {
        Entry::Resource(entry) => &entry.resource.change,
        Entry::Output { change, .. } => *change,
    });
    let sides = changes.flat_map(|change| [Marked::before(change), Marked::after(change)]);
    let values =
        sides.map(|side| side.extract(&Shape::Any).map(|value| without_null_attributes(&value))).try_collect()?;
    let all = redact(
        &Output { before: Value::Null, after: Value::Sequence(values) }.into(),
        Names::FromPlan,
        Fidelity::Plain,
    );
    ensure!(has_only_replacements(&all, Names::FromPlan), "a value from the plan is left in the scenario");
    let Subject::Output(output) = all else { unreachable!("redaction keeps the kind of case") };
    Ok(output
        .after
        .children()
        .map(|(_, value)| value.clone())
        .tuples()
        .map(|(before, after)| [before, after])
        .collect())
}

/// A real resource has dozens that are not set.
fn without_null_attributes(value: &Value) -> Value {
    match value {
        Value::Mapping(_) => value.map_children(|_, child| (!child.is_null()).then(|| child.clone())),
        _ => value.clone(),
    }
}
