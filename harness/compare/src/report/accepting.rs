//! Describes each difference for the accepted file, and marks those that the file lists.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use planproof_accepted::{AcceptedFile, Key, Occurrence, Review};

use super::groups::tidied;
use super::sections::Heading;
use crate::verdict::{Entry, Message, Verdict};

pub fn review(entries: &mut [Entry], tools: &[String], file: AcceptedFile) -> Result<Review> {
    let baseline = &tools[0];
    let found: Vec<_> =
        entries.iter_mut().flat_map(|entry| occurrences(entry, baseline)).map(|(occurrence, _)| occurrence).collect();
    let compared = entries.iter().filter(|entry| !matches!(entry.verdict, Verdict::Skipped { .. }));
    let places: BTreeSet<_> = compared.map(place).collect();
    let is_about_these_tools = |what: &str| tools.iter().any(|tool| what.contains(&between(baseline, tool)));
    let review = file.review(&found, |listed| places.contains(&listed.place) && is_about_these_tools(&listed.what))?;

    for entry in entries {
        for (occurrence, accepted) in occurrences(entry, baseline) {
            *accepted = review.accepts(&occurrence);
        }
        entry.accepted = match &entry.verdict {
            Verdict::Same | Verdict::Skipped { .. } => false,
            Verdict::TextOnly { differences } => differences.iter().all(|difference| difference.accepted),
            Verdict::PlanDiffers { changes } => changes.iter().all(|change| change.accepted),
            Verdict::Fails { failures, .. } => failures.iter().all(|failure| failure.accepted),
        };
    }
    Ok(review)
}

/// Each difference of `entry`, with the flag that says whether it is accepted.
fn occurrences<'e>(entry: &'e mut Entry, baseline: &str) -> Vec<(Occurrence, &'e mut bool)> {
    let (place, title) = (place(entry), Heading::of_verdict(&entry.verdict).title());
    let describe = |title: &str, tool: &str, what: String| format!("{title} {}: {what}", between(baseline, tool));
    let mut found = Vec::new();
    match &mut entry.verdict {
        Verdict::Same | Verdict::Skipped { .. } => {}
        Verdict::TextOnly { differences } => {
            found.extend(
                differences
                    .iter_mut()
                    .map(|text| (describe(title, &text.tool, text.name.to_owned()), &mut text.accepted)),
            );
        }
        Verdict::PlanDiffers { changes } => found.extend(changes.iter_mut().map(|change| {
            let ([old, new], path) = (&change.whole, change.path.as_deref().unwrap_or("action"));
            (
                describe(title, &change.tool, format!("{}, {path}: {old} becomes {new}", change.address)),
                &mut change.accepted,
            )
        })),
        Verdict::Fails { failures, .. } => {
            found.extend(
                failures
                    .iter_mut()
                    .map(|failure| (describe(title, &failure.tool, in_words(failure)), &mut failure.accepted)),
            );
        }
    }
    let warnings = entry.warnings.iter_mut();
    found.extend(
        warnings.map(|warning| (describe("new warning", &warning.tool, in_words(warning)), &mut warning.accepted)),
    );

    // A second error of one kind in one block is a new difference too.
    let mut counts = BTreeMap::new();
    let numbered = found.into_iter().map(|(what, accepted)| {
        let count = *counts.entry(what.clone()).and_modify(|count| *count += 1).or_insert(1);
        let what = if count == 1 { what } else { format!("{what} (number {count})") };
        let key = Key::new("difference").with("difference", &what);
        (Occurrence { key, in_version_1: Some(what.clone()), what, place: place.clone() }, accepted)
    });
    numbered.collect()
}

fn between(baseline: &str, tool: &str) -> String {
    if tool == baseline { format!("(with {tool})") } else { format!("(from {baseline} to {tool})") }
}

/// Without the line's number, which changes whenever the file is edited above it.
fn in_words(message: &Message) -> String {
    let constraint = message.required_version.as_ref().map(|constraint| format!(" ({constraint})"));
    let file = message.file.as_ref().map(|file| format!(", in {file}"));
    let block = message.block.as_ref().map(|block| format!(", in {block}"));
    [Some(message.summary.clone()), constraint, file, block].into_iter().flatten().collect()
}

/// The same whether the run was given `.`, `envs` or `./envs/`.
fn place(entry: &Entry) -> String {
    let path = Path::new(&entry.path);
    let current = std::env::current_dir().unwrap_or_default();
    let path = tidied(path.strip_prefix(current).unwrap_or(path));
    let path = if path.is_empty() { "." } else { &path };
    match &entry.var_file {
        Some(Some(file)) => format!("{path} with {file}"),
        _ => path.to_owned(),
    }
}
