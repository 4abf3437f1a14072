//! Picks the entry to make a case of, and finds what is wrong with it.

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::Case;

use crate::Request;
use crate::entry::Entry;
use crate::lift::lift;
use crate::printer::{Printer, Seen};
use crate::symptom::Symptom;

/// The first of `entries` with a symptom: in the tools, or in the text of their releases or of the plan's own.
pub fn first_with_symptom<'e, 'a>(
    entries: &[&'e Entry<'e>],
    request: &Request<'a>,
) -> Result<Option<(&'e Entry<'e>, Symptom<'a>)>> {
    let binaries = request.tools.iter().map(Printer::Binary).collect_vec();
    let in_text = |entry: &Entry| {
        let plan = entry.alone();
        let mut releases = request.tools.iter().map(|tool| &tool.release).chain([request.release]);
        releases.find_map(|release| Symptom::in_plan(release, &plan, request.schemas))
    };
    for batch in entries.chunks(binaries.first().map_or(1, |binary| binary.batch_size())) {
        // The tools get the plan's own values, since nothing else can show that redaction loses a symptom.
        let lifted = |(position, entry): (usize, &&Entry)| {
            Some((position, Case::new(position.to_string(), "", lift(entry, request.schemas).ok()?.subject)))
        };
        let for_tools = batch.iter().enumerate().filter(|_| !binaries.is_empty());
        let (positions, cases): (Vec<_>, Vec<_>) = for_tools.filter_map(lifted).unzip();
        let answers: Vec<Vec<Seen>> = binaries.iter().map(|binary| binary.print(&cases)).try_collect()?;

        for (position, &entry) in batch.iter().enumerate() {
            let in_tools = positions.binary_search(&position).ok().and_then(|index| {
                Symptom::among(&binaries, &cases[index], &answers.iter().map(|seen| &seen[index]).collect_vec())
            });
            if let Some(symptom) = in_tools.or_else(|| in_text(entry)) {
                return Ok(Some((entry, symptom)));
            }
        }
    }
    Ok(None)
}
