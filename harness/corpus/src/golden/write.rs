//! Writes a golden file, with each distinct text of a case once.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::Hash;

use indexmap::IndexMap;
use itertools::Itertools;
use planproof_cases::printer::Answer;
use planproof_releases::{Product, Release};

use super::escape::{escape, escape_lines};
use super::model::{CASE_PREFIX, COLOUR_PREFIX, Golden, GoldenFile, HEADER, HEADER_RELEASES, RELEASES_PREFIX, VERSION};
use super::parts::write_parts;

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
    let answers =
        whole.map(|(release, golden)| (body(&golden.answer), ((golden.provenance, colour(&golden.answer)), release)));
    for (body, sharing) in grouped(answers) {
        for ((provenance, colour), releases) in grouped(sharing) {
            writeln!(out, "{RELEASES_PREFIX}{}{}{colour}", provenance.words(), releases_in_short(releases))?;
        }
        out.write_str(&body)?;
    }
    out.write_str(&write_parts(goldens))
}

/// Such as `terraform 1.9.2 1.9.6 opentofu 1.9.1`.
pub(super) fn releases_in_short<'r>(releases: impl IntoIterator<Item = &'r Release>) -> String {
    let by_product = releases.into_iter().chunk_by(|release| release.product());
    let names = |(product, releases): (Product, itertools::Group<'_, _, _, _>)| {
        format!("{} {}", product.id(), releases.map(Release::version).join(" "))
    };
    by_product.into_iter().map(names).join(" ")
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
