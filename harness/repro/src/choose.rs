//! Picks the entry to make a case of, and finds what is wrong with it.

use anyhow::Result;
use itertools::Itertools;
use planproof_cases::Case;
use planproof_engine::{Model, Observation, Silent, observe};
use planproof_plan::Schemas;

use crate::entry::Entry;
use crate::lift::lift;
use crate::sighting::{AnyPrinter, Sighting};

/// The first entry with a symptom is usually an early one, so the binaries get only so many at a time.
const ENTRIES_AT_ONCE: usize = 40;

/// The first of `entries` with a symptom: on the `binaries`, or in the text of one of the `models`.
pub fn first_with_symptom<'e, 'a>(
    entries: &[&'e Entry<'e>],
    schemas: &Schemas,
    binaries: &[AnyPrinter<'a>],
    models: &'a [Model<'a>],
) -> Result<Option<(&'e Entry<'e>, Sighting<'a>)>> {
    for batch in entries.chunks(ENTRIES_AT_ONCE) {
        // The binaries get the plan's own values, since nothing else can show that redaction loses a symptom.
        let lifted = |(position, entry): (usize, &&Entry)| {
            Some((position, Case::new(position.to_string(), "", lift(entry, schemas).ok()?.subject)))
        };
        let for_binaries = batch.iter().enumerate().filter(|_| !binaries.is_empty());
        let (positions, cases): (Vec<_>, Vec<_>) = for_binaries.filter_map(lifted).unzip();
        // A binary's reason for rejecting a case may quote the plan's values, so no observation leaves this function.
        let observed = binaries.iter().map(|binary| observe(*binary, &cases.iter().collect_vec(), &Silent));
        let observed: Vec<Vec<Observation>> = observed.try_collect()?;

        for (position, &entry) in batch.iter().enumerate() {
            if let Ok(index) = positions.binary_search(&position) {
                let answers = observed.iter().map(|column| &column[index].answer).collect_vec();
                if let Some(sighting) = Sighting::among(binaries, &cases[index], &answers)? {
                    return Ok(Some((entry, sighting)));
                }
            }
            let plan = entry.alone();
            for model in models {
                if let Some(sighting) = Sighting::in_plan(model, &plan, schemas)? {
                    return Ok(Some((entry, sighting)));
                }
            }
        }
    }
    Ok(None)
}
