//! Writes a golden file, with each distinct text of a case once.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;
use planproof_cases::printer::Answer;
use planproof_releases::Release;

use super::escape::{escape, escape_lines};
use super::model::{CASE_PREFIX, COLOUR_PREFIX, Golden, GoldenFile, HEADER, RELEASES_PREFIX, VERSION};

impl fmt::Display for GoldenFile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{HEADER}{VERSION}")?;
        for (name, goldens) in &self.0 {
            writeln!(out, "\n{CASE_PREFIX}{}", escape(name))?;
            write_case(out, goldens)?;
        }
        Ok(())
    }
}

fn write_case(out: &mut fmt::Formatter<'_>, goldens: &BTreeMap<Release, Golden>) -> fmt::Result {
    for (body, sharing) in grouped(goldens.iter(), |(_, golden)| body(&golden.answer)) {
        for ((provenance, colour), releases) in
            grouped(sharing, |(_, golden)| (golden.provenance, colour(&golden.answer)))
        {
            let by_product = releases.iter().map(|(release, _)| release).chunk_by(|release| release.product());
            let names = by_product.into_iter().map(|(product, mut releases)| {
                format!("{} {}", product.id(), releases.by_ref().map(|release| release.version()).join(" "))
            });
            writeln!(out, "{RELEASES_PREFIX}{}{}{colour}", provenance.words(), names.format(" "))?;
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
fn grouped<T, K: PartialEq>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<(K, Vec<T>)> {
    let mut groups: Vec<(K, Vec<T>)> = Vec::new();
    for item in items {
        let key = key(&item);
        match groups.iter_mut().find(|(found, _)| *found == key) {
            Some((_, members)) => members.push(item),
            None => groups.push((key, vec![item])),
        }
    }
    groups
}
