//! Gives each difference a key for the accepted file, and marks those that the file lists.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use planproof_accepted::{AcceptedFile, Key, Listed, Occurrence, Review};
use ring::digest::{SHA256, digest};

use super::groups::tidied;
use super::sections::Heading;
use super::version_1;
use crate::verdict::{Entry, Message, PlanDifference, Verdict};

const SKIPPED: &str = "skipped";
const ERROR: &str = "error";
const WARNING: &str = "warning";
const PLAN: &str = "plan-differs";
const TEXT: &str = "text-only";
/// A longer value is cut short for the reviewer, and matched on its digest.
const MAX_VALUE_CHARACTERS: usize = 200;

pub fn review(entries: &mut [Entry], tools: &[String], file: AcceptedFile) -> Result<Review> {
    let baseline = &tools[0];
    let found = entries.iter_mut().flat_map(|entry| occurrences(entry, baseline)).map(|(occurrence, _)| occurrence);
    let found = found.collect_vec();
    let by_place: BTreeMap<_, _> = entries.iter().map(|entry| (place(entry), entry)).collect();
    let was_examined = |listed: &Listed| by_place.get(&listed.place).is_some_and(|entry| shows(entry, tools, listed));
    let review = file.review(&found, was_examined)?;

    for entry in entries {
        for (occurrence, accepted) in occurrences(entry, baseline) {
            *accepted = review.accepts(&occurrence);
        }
        entry.accepted = match &entry.verdict {
            Verdict::Same => false,
            Verdict::Skipped { .. } => entry.accepted,
            Verdict::TextOnly { differences } => differences.iter().all(|difference| difference.accepted),
            Verdict::PlanDiffers { changes } => changes.iter().all(|change| change.accepted),
            Verdict::Fails { failures, .. } => failures.iter().all(|failure| failure.accepted),
        };
    }
    Ok(review)
}

/// A tool that plans nothing in the whole run, and finds fault with no file, is itself what is broken.
pub fn mark_broken_tools(entries: &mut [Entry], tools: &[String]) {
    let fails_in = |entry: &Entry, tool: &String| match &entry.verdict {
        Verdict::Fails { failures, .. } => failures.iter().any(|failure| failure.tool == *tool),
        verdict => matches!(verdict, Verdict::Skipped { .. }),
    };
    let idle: BTreeSet<_> = tools.iter().filter(|tool| entries.iter().all(|entry| fails_in(entry, tool))).collect();
    for entry in entries {
        let Verdict::Fails { failures, .. } = &mut entry.verdict else { continue };
        for failure in failures.iter_mut().filter(|failure| failure.file.is_none() && failure.step != "terragrunt") {
            failure.is_breakdown |= idle.contains(&failure.tool);
        }
    }
}

/// Whether `entry` would show the listed difference, if that were still there.
fn shows(entry: &Entry, tools: &[String], listed: &Listed) -> bool {
    let kind = match &listed.key {
        Some(key) if key.part("kind") == Some(SKIPPED) => return true,
        Some(key) => {
            let is_about_these =
                key.part("from") == Some(&tools[0]) && tools.iter().any(|to| key.part("to") == Some(to));
            key.part("kind").filter(|_| is_about_these && key.part("inputs").unwrap_or_default() == entry.inputs)
        }
        None => [PLAN, TEXT, ERROR].into_iter().find(|kind| version_1::may_be(kind, &listed.what, tools)),
    };
    let is_within_sight = |kind| match &entry.verdict {
        Verdict::Skipped { .. } => false,
        Verdict::Fails { failures, .. } => kind == ERROR && failures.iter().all(|failure| !failure.is_breakdown),
        Verdict::PlanDiffers { .. } => kind != TEXT,
        Verdict::TextOnly { .. } | Verdict::Same => true,
    };
    !entry.is_partial && kind.is_some_and(is_within_sight)
}

