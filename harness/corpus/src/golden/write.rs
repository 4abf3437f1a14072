//! Writes a golden file, with each distinct text of a case once.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::Hash;

use indexmap::IndexMap;
use itertools::Itertools;
use planproof_cases::printer::Answer;
use planproof_releases::Release;

use super::escape::{escape, escape_lines, escape_part};
use super::model::{CASE_PREFIX, COLOUR_PREFIX, Golden, GoldenFile, HEADER, HEADER_RELEASES, RELEASES_PREFIX, VERSION};

impl fmt::Display for GoldenFile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{HEADER}{VERSION}\n{HEADER_RELEASES} {}", self.releases.iter().format(" "))?;
        for (name, goldens) in &self.cases {
            writeln!(out, "\n{CASE_PREFIX}{}", escape(name))?;
            write_case(out, goldens)?;
        }
        Ok(())
    }
}

fn write_case(out: &mut fmt::Formatter<'_>, goldens: &BTreeMap<Release, Golden>) -> fmt::Result {
    let whole = goldens.iter().filter(|(_, golden)| golden.answer != Answer::UNKNOWN || golden.parts.is_empty());
    let answers = whole.map(|(release, golden)| {
        (body(&golden.answer), ((String::new(), golden.provenance, colour(&golden.answer)), release))
    });
    let parts =
        goldens.iter().flat_map(|(release, golden)| golden.parts.iter().map(move |part| (part, release, golden)));
    let parts = parts.sorted_by_key(|((name, _), ..)| *name).map(|((name, text), release, golden)| {
        (escape_part(text), ((format!("[{}] ", escape(name)), golden.provenance, String::new()), release))
    });
    for (body, sharing) in grouped(answers.chain(parts)) {
        for ((part, provenance, colour), releases) in grouped(sharing) {
            let by_product = releases.iter().chunk_by(|release| release.product());
            let names = by_product.into_iter().map(|(product, mut releases)| {
                format!("{} {}", product.id(), releases.by_ref().map(|release| release.version()).join(" "))
            });
            writeln!(out, "{RELEASES_PREFIX}{part}{}{}{colour}", provenance.words(), names.format(" "))?;
        }
        out.write_str(&body)?;
    }
    Ok(())
}

fn body(answer: &Answer) -> String {
    match answer.printed().and_then(|printed| printed.plain.last()) {
        Some(plain) if !plain.is_empty() => escape_lines(plain),
        _ => escape(&answer.plain()),
    }
}

fn colour(answer: &Answer) -> String {
    let coloured = answer.printed().and_then(|printed| printed.coloured.last());
    coloured.map(|text| format!("{COLOUR_PREFIX}{:08x}", text.digest())).unwrap_or_default()
}

/// Groups in the order of their first members.
fn grouped<K: Hash + Eq, T>(items: impl IntoIterator<Item = (K, T)>) -> IndexMap<K, Vec<T>> {
    let mut groups: IndexMap<K, Vec<T>> = IndexMap::new();
    items.into_iter().for_each(|(key, item)| groups.entry(key).or_default().push(item));
    groups
}
