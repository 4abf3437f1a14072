//! The sentences on which version 1 of the accepted file is matched. They are stored, so they never change.

use std::collections::BTreeMap;

use crate::verdict::{Entry, Failing, Message, Verdict};

/// One for each difference of the verdict, and then one for each warning.
pub fn sentences(entry: &Entry, baseline: &str) -> Vec<String> {
    let sentence = |title: &str, tool: &str, what: &str| format!("{title} {}: {what}", between(baseline, tool));
    let mut sentences: Vec<_> = match &entry.verdict {
        Verdict::Same | Verdict::Skipped { .. } => Vec::new(),
        Verdict::TextOnly { differences } => {
            differences.iter().map(|text| sentence("text-only", &text.tool, text.name)).collect()
        }
        Verdict::PlanDiffers { changes } => Vec::from_iter(changes.iter().map(|change| {
            let ([old, new], path) = (&change.brief, change.path.as_deref().unwrap_or("action"));
            sentence("plan-differs", &change.tool, &format!("{}, {path}: {old} becomes {new}", change.address))
        })),
        Verdict::Fails { failing, failures } => {
            let title = match failing {
                Failing::Newly => "newly fails",
                Failing::NoLonger => "no longer fails",
                Failing::OnAll => "fails on all",
            };
            failures.iter().map(|failure| sentence(title, &failure.tool, &in_words(failure))).collect()
        }
    };
    sentences.extend(entry.warnings.iter().map(|warning| sentence("new warning", &warning.tool, &in_words(warning))));
    let mut counts = BTreeMap::new();
    let numbered = |what: String| match *counts.entry(what.clone()).and_modify(|count| *count += 1).or_insert(1) {
        1 => what,
        count => format!("{what} (number {count})"),
    };
    sentences.into_iter().map(numbered).collect()
}

/// Whether `sentence` is about these tools, and of this kind of key. A warning needs plans to be seen, as they do.
pub fn may_be(kind: &str, sentence: &str, tools: &[String]) -> bool {
    let is_of_kind = sentence.starts_with(kind) || kind == "plan-differs" && sentence.starts_with("new warning");
    (is_of_kind || kind == "error") && tools.iter().any(|tool| sentence.contains(&between(&tools[0], tool)))
}

fn between(baseline: &str, tool: &str) -> String {
    if tool == baseline { format!("(with {tool})") } else { format!("(from {baseline} to {tool})") }
}

fn in_words(message: &Message) -> String {
    let constraint = message.required_version.as_ref().map(|constraint| format!(" ({constraint})"));
    let file = message.file.as_ref().map(|file| format!(", in {file}"));
    let block = message.block.as_ref().map(|block| format!(", in {block}"));
    [Some(message.summary.clone()), constraint, file, block].into_iter().flatten().collect()
}