/// Each difference of `entry` that can be accepted, with the flag that says whether it is.
fn occurrences<'e>(entry: &'e mut Entry, baseline: &str) -> Vec<(Occurrence, &'e mut bool)> {
    let (place, title) = (place(entry), Heading::of_verdict(&entry.verdict).title());
    let mut sentences = version_1::sentences(entry, baseline).into_iter();
    let mut occurrence = |key: Key, title: &str, tool: &str, what: String| {
        let key = with_parts(key.with("from", baseline).with("to", tool), [("inputs", Some(entry.inputs.clone()))]);
        let tools = if tool == baseline { format!("with {tool}") } else { format!("from {baseline} to {tool}") };
        Occurrence {
            key,
            what: format!("{title} ({tools}): {what}"),
            place: place.clone(),
            in_version_1: sentences.next(),
        }
    };
    let mut found = Vec::new();
    match &mut entry.verdict {
        Verdict::Same => {}
        Verdict::Skipped { .. } => {
            let what = "skipped, and so not compared".to_owned();
            let skip = Occurrence { key: Key::new(SKIPPED), what, place: place.clone(), in_version_1: None };
            found.push((skip, &mut entry.accepted));
        }
        Verdict::TextOnly { differences } => found.extend(differences.iter_mut().map(|text| {
            let key = Key::new(TEXT).with("name", text.name);
            (occurrence(key, title, &text.tool, text.name.to_owned()), &mut text.accepted)
        })),
        Verdict::PlanDiffers { changes } => found.extend(changes.iter_mut().map(|change| {
            (occurrence(key_of_change(change), title, &change.tool, change_in_words(change)), &mut change.accepted)
        })),
        Verdict::Fails { failing, failures } => found.extend(failures.iter_mut().filter_map(|failure| {
            let key = key_of_message(ERROR, failure).with("failing", failing.name());
            let occurrence = occurrence(key, title, &failure.tool, message_in_words(failure));
            (!failure.is_breakdown).then_some((occurrence, &mut failure.accepted))
        })),
    }
    found.extend(entry.warnings.iter_mut().map(|warning| {
        let key = key_of_message(WARNING, warning);
        (occurrence(key, "new warning", &warning.tool, message_in_words(warning)), &mut warning.accepted)
    }));

    // A second error of one kind in one block is a new difference too.
    let mut counts = BTreeMap::new();
    for (Occurrence { key, what, .. }, _) in &mut found {
        let count = *counts.entry(key.clone()).and_modify(|count| *count += 1).or_insert(1);
        if count > 1 {
            (*key, *what) = (key.clone().with("number", count.to_string()), format!("{what} (number {count})"));
        }
    }
    found
}

fn key_of_change(change: &PlanDifference) -> Key {
    let [old, new] = change.exact.each_ref().map(|value| match value.chars().nth(MAX_VALUE_CHARACTERS) {
        Some(_) => {
            let bytes = digest(&SHA256, value.as_bytes());
            format!("sha256:{:02x}", bytes.as_ref().iter().format(""))
        }
        None => value.clone(),
    });
    let key = Key::new(PLAN).with("address", &change.address).with("old", old).with("new", new);
    with_parts(key, [("path", change.path.clone())])
}

/// Without the line's number, which changes whenever the file is edited above it.
fn key_of_message(kind: &str, message: &Message) -> Key {
    let parts = [
        ("file", message.file.clone()),
        ("block", message.block.clone()),
        ("required_version", message.required_version.clone()),
        ("about", Some(message.distinction.join("; "))),
    ];
    with_parts(Key::new(kind).with("summary", &message.summary), parts)
}

fn with_parts<const N: usize>(key: Key, parts: [(&str, Option<String>); N]) -> Key {
    let present = parts.into_iter().filter_map(|(name, part)| Some((name, part.filter(|part| !part.is_empty())?)));
    present.fold(key, |key, (name, part)| key.with(name, part))
}

fn change_in_words(change: &PlanDifference) -> String {
    let values = if change.path.is_some() { &change.exact } else { &change.brief };
    let [old, new] = values.each_ref().map(|value| PlanDifference::shortened(value, MAX_VALUE_CHARACTERS));
    format!("{}: {old} becomes {new}", change.subject())
}

fn message_in_words(message: &Message) -> String {
    let places = [&message.file, &message.block].into_iter().flatten().map(|place| format!(", in {place}"));
    let constraint = message.required_version.iter().map(|constraint| format!(" ({constraint})"));
    [message.summary.clone()].into_iter().chain(constraint).chain(places).collect()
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
